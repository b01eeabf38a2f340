import { PassThrough, Writable } from 'node:stream';
import xterm from '@xterm/headless';

/** A terminal emulator at the far end of a pair of TTY-like streams. */
export class Emulator {
  readonly xterm: xterm.Terminal;
  raw = false;
  /** Everything that the program has written. */
  received = '';
  readonly input = Object.assign(new PassThrough(), {
    setRawMode: (raw: boolean) => (this.raw = raw),
  });
  readonly output = Object.assign(
    new Writable({
      write: (chunk: Buffer, _encoding, done) => {
        this.received += chunk.toString();
        this.#unread += chunk.toString();
        done();
      },
    }),
    { isTTY: true, columns: 0, rows: 0 },
  );
  #unread = '';

  constructor(columns: number, rows: number) {
    this.xterm = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    Object.assign(this.output, { columns, rows });
  }

  /** Brings the screen up to date with what has been written. */
  async catchUp() {
    const text = this.#unread;
    this.#unread = '';
    if (text) await new Promise<void>((resolve) => this.xterm.write(text, resolve));
  }

  resize(columns: number, rows: number) {
    this.xterm.resize(columns, rows);
    Object.assign(this.output, { columns, rows });
    this.output.emit('resize');
  }

  cell(x: number, y: number) {
    const buffer = this.xterm.buffer.active;
    return buffer.getLine(buffer.baseY + y)!.getCell(x)!;
  }

  /** A string a row, in which an index is a column: the second half of a wide character is NUL. */
  rows(): string[] {
    return Array.from({ length: this.xterm.rows }, (_, y) => {
      const glyphs = Array.from({ length: this.xterm.cols }, (_, x) => {
        const cell = this.cell(x, y);
        const chars = cell.getChars() || ' ';
        return cell.getWidth() === 0 ? '\0' : chars.length > 1 ? '¤' : chars;
      });
      return glyphs.join('');
    });
  }

  /** The whole screen, with every run of spaces and line ends as one space. */
  get text(): string {
    return this.rows().join(' ').replaceAll('\0', '').replace(/\s+/g, ' ');
  }

  find(text: string): { x: number; y: number } {
    const rows = this.rows();
    const y = rows.findIndex((row) => row.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${rows.join('\n')}`);
    return { x: rows[y].indexOf(text), y };
  }
}
