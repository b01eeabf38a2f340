// Writes a game with a pointer track as each program would, in every version that can be read.
// Nothing here comes from the readers, so the two check each other.
import { Buffer } from 'node:buffer';
import type { GameRecord, PointerStep } from '@minesweeper/core';

type Bytes = number | string | Uint8Array | readonly Bytes[];
export type Game = GameRecord & { readonly pointer: NonNullable<GameRecord['pointer']> };

/** Numbers are single bytes, and strings Latin-1. */
export function pack(...parts: readonly Bytes[]): Uint8Array {
  const bytes: number[] = [];
  const add = (part: Bytes): void => {
    if (typeof part === 'number') bytes.push(part);
    else
      for (const inner of typeof part === 'string' ? Buffer.from(part, 'latin1') : part) add(inner);
  };
  add(parts);
  return Uint8Array.from(bytes);
}

const u16 = (value: number): number[] => [value >> 8, value];
const u24 = (value: number): number[] => [value >> 16, ...u16(value)];
const u32 = (value: number): number[] => [value >>> 24, ...u24(value)];
const counted = (text: Bytes): Bytes => [pack(text).length, text];
const zeros = (count: number): Uint8Array => new Uint8Array(count);

function mineList({ width, height, mines }: Game, base: number): Bytes {
  return [width, height, u16(mines!.length), mines!.map(([x, y]) => [x + base, y + base])];
}

function bitmap({ width, height, mines }: Game): Uint8Array {
  const bytes = zeros(Math.ceil((width * height) / 8));
  for (const [x, y] of mines!) bytes[(y * width + x) >> 3] |= 128 >> ((y * width + x) & 7);
  return bytes;
}

export function avfFile(game: Game, name: Bytes = 'Ann', codes: object = {}): Uint8Array {
  const { width, height, mineCount, pointer } = game;
  const level = ['8 8 10', '16 16 40', '30 16 99'].indexOf(`${width} ${height} ${mineCount}`);
  const size = level < 0 ? `3|W${width}H${height}M${mineCount}` : level;
  const info = `[${size}|3.9.2025.17:00:08:6660|3.17:00:14:081|B8T6,42]`;
  const code = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11, ...codes };
  const events = pointer.steps.map(([timeMs, kind, px, py]) => {
    const second = Math.floor(timeMs / 1000) + 1;
    return [code[kind], px >> 8, second, px, (timeMs % 1000) / 10, py >> 8, second >> 8, py];
  });
  return pack(
    [52, 'abcd', level < 0 ? [6, width - 1, height - 1, u16(mineCount)] : level + 3],
    game.mines!.map(([x, y]) => [y + 1, x + 1]),
    ['^_`[a|b]cdefghijklmno', pointer.questionMarks ? 17 : 127, counted(info), 9, 3, 5],
    [events, zeros(16), 'cs=0123456\r89abcdef'],
    ['\rRealTime: 5.42\rSkin: 3.1\r', name, '\rMinesweeper Arbiter 0.52.3.'],
  );
}

export interface EvfOptions {
  readonly name?: Bytes;
  readonly mode?: number;
  /** Writes presses and releases as "changed", and in version 4 adds every optional part. */
  readonly extras?: boolean;
}

export function evfFile(game: Game, version: number, options: EvfOptions = {}): Uint8Array {
  const { name = 'Ann', mode = 0, extras = false } = options;
  const { cellSize, steps } = game.pointer;
  const plain = { mv: 1, lc: 2, lr: 3, rc: 4, rr: 5, mc: 6, mr: 7, pf: 8, cc: 9 };
  const code = extras ? { ...plain, lc: 10, lr: 10, rc: 11, rr: 11, mc: 12, mr: 12 } : plain;
  const head = [
    [version, extras && version === 4 ? 8 : 0, version >= 3 ? 0x80 : []],
    [game.height, game.width, u16(game.mineCount), cellSize, u16(mode), u16(1)],
  ];
  if (version < 4) {
    const texts = [
      'prog',
      name,
      '',
      '',
      '1700000000000000',
      '',
      'XX',
      ...(version > 1 ? [''] : []),
    ];
    const events = steps.map(([timeMs, kind, px, py]) => [
      code[kind],
      u24(timeMs),
      u16(px),
      u16(py),
    ]);
    const end = version % 2 ? [0, zeros(32)] : 255;
    return pack(
      head,
      u24(0),
      texts.map((text) => [text, 0]),
      bitmap(game),
      events,
      end,
    );
  }

  const others = [
    [100, 0, 1, 1],
    [200, 0, u16(0), zeros(8)],
    [201, 0, u16(0), 'text', 0],
    [99, 0],
  ];
  const events = steps.map(([timeMs, kind, px, py], i) => {
    const [before, , x, y] = steps[i - 1] ?? [0, '', 0, 0];
    const wait = timeMs - before;
    const pauses = wait > 255 ? [255, u16(wait >> 1), 255, u16(wait - (wait >> 1))] : [];
    const event = [code[kind], wait > 255 ? 0 : wait, u16(px - x), u16(py - y)];
    return [extras ? others[i % others.length] : [], pauses, event];
  });
  return pack(
    [head, u32(0), 'XX', Buffer.from('00060a24181e4000', 'hex'), zeros(8)],
    ['prog\0', extras ? 'transcoder\0gbk\0' : [], name, '\0\0\0', u16(3), 'dev', bitmap(game)],
    [extras ? [u16(1), 'metric\0'] : u16(0), events, 0, u16(4), 'sums'],
  );
}

export function rmvFile(game: Game, version: number, name: Bytes = 'Ann'): Uint8Array {
  const { cellSize, questionMarks, steps } = game.pointer;
  const flags = steps.filter(([, kind]) => kind === 'pf');
  const firstPress = steps.find(([, kind]) => kind === 'lc');
  const mouse = steps.filter((step) => step[1] !== 'pf' && step !== firstPress);
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const events = mouse.map(([timeMs, kind, px, py], i) => {
    const [before, , x, y] = mouse[i - 1] ?? [-999];
    const isNear = [px - x, py - y].every((by) => by >= -8 && by < 8) && timeMs - before < 256;
    if (version === 2 && kind === 'mv' && isNear) {
      return [28, timeMs - before, ((px - x) << 4) | ((py - y) & 15)];
    }
    const code = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'].indexOf(kind) + 1;
    const others = kind === 'lr' ? [18, 0, 0, version === 1 ? zeros(5) : []] : [];
    return [code, u24(timeMs), 0, u16(px + left), u16(py + top), others];
  });
  const flagCells = flags.map(([, , px, py]) => [px / cellSize, py / cellSize]);
  const sections = [
    ...(version === 1 ? ['\nLEVEL:x#\n'] : []),
    'Vienna',
    [u16(2), counted(name), counted('nick')],
    [u32(1_700_000_000), mineList(game, 0)],
    flags.length > 0 ? [u16(flags.length), flagCells] : [],
    [questionMarks ? 1 : 0, 0, 0, 3, version === 1 ? [] : [1, 0, cellSize, 7]],
    ...(version === 1 ? [] : [[u16(1), counted('key'), counted('value')]]),
  ].map((section) => pack(section));
  const end = { lost: 15, won: 16, unfinished: 17 }[game.outcome];
  const body = pack(events, end, u24(game.timeMs), zeros(5));
  return pack(
    ['*rmv', u16(version), version === 1 ? [] : [1, 5], u32(0)],
    [sections.map(({ length }) => u16(length)), u32(body.length), u16(4)],
    [sections, body, 'sums'],
  );
}

export type MvfVariant = '0.75' | '0.76' | '0.96' | 'headless' | '5' | '6' | '7' | '8';

const MVF_KEY = 40694;
const MVF_DIGITS = '4695996898841296994128005066934398965889';

export function mvfFile(game: Game, variant: MvfVariant, name: Bytes = 'Ann'): Uint8Array {
  const samples = samplesOf(game.pointer.steps);
  const marks = game.pointer.questionMarks ? 1 : 0;
  if (variant.startsWith('0.')) {
    const plain = samples.map(([timeMs, [right, middle, left], px, py]) => [
      [timeMs / 1000, (timeMs % 1000) / 10, left + 2 * middle + 4 * right, u16(px), u16(py), 0],
    ]);
    const padded = variant === '0.75' ? [] : [name, ' '.repeat(100 - pack(name).length)];
    const checksum = variant === '0.96' ? [0, 'c'.repeat(20), 0] : '0123456789';
    const time = [u16(game.timeMs / 1000), (game.timeMs % 1000) / 10];
    return pack(mineList(game, 0), marks, 0, plain, time, padded, checksum);
  }

  const is2007 = variant === '6' || variant === '7';
  const sixth = Math.round(Math.abs(Math.sin(Math.sqrt(Math.sqrt(MVF_KEY + 1000) + 1000))) * 1e8);
  const digits = MVF_DIGITS + (is2007 ? `${sixth}`.padStart(8, '0') : '');
  const places = [...'0123456789'].flatMap((wanted) =>
    [...digits].flatMap((digit, place) => (digit === wanted ? place : [])),
  );
  const bits = (value: number, count: number): number[] =>
    Array.from({ length: count }, (_, bit) => (value >> bit) & 1);
  const shuffled = samples.map(([timeMs, buttons, px, py]) => {
    const fields = is2007
      ? [bits(py + 32, 11), bits(px + 32, 11), bits(timeMs, 22)]
      : [bits(py, 9), bits(px, 9), bits((timeMs % 1000) / 10, 7), bits(timeMs / 1000, 10)];
    const sample = zeros(digits.length / 8);
    [buttons, ...fields].flat().forEach((bit, n) => {
      sample[places[n] >> 3] |= bit << (places[n] & 7);
    });
    return sample;
  });
  return pack(
    variant === 'headless' ? zeros(7) : [0x11, 0x4d, zeros(25), variant, zeros(is2007 ? 43 : 46)],
    [1, 26, u16(2008), 0, 40, 32, 4, 1, zeros(is2007 ? 3 : 13), marks, mineList(game, 1)],
    [counted(name), u16(MVF_KEY), u24(samples.length), shuffled, zeros(32)],
  );
}

/** Each step as the time, the buttons (right, middle, left) and the position after it. */
function samplesOf(steps: readonly PointerStep[]): [number, number[], number, number][] {
  const held = { r: 0, m: 0, l: 0 };
  return steps.map(([timeMs, kind, px, py]) => {
    if (kind !== 'mv') held[kind[0]] = kind[1] === 'c' ? 1 : 0;
    return [timeMs, Object.values(held), px, py];
  });
}

/** Every version of every binary format. MVF before 0.97 holds games of up to 255 seconds. */
export const FOREIGN_FILES: Record<string, (game: Game) => Uint8Array> = {
  avf: avfFile,
  'avf with other release codes': (game) => avfFile(game, 'Ann', { lr: 21, rr: 145, mr: 193 }),
  ...Object.fromEntries([
    ...[0, 1, 2, 3, 4].map((version) => [`evf ${version}`, (game) => evfFile(game, version)]),
    ...[3, 4].map((v) => [`evf ${v} with extras`, (game) => evfFile(game, v, { extras: true })]),
    ...[1, 2].map((version) => [`rmv ${version}`, (game) => rmvFile(game, version)]),
    ...(['0.75', '0.76', '0.96', 'headless', '5', '6', '7', '8'] as const).map((variant) => [
      `mvf ${variant}`,
      (game) => mvfFile(game, variant),
    ]),
  ]),
};
