// What the game screen offers and says at each phase, besides the Session's own notices.
import type { Session } from '@minesweeper/play';
import { HOW_TO_PLAY, MOUSE_HELP } from '@minesweeper/play/help';
import { tipFor, type KeyTip } from '../drawing/key-bar.ts';
import type { Note } from '../drawing/notes.ts';

const ALWAYS: readonly KeyTip[] = [
  { ...tipFor('menu', 'Menu'), essential: true },
  { ...tipFor('help', 'Help'), essential: true },
  { ...tipFor('quit', 'Quit'), essential: true },
];

const MOVES = [tipFor('open', 'Open'), tipFor('flag', 'Flag')];
const NEW_GAME = tipFor('new', 'New game');
const PAUSE = tipFor('pause', 'Pause');
const REVIEW = tipFor('review', 'Review');
const SCORES = tipFor('scores', 'Scores');
const SHARE = tipFor('code', 'Share');
const RETRY = tipFor('retry', 'Retry');
const UNDO = tipFor('undo', 'Undo');

export function tipsOf(session: Session): KeyTip[] {
  return [...phaseTips(session), ...ALWAYS];
}

function phaseTips({ status: { phase }, duel, autoplay, table }: Session): KeyTip[] {
  if (table.work.progress) return [{ ...tipFor('cancel', 'Cancel'), essential: true }];
  if (phase === 'paused') return [tipFor('pause', 'Carry on'), ...(duel ? [] : [NEW_GAME]), SCORES];
  if (phase === 'handover') return [tipFor('open', 'Begin')];
  const over = phase === 'won' || phase === 'lost';
  if (duel && over) return [tipFor('new', duel.over ? 'Result' : 'Next turn'), REVIEW];
  if (duel) return [...MOVES, PAUSE];
  if (over)
    return [
      NEW_GAME,
      REVIEW,
      ...(phase === 'lost' ? [UNDO, RETRY, SHARE] : [SHARE, SCORES, RETRY]),
    ];
  if (autoplay)
    return [
      tipFor('faster', 'Faster'),
      tipFor('slower', 'Slower'),
      PAUSE,
      tipFor('bot', 'Take over'),
    ];
  if (phase === 'ready')
    return [
      ...MOVES,
      tipFor('daily', 'Daily'),
      tipFor('duel', 'Duel'),
      SCORES,
      tipFor('bot', 'Bot'),
    ];
  return [...MOVES, tipFor('hint', 'Hint'), tipFor('odds', 'Odds'), UNDO, PAUSE, NEW_GAME];
}

/** `roomy` is a column beside the board, which would look bare with nothing in it. */
export function notesOf(session: Session, roomy: boolean): readonly Note[] {
  const { status, duel, autoplay, table, round } = session;
  const { phase } = status;
  const [banner] = bannerOf(session);
  const shown = table.notices.shown.filter(({ text }) => ![banner, `${banner}.`].includes(text));
  const verdict = duel?.result?.verdict;
  if (verdict) return [...shown, { text: `The duel is over: ${verdict}.`, tone: 'record' }];
  if (shown.length > 0 || table.work.progress || banner) return shown;
  if (autoplay) return [{ text: `The bot "${autoplay.name}" is playing.`, tone: 'info' }];
  if (phase === 'playing')
    return roomy ? MOUSE_HELP.map(({ input, does }) => ({ text: `${input}. ${does}.` })) : [];
  if (phase !== 'ready') return [];
  if (round.deal.start) return [{ text: 'Begin at the marked cell: it is safe.', tone: 'hint' }];
  return [
    { text: HOW_TO_PLAY, tone: 'info' },
    { text: 'Use the mouse or the arrows. 1, 2 and 3 pick a level.' },
  ];
}

/** The lines that stand on a covered board. */
export function bannerOf({ status: { phase }, duel }: Session): string[] {
  if (phase === 'handover') return [duel?.turnText ?? '', 'Space begins'];
  return phase === 'paused' ? ['Paused', 'p carries on'] : [];
}
