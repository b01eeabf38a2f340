import { isRefused, Refused } from '@minesweeper/protocol';
import type { Redis } from 'ioredis';
import {
  RateLimiterMemory,
  RateLimiterRedis,
  type RateLimiterAbstract,
} from 'rate-limiter-flexible';

/** How many of each are allowed, in how many seconds. A whole class may share one address. */
const LIMITS = {
  // For each socket, and so counted in this process alone.
  moves: { points: 200, duration: 1, local: true },
  socketRequests: { points: 40, duration: 2, local: true },
  // For each address.
  connections: { points: 600, duration: 60 },
  apiRequests: { points: 600, duration: 10 },
  signUps: { points: 100, duration: 600 },
  wrongGuesses: { points: 15, duration: 15 },
  boards: { points: 120, duration: 60 },
  // For each player.
  rankedGames: { points: 180, duration: 60 },
  downloads: { points: 5, duration: 60 },
} satisfies Record<string, { points: number; duration: number; local?: true }>;

type LimitName = keyof typeof LIMITS;

export class RateLimits {
  readonly #limiters: Record<LimitName, RateLimiterAbstract>;

  /** With Redis the processes count together, and each by itself while Redis is away. */
  constructor(redis?: Redis) {
    const limiters = Object.entries(LIMITS).map(([name, { points, duration, ...rest }]) => {
      const options = { points, duration, keyPrefix: `minesweeper:${name}` };
      const memory = new RateLimiterMemory(options);
      if (!redis || 'local' in rest) return [name, memory];
      const shared = { storeClient: redis, rejectIfRedisNotReady: true, insuranceLimiter: memory };
      return [name, new RateLimiterRedis({ ...options, ...shared })];
    });
    this.#limiters = Object.fromEntries(limiters) as Record<LimitName, RateLimiterAbstract>;
  }

  /** Rejects with `too-fast` past the limit. */
  spend(name: LimitName, key: string, points: number = 1): Promise<unknown> {
    return this.#limiters[name].consume(key, points).catch(() => {
      throw new Refused('too-fast');
    });
  }

  /**
   * Looks up a code or a key. After too many wrong ones an address is refused even a right one,
   * since the difference would tell it which is which.
   */
  async guess<T>(address: string, lookUp: () => Promise<T>): Promise<T> {
    const limiter = this.#limiters.wrongGuesses;
    if ((await limiter.get(address))?.remainingPoints === 0) throw new Refused('too-fast');
    try {
      return await lookUp();
    } catch (error) {
      const wasWrong = isRefused(error, 'no-race', 'bad-code', 'key-needed');
      if (wasWrong) await this.spend('wrongGuesses', address);
      throw error;
    }
  }
}
