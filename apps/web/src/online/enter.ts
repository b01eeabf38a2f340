// Loaded only when something online is wanted, since it brings the socket client with it.
import {
  OnlinePlayer,
  OnlineServer,
  race,
  ranked,
  usualName,
  type RaceEntry,
} from '@minesweeper/play/online';
import { cleanCode, parseServerAddress, type RankedLevel } from '@minesweeper/protocol';
import type { Client } from '../client/client.ts';
import { notePlace, placeKeeper, recallPlace, type Place } from './place.ts';

/** Read as the page arrives, because the client soon clears its address. */
const address = parseServerAddress(new URL(`./${location.hash}`, location.href).href);

export function openServer({ store }: Client): Promise<OnlineServer> {
  return OnlineServer.open(store, address);
}

export function suggestedName(client: Client): Promise<string> {
  return usualName(client.store, address.server, client.state.player);
}

/** The first name that somebody gives online also becomes their name here. */
export async function signIn(
  client: Client,
  server: OnlineServer,
  name: string,
): Promise<OnlinePlayer> {
  const player = await OnlinePlayer.signIn(server, name);
  if (!client.state.player) client.dispatch({ type: 'set', settings: { name: player.name } });
  return player;
}

export function enterRace(
  client: Client,
  who: OnlinePlayer | OnlineServer,
  entry: RaceEntry,
): Promise<void> {
  const name = who instanceof OnlinePlayer ? who.name : undefined;
  const keep = placeKeeper();
  const mode = race(who, entry, { onPlace: (code) => keep(code ? { code, name } : undefined) });
  return client.play({ type: 'enter', mode, keepSave: true });
}

export function enterRanked(
  client: Client,
  player: OnlinePlayer,
  level: RankedLevel,
): Promise<void> {
  const keep = placeKeeper();
  const mode = ranked(player, level, {
    onPlace: (level) => keep(level && { level, name: player.name }),
  });
  return client.play({ type: 'enter', mode, keepSave: true });
}

/** Goes back to where this tab was before a reload. */
export async function returnTo(client: Client, place: Place): Promise<void> {
  const server = await openServer(client);
  // Entering notes the place again, so one that is gone is tried only once.
  notePlace(undefined);
  // Signing in would bring back a player who has been deleted.
  if (place.name !== undefined && !(await server.findAccount(place.name)))
    return client.resumeNewest();
  if ('level' in place)
    return enterRanked(client, await signIn(client, server, place.name), place.level);
  const who = place.name === undefined ? server : await signIn(client, server, place.name);
  return enterRace(client, who, place.code);
}

/** Whoever has a seat goes straight back to it. Anybody else is asked for a name. */
export async function followRaceLink(client: Client, typed: string): Promise<void> {
  const place = recallPlace();
  if (place && 'code' in place && place.code === cleanCode(typed)) return returnTo(client, place);
  const server = await openServer(client);
  const view = await server.api.race(cleanCode(typed));
  if (view.state === 'waiting') return client.panels.open('join', { server, view });
  const name = await suggestedName(client);
  const isSeated =
    view.standings.some((seat) => seat.name === name) && (await server.findAccount(name));
  if (isSeated) return enterRace(client, await signIn(client, server, name), view.code);
  client.panels.open('join', { server, view });
}
