import * as text from '@minesweeper/messages/controls';
import { practiseThis } from '@minesweeper/messages/training';
import { keysRow, type HelpRow } from '../input/help.ts';
import type { Playback } from './playback.ts';

const SEEK_MS = 5000;

/** The key for "Try again from here", which the front end passes on to its Session. */
export const TRY_AGAIN_KEY = 't';

/** The key for "Practise this", which turns the game's mistakes into puzzles. */
export const PRACTISE_KEY = 'e';

export function playbackHelp(): HelpRow[] {
  return [
    keysRow('Space', text.play()),
    keysRow('Left Right', text.step()),
    keysRow('Up Down', text.guesses()),
    keysRow(', .', text.fiveSeconds()),
    keysRow('0-9', text.seek()),
    keysRow('+ -', text.speed()),
    keysRow(TRY_AGAIN_KEY, text.tryAgain()),
    keysRow(PRACTISE_KEY, practiseThis()),
  ];
}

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
