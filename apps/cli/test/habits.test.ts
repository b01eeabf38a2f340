import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { builtCommand, runCommand, scratchFolder } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';

describe('config', () => {
  it('keeps a value and a key, shows them, and goes back to the default', () => {
    const home = scratchFolder();
    const config = (...words: string[]) => runCommand(['config', ...words], { home }).stdout;
    config('noGuess', 'on');
    config('keys.flag', 'x f5');
    expect(JSON.parse(config('--json'))).toMatchObject({
      noGuess: true,
      holdMs: 300,
      'keys.flag': 'x F5',
    });
    config('--reset', 'keys');
    expect(config('keys.flag')).toBe('f\n');
  });

  it.each([
    ['colours pink', '"auto", "dark", "light" or "none"'],
    ['keys.flag z', 'it is for "Undo"'],
    ['keys.flag Escape', 'cannot be bound'],
    ['mines 500', 'from 1 to 80 mines'],
    ['constructor 1', 'no setting "constructor"'],
  ])('refuses %s', (words, reason) => {
    const { status, stderr } = runCommand(['config', ...words.split(' ')]);
    expect(status).not.toBe(0);
    expect(stderr).toContain(reason);
  });
});

describe('complete', () => {
  it.each([
    ['scores ga', ['games']],
    ['tui --preset exp', ['expert']],
    ['config colours l', ['light']],
  ])('finishes "%s"', (words, expected) => {
    const { stdout } = runCommand(['complete', '--', ...words.split(' ')]);
    expect(stdout.match(/^.*(?=\t)/gm)).toEqual(expected);
  });

  it.skipIf(spawnSync('fish', ['--version']).error)('gives fish options and files', () => {
    const folder = scratchFolder();
    symlinkSync(builtCommand, join(folder, 'minesweeper'));
    writeFileSync(join(folder, 'game.avf'), '');
    const script =
      'minesweeper complete fish | source; complete -C "minesweeper review ga"; complete -C "minesweeper tui --asc"';
    const env = { ...process.env, HOME: folder, PATH: `${folder}:${process.env.PATH}` };
    const { stdout } = spawnSync('fish', ['--no-config', '-c', script], {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
    expect(stdout).toMatch(/^game\.avf.*\n--ascii\t/);
  });
});

it('has a man page in the package, with every subcommand and its options', () => {
  const root = dirname(dirname(builtCommand));
  const file = join(root, JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).man[0]);
  expect(existsSync(file)).toBe(true);
  const page = readFileSync(file, 'utf8').replaceAll('\\-', '-');
  const commands = runCommand(['--help'])
    .stdout.split('Commands:')[1]
    .match(/(?<=^ {2})(?!help)\w+/gm)!;
  expect(commands.filter((name) => !page.includes(`.SS minesweeper ${name} `))).toEqual([]);
  const options = runCommand(['tui', '--help']).stdout.match(/(?<=^ {2})--[\w-]+/gm)!;
  expect(options.filter((option) => !page.includes(`\\fB${option}`))).toEqual([]);
});
