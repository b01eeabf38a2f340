// The ways from a game to a lesson. They are choices, so that every front end shows them as it is.
import * as text from '@minesweeper/messages/session';
import * as patterns from '@minesweeper/messages/patterns';
import type { Store } from '@minesweeper/storage';
import type { Choice } from '../modes/mode.ts';
import type { Parts } from './parts.ts';

/** Someone who has neither begun a game nor finished the tutorial. */
export async function isNewcomer(store: Store): Promise<boolean> {
  return (await store.players()).length === 0 && (await store.saves()).length === 0;
}

export function lessonLinks({
  services: { options, advice },
  games,
  offersTutorial,
}: Parts): Choice[] {
  const { lesson } = options;
  if (!lesson) return [];
  const pattern = advice.hint?.pattern;
  if (pattern && games.current.host.record()) {
    const label = text.lessonLink({ title: patterns.name({ pattern }) });
    return [
      {
        id: 'lesson',
        label,
        key: 'e',
        action: { type: 'enter', mode: lesson(pattern), keepSave: true },
      },
    ];
  }
  if (!offersTutorial || games.gameNumber > 1 || games.current.host.started) return [];
  return [
    {
      id: 'tutorial',
      label: text.tutorialOffer(),
      key: 't',
      action: { type: 'enter', mode: lesson('tutorial') },
    },
  ];
}
