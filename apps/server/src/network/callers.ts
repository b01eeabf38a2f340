import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';

/** The address that limits are counted for. `proxies` is how many reverse proxies stand between. */
export function addressOf(request: IncomingMessage, proxies: number): string {
  const address = proxyAddress(request, (_, hop) => hop < proxies);
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  // One IPv6 subscriber has a whole /64 to choose from.
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/**
 * Whether a request comes from our own page, or from a program that is no browser. Players are
 * known by a token and never by a cookie, so this is a second lock.
 */
export function isOwnOrigin({ headers }: IncomingMessage, publicUrl: string | undefined): boolean {
  const { origin, host } = headers;
  if (origin === undefined) return true;
  if (publicUrl && origin === new URL(publicUrl).origin) return true;
  return URL.canParse(origin) && new URL(origin).host === host;
}
