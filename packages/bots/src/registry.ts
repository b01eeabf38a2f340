import { checkChoice, type Player } from '@minesweeper/core';
import { BestBot } from './best.ts';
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
  readonly description: string;
  create(options: BotOptions): Player;
}

function bot(description: string, create: Bot['create']): Bot {
  return { description, create };
}

export const BOTS: Readonly<Record<string, Bot>> = {
  random: bot('opens any cell', ({ seed }) => new RandomBot(seed)),
  simple: bot('reads one number at a time', ({ seed }) => new SimpleBot(seed)),
  safest: bot('opens the cell least likely to be a mine', () => new SafestBot()),
  best: bot('looks ahead, and searches endgames exactly', ({ effort }) => new BestBot(effort)),
};

export const BOT_NAMES: readonly string[] = Object.freeze(Object.keys(BOTS));

export function createBot(name: string, options: BotOptions = {}): Player {
  return BOTS[checkChoice('The bot', name, BOT_NAMES)].create(options);
}
