import { Refused } from '@minesweeper/protocol';
import * as v from 'valibot';
import type { LiveServices } from '../games/live-game.ts';
import type { Monitor } from '../monitor.ts';
import type { RateLimits } from './rate-limits.ts';

/** Who may come in, and from where. */
export interface AccessOptions {
  /** The address under which others reach the server, ending in a slash. */
  readonly publicUrl?: string;
  /** A secret that a new player has to know. */
  readonly joinKey?: string;
  /** How many reverse proxies stand in front, each adding to `X-Forwarded-For`. */
  readonly proxies?: number;
  /** The address for links made on the server's own machine, when there is no public one. */
  readonly networkUrl?: () => string | undefined;
}

/** What the routes and the sockets both need. */
export interface Gateway extends AccessOptions {
  readonly services: LiveServices;
  readonly limits: RateLimits;
  readonly monitor: Monitor;
}

export function parseRequest<S extends v.GenericSchema>(
  schema: S,
  request: unknown,
): v.InferOutput<S> {
  const { success, output } = v.safeParse(schema, request, { abortEarly: true });
  if (!success) throw new Refused('malformed');
  return output;
}
