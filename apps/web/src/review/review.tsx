import { boardAfter, type Cell, type GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import { pause } from '@minesweeper/messages/controls';
import { title as sharePosition } from '@minesweeper/messages/positions';
import { reviewing } from '@minesweeper/messages/session';
import * as training from '@minesweeper/messages/training';
import * as web from '@minesweeper/messages/web';
import * as text from '@minesweeper/messages/web-panels';
import {
  controlOfKey,
  isCursorMove,
  isMistake,
  movedCursor,
  Playback,
  PRACTISE_KEY,
  pressPlaybackKey,
  TRY_AGAIN_KEY,
  tryAgain,
} from '@minesweeper/play';
import { timeText } from '@minesweeper/scores';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { BoardGrid } from '../board/board-grid.ts';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { useCoach } from '../coach/use-coach.ts';
import { Problem } from '../forms/attempt.tsx';
import { usePanelKeys } from '../forms/panel-keys.ts';
import { learning, takeUp } from '../learn/starters.ts';
import '../style/study.css';
import { Board } from '../widgets/board.tsx';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { ProgressBar } from '../widgets/progress-bar.tsx';
import { Chances } from './chances.tsx';
import { Findings } from './findings.tsx';
import { GameFigures } from './game-figures.tsx';
import { MousePath } from './mouse-path.tsx';
import './review.css';
import { Timeline } from './timeline.tsx';

interface ReviewProps extends ClientProps {
  readonly record: GameRecord;
  /** The move to open at. By default it is the one that the summary is about. */
  readonly at?: number;
}

/** Plays back any game, ours or imported, with the coach's verdicts once they have come. */
export default function Review({ client, record, at }: ReviewProps): VNode {
  // A Playback changes in place, so the components that show it also get `frame`, which is new each time.
  const [frame, setFrame] = useState({});
  const playback = useMemo(() => new Playback(record, () => setFrame({})), []);
  const board = useMemo(() => new BoardGrid(text.reviewedGame()), []);
  const cursor = useRef<Cell>({ x: 0, y: 0 });
  board.zoom.viewOnly = true;
  board.allowTurning(client.state.settings.turnBoard);

  const {
    answer: review,
    error,
    progress,
    cancel,
  } = useCoach(client, reviewing(), 'review', record);
  useLayoutEffect(() => {
    if (review) playback.setReview(review);
    // A player who has already set off by themselves stays where they are.
    if (playback.playing || playback.moveCount > 0) return;
    if (at !== undefined) playback.seekMove(at);
    else if (review) playback.seekTurningPoint();
  }, [review]);
  useEffect(() => () => playback.pause(), []);
  useLayoutEffect(() => {
    cursor.current = record.moves.at(playback.moveCount) ?? record.moves.at(-1) ?? cursor.current;
    board.draw(playback, 'all');
    board.showCursor(cursor.current);
  }, [playback.moveCount, playback.playing, playback.review]);

  const playFromHere = (): Promise<void> =>
    client.play({ type: 'enter', mode: tryAgain(record, playback.moveCount) });
  const hasMistakes = review?.moves.some(isMistake);
  const practiseThis = (): Promise<void> =>
    takeUp(
      client,
      learning(({ practise }) => practise(record, playback.moveCount)),
    );
  usePanelKeys((key) => {
    if (key === PRACTISE_KEY) return hasMistakes && practiseThis();
    const control = controlOfKey(key, client.keys);
    if (board.hasKeyboard && control && isCursorMove(control)) {
      board.showCursor(
        (cursor.current = movedCursor(record, cursor.current, board.moveOnBoard(control))),
      );
      return true;
    }
    return key === TRY_AGAIN_KEY ? record.mines && playFromHere() : pressPlaybackKey(playback, key);
  });
  const openPosition = (panel: 'analysis' | 'position'): void => {
    playback.pause();
    const position = boardAfter(record, playback.moveCount).view.toPosition();
    client.panels.open(panel, { position });
  };
  const keyButton = (label: Message, icon: string, key: string, look = ''): VNode => (
    <Button
      {...{ label, icon }}
      look={`compact ${look}`}
      onClick={() => pressPlaybackKey(playback, key)}
    />
  );

  return (
    <div class="study">
      <div class="stage">
        <Board board={board} />
        <MousePath board={board} playback={playback} frame={frame} />
        <p
          class="caption"
          role="status"
          aria-live={playback.playing ? 'off' : 'polite'}
          tabIndex={0}
        >
          {format(playback.caption)}
        </p>
        <Timeline playback={playback} frame={frame} />
        <div class="transport">
          <output aria-live="off">{format(timeText(playback.timeMs))}</output>
          {keyButton(text.stepBack(), ICONS.back, 'ArrowLeft')}
          {playback.playing
            ? keyButton(pause(), ICONS.pause, ' ', 'primary')
            : keyButton(text.playGame(), ICONS.play, ' ', 'primary')}
          {keyButton(text.stepForward(), ICONS.forward, 'ArrowRight')}
          <span class="speed">
            {keyButton(web.slower(), ICONS.slower, '-', 'quiet')}
            <output>{playback.speed}×</output>
            {keyButton(web.faster(), ICONS.new, '+', 'quiet')}
          </span>
        </div>
      </div>
      <div class="side stack">
        <ProgressBar progress={progress} cancel={cancel} />
        <Problem error={error} />
        {review && <p class="summary">{format(review.messages.summary)}</p>}
        <div class="actions">
          <Button
            label={text.tryAgain()}
            look="primary"
            icon={ICONS.retry}
            shortcut={TRY_AGAIN_KEY}
            disabled={!record.mines}
            onClick={playFromHere}
          />
          {hasMistakes && (
            <Button
              label={training.practiseThis()}
              icon={ICONS.puzzle}
              shortcut={PRACTISE_KEY}
              onClick={practiseThis}
            />
          )}
          <Button
            label={text.analyse()}
            icon={ICONS.analysis}
            onClick={() => openPosition('analysis')}
          />
          <Button
            label={sharePosition()}
            icon={ICONS.picture}
            onClick={() => openPosition('position')}
          />
        </div>
        <Findings playback={playback} frame={frame} />
        {review && record.mines && <Chances client={client} playback={playback} frame={frame} />}
        <GameFigures client={client} record={record} />
      </div>
    </div>
  );
}
