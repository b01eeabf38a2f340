import {
  checkSize,
  MAX_GAME_SIDE,
  MinesweeperError,
  specOf,
  type GameRecord,
} from '@minesweeper/core';
import { readReplay } from '@minesweeper/formats';
import { joined, verbatim } from '@minesweeper/messages';
import { pause } from '@minesweeper/messages/controls';
import { notFetched } from '@minesweeper/messages/element';
import { time } from '@minesweeper/messages/labels';
import * as text from '@minesweeper/messages/playback';
import { minesLeft } from '@minesweeper/messages/web';
import { Playback, pressPlaybackKey } from '@minesweeper/play';
import { boardTitle, timeText } from '@minesweeper/scores';
import { BoardGrid } from '../board/board-grid.ts';
import { isForFocused, keyOf } from '../input/keyboard.ts';
import type { Frame, View } from './frame.ts';

/** A recorded game to run or step through. It waits at its first move. */
export async function showReplay(
  frame: Frame,
  address: string,
  signal: AbortSignal,
): Promise<View> {
  const record = await fetchReplay(address, signal);
  signal.throwIfAborted();
  const board = frame.addBoard(BoardGrid);
  const playback = new Playback(record, draw);
  const level = boardTitle(specOf(record));
  const slider = Object.assign(document.createElement('input'), {
    type: 'range',
    max: record.moves.length,
  });
  slider.oninput = (): void => playback.seekMove(slider.valueAsNumber);
  frame.extras.append(slider);
  signal.addEventListener('abort', () => playback.pause());

  function draw(): void {
    if (signal.aborted) return;
    const { playing, moveCount } = playback;
    frame.shapeFor(record);
    frame.show({
      title: record.player ? joined([level, verbatim(record.player)], 'comma') : level,
      counters: [
        [minesLeft(), playback.minesLeft],
        [time(), Math.floor(playback.timeMs / 1000)],
      ],
      notes: [{ message: playback.caption }],
      quiet: playing,
      buttons: [
        { id: 'back', label: text.stepBack(), press: () => playback.step(-1) },
        {
          id: 'play',
          label: playing ? pause() : text.playGame(),
          primary: true,
          press: () => playback.togglePlay(),
        },
        { id: 'forward', label: text.stepForward(), press: () => playback.step(1) },
      ],
    });
    slider.valueAsNumber = moveCount;
    slider.ariaLabel = frame.format(text.timeline());
    slider.ariaValueText = frame.format(timeText(playback.timeMs));
    board.draw(playback, 'all');
    board.showCursor(record.moves.at(moveCount) ?? record.moves.at(-1) ?? { x: 0, y: 0 });
  }

  return {
    draw,
    pressKey(event): void {
      const key = keyOf(event);
      if (!isForFocused(event, key) && pressPlaybackKey(playback, key)) event.preventDefault();
    },
  };
}

async function fetchReplay(address: string, signal: AbortSignal): Promise<GameRecord> {
  const bytes = await fetch(address, { signal })
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!bytes) throw new MinesweeperError('bad-file', notFetched({ address }));
  const { record } = readReplay(new Uint8Array(bytes), new URL(address, document.baseURI).pathname);
  checkSize(record, MAX_GAME_SIDE);
  return record;
}
