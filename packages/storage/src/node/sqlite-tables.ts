import { specName } from '@minesweeper/core';
import {
  FIGURES,
  type Entry,
  type GameFilter,
  type GameQuery,
  type SortKey,
} from '@minesweeper/scores';
import {
  parseRow,
  textTables,
  type EntryTable,
  type Tables,
  type TextTable,
  type TextTableName,
} from '../tables/tables.ts';
import type { Connection, Parameter } from './connection.ts';
import { failureOf } from './failures.ts';

const DEEP_OFFSET = 2000;

/** Text is read as bytes, because libsql aborts the process on text that damage has made invalid. */
const VALUE = 'CAST(value AS BLOB)';
const decoder = new TextDecoder();

const FIGURE_COLUMNS = [
  'position',
  'id',
  'player',
  'board',
  'outcome',
  'noFlag',
  'at',
  'won',
  ...FIGURES,
];
const PUT_FIGURES = `REPLACE INTO figures (${FIGURE_COLUMNS.map((name) => `"${name}"`).join()})
  VALUES (${FIGURE_COLUMNS.map(() => '?').join()})`;

export function sqliteTables(sql: Connection): Tables {
  return { ...textTables((name) => textTable(sql, name)), entries: entryTable(sql) };
}

function textTable(sql: Connection, table: TextTableName): TextTable {
  return {
    async get(key) {
      const row = sql.one<[Uint8Array]>(`SELECT ${VALUE} FROM ${table} WHERE key = ?`, key);
      return row && decoder.decode(row[0]);
    },
    put: async (key, text) =>
      sql.run(
        `INSERT INTO ${table} VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value`,
        key,
        text,
      ),
    delete: async (key) => sql.run(`DELETE FROM ${table} WHERE key = ?`, key),
    async list({ after, before, limit = -1 } = {}) {
      const { where, values } = whereOf([
        ['key > ?', after],
        ['key < ?', before],
      ]);
      const query = `SELECT CAST(key AS BLOB), ${VALUE} FROM ${table} WHERE ${where} ORDER BY key LIMIT ?`;
      const rows = sql.all<[Uint8Array, Uint8Array]>(query, ...values, limit);
      return rows.map(([key, text]) => [decoder.decode(key), decoder.decode(text)]);
    },
  };
}

function entryTable(sql: Connection): EntryTable {
  /** `positions` is a query of the figures, whose order is kept. */
  const entriesAt = (
    positions: string,
    ...values: Parameter[]
  ): { position: number; entry: Entry }[] =>
    sql
      .all<[number, Uint8Array]>(
        `SELECT position, ${VALUE} FROM (${positions}) CROSS JOIN entries USING (position)`,
        ...values,
      )
      .map(([position, bytes]) => ({ position, entry: entryIn(bytes) }));

  return {
    async get(id) {
      const row = sql.one<[Uint8Array]>(`SELECT ${VALUE} FROM entries WHERE id = ?`, id);
      return row && entryIn(row[0]);
    },
    byFingerprint: async (fingerprint, limit) =>
      sql
        .all<[Uint8Array]>(
          `SELECT ${VALUE} FROM entries WHERE fingerprint = ? LIMIT ?`,
          fingerprint,
          limit,
        )
        .map(([bytes]) => entryIn(bytes)),
    async put(entry, fingerprint) {
      const { id, player, spec, outcome, noFlag, at } = entry;
      sql.run(
        `INSERT INTO entries (id, fingerprint, value) VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET fingerprint = excluded.fingerprint, value = excluded.value`,
        ...[id, fingerprint, JSON.stringify(entry)],
      );
      const [position] = sql.one<[number]>('SELECT position FROM entries WHERE id = ?', id) ?? [
        null,
      ];
      const facts = [
        id,
        player,
        specName(spec),
        outcome,
        Number(noFlag),
        at,
        Number(outcome === 'won'),
      ];
      sql.run(PUT_FIGURES, position, ...facts, ...FIGURES.map((figure) => entry[figure]));
    },
    async delete(id) {
      sql.run(
        'DELETE FROM figures WHERE position = (SELECT position FROM entries WHERE id = ?)',
        id,
      );
      sql.run('DELETE FROM entries WHERE id = ?', id);
    },
    async select(query) {
      const { where, values } = whereOf(conditionsOf(query));
      const [total] = sql.one<[number]>(
        `SELECT count(*) FROM figures WHERE ${where}`,
        ...values,
      ) ?? [0];
      const { offset = 0, limit } = query;
      if (offset >= total) return { entries: [], total };
      const rows = entriesAt(
        `${pageOf(sql, query, where)} LIMIT ? OFFSET ?`,
        ...values,
        limit,
        offset,
      );
      return { entries: rows.map(({ entry }) => entry), total };
    },
    async byDate(filter, after, limit) {
      const { where, values } = whereOf(conditionsOf(filter));
      const query = `SELECT position FROM figures WHERE ${where} AND (at, id) > (?, ?) ORDER BY at, id LIMIT ?`;
      const start = after ? [after.at, after.id] : [-Number.MAX_VALUE, ''];
      return entriesAt(query, ...values, ...start, limit).map(({ entry }) => entry);
    },
    async byPosition(filter, after, limit) {
      const { where, values } = whereOf([...conditionsOf(filter), ['position > ?', after]]);
      const query = `SELECT position FROM figures NOT INDEXED WHERE ${where} ORDER BY position LIMIT ?`;
      return entriesAt(query, ...values, limit);
    },
    players: async () =>
      sql
        .all<[Uint8Array, number]>(
          'SELECT CAST(player AS BLOB), count(*) FROM figures GROUP BY player',
        )
        .map(([name, games]) => ({ name: decoder.decode(name), games })),
  };
}

function entryIn(bytes: Uint8Array): Entry {
  const entry = parseRow<Entry>(decoder.decode(bytes));
  if (entry?.spec && entry.rules) return entry;
  throw Object.assign(new Error('An entry cannot be read.'), { code: 'SQLITE_CORRUPT' });
}

/** A query for the positions of all the games that fit, in the order asked for. */
function pageOf(
  sql: Connection,
  { sort = 'date', descending, offset = 0 }: GameQuery,
  where: string,
): string {
  const direction = descending ? 'DESC' : 'ASC';
  if (sort === 'date') {
    return `SELECT position FROM figures WHERE ${where} ORDER BY at ${direction}, id ${direction}`;
  }
  const column = columnOf(sort);
  // An index of the filter would fetch the rows one by one, which is slower than reading them all.
  const access =
    offset >= DEEP_OFFSET && makeIndex(sql, column)
      ? `INDEXED BY sorted_by_${column}`
      : 'NOT INDEXED';
  return `SELECT position FROM figures ${access} WHERE ${where}
    ORDER BY "${column}" ${direction} NULLS LAST, position ${direction}`;
}

/**
 * An early page is found in one scan, but one that is deep in a long list needs the list sorted.
 * An index for every figure would slow each import, so one is made when it is first of use.
 */
function makeIndex(sql: Connection, column: string): boolean {
  try {
    sql.exec(`CREATE INDEX IF NOT EXISTS sorted_by_${column}
      ON figures ("${column}", position, player, board, outcome, noFlag, at)`);
    return true;
  } catch (error) {
    // The disk is full or read-only, or another window is writing. Sorting works without it.
    if (failureOf(error) === 'damaged') throw error;
    return false;
  }
}

function columnOf(sort: SortKey): string {
  const column = sort === 'name' ? 'player' : sort;
  if (!FIGURE_COLUMNS.includes(column)) throw new RangeError(`Games cannot be sorted by ${sort}.`);
  return column;
}

type Condition = readonly [sql: string, value: Parameter | undefined];

function conditionsOf({ player, board, outcome, noFlag, from, before }: GameFilter): Condition[] {
  return [
    ['player = ?', player],
    ['board = ?', board],
    ['outcome = ?', outcome],
    ['noFlag = ?', noFlag === undefined ? undefined : Number(noFlag)],
    ['at >= ?', from],
    ['at < ?', before],
  ];
}

/** Joins the conditions that have a value. */
function whereOf(conditions: readonly Condition[]): { where: string; values: Parameter[] } {
  const given = conditions.filter(([, value]) => value !== undefined);
  return {
    where: given.map(([sql]) => sql).join(' AND ') || 'TRUE',
    values: given.map(([, value]) => value ?? null),
  };
}
