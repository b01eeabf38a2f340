import { mkdir, readdir, readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MinesweeperError } from '@minesweeper/core';
import { listOf } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/bot-commands';
import { shown } from '../arena/wording.ts';
import { fileError } from '../shell/files.ts';
import { printLine } from '../shell/output.ts';
import { writeWholeFile } from '../shell/write-file.ts';

export type StarterLanguage = 'typescript' | 'python';

/** Copies a folder of `starters/`. In its names and its text, NAME stands for the bot's name. */
export async function writeStarter(folder: string, language: StarterLanguage): Promise<void> {
  const name = nameFor(folder, language);
  const [bot, test] =
    language === 'python' ? [`${name}.py`, `test_${name}.py`] : [`${name}.ts`, `${name}.test.ts`];
  const templates = fileURLToPath(new URL(`starters/${language}`, import.meta.url));
  const types = fileURLToPath(new URL('types', import.meta.url)).replaceAll('\\', '/');

  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw fileError('write', folder, error);
  });
  if ((await readdir(folder)).some((file) => !file.startsWith('.'))) {
    throw new MinesweeperError('bad-option', text.folderInUse({ folder }));
  }
  const files: string[] = [];
  for (const template of await readdir(templates)) {
    const file = template.replace(/\.txt$/, '').replace('NAME', name);
    const source = await readFile(join(templates, template), 'utf8');
    const values = { NAME: name, TYPES: JSON.stringify(types).slice(1, -1) };
    await writeWholeFile(
      join(folder, file),
      source.replace(/NAME|TYPES/g, (key) => values[key as 'NAME' | 'TYPES']),
    );
    files.push(file);
  }
  const commands = [
    `bot test ${test}`,
    `bot check ${bot}`,
    `arena --bot ${bot} --bot simple`,
    `tui --watch ${bot}`,
  ];
  await printLine(shown(text.created({ files: listOf(files), folder })));
  await printLine(commands.map((command) => `  minesweeper ${command}`).join('\n'));
}

/** A name that needs no quoting in a shell, and that Python can import. */
function nameFor(folder: string, language: StarterLanguage): string {
  const words =
    basename(resolve(folder))
      .replace(/\.(ts|py)$/, '')
      .normalize('NFKC')
      .match(/[\p{L}\p{Nd}]+/gu) ?? [];
  if (language === 'typescript') return words.join('-') || 'bot';
  return /^\p{L}/u.test(words.join('')) ? words.join('_') : ['bot', ...words].join('_');
}
