import { serveAsRunner } from '@minesweeper/arena';

serveAsRunner();
