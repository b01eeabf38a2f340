// The two parts of blessed that are used, with their types. Its index would load every widget.
import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';

/** A row of cells: packed attributes, and what to write. */
export type ScreenLine = [attributes: number, text: string][] & { dirty: boolean };

export interface Screen {
  readonly cols: number;
  readonly rows: number;
  /** What should show, and what the terminal was last sent. */
  readonly lines: ScreenLine[];
  readonly olines: ScreenLine[];
  readonly tput: { brokenACS: boolean };
  readonly program: EventEmitter & { flush(): void; write(text: string): void };
  draw(firstRow: number, lastRow: number): void;
  realloc(): void;
  enter(): void;
  leave(): void;
  destroy(): void;
}

export function createScreen(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): Screen {
  const require = createRequire(import.meta.url);
  // blessed misreads today's terminfo files. With nowhere to look, it uses the one that it ships.
  (require('blessed/lib/tput.js') as { ipaths: string[] }).ipaths = [];
  const BlessedScreen = require('blessed/lib/widgets/screen.js') as new (options: object) => Screen;
  const screen = new BlessedScreen({
    input,
    output,
    terminal: 'xterm-256color',
    forceUnicode: true,
  });
  // Otherwise it sends lines and dots through the alternate character set, which tmux garbles.
  screen.tput.brokenACS = true;
  return screen;
}
