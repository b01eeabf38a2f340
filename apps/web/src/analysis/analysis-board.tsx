import {
  checkSize,
  checkSpec,
  MAX_GAME_SIDE,
  POSITION_GLYPHS,
  type Cell,
  type Position,
} from '@minesweeper/core';
import { readPosition } from '@minesweeper/formats';
import { clampedTo, controlOfKey, isCursorMove, movedCursor } from '@minesweeper/old-play';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { BoardGrid } from '../board/board-grid.ts';
import { Form, Problem, useLoaded } from '../forms/attempt.tsx';
import { Field } from '../forms/fields.tsx';
import { usePanelKeys } from '../forms/panel-keys.ts';
import { SpecFields, specFrom, type TypedSpec } from '../forms/spec-fields.tsx';
import type { PanelProps } from '../panels/dialog.tsx';
import { Board } from '../widgets/board.tsx';
import { Button } from '../widgets/button.tsx';
import { WorkProgress } from '../widgets/work-progress.tsx';
import { lookOfGlyph, resized, sceneOf, withGlyph } from './position-scene.ts';

const EXAMPLE = resized(['0001', '0002', '1112', '', '', ''], { width: 8, height: 6, mines: 8 });
const GLYPH_OF_KEY: Record<string, string | undefined> = { f: 'F', Backspace: '*', Delete: '*' };

/** A position to paste or to paint, with its odds, certain cells and hint kept up to date. */
export function AnalysisBoard({ client, screen }: PanelProps): VNode {
  const { work } = client.session.table;
  const board = useMemo(() => new BoardGrid('The position'), []);
  const [position, setPosition] = useState(screen.position ?? EXAMPLE);
  const [typed, setTyped] = useState<TypedSpec>(position);
  const [pasted, setPasted] = useState('');
  const [brush, setBrush] = useState('1');
  const [place, setPlace] = useState<Cell>({ x: 0, y: 0 });
  const cursor = clampedTo(position, place);

  const { value, error } = useLoaded(async () => {
    // A slow count of the position before this one is of no use any more.
    if (work.progress) work.cancel();
    return { position, found: await work.ask('Analysing', 'analysis', position) };
  }, [position]);
  const found = value?.found;
  const current = value?.position === position ? found : undefined;
  useLayoutEffect(() => board.draw(sceneOf(position, current), 'all'), [position, current]);
  useLayoutEffect(() => board.showCursor(cursor));

  const paint = (cell: Cell, glyph: string): void =>
    setPosition((before) => withGlyph(before, cell, glyph));
  const applyBrush = (cell: Cell | undefined): void => {
    if (!cell) return;
    setPlace(cell);
    paint(cell, position.rows[cell.y][cell.x] === brush ? '*' : brush);
  };
  board.grid.onclick = (event) => applyBrush(board.cellOf(event));
  usePanelKeys((key) => {
    const control = controlOfKey(key);
    const glyph = GLYPH_OF_KEY[key] ?? [...POSITION_GLYPHS].find((known) => known === key);
    if (glyph) paint(cursor, glyph);
    else if (control === 'open') applyBrush(cursor);
    else if (control && isCursorMove(control)) setPlace(movedCursor(position, cursor, control));
    else return false;
    board.focus();
    return true;
  });

  const replace = (next: Position): void => {
    checkSpec(next, MAX_GAME_SIDE);
    setPosition(next);
    setTyped(next);
  };
  const resize = (): void => {
    const spec = specFrom(typed);
    checkSize(spec, MAX_GAME_SIDE);
    replace(resized(position.rows, spec));
  };
  const readPasted = (): void => {
    const bytes = new TextEncoder().encode(pasted);
    try {
      replace(readPosition(bytes));
    } catch {
      // Text that does not state its mine count takes the one in the field.
      replace(readPosition(bytes, { mines: specFrom(typed).mines }));
    }
  };

  return (
    <div class="study">
      <div class="stage">
        <Board board={board} />
        <div class="brushes" role="group" aria-label="What a click puts in a cell">
          {[...POSITION_GLYPHS].map((glyph) => {
            const look = lookOfGlyph(glyph);
            const isNumber = typeof look === 'number';
            return (
              <button
                class={isNumber ? `cell n${look}` : `cell tile ${look}`}
                aria-label={`${look}`}
                aria-current={glyph === brush}
                onClick={() => setBrush(glyph)}
              >
                {isNumber && look}
              </button>
            );
          })}
        </div>
        <small>Pick one and click cells, or type 0 to 8, f and Delete at the cursor.</small>
      </div>
      <div class="side stack">
        <WorkProgress client={client} />
        <Problem error={error} />
        <div class="stack" role="status">
          {found?.hint && <p class="summary">{found.hint.text}</p>}
          {found?.summary.map((line) => (
            <p>{line}</p>
          ))}
        </div>
        <h3>Board</h3>
        <Form onSubmit={resize}>
          <SpecFields value={typed} onChange={setTyped} />
          <div class="actions">
            <Button label="Apply" />
            <Button label="Clear the board" onClick={() => replace(resized([], position))} />
          </div>
        </Form>
        <Form onSubmit={readPasted}>
          <Field label="Paste a position" note="Rows of * for hidden, F for a flag, and 0 to 8">
            <textarea
              rows={4}
              spellcheck={false}
              onInput={({ currentTarget }) => setPasted(currentTarget.value)}
            />
          </Field>
          <Button label="Analyse it" />
        </Form>
      </div>
    </div>
  );
}
