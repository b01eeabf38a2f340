import { createRequire } from 'node:module';
import type Libsql from 'libsql';

export type Driver = typeof Libsql;

/** libsql aborts the process when it is given a boolean, so the type allows none. */
export type Parameter = string | number | null;

const BUSY_TIMEOUT_MS = 60_000;

/** Undefined on a system that libsql has no build for. */
export function loadDriver(): Driver | undefined {
  try {
    return createRequire(import.meta.url)('libsql') as Driver;
  } catch {
    return undefined;
  }
}

/** An open database that prepares each statement once. Rows are arrays. */
export class Connection {
  readonly #database: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement<[readonly Parameter[]]>>();

  constructor(driver: Driver, path: string) {
    this.#database = new driver(path);
    this.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }

  exec(sql: string): void {
    this.#database.exec(sql);
  }

  run(sql: string, ...parameters: Parameter[]): void {
    this.#use(sql, (statement) => statement.run(parameters));
  }

  one<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.#use(sql, (statement) => statement.raw().get(parameters) as Row | undefined);
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.#use(sql, (statement) => statement.raw().all(parameters) as Row[]);
  }

  /** SQLite ends a transaction by itself after some errors, such as a full disk. */
  rollBack(): void {
    if (this.#database.inTransaction) this.exec('ROLLBACK');
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }

  #use<T>(sql: string, use: (statement: Libsql.Statement<[readonly Parameter[]]>) => T): T {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    // A statement that has failed may be left halfway, so only one that succeeds is used again.
    this.#statements.delete(sql);
    const result = use(statement);
    this.#statements.set(sql, statement);
    return result;
  }
}
