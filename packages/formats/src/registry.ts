// Every format that can be read, and how a file finds its own.
import { checkArgument, checkChoice, MAX_FILE_BYTES, MinesweeperError } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import { theNotation } from '@minesweeper/messages/notations';
import * as text from '@minesweeper/messages/reading';
import { jsMinesweeperLink } from './boards/jsminesweeper.ts';
import { mbf } from './boards/mbf.ts';
import { metasweeperBoard } from './boards/metasweeper.ts';
import { mine } from './boards/mine.ts';
import { pttacg } from './boards/pttacg.ts';
import { tatham } from './boards/tatham.ts';
import { decodeText, looksLikeText } from './bytes/encoding.ts';
import { badFile, type Contents, type Reader, type ReadOptions, type Source } from './format.ts';
import { code, positionCode, record } from './own-readers.ts';
import { avf } from './replays/avf.ts';
import { evf } from './replays/evf.ts';
import { evfs } from './replays/evfs.ts';
import { mvf } from './replays/mvf.ts';
import { rawvf } from './replays/rawvf.ts';
import { rmv } from './replays/rmv.ts';
import { READ_AS } from './text/notations.ts';
import { AmbiguousTextError, MissingMinesError } from './text/questions.ts';
import { rowsOfText } from './text/text.ts';

/** More than any board takes as a string. A longer text is not searched for one. */
const MAX_STRING_LENGTH = 1_000_000;

export const LINK = /^[\s"'<]*https?:\/\/\S+\s*$/i;

function ofShortText(reader: Reader): Reader {
  return {
    ...reader,
    claim: (source) => source.text.length <= MAX_STRING_LENGTH && reader.claim(source),
  };
}

export const STRING_READERS: readonly Reader[] = [jsMinesweeperLink, pttacg, tatham, mbf].map(
  ofShortText,
);
const REPLAY_READERS: readonly Reader[] = [rmv, avf, evfs, evf, mvf, record, rawvf];
const READERS: readonly Reader[] = [
  ...REPLAY_READERS,
  ...[metasweeperBoard, mine, rowsOfText],
  ...[positionCode, code].map(ofShortText),
  ...STRING_READERS,
];

/** A file's bytes, or its text. */
export type FileData = Uint8Array | ArrayBuffer | string;

export interface Reading extends Contents {
  readonly format: string;
  /** The format's name for a person. */
  readonly title: Message;
}

/** Tries the formats that fit, the likeliest first. If all fail, the likeliest says why. */
export function readAny(data: FileData, fileName = '', options: ReadOptions = {}): Reading {
  checkArgument(typeof fileName === 'string', 'bad-option', 'a file name', fileName);
  if (options.as !== undefined) checkChoice(theNotation(), options.as, READ_AS);
  const bytes = bytesOf(data);
  if (bytes.length > MAX_FILE_BYTES) {
    throw badFile(text.tooLarge({ megabytes: MAX_FILE_BYTES / 2 ** 20 }));
  }
  if (bytes.length === 0)
    throw badFile(typeof data === 'string' ? text.emptyText() : text.emptyFile());
  const source = sourceOf(bytes);
  let failure: MinesweeperError | undefined;
  for (const reader of candidates(source, fileName, READERS)) {
    let contents: Contents;
    try {
      contents = reader.read(source, options);
    } catch (error) {
      if (!(error instanceof MinesweeperError)) throw error;
      if (error instanceof AmbiguousTextError || error instanceof MissingMinesError) throw error;
      failure ??= blame(reader, error);
      continue;
    }
    checkCount(contents, options);
    return { format: reader.name, title: reader.title(), ...contents };
  }
  if (failure) throw failure;
  if (!source.text) throw badFile(text.unknownFile());
  throw badFile(LINK.test(source.text) ? text.foreignLink() : text.unknownText());
}

/** Whether the likeliest format of a file is a replay's, even if the file cannot be read. */
export function isClaimedAsReplay(bytes: Uint8Array, fileName: string): boolean {
  const [likeliest] = candidates(sourceOf(bytes), fileName, [...REPLAY_READERS, mbf]);
  return REPLAY_READERS.includes(likeliest);
}

/** Puts the format's name on a reason, unless the reason says it already. */
export function blame(reader: Reader, error: MinesweeperError): MinesweeperError {
  if (error.code === 'bad-code' || error.code === 'bad-record') return error;
  if (error.reason.id === text.positionNotBoard().id) return error;
  return badFile(text.cannotRead({ format: reader.title(), reason: error.reason }));
}

// A count can override a position's, but a board's mines are there to be counted.
function checkCount({ layout, record, position }: Contents, { mines }: ReadOptions): void {
  const found = position ? undefined : (layout?.grid ?? record)?.mineCount;
  if (mines === undefined || found === undefined || mines === found) return;
  throw badFile(text.countDiffers({ stated: mines, found }));
}

function* candidates(
  source: Source,
  fileName: string,
  readers: readonly Reader[],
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
  if (ArrayBuffer.isView(data))
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  const isBuffer = Object.prototype.toString.call(data) === '[object ArrayBuffer]';
  checkArgument(isBuffer, 'bad-file', 'the bytes or the text of a file', data);
  return new Uint8Array(data);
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
