import type { MinesweeperError } from '@minesweeper/core';
import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import { socketAnswers, type AnswerTo } from '../answers.ts';
import { PROTOCOL_VERSION } from '../limits.ts';
import { Refused, refusalSchema } from '../refusal.ts';
import type { SentWith, SocketEvent } from '../requests.ts';
import { isPassing, parseAnswer, Unreachable } from './parse-answer.ts';

const RETRY_MS = 500;
/** Longer than the longest countdown, since the answer to `game:attach` waits for its end. */
const ANSWER_TIMEOUT_MS = 45_000;

export interface ConnectionOptions {
  readonly token?: string;
  /** Says that a program makes the moves, so that its results are ranked apart. */
  readonly bot?: boolean;
  /** Extra headers for the handshake. A browser cannot send any. */
  readonly headers?: Record<string, string>;
}

/** A socket to a server that keeps coming back until it is closed, or turned away for good. */
export class Connection {
  readonly server: string;
  /** Set while the link is down or the server cannot work, and cleared when it answers again. */
  trouble: MinesweeperError | undefined;
  /** Set when trying again cannot help, as for a deleted player or another version. */
  failure: Refused | undefined;
  readonly #socket: Socket;
  readonly #listeners = new Set<() => void>();
  #retry: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(server: string, { token, bot, headers }: ConnectionOptions = {}) {
    const { origin, pathname } = new URL(server);
    this.server = server;
    this.#socket = io(origin, {
      path: `${pathname}socket.io/`,
      // Without long polling, several server processes need no sticky sessions.
      transports: ['websocket'],
      auth: { protocol: PROTOCOL_VERSION, token, bot },
      extraHeaders: headers,
      forceNew: true,
      reconnectionDelay: RETRY_MS / 2,
      reconnectionDelayMax: 4 * RETRY_MS,
      timeout: 10_000,
    });
    this.#socket.on('connect', () => this.#setTrouble(undefined));
    this.#socket.on('disconnect', () => this.#lost(new Unreachable(server)));
    this.#socket.on('connect_error', ({ data }: Error & { data?: unknown }) => {
      this.#lost(
        v.is(refusalSchema, data) ? new Refused(data.error.code) : new Unreachable(server),
      );
    });
  }

  /** Calls `listener` when `trouble` or `failure` changes. Returns the way to stop. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Calls `listener` each time that the link is made, from now on. */
  onConnect(listener: () => void): () => void {
    this.#socket.on('connect', listener);
    return () => this.#socket.off('connect', listener);
  }

  /** Listens for what the server sends unasked. A message of the wrong shape is dropped. */
  on<S extends v.GenericSchema>(
    event: string,
    schema: S,
    listener: (message: v.InferOutput<S>) => void,
  ): () => void {
    const parse = (message: unknown): void => {
      const { success, output } = v.safeParse(schema, message);
      if (success) listener(output);
    };
    this.#socket.on(event, parse);
    return () => this.#socket.off(event, parse);
  }

  /** Sends one request, now or not at all. Rejects with `Refused` or `Unreachable`. */
  async ask<E extends SocketEvent>(event: E, request: SentWith<E>): Promise<AnswerTo<E>> {
    if (!this.#socket.connected) throw this.failure ?? new Unreachable(this.server);
    const answer: unknown = await this.#socket
      .timeout(ANSWER_TIMEOUT_MS)
      .emitWithAck(event, request)
      .catch(() => undefined);
    return parseAnswer(this.server, socketAnswers[event], answer);
  }

  /** Sends a request that is harmless to repeat, until the server gives a lasting answer. */
  async insist<E extends SocketEvent>(
    event: E,
    request: SentWith<E>,
    signal?: AbortSignal,
  ): Promise<AnswerTo<E>> {
    for (;;) {
      signal?.throwIfAborted();
      try {
        const answer = await this.ask(event, request);
        if (this.trouble) this.#setTrouble(undefined);
        return answer;
      } catch (error) {
        if (this.#closed || !isPassing(error)) throw error;
        if (error instanceof Refused) this.#setTrouble(error);
        await this.#pause();
      }
    }
  }

  /** Resolves once the link is up, and rejects if the first try to make it fails. */
  async ready(): Promise<this> {
    while (!this.#socket.connected) {
      const problem = this.failure ?? this.trouble;
      if (problem || this.#closed) throw problem ?? new Unreachable(this.server);
      await this.#pause();
    }
    return this;
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#socket.close();
  }

  /** Waits a moment, but no longer than until the state of the link changes. */
  #pause(): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        clearTimeout(timer);
        unsubscribe();
        resolve();
      };
      const timer = setTimeout(done, RETRY_MS);
      const unsubscribe = this.subscribe(done);
    });
  }

  #lost(cause: Refused | Unreachable): void {
    if (this.#closed) return;
    if (cause instanceof Refused && !isPassing(cause)) {
      this.failure = cause;
      this.close();
    } else if (!this.#socket.active) {
      // Socket.IO reconnects by itself unless it was the server that said no.
      this.#retry = setTimeout(() => this.#socket.connect(), 2 * RETRY_MS);
    }
    this.#setTrouble(cause);
  }

  #setTrouble(trouble: MinesweeperError | undefined): void {
    this.trouble = trouble;
    for (const listener of [...this.#listeners]) listener();
  }
}
