// Every format that can be read, and how a file finds its own.
import { MAX_FILE_BYTES, MinesweeperError } from '@minesweeper/core';
import { parseCode } from './boards/code.ts';
import { mbf } from './boards/mbf.ts';
import { mine } from './boards/mine.ts';
import { pttacg } from './boards/pttacg.ts';
import { tatham } from './boards/tatham.ts';
import { decodeText, looksLikeText } from './bytes/encoding.ts';
import { badFile, type Contents, type Reader, type ReadOptions, type Source } from './format.ts';
import { avf } from './replays/avf.ts';
import { evf } from './replays/evf.ts';
import { mvf } from './replays/mvf.ts';
import { rawvf } from './replays/rawvf.ts';
import { parseRecord } from './replays/record.ts';
import { rmv } from './replays/rmv.ts';
import { linesOf } from './text/lines.ts';
import { showsBoard } from './text/table.ts';
import { text } from './text/text.ts';

// These two have entries of their own, which must not pull in the rest, so their readers are here.
const code: Reader = {
  name: 'code',
  title: 'share code',
  extensions: [],
  // A code in a board's caption must not hide a slip in the rows, which someone may have edited.
  claim: ({ text }) =>
    /[?&#]code=|(^|[\s"])\d[A-Z][\w-]{10}/.test(text) && !showsBoard(linesOf(text)) && 'maybe',
  read: ({ text }) => ({ layout: parseCode(text) }),
};

const record: Reader = {
  name: 'record',
  title: 'game record',
  // Not `json`, which `generate` writes too.
  extensions: [],
  claim: ({ text }) => /^\s*\{[^]*"(version|moves)"/.test(text) && 'sure',
  read: ({ text }) => ({ record: parseRecord(parseJson(text)) }),
};

/** More than any board takes as a string. A longer text is not searched for one. */
const MAX_STRING_LENGTH = 1_000_000;

function ofShortText(reader: Reader): Reader {
  return {
    ...reader,
    claim: (source) => source.text.length <= MAX_STRING_LENGTH && reader.claim(source),
  };
}

export const STRING_READERS: readonly Reader[] = [pttacg, tatham, mbf].map(ofShortText);
const REPLAY_READERS: readonly Reader[] = [rmv, avf, evf, mvf, record, rawvf];
const READERS: readonly Reader[] = [
  ...REPLAY_READERS,
  ...[mine, text, ofShortText(code), ...STRING_READERS],
];

/** A file's bytes, or its text. */
export type FileData = Uint8Array | ArrayBuffer | string;

export interface Reading extends Contents {
  readonly format: string;
}

/** Tries the formats that fit, the likeliest first. If all fail, the likeliest says why. */
export function readAny(data: FileData, fileName = '', options: ReadOptions = {}): Reading {
  const bytes = bytesOf(data);
  if (bytes.length > MAX_FILE_BYTES) {
    throw badFile(`The file is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB.`);
  }
  if (bytes.length === 0) throw badFile('The file is empty.');
  const source = sourceOf(bytes);
  let failure: MinesweeperError | undefined;
  for (const reader of candidates(source, fileName)) {
    try {
      return { format: reader.name, ...reader.read(source, options) };
    } catch (error) {
      if (!(error instanceof MinesweeperError)) throw error;
      failure ??= blame(reader, error);
    }
  }
  const hint = ' As text, a board is rows of m and dots, and a position rows of *, F and 0 to 8.';
  throw (
    failure ??
    badFile(
      `The file is not a replay, board or position in any known format.${source.text && hint}`,
    )
  );
}

/** Whether the likeliest format of a file is a replay's, even if the file cannot be read. */
export function isClaimedAsReplay(bytes: Uint8Array, fileName: string): boolean {
  const source = sourceOf(bytes);
  const [likeliest] = candidates(source, fileName, [...REPLAY_READERS, mbf]);
  return REPLAY_READERS.includes(likeliest);
}

/** Puts the format's name on a reason, unless the reason has it already. */
export function blame({ title }: Reader, error: MinesweeperError): MinesweeperError {
  if (error.code === 'bad-code' || error.code === 'bad-record') return error;
  return badFile(`Cannot read the ${title}. ${error.message}`);
}

function* candidates(
  source: Source,
  fileName: string,
  readers: readonly Reader[] = READERS,
): Generator<Reader> {
  const extension = fileName.slice(fileName.lastIndexOf('.') + 1).toLowerCase();
  const named = readers.find(({ extensions }) => extensions.includes(extension));
  const unsure: Reader[] = [];
  for (const reader of new Set(named ? [named, ...readers] : readers)) {
    const claim = reader.claim(source);
    if (claim === 'sure') {
      yield reader;
      // Bytes can match a signature by chance, but text that does is of that format, and damaged.
      if (source.text) return;
    } else if (claim || reader === named) unsure.push(reader);
  }
  yield* unsure;
}

function bytesOf(data: FileData): Uint8Array {
  if (typeof data === 'string') return new TextEncoder().encode(data);
  return ArrayBuffer.isView(data) ? data : new Uint8Array(data);
}

function sourceOf(bytes: Uint8Array): Source {
  let decoded: string | undefined;
  return {
    bytes,
    get text(): string {
      return (decoded ??= looksLikeText(bytes) ? decodeText(bytes) : '');
    },
  };
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    const isHistory = /}[^\S\n]*\n\s*{/.test(json);
    throw badFile(
      isHistory
        ? 'It holds several games. Import them into the scores.'
        : 'It is not one whole JSON object.',
    );
  }
}
