// `npm start -- ARGS` does what the installed `minesweeper ARGS` does.
import { build, install } from './workspace.js';

install();
build('build');
// npm has moved to the repository root, but paths are meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../dist/minesweeper.cjs');
