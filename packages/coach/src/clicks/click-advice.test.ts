import {
  Board,
  boardAfter,
  Command,
  fromPair,
  Game,
  gridOf,
  LEVELS,
  Player,
  RandomGridGenerator,
  seededRandom,
  type BoardView,
  type CellPair,
  type GameRecord,
} from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import { certainCells, probabilities } from '@minesweeper/solver';
import { drawGrid } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { clickAdvice, type ClickSaving } from './click-advice.ts';

class Scripted extends Player {
  readonly next: (view: BoardView) => Command;
  constructor(next: (view: BoardView) => Command) {
    super();
    this.next = next;
  }
  nextCommand(view: BoardView) {
    return this.next(view);
  }
}

/** Never errs, but flags, chords and opens at random. */
async function carelessGame(seed: number): Promise<GameRecord> {
  const grid = new RandomGridGenerator(LEVELS.intermediate, seed).next([{ x: 0, y: 0 }]);
  const random = seededRandom(`careless ${seed}`);
  const player = new Scripted((view) => {
    const { safe, mines } = certainCells(view.toPosition());
    const isHidden = ({ x, y }: { x: number; y: number }) => view.cellAt(x, y) === 'hidden';
    const mine = mines.map(fromPair).find(isHidden);
    if (mine && random(4) < seed % 4) return Command.flag(mine.x, mine.y);
    const { x, y } =
      safe.length > 0
        ? fromPair(safe[random(safe.length)])
        : view.cells().find((cell) => isHidden(cell) && !grid.isMine(cell.x, cell.y))!;
    const centre = view.neighbours(x, y).find((cell) => {
      const flags = view.neighbours(cell.x, cell.y).filter((n) => view.cellAt(n.x, n.y) === 'flag');
      return view.cellAt(cell.x, cell.y) === flags.length;
    });
    return centre && random(3) === 0 ? Command.chord(centre.x, centre.y) : Command.open(x, y);
  });
  return (await new Game(grid, player).play()).record;
}

/** Plays the game again with all the advice taken, and counts the clicks that still do something. */
function clicksFollowing(record: GameRecord, savings: readonly ClickSaving[]): number {
  const leftOut = savings
    .filter(({ kind }) => kind !== 'missed-chord')
    .flatMap(({ flags }) => flags);
  const board = new Board(gridOf(record));
  let clicks = 0;
  const click = (command: Command) => (clicks += Number(!board.apply(command).refusal));
  record.moves.forEach((move, index) => {
    const saving = savings.find((each) => each.index === index && each.centre);
    if (saving?.kind === 'missed-chord') {
      for (const [x, y] of saving.flags) click(Command.flag(x, y));
      click(Command.chord(...saving.centre!));
    } else if (saving) for (const [x, y] of saving.cells) click(Command.open(x, y));
    else if (!leftOut.some(([x, y]) => x === move.x && y === move.y)) click(Command.from(move));
  });
  expect(board.outcome).toBe('won');
  return clicks;
}

describe('click advice', () => {
  it('saves at least what it says when followed, and rests only on what could be proven', async () => {
    const kinds = new Set<string>();
    for (let seed = 0; seed < 16; seed++) {
      const record = await carelessGame(seed);
      const { saved, savings, efficientClicks } = clickAdvice(record);
      expect(clicksFollowing(record, savings)).toBeLessThanOrEqual(record.moves.length - saved);
      expect(efficientClicks).toBeLessThan(record.moves.length);
      for (const { kind, index, flags, cells } of savings) {
        kinds.add(kind);
        if (kind !== 'missed-chord') continue;
        const { risks } = probabilities(boardAfter(record, index).view.toPosition());
        const riskAt = ([x, y]: CellPair) => risks[y * record.width + x];
        expect(flags.map(riskAt)).toEqual(flags.map(() => 1));
        expect(cells.map(riskAt)).toEqual(cells.map(() => 0));
      }
    }
    expect(kinds.size).toBe(3);
  });

  it('names the unused flag and the idle click', async () => {
    const grid = drawGrid('...m..', '......', '...m..');
    const script = [
      Command.open(0, 0),
      Command.open(0, 0),
      Command.flag(3, 0),
      Command.open(3, 1),
      Command.open(5, 0),
    ];
    const { record } = await new Game(grid, new Scripted(() => script.shift()!)).play();
    const { savings, summary } = clickAdvice(record);
    expect([...savings.map(({ message }) => message), ...summary].map(english)).toEqual([
      'No chord needed a flag on D1. Leaving such flags out would have saved 1 click.',
      'Of 5 clicks, 2 could have been saved by small changes.',
      '1 click changed nothing.',
      'With the same guesses, the efficient bot clears this board in 3 clicks.',
    ]);
  });
});
