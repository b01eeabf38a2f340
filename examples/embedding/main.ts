import 'minesweeper/element';

const board = document.querySelector('minesweeper-board');
const news = document.querySelector('#news') as HTMLElement;

board?.addEventListener('minesweeper-move', ({ detail }) => {
  if (detail.action === 'open') news.textContent = `You opened ${detail.cell}.`;
});
board?.addEventListener('minesweeper-result', ({ detail }) => {
  news.textContent = detail.won ? `You won in ${detail.clicks} clicks.` : 'You lost.';
});
