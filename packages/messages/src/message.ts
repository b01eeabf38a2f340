/** Items that are joined in the reader's language: "A1, B2 and C3". */
export interface List {
  readonly items: readonly Value[];
  readonly join: 'and' | 'or' | 'comma' | 'semicolon' | 'sentences';
}

export type Value = string | number | Message | List;

/**
 * Something to tell a person, as plain data that can cross to a worker or over a socket. Logic
 * may compare ids, but never reads the words.
 */
export interface Message {
  readonly id: string;
  /** The English wording in ICU syntax. It travels with the id, so English needs no catalogue. */
  readonly message: string;
  readonly values?: Readonly<Record<string, Value>>;
}

type Wording = Pick<Message, 'id' | 'message'>;

/**
 * Declares a message, and returns the function that fills in its values. Lingui extracts the
 * wording when an `i18n` comment stands before it, as in any file of `areas/`.
 */
export function define(wording: Wording): () => Message;
export function define<V extends Record<keyof V, Value>>(wording: Wording): (values: V) => Message;
/* @__NO_SIDE_EFFECTS__ */
export function define({ id, message }: Wording): (values?: Message['values']) => Message {
  return (values) => (values ? { id, message, values } : { id, message });
}

/** Text that no language changes: a name, a code, a figure, or another program's error. */
export function verbatim(text: string): Message {
  return { id: 'verbatim', message: '{text}', values: { text } };
}

/** A number with so many decimals: `12.30` in English, and as `Intl` writes it in other languages. */
export function decimal(value: number, digits: number): Message {
  return { id: 'decimal', message: '{text}', values: { text: value.toFixed(digits) } };
}

/** A day, given as `2027-01-31`. English shows it so, and other languages as `Intl` writes it. */
export function calendarDay(day: string): Message {
  return { id: 'day', message: '{text}', values: { text: day } };
}

export function listOf(items: readonly Value[], join: List['join'] = 'and'): List {
  return { items, join };
}

/** Several whole messages or values as one message: sentences in a row, or the parts of a label. */
export function joined(items: readonly Value[], join: List['join'] = 'sentences'): Message {
  return { id: 'verbatim', message: '{text}', values: { text: listOf(items, join) } };
}
