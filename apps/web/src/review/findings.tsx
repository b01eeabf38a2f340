import { cellName, fromPair } from '@minesweeper/core';
import { joined } from '@minesweeper/messages';
import { risk, wrongFlag } from '@minesweeper/messages/board';
import * as text from '@minesweeper/messages/web-panels';
import { verdictLabel, type Playback } from '@minesweeper/play';
import { oddsText } from '@minesweeper/scores';
import type { VNode } from 'preact';
import { format } from '../client/language.ts';
import { leaveFocus } from '../widgets/button.tsx';
import { toneOf } from './timeline.tsx';

/** The review's notes, and a way to each guess, mistake and wrong flag. */
export function Findings({ playback }: { playback: Playback; frame: object }): VNode | null {
  const { review } = playback;
  if (!review) return null;
  const notes = review.messages.notes.map(format);
  const sentences = playback.playing ? undefined : playback.judged?.messages.reason;
  const reason = sentences && format(joined(sentences));
  const findings = [
    ...review.moves
      .filter(({ verdict }) => verdict !== 'certain')
      .map((move) => ({ ...move, tone: toneOf(move), label: verdictLabel(move.verdict) })),
    ...review.wrongFlags.map((flag) => ({ ...flag, tone: 'mistake', label: wrongFlag() })),
  ].sort((a, b) => a.index - b.index);
  return (
    <>
      {notes.map((note) => (
        <p>{note}</p>
      ))}
      {findings.length > 0 && <h3>{format(text.findings())}</h3>}
      <div class="findings">
        {findings.map((finding) => (
          <button
            class={`quiet ${finding.tone}`}
            aria-current={finding.index === playback.moveCount}
            onMouseDown={leaveFocus}
            onClick={() => playback.seekMove(finding.index)}
          >
            <b>{cellName(fromPair(finding.cell))}</b> {format(finding.label)}
            <small>{format(risk({ percent: oddsText(finding.risk) }))}</small>
          </button>
        ))}
      </div>
      {reason && !notes.some((note) => note.includes(reason)) && <p class="hint">{reason}</p>}
    </>
  );
}
