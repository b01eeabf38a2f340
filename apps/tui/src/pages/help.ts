import { verbatim, type Message } from '@minesweeper/messages';
import * as controls from '@minesweeper/messages/controls';
import * as text from '@minesweeper/messages/tui';
import { controlOfKey, keyHelp, mouseHelp, type HelpRow } from '@minesweeper/play';
import type { Host } from '../app/view.ts';
import type { KeyTip } from '../drawing/key-bar.ts';
import { Page } from '../forms/page.ts';
import { paragraph, table, type Row, type TableCell } from '../forms/rows.ts';

const TERMINAL_HELP: readonly HelpRow[] = [
  { input: verbatim('PgUp PgDn'), does: text.scroll() },
  { input: verbatim('Ctrl-Z'), does: text.suspend() },
  { input: verbatim('Ctrl-L'), does: text.redraw() },
  { input: text.paste(), does: text.playCode() },
];

const TWO_COLUMNS_FROM = 70;

export class HelpPage extends Page {
  protected readonly title: Message = controls.help();
  protected override readonly control = 'help';
  protected override readonly tips: readonly KeyTip[] = [];

  protected rows(): Row[] {
    const keys = [...keyHelp(this.host.keys), ...TERMINAL_HELP].map(cellsOf);
    const height = this.width < TWO_COLUMNS_FROM ? keys.length : Math.ceil(keys.length / 2);
    return [
      paragraph(controls.howToPlay()),
      table(keys.slice(0, height).map((cells, i) => [...cells, ...(keys.at(height + i) ?? [])])),
      table(mouseHelp().map(cellsOf)),
    ];
  }

  /** A key that is being read about works at once, unless it would make a move unseen. */
  protected override onKey(key: string): boolean {
    const control = controlOfKey(key, this.host.keys);
    const isListed = keyHelp(this.host.keys).some((row) => row.control === control);
    if (!control || control === this.control || !isListed) return false;
    if (control === 'open' || control === 'flag') this.host.back();
    else this.host.control(control);
    return true;
  }
}

/** The keys of a screen other than the game. */
export class KeysPage extends Page {
  protected readonly title: Message = controls.help();
  protected override readonly control = 'help';
  protected override readonly tips: readonly KeyTip[] = [];
  readonly #help: readonly HelpRow[];

  constructor(host: Host, help: readonly HelpRow[]) {
    super(host);
    this.#help = help;
  }

  protected rows(): Row[] {
    return [table(this.#help.map(cellsOf))];
  }
}

function cellsOf({ input, does }: HelpRow): TableCell[] {
  return [{ text: input, style: 'key' }, { text: does }];
}
