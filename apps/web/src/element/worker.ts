import { serveBoardCoach } from '@minesweeper/play/solver';

serveBoardCoach({
  post: (data) => postMessage(data),
  on: (listener) => addEventListener('message', ({ data }) => listener(data)),
});
