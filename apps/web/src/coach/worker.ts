import { serveCoach } from '@minesweeper/play/solver';

serveCoach({
  post: (data) => postMessage(data),
  on: (listener) => addEventListener('message', ({ data }) => listener(data)),
});
