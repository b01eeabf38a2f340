import { format, type Message } from '@minesweeper/messages';
import { learn } from '@minesweeper/messages/learning';
import { loading } from '@minesweeper/messages/tui-pages';
import type { ModeStarter } from '@minesweeper/play';
import { lesson, lessonRows, type LessonId, type LessonRow } from '@minesweeper/play/learn';
import { fitted, widthOf } from '../drawing/text.ts';
import { button } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { GAP, paragraph, type Row } from '../forms/rows.ts';

export function keyboardLesson(id: LessonId): ModeStarter {
  return lesson(id, { device: () => 'keys' });
}

/** Cells side by side in one label. Their padding does not break, since a button wraps at spaces. */
export function columnsLabel(
  cells: readonly string[],
  rows: readonly (readonly string[])[],
): string {
  const padded = cells.map((cell, i) =>
    fitted(cell, Math.max(...rows.map((row) => widthOf(row[i])))),
  );
  return padded
    .join('  ')
    .trimEnd()
    .replace(/ (?= )/g, '\u00a0');
}

/** The lessons with the player's progress. It opens on the first that is not done. */
export class LearnPage extends Page {
  protected readonly title: Message = learn();
  #lessons: readonly LessonRow[] | undefined;

  enter(): void {
    this.run(async () => {
      this.#lessons = await this.host.useStore((store) =>
        lessonRows(store, this.host.state.player),
      );
      this.focusOn(
        Math.max(
          0,
          this.#lessons.findIndex(({ isDone }) => !isDone),
        ),
      );
    });
  }

  protected rows(): Row[] {
    const lessons = this.#lessons;
    if (!lessons) return [paragraph(loading(), 'muted')];
    const cells = lessons.map(({ title, progress }) => [format(title), format(progress)]);
    let about = lessons[0].about;
    const buttons = lessons.map((row, i): Row => {
      const own = button(columnsLabel(cells[i], cells), () =>
        this.host.play({ type: 'enter', mode: keyboardLesson(row.id), keepSave: true }),
      );
      return {
        ...own,
        lines(context) {
          if (context.focused) about = row.about;
          return own.lines(context);
        },
      };
    });
    return [...buttons, GAP, { lines: (context) => paragraph(about, 'muted').lines(context) }];
  }
}
