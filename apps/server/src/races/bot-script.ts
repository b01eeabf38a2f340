// A built-in bot's whole game is written down when its round begins. No process then has to run
// it: any of them can say how far it has got, and store its end when the time has come.
import { randomInt } from 'node:crypto';
import type { BotPace } from '@minesweeper/protocol';
import type { SolutionStep } from '../boards/deal.ts';
import type { LoggedMove } from '../games/hosted-game.ts';

/** The mean time for one open. An Intermediate board takes about 90 of them. */
const MS_PER_OPEN: Record<BotPace, number> = { slow: 1800, steady: 900, fast: 400 };

const BOT_NAMES: Record<BotPace, string> = {
  slow: 'Slow bot',
  steady: 'Steady bot',
  fast: 'Fast bot',
};

/** The name of a bot that joins `alike` others of its pace. */
export function botName(pace: BotPace, alike: number): string {
  return alike === 0 ? BOT_NAMES[pace] : `${BOT_NAMES[pace]} ${alike + 1}`;
}

export type BotScript = readonly (readonly [at: number, ...SolutionStep])[];

export function writeScript(
  solution: readonly SolutionStep[],
  pace: BotPace,
  startsAt: number,
): BotScript {
  const mean = MS_PER_OPEN[pace];
  let at = startsAt;
  return solution.map((step) => {
    // People click in bursts, and stop to think now and then.
    at += randomInt(8) === 0 ? randomInt(2 * mean, 5 * mean) : randomInt((3 * mean) / 10, mean);
    return [at, ...step];
  });
}

export function readScript(text: string): BotScript {
  return JSON.parse(text) as BotScript;
}

export function finishOf(script: BotScript): number {
  return script[script.length - 1][0];
}

export function progressAt(script: BotScript, moment: number): number {
  return script.findLast(([at]) => at <= moment)?.[3] ?? 0;
}

export function movesUntil(script: BotScript, moment: number): LoggedMove[] {
  return script.filter(([at]) => at <= moment).map(([at, x, y]) => ({ action: 'open', x, y, at }));
}
