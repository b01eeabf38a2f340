// What the <minesweeper-board> element says in place of a board that it cannot show.
import { define, type Value } from '../message.ts';

/** `first` and `second` are the names of HTML attributes. */
export const clash = define<{ first: string; second: string }>(
  /*i18n*/ {
    id: 'element.clash',
    message: 'The attributes "{first}" and "{second}" cannot be used together.',
  },
);
/** `attribute` is the name of an HTML attribute. */
export const badValue = define<{ attribute: string; value: string; choices: Value }>(
  /*i18n*/ {
    id: 'element.badValue',
    message: 'The attribute "{attribute}" cannot be "{value}". It takes {choices}.',
  },
);
export const notFetched = define<{ address: string }>(
  /*i18n*/ { id: 'element.notFetched', message: 'The replay at "{address}" could not be fetched.' },
);
