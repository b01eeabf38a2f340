import { controlOfKey, isScreenControl } from '@minesweeper/old-play';
import { HOW_TO_PLAY, keyHelp, MOUSE_HELP, type HelpRow } from '@minesweeper/old-play/help';
import type { Host } from '../app/view.ts';
import type { Line } from '../drawing/canvas.ts';
import { fitted, shortened } from '../drawing/text.ts';
import { Page } from '../forms/page.ts';
import { GAP, paragraph, type Row } from '../forms/rows.ts';

const TERMINAL_HELP: readonly HelpRow[] = [
  { input: 'Wheel PgUp PgDn', does: 'Scroll' },
  { input: 'Esc', does: 'Back, cancel' },
  { input: 'Ctrl-Z Ctrl-L', does: 'Suspend, redraw' },
  { input: 'Paste', does: 'Play a share code' },
];

const GAP_WIDTH = 2;

export class HelpPage extends Page {
  protected readonly title: string = 'Help';
  protected override readonly control = 'help';

  protected rows(): Row[] {
    const keys = keyHelp();
    const half = keys.length >> 1;
    const terminalHalf = TERMINAL_HELP.length >> 1;
    return [
      paragraph(HOW_TO_PLAY),
      keyTable(
        [...keys.slice(0, half), ...TERMINAL_HELP.slice(0, terminalHalf)],
        [...keys.slice(half), ...TERMINAL_HELP.slice(terminalHalf)],
      ),
      GAP,
      keyTable(MOUSE_HELP),
    ];
  }

  /** A key that is being read about works at once. */
  protected override onKey(key: string): boolean {
    const control = controlOfKey(key);
    const isListed =
      control && !isScreenControl(control) && keyHelp().some((row) => row.control === control);
    if (control === 'open') this.host.back();
    else if (isListed) this.host.pressInGame(key);
    return isListed === true;
  }
}

/** The keys of a screen other than the game. */
export class KeysPage extends Page {
  protected readonly title: string = 'Help';
  protected override readonly control = 'help';
  readonly #parts: readonly (readonly HelpRow[])[];

  constructor(host: Host, ...parts: (readonly HelpRow[])[]) {
    super(host);
    this.#parts = parts;
  }

  protected rows(): Row[] {
    return this.#parts.flatMap((part) => [keyTable(part), GAP]);
  }
}

/** The lists side by side, or one after the other where they do not fit. */
function keyTable(...lists: (readonly HelpRow[])[]): Row {
  const widest = (list: readonly HelpRow[], part: 'input' | 'does'): number =>
    Math.max(...list.map((row) => row[part].length)) + GAP_WIDTH;
  return {
    lines({ theme, width }) {
      const columns = lists.map((list) =>
        list.map(({ input, does }): Line => [
          { text: fitted(input, widest(list, 'input')), style: theme.key },
          {
            text: shortened(
              does.padEnd(widest(list, 'does')),
              Math.max(widest(list, 'does'), width),
            ),
          },
        ]),
      );
      const needed = lists.reduce(
        (sum, list) => sum + widest(list, 'input') + widest(list, 'does'),
        -GAP_WIDTH,
      );
      if (needed > width) return columns.flat();
      const height = Math.max(...columns.map(({ length }) => length));
      return Array.from({ length: height }, (_, i) =>
        columns.flatMap((column) => column.at(i) ?? []),
      );
    },
  };
}
