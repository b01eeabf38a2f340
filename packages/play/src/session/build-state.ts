import { cellName, sameCell, specOf } from '@minesweeper/core';
import * as text from '@minesweeper/messages/session';
import { lookOf, markFinder, type CellLook, type CellMark, type Scene } from '../board/scene.ts';
import { specOfBoards } from '../game/boards.ts';
import type { CurrentGame } from './current-game.ts';
import { lessonLinks } from './lesson-links.ts';
import type { Parts } from './parts.ts';
import { refusalOf } from './refusals.ts';
import { OFFERS, type Phase, type SessionState } from './state.ts';

export function phaseOf({ host, mode }: CurrentGame): Phase {
  if (mode.display().waiting) return 'waiting';
  if (host.ending) return host.ending.won ? 'won' : 'lost';
  if (host.paused) return host.started ? 'paused' : 'handover';
  return host.started ? 'playing' : 'ready';
}

export function isCovered(phase: Phase): boolean {
  return phase === 'paused' || phase === 'handover' || phase === 'waiting';
}

/** It reads the host's view, which has no path to the mines, and the ending once there is one. */
export function sceneOf({ games: { current }, services: { advice } }: Parts): Scene {
  const { view, ending, start } = current.host;
  const { width, height } = view;
  if (isCovered(phaseOf(current))) {
    return {
      width,
      height,
      lookAt: () => 'covered',
      markAt: () => undefined,
      oddsAt: () => undefined,
    };
  }
  const pressed = [...current.mouse.pressed, ...(current.host.awaited ?? [])];
  const { odds } = advice;
  const findMark = markFinder([...(current.mode.display().marks ?? []), ...advice.marks]);
  const markedStart = view.openCount === 0 && !ending ? start : undefined;
  return {
    width,
    height,
    lookAt(x, y): CellLook {
      const look = lookOf(view, x, y, ending);
      return look === 'hidden' && pressed.some((cell) => cell.x === x && cell.y === y)
        ? 'pressed'
        : look;
    },
    markAt: (x, y): CellMark | undefined =>
      markedStart && sameCell(markedStart, { x, y }) ? 'start' : findMark(x, y),
    oddsAt: (x, y) =>
      odds && typeof view.cellAt(x, y) !== 'number' ? (odds[y][x] ?? undefined) : undefined,
  };
}

export function buildState(parts: Parts): SessionState {
  const { services, games, interruptions, report } = parts;
  const { notices, advice, settings } = services;
  const { current } = games;
  const { host, bot } = current;
  const { ending, view, start } = host;
  const { title, sheet, choices = [], timeMs = host.timeMs, warning } = current.mode.display();
  const phase = phaseOf(current);
  return {
    phase,
    title,
    spec: specOf(view),
    scene: sceneOf(parts),
    cursor: current.cursor,
    gameNumber: games.gameNumber,
    ending: ending && {
      won: ending.won,
      exploded: ending.exploded,
      grid: ending.grid,
      record: current.record(),
    },
    nextBoard: specOfBoards(games.boards),
    lastMove: current.lastMove,
    timeMs,
    minesLeft: ending?.won && ending.grid ? 0 : view.minesLeft,
    clicks: host.clicks,
    assisted: host.assisted,
    awaitsAnswer: host.awaited !== undefined,
    notices: notices.shown,
    startNote: start && phase === 'ready' ? text.startAt({ cell: cellName(start) }) : undefined,
    announcement: notices.announcement,
    warning: warning ?? services.storeQueue.warning,
    progress: services.jobs.progress,
    sheet,
    bookmark: current.mode.bookmark,
    offers: OFFERS.filter((type) => !refusalOf(current, { type })),
    choices: [...choices, ...lessonLinks(parts)],
    question: interruptions.question,
    report,
    hint: advice.hint && { pattern: advice.hint.pattern },
    showsOdds: advice.wantsOdds,
    bot: bot && {
      name: bot.name,
      speed: bot.speed,
      message: text.botPlays({ name: bot.name, speed: bot.speed }),
    },
    player: current.owner ?? services.playerName,
    isPersonalBest: current.isPersonalBest,
    wantsName: current.stored?.outcome === 'won' && !current.stored.player,
    settings,
  };
}
