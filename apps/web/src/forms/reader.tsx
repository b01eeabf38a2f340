import { MinesweeperError, parseCount, printable, reasonOf } from '@minesweeper/core';
import {
  AmbiguousTextError,
  MissingMinesError,
  readFile,
  type FileData,
  type Reading,
} from '@minesweeper/formats';
import { inFile } from '@minesweeper/messages/history';
import { theMineCount } from '@minesweeper/messages/rules';
import * as text from '@minesweeper/messages/web-panels';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { format } from '../client/language.ts';
import { Button } from '../widgets/button.tsx';
import { bringIntoView, Form, Problem } from './attempt.tsx';
import { TextField } from './fields.tsx';

type Options = NonNullable<Parameters<typeof readFile>[1]>;

/**
 * Reads a file or pasted text, and passes the result to `use`. It never guesses: the element that
 * it returns asks which of several readings is meant, asks for a missing mine count, or says what is wrong.
 */
export function useReader(
  use: (reading: Reading, fileName?: string) => unknown,
  wanted?: Options['wanted'],
): [questions: VNode | null, read: (data: FileData, fileName?: string) => void] {
  const [failed, setFailed] = useState<{ error: unknown; data: FileData; options: Options }>();
  const [count, setCount] = useState('');

  function read(data: FileData, options: Options): void {
    try {
      if (typeof data === 'string' && !data.trim())
        throw new MinesweeperError('bad-option', text.pasteFirst());
      use(readFile(data, options), options.fileName);
      setFailed(undefined);
    } catch (error) {
      setFailed({ error, data, options });
    }
  }

  function questions(): VNode | null {
    if (!failed) return null;
    const { error, data, options } = failed;
    if (error instanceof AmbiguousTextError) {
      return (
        <div class="stack asking" role="alert" ref={bringIntoView}>
          <p>{format(text.whichReading())}</p>
          {error.choices.map(({ as, label }) => (
            <Button label={label} look="card" onClick={() => read(data, { ...options, as })} />
          ))}
        </div>
      );
    }
    if (error instanceof MissingMinesError) {
      const { width, height } = error.size;
      const useCount = (): void =>
        read(data, { ...options, mines: parseCount(theMineCount(), count) });
      return (
        <div class="asking" ref={bringIntoView}>
          <Form onSubmit={useCount}>
            <p role="alert">{format(text.howManyMines({ width, height }))}</p>
            <TextField
              label={theMineCount()}
              numeric
              takesFocus
              value={count}
              onChange={setCount}
            />
            <Button label={text.useCount()} look="primary" />
          </Form>
        </div>
      );
    }
    const { fileName } = options;
    const named = fileName && inFile({ file: printable(fileName), problem: reasonOf(error) });
    return <Problem error={named ? format(named) : error} />;
  }

  return [questions(), (data, fileName) => read(data, { fileName, wanted })];
}
