import { messageOf } from '@minesweeper/core';
import { Refused } from '@minesweeper/protocol';
import type { Logger } from 'pino';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

/** While the database is away, every request fails alike. One line in this time says as much. */
const REPEAT_AFTER_MS = 10_000;

/** What the operator sees: the log, and the figures behind `/metrics`. */
export class Monitor {
  readonly registry = new Registry();
  readonly #log: Logger;
  readonly #refusals = new Counter({
    name: 'minesweeper_refusals_total',
    help: 'Requests that were refused, by the code of the refusal.',
    labelNames: ['code'],
    registers: [this.registry],
  });
  readonly #moves = new Histogram({
    name: 'minesweeper_move_seconds',
    help: 'The time from the arrival of a move to its answer, with the commit between.',
    buckets: [0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1],
    registers: [this.registry],
  });
  #lastFailure = { message: '', at: 0 };

  constructor(log: Logger) {
    this.#log = log;
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.registry],
      collect: () => gauge.set(read()),
    });
  }

  answeredMove(ms: number): void {
    this.#moves.observe(ms / 1000);
  }

  /** What to tell the client. It never hears the words of an error that was not meant for it. */
  refusalFor(error: unknown): Refused {
    if (!(error instanceof Refused)) this.report(error);
    const refusal = error instanceof Refused ? error : new Refused('unavailable');
    this.#refusals.inc({ code: refusal.refusal });
    return refusal;
  }

  /** Logs the stack alone, because a database error's other fields can hold a row's values. */
  readonly report = (error: unknown): void => {
    const message = messageOf(error);
    const last = this.#lastFailure;
    if (message === last.message && Date.now() - last.at < REPEAT_AFTER_MS) return;
    this.#lastFailure = { message, at: Date.now() };
    const stack = error instanceof Error ? error.stack : undefined;
    this.#log.error({ stack }, `Work that needs the database failed: ${message}`);
  };
}
