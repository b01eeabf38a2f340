// A replay's date is a nicety, so one that makes no sense is left out rather than refused.

const YEAR_3000 = Date.UTC(3000, 0);

export function dateOfUnixTime(ms: number): string | undefined {
  return ms > 0 && ms < YEAR_3000 ? new Date(ms).toISOString() : undefined;
}

/** The player's own clock, so ISO 8601 without a zone. Some files give 0 for the day. */
export function localDate(...fields: readonly number[]): string | undefined {
  const [year, month, day, hour, minute, second] = fields;
  if (!(month >= 1 && month <= 12 && day <= 31 && year >= 1970)) return undefined;
  const asIfUtc = Date.UTC(year, month - 1, day || 1, hour, minute, second);
  return dateOfUnixTime(asIfUtc)?.slice(0, 19);
}

/** Reads Unix time in any unit, ISO 8601, and Arbiter's `18.10.2022.20:15:35:6606`. */
export function parseDate(text: string = ''): string | undefined {
  if (/^\d{9,16}$/.test(text)) {
    const digitsPastMs = 3 * Math.ceil((text.length - 13) / 3);
    return dateOfUnixTime(Math.floor(Number(text) / 10 ** digitsPastMs));
  }
  if (/^\d{4}-\S+(Z|[+-]\d\d:\d\d)$/.test(text)) return dateOfUnixTime(Date.parse(text));
  const fields = /^(\d+)[./-](\d+)[./-](\d+)\D+(\d+):(\d+):(\d+)/.exec(text.slice(0, 40));
  if (!fields) return undefined;
  const [first, month, last, ...time] = fields.slice(1).map(Number);
  return first > 31
    ? localDate(first, month, last, ...time)
    : localDate(last, month, first, ...time);
}
