import { cellName, fromPair } from '@minesweeper/core';
import { capitalised, oddsText } from '@minesweeper/old-play';
import { VERDICT_LABELS, type Playback } from '@minesweeper/old-play/playback';
import type { VNode } from 'preact';
import { toneOf } from './timeline.tsx';

/** The review's notes, and a way to each guess and mistake. */
export function Findings({ playback }: { playback: Playback }): VNode | null {
  const { review } = playback;
  if (!review) return null;
  const reason = !playback.playing && playback.judged?.reason;
  const notable = review.moves.filter(({ verdict }) => verdict !== 'certain');
  return (
    <>
      {review.notes.map((note) => (
        <p>{note}</p>
      ))}
      {notable.length > 0 && <h3>Guesses and mistakes</h3>}
      <div class="findings">
        {notable.map((move) => (
          <button
            class={`quiet ${toneOf(move)}`}
            aria-current={move.index === playback.moveCount}
            onClick={() => playback.seekMove(move.index)}
          >
            <b>{cellName(fromPair(move.cell))}</b> {capitalised(VERDICT_LABELS[move.verdict])}
            <small>{oddsText(move.risk)}% risk</small>
          </button>
        ))}
      </div>
      {reason && !review.notes.some((note) => note.includes(reason)) && (
        <p class="hint">{reason}</p>
      )}
    </>
  );
}
