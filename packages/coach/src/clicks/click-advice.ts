import {
  Board,
  cellName,
  Command,
  gridOf,
  specOf,
  toPair,
  totalClicks,
  type Cell,
  type CellPair,
  type GameRecord,
} from '@minesweeper/core';
import type { List, Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/saved-clicks';
import { ClickPlanner } from '@minesweeper/solver';
import { listed } from '../phrases.ts';
import { missedChords, type MissedChord } from './missed-chords.ts';
import { wastedFlags, type CostlyChord, type UnusedFlag } from './wasted-flags.ts';

/** One change to a game that would have saved clicks. */
export interface ClickSaving {
  readonly kind: 'missed-chord' | 'costly-chord' | 'unused-flags';
  /** The place in the record's moves where it applies. */
  readonly index: number;
  readonly clicks: number;
  /** The number to chord, or not to. */
  readonly centre?: CellPair;
  /** The flags to place, or to leave out. */
  readonly flags: readonly CellPair[];
  /** The cells to open the other way. */
  readonly cells: readonly CellPair[];
  readonly message: Message;
}

export interface ClickAdvice {
  /** All the savings together, and the clicks that changed nothing. */
  readonly saved: number;
  /** The largest first. */
  readonly savings: readonly ClickSaving[];
  /** What the `efficient` bot takes with the player's guesses. Only a won game has it. */
  readonly efficientClicks?: number;
  readonly summary: readonly Message[];
}

/** A board with more cells than this would take the bot seconds. */
const MAX_REPLAYED_CELLS = 40_000;

/** Where a game could have been played in fewer clicks, by what the player could see at the time. */
export function clickAdvice(record: GameRecord): ClickAdvice {
  if (!record.mines) return { saved: 0, savings: [], summary: [] };
  const missed = missedChords(record);
  const { unused, costly } = wastedFlags(
    record,
    missed.map(({ centre }) => centre),
  );
  const savings = [
    ...missed.map(missedChord),
    ...costly.map(costlyChord),
    ...(unused.length > 0 ? [unusedFlags(unused)] : []),
  ].sort((a, b) => b.clicks - a.clicks || a.index - b.index);

  const clicks = Math.max(totalClicks(record.clicks), record.moves.length);
  const idle = clicks - record.moves.length;
  const saved = savings.reduce((sum, saving) => sum + saving.clicks, idle);
  const isReplayed = record.outcome === 'won' && record.width * record.height <= MAX_REPLAYED_CELLS;
  const efficientClicks = isReplayed ? clicksOfPlanner(record) : undefined;
  const summary = [
    saved > 0 ? text.total({ saved, clicks }) : text.nothing(),
    ...(idle > 0 ? [text.idle({ clicks: idle })] : []),
    ...(efficientClicks ? [text.efficientBot({ clicks: efficientClicks })] : []),
  ];
  return { saved, savings, efficientClicks, summary };
}

const names = (cells: readonly Cell[]): List => listed(cells.map((cell) => cellName(cell)));

function chordSaving(
  kind: ClickSaving['kind'],
  chord: MissedChord | CostlyChord,
  message: Message,
): ClickSaving {
  const { index, clicks, centre, flags, cells } = chord;
  return {
    kind,
    index,
    clicks,
    centre: toPair(centre),
    flags: flags.map(toPair),
    cells: cells.map(toPair),
    message,
  };
}

function missedChord(chord: MissedChord): ClickSaving {
  const { centre, flags, cells, clicks } = chord;
  const values = { centre: cellName(centre), cells: names(cells), clicks };
  const message =
    flags.length > 0 ? text.flagAndChord({ ...values, flags: names(flags) }) : text.chord(values);
  return chordSaving('missed-chord', chord, message);
}

function costlyChord(chord: CostlyChord): ClickSaving {
  const { centre, flags, cells, clicks } = chord;
  const values = { centre: cellName(centre), cells: names(cells), flags: names(flags), clicks };
  return chordSaving('costly-chord', chord, text.costlyChord(values));
}

function unusedFlags(unused: readonly UnusedFlag[]): ClickSaving {
  const flags = unused.map(({ cell }) => cell);
  const clicks = unused.reduce((sum, flag) => sum + flag.clicks, 0);
  const message = text.unusedFlags({ cells: names(flags), clicks });
  return {
    kind: 'unused-flags',
    index: unused[0].index,
    clicks,
    flags: flags.map(toPair),
    cells: [],
    message,
  };
}

/** Where the planner has to guess, it takes the first cell still in doubt that the player opened. */
function clicksOfPlanner(record: GameRecord): number {
  const grid = gridOf(record);
  const played = new Board(grid, record.rules);
  const guesses = record.moves.flatMap((move) => {
    const { changed, opened } = played.apply(Command.from(move));
    return opened > 0 ? changed : [];
  });
  const board = new Board(grid, record.rules);
  const planner = new ClickPlanner(specOf(record), { cascade: record.rules.cascade });
  let clicks = 0;
  for (let next = 0; board.outcome === 'unfinished'; clicks++) {
    let command = planner.safeCommand();
    if (!command) {
      while (planner.knowsSafe(guesses[next])) next++;
      command = Command.open(guesses[next].x, guesses[next].y);
    }
    board.apply(command);
    planner.see(board.view);
  }
  return clicks;
}
