import {
  checkSize,
  checkSpec,
  MAX_GAME_SIDE,
  POSITION_GLYPHS,
  type Cell,
  type Position,
} from '@minesweeper/core';
import { positionOf, type NotationUsed } from '@minesweeper/formats';
import { joined } from '@minesweeper/messages';
import { board as boardHeading } from '@minesweeper/messages/archive';
import * as looks from '@minesweeper/messages/board';
import { readAs } from '@minesweeper/messages/notations';
import { title as sharePosition } from '@minesweeper/messages/positions';
import * as text from '@minesweeper/messages/web-panels';
import { clampedTo, controlOfKey, isCursorMove, movedCursor } from '@minesweeper/play';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { BoardGrid } from '../board/board-grid.ts';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { useCoach } from '../coach/use-coach.ts';
import { Form, Problem } from '../forms/attempt.tsx';
import { TextArea } from '../forms/fields.tsx';
import { usePanelKeys } from '../forms/panel-keys.ts';
import { useReader } from '../forms/reader.tsx';
import { SpecFields, specFrom, type TypedSpec } from '../forms/spec-fields.tsx';
import '../style/study.css';
import { Board } from '../widgets/board.tsx';
import { Button, leaveFocus } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { ProgressBar } from '../widgets/progress-bar.tsx';
import './analysis.css';
import { Candidates } from './candidates.tsx';
import { lookOfGlyph, resized, sceneOf, withGlyph } from './position-scene.ts';

const EXAMPLE = resized(['0001', '0002', '1112', '', '', ''], { width: 8, height: 6, mines: 8 });
const GLYPH_OF_KEY: Record<string, string | undefined> = { f: 'F', Backspace: '*', Delete: '*' };

/** The position that was last worked on, so that closing the panel loses nothing. */
let lastPosition = EXAMPLE;

/** A position to paste or to paint, with its odds, certain cells and hint kept up to date. */
export default function Analysis(
  props: ClientProps & { position?: Position; notation?: NotationUsed },
): VNode {
  const board = useMemo(() => new BoardGrid(text.position()), []);
  const [position, setPosition] = useState(props.position ?? lastPosition);
  const [typed, setTyped] = useState<TypedSpec>(position);
  const [pasted, setPasted] = useState('');
  const [notation, setNotation] = useState(props.notation);
  const [brush, setBrush] = useState('1');
  const [place, setPlace] = useState<Cell>({ x: 0, y: 0 });
  const cursor = clampedTo(position, place);

  const { answer, error, progress, cancel } = useCoach(
    props.client,
    text.analysing(),
    'analysis',
    position,
  );
  const conflict = answer && 'conflict' in answer ? answer.conflict : undefined;
  const found = answer && !('conflict' in answer) ? answer : undefined;
  useLayoutEffect(() => {
    lastPosition = position;
    board.draw(sceneOf(position, found, conflict), 'all');
  }, [position, answer]);
  useLayoutEffect(
    () => props.client.dispatch({ type: 'study', position, kind: 'odds' }),
    [position],
  );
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
    const control = controlOfKey(key, props.client.keys);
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
  const [questions, read] = useReader((reading) => {
    replace(positionOf(reading));
    setNotation(reading.notation);
  }, 'position');

  return (
    <div class={conflict ? 'study conflict' : 'study'}>
      <div class="stage">
        <Board board={board} />
        <Brushes value={brush} onChange={setBrush} />
        <small>{format(text.brushesNote())}</small>
      </div>
      <div class="side stack">
        <ProgressBar progress={progress} cancel={cancel} />
        <Problem error={error} />
        <div class="stack" role="status">
          {conflict && <p class="problem">{format(conflict.reason)}</p>}
          {found?.hint && <p class="summary">{format(joined(found.hint.messages.reason))}</p>}
          {found?.messages.map((line) => (
            <p>{format(line)}</p>
          ))}
          {notation && <small>{format(readAs({ notation: notation.label }))}</small>}
        </div>
        {found && <Candidates client={props.client} position={position} onPick={setPlace} />}
        <Button
          label={sharePosition()}
          icon={ICONS.picture}
          onClick={() => props.client.panels.open('position', { position })}
        />
        <h3>{format(boardHeading())}</h3>
        <Form onSubmit={resize}>
          <SpecFields value={typed} onChange={setTyped} />
          <div class="actions">
            <Button label={text.apply()} />
            <Button label={text.clearBoard()} onClick={() => replace(resized([], position))} />
          </div>
        </Form>
        <Form onSubmit={() => read(pasted)}>
          <TextArea
            label={text.pastePosition()}
            note={text.pasteNote()}
            value={pasted}
            onChange={setPasted}
          />
          <Button label={text.analyseIt()} />
        </Form>
        {questions}
      </div>
    </div>
  );
}

function Brushes({ value, onChange }: { value: string; onChange: (glyph: string) => void }): VNode {
  return (
    <div class="brushes" role="group" aria-label={format(text.brushes())}>
      {[...POSITION_GLYPHS].map((glyph) => {
        const look = lookOfGlyph(glyph);
        const isNumber = typeof look === 'number';
        return (
          <button
            class={isNumber ? `cell n${look}` : `cell tile ${look}`}
            aria-label={format(isNumber ? look : look === 'flag' ? looks.flag() : looks.hidden())}
            aria-current={glyph === value}
            onMouseDown={leaveFocus}
            onClick={() => onChange(glyph)}
          >
            {isNumber && look}
          </button>
        );
      })}
    </div>
  );
}
