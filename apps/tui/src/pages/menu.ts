import {
  controlOfKey,
  isScreenControl,
  KEYS,
  LEAVE_DUEL,
  mayLeaveDuel,
  randomLike,
  type Control,
} from '@minesweeper/old-play';
import { keyHelp } from '@minesweeper/old-play/help';
import type { Host } from '../app/view.ts';
import type { KeyTip } from '../drawing/key-bar.ts';
import { Page } from '../forms/page.ts';
import { button, GAP, paragraph, type Row } from '../forms/rows.ts';
import { BoardForm } from './board-form.ts';
import { BotsPage } from './bots.ts';
import { SettingsPage } from './settings.ts';
import { CodeEntry } from './sharing.ts';

const LISTED: readonly Control[] = ['daily', 'duel', 'scores', 'review', 'code', 'bot'];
const PASSED_ON: readonly (Control | undefined)[] = [
  ...LISTED,
  'beginner',
  'intermediate',
  'expert',
];

const WIDTH_FIELD = 1;

/** Screens that only the menu leads to. */
const SUBPAGES = [
  { key: 'w', label: 'Pick a bot to watch', create: (host: Host): Page => new BotsPage(host) },
  { key: 'e', label: 'Enter a share code', create: (host: Host): Page => new CodeEntry(host) },
  {
    key: 't',
    label: 'Settings: your name, colours, characters',
    create: (host: Host): Page => new SettingsPage(host),
  },
];

export class Menu extends Page {
  protected readonly title: string = 'Menu';
  protected override readonly control = 'menu';
  protected override readonly tips: readonly KeyTip[] = [
    { input: 'Arrows', does: 'Choose' },
    { input: 'Enter', does: 'Start' },
    { input: '?', does: 'Help' },
    { input: 'q', does: 'Quit' },
  ];
  readonly #board = new BoardForm(randomLike(this.host.session.plan));
  #wouldEndDuel = false;

  protected rows(): Row[] {
    const problem = this.#board.plan.problem ?? (this.#wouldEndDuel && LEAVE_DUEL);
    const help = keyHelp();
    return [
      ...this.#board.rows(),
      button('New game', () => this.#start(), KEYS.new[0]),
      problem ? paragraph(problem, 'warning') : GAP,
      GAP,
      ...LISTED.map((control) => {
        const [key] = KEYS[control];
        const label = help.find((row) => row.control === control)?.does ?? control;
        return button(label, () => this.onKey(key), key);
      }),
      ...SUBPAGES.map(({ key, label }) => button(label, () => this.onKey(key), key)),
    ];
  }

  protected override onKey(key: string): boolean {
    const control = controlOfKey(key);
    const subpage = SUBPAGES.find((page) => page.key === key.toLowerCase());
    if (key === 'Enter' || control === 'new') this.#start();
    else if (this.#board.isCustom && /^\d$/.test(key)) this.#typeWidth(key);
    else if (subpage) this.host.open(subpage.create(this.host));
    else if (!control || !PASSED_ON.includes(control)) return false;
    else if (isScreenControl(control)) this.host.show(control);
    else this.host.pressInGame(key);
    return true;
  }

  /** Whoever picks Custom and types 20 means a width, and not level 2. */
  #typeWidth(digit: string): void {
    this.focusOn(WIDTH_FIELD);
    this.key(digit);
  }

  #start(): void {
    const { plan } = this.#board;
    if (plan.problem !== undefined) return;
    this.#wouldEndDuel = !mayLeaveDuel(this.host.session.table);
    if (this.#wouldEndDuel) return;
    this.host.preferences.rememberPlan(plan.value);
    void this.host.session.start(plan.value);
    this.host.backToGame();
  }
}
