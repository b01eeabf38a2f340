import { expect, it } from 'vitest';
import {
  addClicks,
  Board,
  BUTTON_OF_ACTION,
  Command,
  Grid,
  MouseMachine,
  NO_CLICKS,
  parseCell,
  type MouseKind,
  type MouseOptions,
} from '../index.ts';

/** `B1` is an open 1 beside the mine at A1. An event is `kind@cell`, or a bare kind off the board. */
function run(events: string, options?: MouseOptions) {
  const board = new Board(
    Grid.fromMines(4, 4, [
      { x: 0, y: 0 },
      { x: 3, y: 3 },
    ]),
    { cascade: false },
  );
  board.apply(Command.open(1, 0));
  const machine = new MouseMachine(options);
  const commands: string[] = [];
  let clicks = NO_CLICKS;
  for (const [kind, cell] of events.split(' ').map((event) => event.split('@'))) {
    const command = machine.handle(
      kind as MouseKind,
      cell ? parseCell(cell, board.view) : undefined,
      board.view,
    );
    if (!command) continue;
    board.apply(command);
    commands.push(command.toString());
    clicks = addClicks(clicks, { ...NO_CLICKS, [BUTTON_OF_ACTION[command.action]]: 1 });
  }
  return [commands.join(', '), Object.values(addClicks(clicks, machine.extraClicks))];
}

it.each([
  ['opens where the button is released', 'lc@C3 lr@C2', 'open C2', [1, 0, 0]],
  ['opens nothing off the board, but counts the click', 'lc@C3 lr', '', [1, 0, 0]],
  ['flags on the press', 'rc@A1', 'flag A1', [0, 1, 0]],
  ['counts a right click on a number', 'rc@B1 rr@B1', '', [0, 1, 0]],
  ['chords once, left released first', 'lc@B1 rc@B1 lr@B1 rr@B1', 'chord B1', [0, 0, 1]],
  ['chords once, right released first', 'lc@B1 rc@B1 rr@B1 lr@C3', 'chord B1', [0, 0, 1]],
  [
    'takes back a right press that was half a chord',
    'rc@B1 lc@B1 lr@B1 rr@B1',
    'chord B1',
    [0, 0, 1],
  ],
  ['makes the 1.5 click', 'rc@A1 lc@B1 lr@B1 rr@B1', 'flag A1, chord B1', [0, 1, 1]],
  [
    'chords twice under a held right button',
    'rc@B1 lc@B1 lr@B1 lc@B1 lr@B1 rr@B1',
    'chord B1, chord B1',
    [0, 0, 2],
  ],
  [
    'chords with the middle button, and with Shift',
    'mc@B1 mr@B1 sc@B1 lr@B1',
    'chord B1, chord B1',
    [0, 0, 2],
  ],
  ['ignores a release without its press', 'lr@C3 rr@C3', '', [0, 0, 0]],
  [
    'steps through a question mark',
    'mt rc@A1 rr rc@A1 rr rc@A1 rr rc@A1',
    'flag A1, unflag A1, flag A1',
    [0, 4, 0],
  ],
])('%s', (_, events, commands, clicks) => {
  expect(run(events)).toEqual([commands, clicks]);
});

it('chords a number on a left click only when asked to', () => {
  expect(run('lc@B1 lr@B1')).toEqual(['open B1', [1, 0, 0]]);
  expect(run('lc@B1 lr@B1', { leftChords: true })).toEqual(['chord B1', [0, 0, 1]]);
});
