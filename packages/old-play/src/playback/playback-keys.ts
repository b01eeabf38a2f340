import type { HelpRow } from '../wording/help.ts';
import type { Playback } from './playback.ts';

const SEEK_MS = 5000;

/** The key for "Try again from here", which the front end passes on to its Session. */
export const TRY_AGAIN_KEY = 't';

export const PLAYBACK_HELP: readonly HelpRow[] = [
  { input: 'Space', does: 'play' },
  { input: 'Left Right', does: 'step' },
  { input: 'Up Down', does: 'guesses' },
  { input: ', .', does: '5 s' },
  { input: '0-9', does: 'seek' },
  { input: '+ -', does: 'speed' },
  { input: TRY_AGAIN_KEY, does: 'try again from here' },
];

/** Does what the key means in a playback. False if it means nothing. */
export function pressPlaybackKey(playback: Playback, key: string): boolean {
  const { record } = playback;
  const bindings: [keys: string[], action: () => void][] = [
    [[' ', 'p'], () => playback.togglePlay()],
    [['ArrowLeft', 'h'], () => playback.step(-1)],
    [['ArrowRight', 'l'], () => playback.step(1)],
    [['ArrowUp', 'k'], () => playback.seekNotable(-1)],
    [['ArrowDown', 'j'], () => playback.seekNotable(1)],
    [['Home', '^', 'g'], () => playback.seekMove(0)],
    [['End', '$', 'G'], () => playback.seekMove(record.moves.length)],
    [[','], () => playback.seekTime(playback.timeMs - SEEK_MS)],
    [['.'], () => playback.seekTime(playback.timeMs + SEEK_MS)],
    [[...'0123456789'], () => playback.seekTime((record.timeMs * Number(key)) / 10)],
    [['+', '='], () => playback.changeSpeed(1)],
    [['-'], () => playback.changeSpeed(-1)],
  ];
  const action = bindings.find(([keys]) => keys.includes(key))?.[1];
  action?.();
  return action !== undefined;
}
