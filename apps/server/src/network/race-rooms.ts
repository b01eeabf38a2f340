import { isRefused, type RaceProgress } from '@minesweeper/protocol';
import type { Server, Socket } from 'socket.io';
import type { GameRow } from '../database/tables.ts';
import { progressAt, readScript, type BotScript } from '../races/bot-script.ts';
import { changeRace } from '../races/change-race.ts';
import { loadRace } from '../races/race-state.ts';
import { raceView } from '../races/race-view.ts';
import type { Services } from '../services.ts';

/** Both databases limit how many values one statement may have. */
const IDS_PER_QUERY = 500;

/** A race that has sockets in this process. Nothing here is needed to carry the race on. */
class Room {
  /** Each socket, and the id of its seat unless it only watches. */
  readonly members = new Map<Socket, string | undefined>();
  revision = -1;
  round = 0;
  bots: { readonly seat: number; readonly script: BotScript; told?: number }[] = [];
  loading = false;
  stale = false;
}

/** Keeps this process's players and spectators up to date with their races. */
export class RaceRooms {
  readonly #io: Server;
  readonly #services: Services;
  readonly #report: (error: unknown) => void;
  readonly #rooms = new Map<string, Room>();
  readonly #roomOf = new Map<Socket, string>();
  /** The progress since the last tick, by race and then by seat. */
  readonly #progress = new Map<string, { round: number; bySeat: Map<number, number> }>();

  constructor(io: Server, services: Services, report: (error: unknown) => void) {
    this.#io = io;
    this.#services = services;
    this.#report = report;
  }

  get size(): number {
    return this.#rooms.size;
  }

  /** A socket follows one race at a time. */
  enter(socket: Socket, code: string, seatId: string | undefined): void {
    this.leave(socket);
    if (!socket.connected) return;
    const isNew = !this.#rooms.has(code);
    const room = this.#rooms.get(code) ?? new Room();
    this.#rooms.set(code, room);
    room.members.set(socket, seatId);
    this.#roomOf.set(socket, code);
    void socket.join(code);
    if (isNew) this.refresh(code);
  }

  /** Takes the socket out of its race, or only out of the race `only`. */
  leave(socket: Socket, only?: string): void {
    const code = this.#roomOf.get(socket);
    if (code === undefined || code !== (only ?? code)) return;
    const members = this.#rooms.get(code)?.members;
    members?.delete(socket);
    if (!members?.size) this.#rooms.delete(code);
    this.#roomOf.delete(socket);
    void socket.leave(code);
  }

  /** Reads the race again and sends it out. Changes that come meanwhile share the next reading. */
  refresh(code: string): void {
    const room = this.#rooms.get(code);
    if (!room) return;
    room.stale = true;
    if (room.loading) return;
    this.#send(code, room).catch((error: unknown) => {
      if (!isRefused(error, 'no-race')) return this.#report(error);
      this.#io.local.to(code).emit('expired', { code });
      for (const socket of [...room.members.keys()]) this.leave(socket);
    });
  }

  noteProgress({ race_code: code, round, seat }: GameRow, progress: number): void {
    if (code === null || round === null || seat === null) return;
    const noted = this.#progress.get(code);
    if (noted?.round === round) noted.bySeat.set(seat, progress);
    else this.#progress.set(code, { round, bySeat: new Map([[seat, progress]]) });
  }

  /** Players' progress goes to every process. Each process works out the bots' for itself. */
  sendProgress(): void {
    const message = (code: string, round: number, moved: [number, number][]): RaceProgress => {
      return { code, round, cleared: moved.map(([seat, progress]) => [seat, progress / 100]) };
    };
    for (const [code, { round, bySeat }] of this.#progress) {
      this.#io.to(code).emit('progress', message(code, round, [...bySeat]));
    }
    this.#progress.clear();

    const now = Date.now();
    for (const [code, { round, bots }] of this.#rooms) {
      const moved = bots.flatMap((bot): [number, number][] => {
        const progress = progressAt(bot.script, now);
        return progress === bot.told ? [] : [[bot.seat, (bot.told = progress)]];
      });
      if (moved.length > 0) this.#io.local.to(code).emit('progress', message(code, round, moved));
    }
  }

  /** Finds changes that were never announced here: Redis was away, or an operator made them. */
  async catchUp(): Promise<void> {
    for (const codes of inBatches([...this.#rooms.keys()])) {
      const races = this.#services.db.selectFrom('races').where('code', 'in', codes);
      const rows = await races.select(['code', 'revision']).execute();
      const revisions = new Map(rows.map(({ code, revision }) => [code, revision]));
      for (const code of codes) {
        if (revisions.get(code) !== this.#rooms.get(code)?.revision) this.refresh(code);
      }
    }
  }

  /** Says that the players here are still here. When this stops, for any reason, they are away. */
  async confirmPresence(): Promise<void> {
    const { db, timings } = this.#services;
    const seatIds = [...this.#rooms.values()].flatMap(({ members }) => [...members.values()]);
    for (const ids of inBatches(seatIds.filter((id) => id !== undefined))) {
      const seats = await db
        .updateTable('seats')
        .set({ present_until: Date.now() + timings.presenceMs })
        .where('id', 'in', ids)
        .returning(['id', 'race_code', 'presence'])
        .execute();
      // After the database was out of reach, a sweep may have taken these players for gone.
      for (const { id, race_code } of seats.filter(({ presence }) => presence === 'away')) {
        await changeRace(this.#services, race_code, (trx) => {
          const seat = trx.updateTable('seats').where('id', '=', id).where('presence', '=', 'away');
          return seat.set({ presence: 'here' }).execute();
        });
      }
    }
  }

  async #send(code: string, room: Room): Promise<void> {
    room.loading = true;
    try {
      while (room.stale) {
        room.stale = false;
        const state = await loadRace(this.#services.db, code);
        room.revision = state.race.revision;
        room.round = state.race.round;
        room.bots = state.games.flatMap(({ seat, script }) =>
          script && seat !== null ? [{ seat, script: readScript(script) }] : [],
        );
        this.#io.local.to(code).emit('race', raceView(state, this.#services.timings));
      }
    } finally {
      room.loading = false;
    }
  }
}

function* inBatches<T>(items: readonly T[]): Generator<T[]> {
  for (let from = 0; from < items.length; from += IDS_PER_QUERY) {
    yield items.slice(from, from + IDS_PER_QUERY);
  }
}
