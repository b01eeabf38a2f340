import { checkChoice, checkOptions, type Player } from '@minesweeper/core';
import { verbatim, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/bots';
import { checkEffort, checkSeed } from '@minesweeper/solver';
import { BestBot } from './best.ts';
import { EfficientBot } from './efficient.ts';
import { RandomBot } from './random.ts';
import { SafestBot } from './safest.ts';
import { SimpleBot } from './simple.ts';

export interface BotOptions {
  /** Fixes the choices of a bot that plays by chance. */
  readonly seed?: string;
  /** Trades time for strength in a bot that searches. The default is 1. */
  readonly effort?: number;
}

export interface Bot {
  readonly description: Message;
  create(options: BotOptions): Player;
}

/** A description that is a plain string is shown as it is, in every language. */
function bot(description: Message | string, create: Bot['create']): Bot {
  return {
    description: typeof description === 'string' ? verbatim(description) : description,
    create,
  };
}

export const BOTS: Readonly<Record<string, Bot>> = {
  random: bot(text.random(), ({ seed }) => new RandomBot(seed)),
  simple: bot(text.simple(), ({ seed }) => new SimpleBot(seed)),
  safest: bot(text.safest(), () => new SafestBot()),
  best: bot(text.best(), ({ effort }) => new BestBot(effort)),
  efficient: bot(text.efficient(), ({ effort }) => new EfficientBot(effort)),
};

export const BOT_NAMES: readonly string[] = Object.freeze(Object.keys(BOTS));

export function createBot(name: string, options: BotOptions = {}): Player {
  const known = checkChoice(text.theBot(), name, BOT_NAMES);
  checkOptions(options);
  if (options.seed !== undefined) checkSeed(options.seed);
  if (options.effort !== undefined) checkEffort(options.effort);
  return BOTS[known].create(options);
}
