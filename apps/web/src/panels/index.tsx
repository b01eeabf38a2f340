// Everything that is not the game itself, in one file that loads on demand.
import type { FunctionComponent, VNode } from 'preact';
import { AnalysisBoard } from '../analysis/analysis-board.tsx';
import type { PanelName } from '../client/client.ts';
import { ReviewScreen } from '../review/review-screen.tsx';
import { Scores } from '../scores/scores.tsx';
import { Boards } from './boards.tsx';
import { Bots } from './bots.tsx';
import { Dialog, type PanelProps } from './dialog.tsx';
import { DuelForm } from './duel.tsx';
import { Help } from './help.tsx';
import { Menu } from './menu.tsx';
import { Open } from './open.tsx';
import '../forms/forms.css';
import './panels.css';
import './study.css';
import { Settings } from './settings.tsx';
import { Share } from './share.tsx';

export { DuelResultTable } from './duel.tsx';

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

export function Panel(props: PanelProps): VNode {
  const { screen } = props;
  const [title, Contents, size] = PANELS[screen.name];
  // Each screen gets a new dialog, and so starts with fresh state and focus.
  return (
    <>
      <Dialog key={screen} {...props} title={title} size={size}>
        <Contents {...props} />
      </Dialog>
    </>
  );
}
