// Values for the coach's sentences: counts in words, lists, chances and times.
import {
  decimal,
  english,
  joined,
  listOf,
  type List,
  type Message,
  type Value,
} from '@minesweeper/messages';
import * as text from '@minesweeper/messages/phrases';
import * as units from '@minesweeper/messages/units';

export function inWords(count: number): Message {
  return text.inWords({ count });
}

/** `a, b and c`. A list too long to read is cut short. */
export function listed(items: readonly Value[], join?: List['join'], most: number = 8): List {
  if (items.length <= most) return listOf(items, join);
  return listOf([...items.slice(0, most - 2), text.more({ count: items.length - most + 2 })], join);
}

/** Never rounds a doubt to 0% or 100%. */
export function percent(chance: number, isExact: boolean = true): Message {
  if (!isExact) return text.roughly({ chance: percent(chance) });
  if (chance > 0 && chance < 0.005) return text.almostNever();
  if (chance < 1 && chance >= 0.995) return text.almostAlways();
  return text.percent({ percent: Math.round(chance * 100) });
}

export function seconds(timeMs: number): Message {
  return units.seconds({ seconds: decimal(timeMs / 1000, 1) });
}

/** For the time of one move, where a tenth of a second is a large part. */
export function preciseSeconds(timeMs: number): Message {
  return units.seconds({ seconds: decimal(timeMs / 1000, 2) });
}

export function inEnglish(sentences: readonly Message[]): string {
  return english(joined(sentences));
}
