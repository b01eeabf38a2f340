// What the game screen offers and says at each phase, besides the Session's own notices.
import { counted, oddsText, remoteOdds, startText, type Session } from '@minesweeper/old-play';
import { HOW_TO_PLAY, MOUSE_HELP } from '@minesweeper/old-play/help';
import type { Layout } from '../board/layout.ts';
import { COMPACT } from '../board/tiling.ts';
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
  if (duel && over)
    return duel.over ? [tipFor('new', 'Result'), REVIEW] : [tipFor('new', 'Next turn')];
  if (duel) return [...MOVES, PAUSE];
  if (over && autoplay) return [tipFor('new', 'Watch another'), REVIEW, tipFor('bot', 'Take over')];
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

export function notesOf(session: Session, layout: Layout): Note[] {
  const [banner] = bannerOf(session);
  const { notices, work } = session.table;
  const shown = notices.shown.filter(({ text }) => ![banner, `${banner}.`].includes(text));
  if (banner) return shown;
  const said = shown.length > 0 || work.progress ? shown : idleNotes(session, layout);
  return [...said, ...footnotes(session, layout)];
}

/** For when the Session has nothing to say. */
function idleNotes({ status: { phase }, autoplay, round }: Session, { notes }: Layout): Note[] {
  if (autoplay) {
    const pace = `${counted(autoplay.movesPerSecond, 'move')} a second`;
    return [{ text: `The bot "${autoplay.name}" is playing, ${pace}.`, tone: 'info' }];
  }
  // An empty column beside the board would look bare.
  if (phase !== 'ready')
    return notes.beside ? MOUSE_HELP.map(({ input, does }) => ({ label: input, text: does })) : [];
  if (round.deal.start) return [{ text: startText(round.deal.start), tone: 'hint' }];
  return [
    { text: HOW_TO_PLAY, tone: 'info' },
    { text: `Use the mouse or the arrows.${round.deal.duel ? '' : ' 1, 2 and 3 pick a level.'}` },
  ];
}

function footnotes({ duel, name, player, round, table }: Session, { tiling }: Layout): Note[] {
  if (duel)
    return duel.result
      ? [{ text: `The duel is over: ${duel.result.verdict}.`, tone: 'record' }]
      : [];
  if (table.adviser.showsOdds && tiling === COMPACT) {
    const odds = remoteOdds(player);
    const elsewhere = odds === undefined ? '' : ` Away from the numbers: ${oddsText(odds)}%.`;
    return [{ text: `00 is safe, and !! is a mine.${elsewhere}` }];
  }
  const isRanked =
    round.deal.origin === 'random' && table.notices.shown.some(({ tone }) => tone === 'record');
  return isRanked && !name
    ? [{ text: 'To put your name on your scores, press m and then t.' }]
    : [];
}

/** The lines that stand on a covered board. */
export function bannerOf({ status: { phase }, duel }: Session): string[] {
  if (phase === 'handover') return [duel?.turnText ?? '', 'Space begins'];
  return phase === 'paused' ? ['Paused', 'p carries on'] : [];
}
