// Run it with `node --test examples/chat-front-end.test.js`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Grid } from 'minesweeper';
import { givenBoard, localCoach, MemoryStore, Session } from 'minesweeper/play';
import { humanPlayerContract, playOn } from 'minesweeper/testing';
import { ChatPlayer } from './chat-front-end.js';

async function openChat(boards) {
  const store = new MemoryStore();
  const session = await Session.open({ store, coach: localCoach, boards });
  return { session, player: new ChatPlayer(session, store) };
}

test('keeps the contract of a Player for people', () =>
  humanPlayerContract('ChatPlayer', async () => {
    const { session, player } = await openChat();
    return {
      play: (grid, options) => playOn(session, grid, options),
      async perform(...commands) {
        // A chat takes one message at a time, and only once the new game has been dealt.
        await session.dispatch({ type: 'release' });
        for (const command of commands) await player.reply(command.toString());
      },
      shown: () =>
        player
          .draw()
          .filter((line) => /^ +\d+ /.test(line))
          .map((line) => line.slice(4).replaceAll(' ', '')),
      close: () => session.close(),
    };
  }));

test('has hints, undo, scores and duels', async (t) => {
  const grid = Grid.fromMines(3, 2, [{ x: 0, y: 0 }]);
  const { session, player } = await openChat(givenBoard({ grid }, 'board', { repeat: true }));
  t.after(() => session.close());
  const dialogue = [
    ['C1', / {2}1 {2}\* {2}1 {2}0/],
    ['hint', /Ask again for the reason/],
    ['A1', /A1 was a mine/],
    ['undo', /Move undone/],
    ['duel Ada Bo', /gives up the game in progress/],
    ['yes', /Ada, it is your turn/],
    ['start', /Ada, 3x2/],
    ['C1 A2', /You won/],
    ['next', /To beat: won/],
    ['start', /Bo, 3x2/],
    ['A1', /Ada wins/],
    ['scores', /1 game/],
    ['Z9', /off the board/],
  ];
  for (const [line, reply] of dialogue) assert.match(await player.reply(line), reply);
});
