// Everything that is not the game itself. It loads on demand.
import { render, type FunctionComponent, type VNode } from 'preact';
import { AnalysisBoard } from '../analysis/analysis-board.tsx';
import type { Client, PanelName } from '../client/client.ts';
import { find } from '../game/markup.ts';
import { ReviewScreen } from '../review/review-screen.tsx';
import { Scores } from '../scores/scores.tsx';
import { adoptStyle } from '../style/adopt-style.ts';
import { Boards } from './boards.tsx';
import { Bots } from './bots.tsx';
import { Dialog, type PanelProps } from './dialog.tsx';
import { DuelForm, DuelResultTable } from './duel.tsx';
import { Help } from './help.tsx';
import styles from '../style/on-demand.css?inline';
import { Menu } from './menu.tsx';
import { Open } from './open.tsx';
import { Settings } from './settings.tsx';
import { Share } from './share.tsx';

adoptStyle(styles);

const PANELS: Record<PanelName, [title: string, FunctionComponent<PanelProps>, size?: string]> = {
  menu: ['Menu', Menu, 'wide'],
  help: ['Help', Help, 'wide'],
  settings: ['Settings', Settings],
  boards: ['Pick a board', Boards],
  duel: ['Duel', DuelForm],
  code: ['Share this board', Share],
  bots: ['Let a bot play', Bots],
  open: ['Open a code or file', Open],
  scores: ['Scores', Scores, 'wide tall'],
  review: ['Review', ReviewScreen, 'full'],
  analysis: ['Analysis board', AnalysisBoard, 'full'],
};

export function drawPanels(client: Client): void {
  const { screen, session } = client;
  const result = session.duel?.result;
  render(result && <DuelResultTable result={result} />, find('#duel'));
  // By its key, each screen gets a new dialog, and so starts with fresh state and focus.
  render(screen && <Panel key={screen} client={client} screen={screen} />, find('#panel'));
}

function Panel(props: PanelProps): VNode {
  const [title, Contents, size] = PANELS[props.screen.name];
  return (
    <Dialog {...props} title={title} size={size}>
      <Contents {...props} />
    </Dialog>
  );
}
