import { listOf, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/console';
import { howToPlay } from '@minesweeper/messages/controls';
import { learnCommand } from '@minesweeper/messages/learning';
import { help as helpPosition } from '@minesweeper/messages/positions';
import { textWidth } from '@minesweeper/scores/text';
import { wrapped } from '../shell/fitting.ts';
import { worded } from './printer.ts';

const WIDTH = 80;

export function helpLines(): string[] {
  const row = (typed: string, does: Message): string =>
    `  ${typed}${' '.repeat(Math.max(1, 16 - textWidth(typed)))}${worded(does)}`;
  return [
    ...wrapped(worded(howToPlay()), WIDTH),
    '',
    row(worded(listOf(['B2', '2B', '2,2'], 'or')), text.helpOpen()),
    row('flag B2, f B2', text.helpFlag()),
    row('chord B2, c B2', text.helpChord()),
    '',
    row('hint', text.helpHint()),
    row('odds', text.helpOdds()),
    row('undo', text.helpUndo()),
    row('pause', text.helpPause()),
    row('new', text.helpNew()),
    row('retry', text.helpRetry()),
    row('expert', text.helpLevel()),
    row('daily', text.helpDaily()),
    row('saved', text.helpSaved()),
    row('review', text.helpReview()),
    row('scores', text.helpScores()),
    row('figures', text.helpFigures()),
    row('insights', text.helpInsights()),
    row('code', text.helpCode()),
    row('position', helpPosition()),
    row('quit', text.helpQuit()),
    '',
    worded(learnCommand()),
    worded(text.helpMore()),
  ];
}
