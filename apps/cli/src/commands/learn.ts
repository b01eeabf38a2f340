import { LESSONS, parseLesson, type LessonId } from '@minesweeper/coach/lessons';
import { format } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/learning';
import { nameHelp, progressJsonHelp } from '@minesweeper/messages/training';
import { lessonRows } from '@minesweeper/play/learn';
import { Argument, type Command } from 'commander';
import { columnsOf } from '../console/printer.ts';
import { withStore } from '../history/with-store.ts';
import { asArgument } from '../shell/board-options.ts';
import { printJson, printLine } from '../shell/output.ts';
import { playerIn, practiseOnConsole } from '../training/practise-on-console.ts';
import { typedLesson } from '../training/typed-lesson.ts';

interface Flags {
  readonly name?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description(format(text.commandHelp()))
    .addArgument(
      new Argument('[lesson]', format(text.lessonHelp()))
        .choices(LESSONS)
        .argParser(asArgument(parseLesson)),
    )
    .option('--name <name>', format(nameHelp()))
    .option('--json', format(progressJsonHelp()))
    .action((id: LessonId | undefined, flags: Flags) =>
      id && !flags.json ? practiseOnConsole(typedLesson(id), flags.name) : list(id, flags),
    );
}

async function list(only: LessonId | undefined, { name, json }: Flags): Promise<void> {
  const rows = await withStore(async (store) => lessonRows(store, await playerIn(store, name)));
  if (json) {
    for (const { id, solved, exercises, isDone } of rows) {
      if (!only || id === only) await printJson({ lesson: id, solved, exercises, done: isDone });
    }
    return;
  }
  const lines = columnsOf(
    rows.map(({ id, title, progress }) => [id, format(title), format(progress)]),
  );
  const lesson = rows.find(({ isDone }) => !isDone)?.id ?? LESSONS[0];
  await printLine([...lines, '', format(text.listHint({ lesson }))].join('\n'));
}
