import { fromPair, LEVELS, type GameRecord } from '@minesweeper/core';
import type { Deal } from '../round/deal.ts';
import { hasTriedDaily } from '../scores/summary.ts';
import { gridFrom } from './dealer.ts';
import { DAILY_RULES } from './plan.ts';
import type { Table } from '../table/table.ts';

type Daily = { readonly save: GameRecord } | { readonly deal: Deal; readonly text: string };

/** A first try that was left unfinished is carried on. Undefined if it is on the table already. */
export async function todaysDaily({
  round,
  keeper,
  work,
  today,
}: Table): Promise<Daily | undefined> {
  const date = today().toISOString().slice(0, 10);
  if (round?.underWay && round.deal.daily === date) return undefined;
  const tried = await keeper.use(async (store) => hasTriedDaily(await store.summary(), date));
  const save = await keeper.use((store) => store.newestSave(({ daily }) => daily === date));
  if (save && !tried) return { save };

  const { mines, start } = await work.ask('Dealing the daily board', 'daily', date);
  const source = gridFrom(LEVELS.intermediate, mines);
  const deal: Deal = { source, start: fromPair(start), rules: DAILY_RULES, origin: 'daily' };
  const title = `The daily board of ${date}.`;
  return tried
    ? {
        deal: { ...deal, assists: ['retry'] },
        text: `${title} You have had your first try, so this is practice.`,
      }
    : { deal: { ...deal, daily: date }, text: `${title} Your first try counts.` };
}
