import { serveModule } from '@minesweeper/arena';

serveModule();
