// The actions that leave the present game. Each one that costs something goes through one question.
import { checkSpec, MAX_GAME_SIDE, resolveRules, type BoardSpec } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/session';
import { withSpec } from '../game/boards.ts';
import { retryDeal } from '../game/deal.ts';
import { freePlay } from '../modes/free.ts';
import type { ModeStarter } from '../modes/mode.ts';
import { ownRules, type RuleSettings } from '../settings/settings.ts';
import type { CurrentGame } from './current-game.ts';
import type { Parts } from './parts.ts';
import { storeSettings } from './settings-actions.ts';

export function enter(
  { games, interruptions }: Parts,
  mode: ModeStarter,
  mayKeepSave: boolean = false,
): Promise<void> {
  const { current } = games;
  const isSaved = current.mode.save() !== undefined && !current.autosave.hasFailed;
  const keepSave = mayKeepSave && isSaved;
  return interruptions.confirm(keepSave ? undefined : costOfLeaving(current), () =>
    games.enter(mode, { keepSave }),
  );
}

// New game, Retry and a level ask only what the mode has at stake, so in free play they are instant.

export function newGame({ games, interruptions }: Parts): Promise<void> {
  const { mode } = games.current;
  const next = mode.leadsTo?.('new');
  return next
    ? interruptions.confirm(mode.costOfLeaving(), () => games.enter(next))
    : games.nextGame();
}

export async function retry({ games, interruptions, services }: Parts): Promise<void> {
  const { mode, host } = games.current;
  const record = host.record();
  const next = mode.leadsTo?.('retry') ?? (record?.mines && freePlay(undefined, retryDeal(record)));
  if (next) await interruptions.confirm(mode.costOfLeaving(), () => games.enter(next));
  else services.notices.replace(text.nothingToRetry());
}

export function pickLevel(
  { games, interruptions, services }: Parts,
  { width, height, mines }: BoardSpec,
  rules?: RuleSettings,
): Promise<void> {
  const spec = { width, height, mines };
  checkSpec(spec, MAX_GAME_SIDE);
  const boards = rules ? { kind: 'own' as const, spec } : withSpec(games.boards, spec);
  if (boards.kind === 'own') resolveRules(spec, ownRules(rules ?? services.settings));
  return interruptions.confirm(games.current.mode.costOfLeaving(), async () => {
    if (rules) storeSettings(services, rules);
    await games.enter(freePlay(boards));
    storeSettings(services, spec);
  });
}

/** A game that is saved loses nothing when another is taken up: it stays on offer. */
export async function restore(
  parts: Parts,
  key: string | undefined,
  quiet: boolean,
): Promise<void> {
  const { games, services } = parts;
  const { current } = games;
  const saves = (await services.storeQueue.use((store) => store.saves())) ?? [];
  const save = key === undefined ? saves.at(0) : saves.find((save) => save.key === key);
  if (!save) return quiet ? undefined : services.notices.replace(text.noUnfinishedGame());
  if (save.key === current.autosave.key || (quiet && current.host.clicks > 0)) return;
  await enter(parts, () => save, true);
}

/** A named player's game in progress stays theirs, on offer, and the next player gets a new board. */
export async function switchPlayer(parts: Parts, name: string): Promise<void> {
  const { services, games } = parts;
  const { current } = games;
  await services.followRenames();
  const isOwn = current.wouldGiveUp && current.host.record()?.player === undefined;
  const saves = isOwn ? await services.storeQueue.use((store) => store.saves()) : undefined;
  // The save says whose it is, since renaming its player has changed the name there already.
  const owner = saves?.find(({ key }) => key === current.autosave.key)?.game?.player;
  storeSettings(services, { name });
  services.givenName = undefined;
  current.owner = owner === services.playerName ? undefined : owner;
  if (current.owner) await enter(parts, freePlay(), true);
}

function costOfLeaving(game: CurrentGame): Message | undefined {
  return game.mode.costOfLeaving() ?? (game.wouldGiveUp ? text.costOfGame() : undefined);
}
