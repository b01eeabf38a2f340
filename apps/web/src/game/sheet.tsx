import * as text from '@minesweeper/messages/web';
import type { Sheet, SheetTable } from '@minesweeper/play';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { format } from '../client/language.ts';
import { Copyable } from '../widgets/copyable.tsx';

/** The text that a mode keeps beside the board: a task, standings, a verdict, a line to share. */
export function SheetView({
  sheet: { headline, lines, table, beforeCopy, copy },
}: {
  sheet: Sheet;
}): VNode {
  const section = useRef<HTMLElement>(null);
  // It never shrinks again during a game, or the board above it would jump as its text changes.
  useLayoutEffect(() => {
    const element = section.current as HTMLElement;
    element.style.setProperty('--tallest-yet', `${element.offsetHeight}px`);
  });
  return (
    <section ref={section} class="sheet scrolls" aria-label={format(text.standings())} tabIndex={0}>
      <div role="status">
        {headline && <h2>{format(headline)}</h2>}
        {lines?.map((line) => (
          <p>{format(line)}</p>
        ))}
      </div>
      {table && <Table table={table} />}
      {beforeCopy && <p role="status">{format(beforeCopy)}</p>}
      {copy && <Copyable label={text.textToShare()} text={copy} />}
    </section>
  );
}

/** One long name must not squeeze the other columns until their words break. */
function wrapOf(content: string): string | undefined {
  return /\S{10}/.test(content) ? undefined : 'short-words';
}

export function Table({ table: { head, rows } }: { table: SheetTable }): VNode {
  return (
    <table>
      <thead>
        <tr>
          {head
            .map(format)
            .map((title) => (title ? <th class={wrapOf(title)}>{title}</th> : <td />))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr>
            {cells.map((cell) => (
              <td class={wrapOf(format(cell.text))}>
                {cell.strong ? <strong>{format(cell.text)}</strong> : format(cell.text)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
