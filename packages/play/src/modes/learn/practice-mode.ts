import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/training';
import type { GameHost } from '../../game/host.ts';
import { freePlay } from '../free.ts';
import type {
  Bookmark,
  Choice,
  Mode,
  ModeContext,
  ModeDisplay,
  ModeStarter,
  SessionAction,
} from '../mode.ts';
import { PlayerRecords } from './player-records.ts';

/** What the tutorial, lessons and puzzles share: no save, no history, and no bot. */
export abstract class PracticeMode implements Mode {
  readonly keepsGame = false;
  readonly boards: Mode['boards'];
  protected readonly context: ModeContext;
  #retries = false;

  constructor(context: ModeContext) {
    this.context = context;
    this.boards = context.boards;
  }

  abstract readonly bookmark: Bookmark;

  abstract display(): ModeDisplay;

  /** The next board or, with `again`, the present one afresh. */
  protected abstract deal(again: boolean): Promise<GameHost>;

  nextGame(): Promise<GameHost> {
    const again = this.#retries;
    this.#retries = false;
    return this.deal(again);
  }

  leadsTo(action: 'new' | 'retry'): ModeStarter | undefined {
    if (action === 'new') return undefined;
    return () => {
      this.#retries = true;
      return this;
    };
  }

  refuses(action: SessionAction): Message | undefined {
    const isOfThisBoard = action.type === 'share' || (action.type === 'review' && !action.record);
    return action.type === 'bot' || isOfThisBoard ? text.notInPractice() : undefined;
  }

  costOfLeaving(): Message | undefined {
    return undefined;
  }

  finished(): Message[] {
    return [];
  }

  save(): undefined {
    return undefined;
  }

  /** Undefined if the Store failed, of which the player has then been warned. */
  protected withRecords<T>(job: (records: PlayerRecords) => Promise<T>): Promise<T | undefined> {
    return withRecords(this.context, job);
  }
}

export function withRecords<T>(
  context: ModeContext,
  job: (records: PlayerRecords) => Promise<T>,
): Promise<T | undefined> {
  return context.useStore((store) =>
    job(new PlayerRecords(store, context.playerName(), context.today().getTime())),
  );
}

/** The game that was set aside, or else the newest unfinished one, or else a new one. */
const backToTheGame: ModeStarter = async (context) => {
  const saves = await context.useStore((store) => store.saves());
  const own = saves?.find(({ key }) => key === context.setAside);
  return own ?? saves?.at(0) ?? freePlay()(context);
};

export function leaveChoice(label: Message = text.leave()): Choice {
  return { id: 'leave', label, key: 'x', action: { type: 'enter', mode: backToTheGame } };
}

export function nextChoice(label: Message = text.next()): Choice {
  return { id: 'next', label, key: 'n', primary: true, action: { type: 'new' } };
}

export function retryChoice(): Choice {
  return { id: 'retry', label: text.tryAgain(), key: 't', action: { type: 'retry' } };
}
