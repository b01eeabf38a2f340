import { specOf, toPair, type Challenge, type GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/modes';
import { gameIsBack } from '@minesweeper/messages/session';
import { clicks } from '@minesweeper/messages/units';
import { timeText } from '@minesweeper/scores';
import type { Save, SavedMode } from '@minesweeper/storage';
import type { Ending } from '../board/scene.ts';
import type { Boards, GivenBoard } from '../game/boards.ts';
import { resumeDeal, retryDeal, type Deal } from '../game/deal.ts';
import { LocalGame } from '../game/local-game.ts';
import { hasSeen } from '../game/sharing.ts';
import { freePlay, titleOf } from './free.ts';
import { refuseOtherStart } from './marked-start.ts';
import type { Mode, ModeContext, ModeDisplay, ModeStarter, SessionAction } from './mode.ts';

/** A board from a code or a file: a challenge if it carries a result to beat, and otherwise free play. */
export function openBoard(board: GivenBoard): ModeStarter {
  const { grid, start, challenge } = board.layout;
  if (!challenge) return freePlay(board);
  return async (context) => {
    const mines = { width: grid.width, height: grid.height, mines: grid.mines().map(toPair) };
    const seen = await context.useStore((store) => hasSeen(store, mines, context.playerName()));
    if (seen) context.tell(text.challengeSeen());
    const { rules, origin } = board;
    const deal: Deal = { source: grid, start, rules, origin, assists: seen ? ['retry'] : [] };
    return new ChallengeMode(challenge, deal, context, board.repeat);
  };
}

export function restoreChallenge({ game }: Save, context: ModeContext): Mode {
  const record = game as GameRecord;
  const restored = new ChallengeMode(record.challenge as Challenge, resumeDeal(record), context);
  context.tell(gameIsBack());
  return restored;
}

class ChallengeMode implements Mode {
  readonly boards: Boards;
  readonly #challenge: Challenge;
  readonly #game: LocalGame;
  readonly #context: ModeContext;
  /** Whether a new game is this challenge again. */
  readonly #repeat: boolean;
  #isChecked: boolean;

  constructor(challenge: Challenge, deal: Deal, context: ModeContext, repeat: boolean = false) {
    this.#challenge = { timeMs: challenge.timeMs, clicks: challenge.clicks };
    this.#game = new LocalGame({ ...deal, labels: { ...deal.labels, challenge } }, context);
    this.#context = context;
    this.#repeat = repeat;
    this.#isChecked = this.#game.started;
    this.boards = { kind: 'own', spec: specOf(this.#game.view) };
  }

  get #target(): { time: Message; clicks: Message } {
    const { timeMs, clicks: count } = this.#challenge;
    return { time: timeText(timeMs), clicks: clicks({ count }) };
  }

  async nextGame(): Promise<LocalGame> {
    return this.#game;
  }

  refuses(action: SessionAction): Message | undefined {
    return refuseOtherStart(this.#game, action);
  }

  /** An assisted try cannot beat the challenge, so there is nothing left to give up. */
  costOfLeaving(): Message | undefined {
    return this.#game.ending || this.#game.assisted ? undefined : text.challengeCost();
  }

  leadsTo(action: 'new' | 'retry'): ModeStarter {
    if (action === 'new' && !this.#repeat) return freePlay();
    const deal = this.#game.started ? retryDeal(this.#game.record()) : this.#game.deal;
    return (context) => new ChallengeMode(this.#challenge, deal, context, this.#repeat);
  }

  /** Another window may have played the board while it lay untouched in this one. */
  moved(): void {
    const [game, context] = [this.#game, this.#context];
    if (this.#isChecked || !game.started || game.assisted) return;
    this.#isChecked = true;
    void context.useStore(async (store) => {
      if (!(await hasSeen(store, game.record(), context.playerName()))) return;
      game.assist('retry');
      context.tell(text.challengeSeen());
    });
  }

  finished({ won }: Ending): Message[] {
    const time = this.#challenge.timeMs - this.#game.timeMs;
    const clicks = this.#challenge.clicks - this.#game.clicks;
    const target = this.#target;
    if (!won || (Math.max(time, clicks) <= 0 && time + clicks < 0))
      return [text.challengeStands(target)];
    if (this.#game.assisted) return [text.challengeHelped(target)];
    if (clicks < 0) return [text.challengeTimeBeaten(target)];
    if (time < 0) return [text.challengeClicksBeaten(target)];
    return [time + clicks > 0 ? text.challengeBeaten(target) : text.challengeMatched(target)];
  }

  save(): SavedMode | undefined {
    return this.#game.started && !this.#game.ending ? { kind: 'challenge' } : undefined;
  }

  display(): ModeDisplay {
    const sheet = this.#game.ending ? undefined : { lines: [text.challenge(this.#target)] };
    return { title: text.challengeTitle({ board: titleOf(this.#game) }), sheet };
  }
}
