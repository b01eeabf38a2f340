import { mayLeaveDuel } from '../duel/guards.ts';
import { isCursorMove, nextUnsolved } from '../player/cursor.ts';
import type { GameControl } from '../player/keys.ts';
import { describeCell, describeNeighbours, startText } from '../wording/announcements.ts';
import { counted } from '../wording/figures.ts';
import { levelPlan } from './plan.ts';
import type { Session } from './session.ts';

const DEFAULT_BOT = 'best';
const NOT_IN_A_DUEL: readonly GameControl[] = ['undo', 'hint', 'odds', 'retry'];

/** Carries out a control whose turn has come. It must not wait for the Player's queue. */
export function perform(session: Session, control: Exclude<GameControl, 'open' | 'flag'>): unknown {
  const { player, table, round } = session;
  if (isCursorMove(control)) return player.placeCursor(control);
  if (session.duel && NOT_IN_A_DUEL.includes(control)) {
    return table.notices.say('A duel has no undo, retry, hints or odds.');
  }
  switch (control) {
    case 'new':
      return session.nextGame();
    case 'retry':
      return session.retry();
    case 'beginner':
    case 'intermediate':
    case 'expert':
      return mayLeaveDuel(table) && session.startNow(levelPlan(control, session.plan));
    case 'daily':
      return session.startNow({ kind: 'daily' });
    case 'pause':
      if (round.paused) return session.unpause();
      return round.underWay ? table.pause() : table.notices.say('The clock is not running.');
    case 'undo':
      return undo(session);
    case 'hint':
    case 'odds':
      return advise(session, control);
    case 'neighbours':
      return table.notices.say(describeNeighbours(player, player.view, player.cursor));
    case 'unsolved':
      return jumpToUnsolved(session);
    case 'bot':
      return session.autoplay ? takeBack(session) : session.watchNow(DEFAULT_BOT);
    case 'cancel':
      return session.autoplay && takeBack(session);
    case 'faster':
    case 'slower':
      if (!session.autoplay) return undefined;
      session.autoplay.changeSpeed(control === 'faster' ? 1 : -1);
      return table.notices.say(
        `The bot makes ${counted(session.autoplay.movesPerSecond, 'move')} a second.`,
      );
  }
}

function undo(session: Session): void {
  const { round, table } = session;
  session.stopBot();
  table.unpause();
  if (!round.undo())
    return table.notices.say(
      round.outcome === 'won' ? 'A won game stays won.' : 'There is nothing to undo.',
    );
  table.boardChanged();
  table.notices.say('Move undone. This game counts as assisted.');
}

function advise(session: Session, kind: 'hint' | 'odds'): void {
  const { round, table } = session;
  if (round.outcome !== 'unfinished')
    return table.notices.say('The game is over, but you can review it.');
  if (round.paused) session.unpause();
  // The solver does not know that a first move is safe, and would contradict the rules.
  const { start, rules } = round.deal;
  if (!round.started && (start || (!round.record().mines && rules.firstMove !== 'any'))) {
    const text = start ? startText(start) : 'Start anywhere: the first cell is always safe.';
    return table.notices.say(text, 'hint');
  }
  round.assist(kind);
  table.changed();
  table.inBackground(kind === 'hint' ? table.adviser.hint() : table.adviser.toggleOdds());
}

function jumpToUnsolved({ player, table, round }: Session): void {
  const cell = round.paused ? undefined : nextUnsolved(player.view, player.cursor);
  if (!cell) return table.notices.say('No unsolved number is in sight.');
  player.placeCursor(cell);
  table.notices.speak(describeCell(player, cell.x, cell.y));
}

function takeBack(session: Session): void {
  session.stopBot();
  session.table.notices.say('The bot has stopped. The board is yours.');
}
