import { boardAfter, type GameRecord } from '@minesweeper/core';
import { timeText } from '@minesweeper/old-play';
import { Playback, pressPlaybackKey, TRY_AGAIN_KEY } from '@minesweeper/old-play/playback';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { BoardGrid } from '../board/board-grid.ts';
import { Problem, useLoaded } from '../forms/attempt.tsx';
import { usePanelKeys } from '../forms/panel-keys.ts';
import type { PanelProps } from '../panels/dialog.tsx';
import { Board } from '../widgets/board.tsx';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { WorkProgress } from '../widgets/work-progress.tsx';
import { Findings } from './findings.tsx';
import { GameFigures } from './game-figures.tsx';
import { MousePath } from './mouse-path.tsx';
import { useRedraw } from './redraw.ts';
import { Timeline } from './timeline.tsx';

/** Plays back any game, ours or imported, with the coach's verdicts once they have come. */
export function ReviewScreen({ client, screen }: PanelProps): VNode {
  const record = screen.record as GameRecord;
  const { session } = client;
  const { work } = session.table;
  const redraw = useRedraw();
  const playback = useMemo(() => new Playback(record, redraw), []);
  const board = useMemo(() => new BoardGrid('The game under review'), []);
  board.zoom.viewOnly = true;

  const { error } = useLoaded(async () => {
    playback.setReview(await work.ask('Reviewing the game', 'review', record));
    // Unless the player has already set off by themselves.
    if (!playback.playing && playback.moveCount === 0) playback.seekTurningPoint();
  });
  useEffect(() => () => playback.pause(), []);
  useLayoutEffect(() => {
    board.draw(playback, 'all');
    board.showCursor(record.moves[playback.moveCount] ?? record.moves.at(-1) ?? { x: 0, y: 0 });
  }, [playback.moveCount, playback.playing, playback.review]);

  const tryAgain = (): true => {
    client.backToGame();
    void session.tryAgain(record, playback.moveCount);
    return true;
  };
  usePanelKeys((key) => (key === TRY_AGAIN_KEY ? tryAgain() : pressPlaybackKey(playback, key)));
  const analyse = (): Promise<void> =>
    client.show({
      name: 'analysis',
      position: boardAfter(record, playback.moveCount).view.toPosition(),
      back: screen,
    });
  const keyButton = (label: string, icon: string, key: string, look = ''): VNode => (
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
        <MousePath board={board} playback={playback} />
        <p
          class="caption"
          role="status"
          aria-live={playback.playing ? 'off' : 'polite'}
          tabIndex={0}
        >
          {playback.caption}
        </p>
        <Timeline playback={playback} />
        <div class="transport">
          <output aria-live="off">{timeText(playback.timeMs)}</output>
          {keyButton('Step back', ICONS.back, 'ArrowLeft')}
          {playback.playing
            ? keyButton('Pause', ICONS.pause, ' ', 'primary')
            : keyButton('Play', ICONS.play, ' ', 'primary')}
          {keyButton('Step forward', ICONS.forward, 'ArrowRight')}
          <span class="speed">
            {keyButton('Slower', ICONS.slower, '-', 'quiet')}
            <output>{playback.speed}×</output>
            {keyButton('Faster', ICONS.new, '+', 'quiet')}
          </span>
        </div>
      </div>
      <div class="side stack">
        <WorkProgress client={client} />
        <Problem error={error} />
        {playback.review && <p class="summary">{playback.review.summary}</p>}
        <div class="actions">
          <Button
            label="Try again from here"
            look="primary"
            icon={ICONS.retry}
            shortcut={TRY_AGAIN_KEY}
            disabled={!record.mines}
            onClick={tryAgain}
          />
          <Button label="Analyse" icon={ICONS.analysis} onClick={analyse} />
        </div>
        <Findings playback={playback} />
        {useMemo(
          () => (
            <GameFigures record={record} />
          ),
          [],
        )}
      </div>
    </div>
  );
}
