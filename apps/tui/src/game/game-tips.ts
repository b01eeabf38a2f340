import * as controls from '@minesweeper/messages/controls';
import * as text from '@minesweeper/messages/tui';
import { keysOf, keysOfChoices, type Phase, type SessionState } from '@minesweeper/play';
import type { KeyTip } from '../drawing/key-bar.ts';

const LABELS = {
  open: text.open,
  flag: controls.flag,
  hint: text.hint,
  odds: controls.odds,
  undo: controls.undo,
  pause: controls.pause,
  new: controls.newGame,
  retry: text.retry,
  review: controls.review,
  share: text.share,
  bot: text.bot,
  faster: text.faster,
  slower: text.slower,
  cancel: text.cancel,
  menu: controls.menu,
  help: controls.help,
  quit: controls.quit,
};

type Tip = keyof typeof LABELS;

/** The most useful come first. Each shows only if the Session offers it and there is room. */
const ORDER: Readonly<Record<Phase, readonly Tip[]>> = {
  ready: ['open', 'flag', 'hint', 'bot'],
  playing: ['open', 'flag', 'hint', 'odds', 'undo', 'pause', 'new'],
  paused: ['pause', 'new'],
  handover: [],
  waiting: [],
  won: ['new', 'review', 'share', 'retry'],
  lost: ['new', 'review', 'undo', 'retry', 'share'],
};
const WITH_BOT: readonly Tip[] = ['faster', 'slower', 'pause', 'bot'];

export function tipsOf(state: SessionState): KeyTip[] {
  const { phase, offers, choices, question, progress, bot, ending } = state;
  const labels = {
    ...LABELS,
    ...(phase === 'paused' && { pause: text.carryOn }),
    ...(bot && { bot: text.takeOver }),
  };
  const tip = (name: Tip): KeyTip => ({
    key: keysOf(state.settings)[name][0],
    does: labels[name](),
  });
  const essential = (name: Tip): KeyTip => ({ ...tip(name), essential: true });
  if (question) return [essential('quit')];
  const keys = keysOfChoices(state);
  const isOffered = (name: Tip): boolean =>
    name === 'open' || name === 'flag' || offers.some((offer) => offer === name);
  const isChoice = (name: Tip): boolean => choices.some(({ action }) => action.type === name);
  const usual = bot && !ending ? WITH_BOT : ORDER[phase];
  return [
    ...(progress && !bot ? [essential('cancel')] : []),
    ...choices.flatMap(({ label }, i) => {
      const key = keys[i];
      return key ? { key, does: label, essential: true } : [];
    }),
    ...usual.filter((name) => isOffered(name) && !isChoice(name)).map(tip),
    ...(['menu', 'help', 'quit'] as const).map(essential),
  ];
}
