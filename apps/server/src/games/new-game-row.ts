import type { GameRow } from '../database/tables.ts';
import { randomId } from '../players/secrets.ts';

export function newGameRow(
  given: Pick<GameRow, 'player_id' | 'bot' | 'deal'> & Partial<GameRow>,
): GameRow {
  return {
    id: randomId(),
    level: null,
    day: null,
    race_code: null,
    round: null,
    seat: null,
    starts_at: null,
    script: null,
    state: 'playing',
    cleared: 0,
    time_ms: 0,
    clicks: 0,
    ranks: 0,
    ended_at: null,
    public_at: null,
    due_at: null,
    record: null,
    ...given,
  };
}
