// The actions that help the player or show the mines: undo, hints, odds, a bot, a code, a review.
import { cellName, type GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/session';
import type { Bot } from '../coach/bot.ts';
import { isCancellation } from '../coach/coach.ts';
import { retryDeal } from '../game/deal.ts';
import { codesOf, mayYetBePlayed } from '../game/sharing.ts';
import { watch } from '../modes/watch.ts';
import { placeCursor, resume } from './board-actions.ts';
import type { CurrentGame } from './current-game.ts';
import type { Parts } from './parts.ts';
import { PlayingBot } from './playing-bot.ts';

const DEFAULT_BOT = 'best';

export function undo(parts: Parts): void {
  const { current } = parts.games;
  const { notices, link } = parts.services;
  current.dismissBot();
  resume(parts);
  if (!current.host.undo?.()) return notices.replace(text.nothingToUndo());
  current.boardChanged();
  link.changed('all');
  notices.replace(text.undone());
}

export function advise(parts: Parts, kind: 'hint' | 'odds'): void {
  const { services, games } = parts;
  const { current } = games;
  const { host } = current;
  resume(parts);
  const opening = adviceBeforeFirstOpen(current);
  if (opening) return services.notices.replace(opening, 'hint');
  host.assist?.(kind);
  if (kind === 'odds') {
    services.advice.toggleOdds();
    return current.updateOdds();
  }
  const shown = services.advice.showHint(host.view);
  services.inBackground(shown.then((focus) => focus && placeCursor(parts, focus)));
}

// The solver does not know that a first move is safe, and would contradict the rules.
function adviceBeforeFirstOpen({ host }: CurrentGame): Message | undefined {
  if (host.view.openCount > 0) return undefined;
  if (host.start) return text.startAt({ cell: cellName(host.start) });
  const record = host.record();
  return record && !record.mines && record.rules.firstMove !== 'any'
    ? text.startAnywhere()
    : undefined;
}

/** A bot takes over a game in progress, which makes it assisted. Any other game is only watched. */
export async function callBot(parts: Parts, wanted: Bot | string | undefined): Promise<void> {
  const { services, games, interruptions } = parts;
  const { current } = games;
  if (current.bot && !wanted) return stopBot(parts);
  const bot = wanted ?? DEFAULT_BOT;
  if (!current.underWay) {
    const untouched = current.host.ending ? undefined : current.host.record();
    const first = untouched?.mines ? retryDeal(untouched) : undefined;
    return interruptions.confirm(current.mode.costOfLeaving(), () =>
      games.enter(watch(bot, first)),
    );
  }
  return interruptions.confirm(current.host.assisted ? undefined : text.costOfBot(), () => {
    current.dismissBot();
    current.bot = new PlayingBot(bot, services.jobs);
    resume(parts);
  });
}

export function stopBot({ games, services }: Parts): void {
  games.current.dismissBot();
  services.notices.replace(text.botStopped());
}

export function changeBotSpeed({ games, services }: Parts, steps: number): void {
  const { bot } = games.current;
  bot?.changeSpeed(steps);
  if (bot) services.notices.replace(text.botSpeed({ speed: bot.speed }));
}

/** Sets a seated bot going, or halts it while the game is paused. */
export function driveBot(parts: Parts): void {
  const { link, notices } = parts.services;
  const { current } = parts.games;
  const { bot, host } = current;
  if (!bot || host.paused || parts.interruptions.blockMoves) return bot?.halt();
  if (bot.isPlaying(host)) return;
  host.assist?.('bot');
  bot
    .play(host, (command, signal) =>
      link.enqueue(() => {
        if (signal.aborted) return undefined;
        placeCursor(parts, command);
        return host.send(command);
      }),
    )
    .catch((error: unknown) => {
      if (isCancellation(error)) return;
      if (current.bot === bot) current.dismissBot();
      notices.fail(error);
    });
}

/** The code tells the mines, so it costs a game in progress its place in the tables. */
export function share(parts: Parts): Promise<void> {
  const { services, games, interruptions } = parts;
  const { host } = games.current;
  const given = host.record();
  // Whoever opened a code or a file has had the mines all along.
  const isKnown = given?.origin === 'code' || given?.origin === 'board';
  const isFree = isKnown || host.assisted || host.ending;
  return interruptions.confirm(isFree ? undefined : text.costOfCode(), () => {
    if (!isKnown) host.assist?.('code');
    const record = host.record() as GameRecord;
    parts.report = { type: 'share', ...codesOf(record), position: host.view.toPosition() };
    if (host.started) services.noteSeen(record);
  });
}

/** With no game named, the one just played, or before a first move the last one that was kept. */
export async function review(parts: Parts, wanted?: GameRecord, at?: number): Promise<void> {
  const { storeQueue, notices } = parts.services;
  const { current } = parts.games;
  const record =
    wanted ??
    (current.host.ending ? current.record() : await storeQueue.use((store) => store.latest()));
  if (!record) return notices.replace(text.reviewOnceOver());
  parts.report = { type: 'review', record, at };
  if (mayYetBePlayed(record)) parts.services.noteSeen(record);
}
