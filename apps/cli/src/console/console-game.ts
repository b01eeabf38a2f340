import { cellName, type GameResult } from '@minesweeper/core';
import {
  fatalCellText,
  startText,
  type Notice,
  type Session,
  type Tone,
} from '@minesweeper/old-play';
import type { ConsolePlayer } from './console-player.ts';
import type { TypedMove, Word } from './typed-line.ts';

const ESCAPE = '\x1b';
const LONG_ANSWERS: readonly Word[] = ['help', 'scores', 'review', 'code'];
const CLEAR_SCREEN = '\x1b[H\x1b[2J\x1b[3J';

/** The dialogue of the line-by-line game: what is printed and asked in each phase of a Session. */
export class ConsoleGame {
  readonly #session: Session;
  readonly #player: ConsolePlayer;
  readonly #printed = new WeakSet<Notice>();
  #over = false;
  /** A long text was just printed, which the board would push off the screen. */
  #reading = false;

  constructor(session: Session, player: ConsolePlayer) {
    this.#session = session;
    this.#player = player;
  }

  /** Plays until a win, `quit`, or the end of input. */
  async run(): Promise<void> {
    while (!this.#over) {
      await this.#session.settled();
      const { result } = this.#player;
      if (result)
        await (this.#session.duel ? this.#afterDuelTurn(result) : this.#afterGame(result));
      else if (this.#session.round.paused) await this.#waitWhilePaused();
      else await this.#turn();
    }
  }

  async #turn(): Promise<void> {
    const { round, table } = this.#session;
    const { start } = round.deal;
    // Below the board when odds make it so tall that it would push them off the screen.
    if (!table.adviser.showsOdds) this.#printNotices();
    if (start && !round.started) this.#player.print(startText(start));
    if (!this.#reading) {
      this.#printStatus();
      this.#player.printBoard();
    }
    this.#printNotices();
    const answer = await this.#player.ask();
    this.#reading = typeof answer === 'string' && LONG_ANSWERS.includes(answer);
    this.#player.print('');
    await (typeof answer === 'string' ? this.#obey(answer) : this.#move(answer));
  }

  async #move(moves: readonly TypedMove[]): Promise<void> {
    const { table, round } = this.#session;
    // The game paused itself while the prompt was up, and a typed move is a wish to go on.
    if (moves.length > 0) table.unpause();
    for (const move of moves) {
      if (round.outcome !== 'unfinished') return;
      const before = table.notices.spoken;
      await this.#player.make(move);
      const { spoken } = table.notices;
      if (spoken !== before && spoken.refused) {
        this.#player.print(spoken.text);
        this.#reading = moves.length === 1 && table.adviser.showsOdds;
      }
      if (round.outcome === 'unfinished') this.#printNotices();
    }
  }

  async #obey(word: Word): Promise<void> {
    const player = this.#player;
    switch (word) {
      case 'quit':
        return this.#end();
      case 'cancel':
        return;
      case 'help':
        return player.print(...(await import('./help-lines.ts')).HELP_LINES, '');
      case 'review':
      case 'scores':
      case 'code':
        await (await import('./reports.ts')).REPORTS[word](this.#session, player);
        return;
      default:
        return this.#session.act(word);
    }
  }

  async #waitWhilePaused(): Promise<void> {
    const player = this.#player;
    const { keyboard } = player;
    const isHandover = this.#session.status.phase === 'handover';
    if (keyboard.isTerminal && !isHandover) player.print(CLEAR_SCREEN);
    this.#printNotices();
    const key = await keyboard.key(`--Press any key to ${isHandover ? 'start' : 'go on'}--`);
    if (isQuit(key)) return this.#end();
    // A script that goes straight on with its next move should not lose it.
    if (
      !keyboard.isTerminal &&
      key !== undefined &&
      key.trim() !== 'pause' &&
      player.understands(key)
    )
      keyboard.unread(key);
    player.print('');
    this.#session.table.unpause();
  }

  async #afterGame(result: GameResult): Promise<void> {
    this.#printResult(result, 'Press z to undo, r to review or q to quit.');
    if (result.won) {
      // The program ends here, so this is the one chance to say what can be done with the game.
      const challenge = (await this.#session.share())?.challenge;
      this.#player.print('Review this game: minesweeper review last');
      if (challenge) this.#player.print(`Challenge a friend: minesweeper --code ${challenge}`);
      return this.#end();
    }
    for (let retry: (() => Promise<void>) | undefined; ;) {
      const key = await this.#player.keyboard.key('--Press any key to play again--');
      const choice = key?.trim().toLowerCase();
      if (isQuit(key)) return this.#end();
      this.#player.print('');
      if (choice === 'z' || choice === 'undo') return this.#session.act('undo');
      if (choice === 't' && retry) return retry();
      if (choice !== 'r' && choice !== 'review') return this.#session.act('new');
      retry = await (await import('./reports.ts')).REPORTS.review(this.#session, this.#player);
      if (retry) this.#player.print('Press t to try again from here.');
    }
  }

  async #afterDuelTurn(result: GameResult): Promise<void> {
    const outcome = this.#session.duel?.result;
    this.#printResult(result, '');
    this.#player.print('');
    if (outcome) {
      const { duelLines } = await import('./duel-lines.ts');
      this.#player.print(
        ...duelLines(outcome),
        '',
        'Press y for a rematch, or any other key to leave.',
        '',
      );
      const key = await this.#player.keyboard.key(outcome.verdict);
      if (key?.trim().toLowerCase() !== 'y') return this.#end();
    } else if (this.#player.keyboard.isTerminal && this.#session.duel?.options.sameBoard) {
      if (isQuit(await this.#player.keyboard.key('--Press any key to hide the board--')))
        return this.#end();
      this.#player.print(CLEAR_SCREEN);
    }
    await this.#session.act('new');
  }

  #printResult({ won, exploded, grid }: GameResult, keys: string): void {
    const player = this.#player;
    this.#printStatus();
    if (!won) {
      const wrong = player.view
        .cells()
        .filter(({ x, y }) => player.view.cellAt(x, y) === 'flag' && !grid.isMine(x, y));
      if (wrong.length > 0) player.print(`Wrong flags: ${wrong.map(cellName).join(', ')}.`);
      this.#printNotices('lost');
      player.print(`${fatalCellText(exploded)} ${keys}`.trim());
    }
    player.printBoard();
    if (won) this.#printNotices();
    else player.print('**Sorry you hit a mine**');
  }

  #printStatus(): void {
    const { timeMs, minesLeft, clicks, assisted } = this.#session.status;
    const time = (Math.floor(timeMs / 100) / 10).toFixed(1);
    this.#player.print(
      `Time ${time}  Mines left ${minesLeft}  Clicks ${clicks}${assisted ? '  Assisted' : ''}`,
    );
  }

  #printNotices(except?: Tone): void {
    for (const notice of this.#session.table.notices.shown) {
      const isDue = !this.#printed.has(notice) && notice.tone !== except;
      if (isDue && notice.tone === 'warning') console.error(notice.text);
      else if (isDue) this.#player.say(notice.text);
      this.#printed.add(notice);
    }
  }

  #end(): void {
    this.#over = true;
  }
}

function isQuit(key: string | undefined): boolean {
  return key === undefined || ['q', 'quit', ESCAPE].includes(key.trim().toLowerCase());
}
