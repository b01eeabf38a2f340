import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PATTERNS } from '@minesweeper/core';
import { formatterFor, PSEUDO_LANGUAGE } from '@minesweeper/messages';
import { langHelp, unknown } from '@minesweeper/messages/languages';
import { builtCommand, escapedWords, runCommand, scratchFolder } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { hasTmux, openShell } from './real-terminal.ts';

const catalogue = (tag: string) =>
  JSON.parse(readFileSync(join(dirname(builtCommand), `locales/${tag}.json`), 'utf8'));
const german = formatterFor('de', catalogue('de'));
const chinese = formatterFor('zh-Hans', catalogue('zh-Hans'));
const helpIn = (format: typeof german) => format(langHelp());
const GERMAN_SYSTEM = { LANGUAGE: '', LC_ALL: 'de_DE.UTF-8' };

describe('choosing the language', () => {
  it.each([
    [['--lang', 'de', 'stats', '--help']],
    [['scores', 'games', '--lang=de-AT', '--help']],
    [['--help', '--lang', 'DE']],
  ])('%j is in German, even in a pipe', (args) => {
    expect(helpIn(german)).not.toContain('language');
    expect(runCommand(args).stdout).toContain(helpIn(german));
  });

  it('keeps a pipe in English whatever the system and the setting say, and opens no database', () => {
    const home = scratchFolder();
    expect(runCommand(['--help'], { home, env: GERMAN_SYSTEM }).stdout).toContain('the language');
    expect(existsSync(join(home, 'minesweeper.db'))).toBe(false);
    expect(runCommand(['config', 'language', 'de'], { home }).status).toBe(0);
    expect(runCommand(['--help'], { home }).stdout).toContain('the language');
  });

  it('keeps JSON in English even with --lang', () => {
    const run = (...more: string[]) =>
      runCommand(['analyze', '-', '--json', '--mines', '1', ...more], { input: '1*\n**\n' });
    const plain = run();
    expect(plain.stdout).toContain('guess');
    expect(run('--lang', PSEUDO_LANGUAGE)).toEqual(plain);
  });

  it('lists the languages for an unknown tag', () => {
    const { status, stderr } = runCommand(['--lang', 'tlh']);
    const tags = 'en, zh-Hans, ja, es, de, ru and pt-BR';
    expect(status).toBe(2);
    expect(stderr).toContain(formatterFor('en')(unknown({ tag: 'tlh', tags })));
  });

  it.skipIf(!hasTmux)('follows the system in a terminal, until the player chooses', async () => {
    const shell = await openShell({ subcommand: '', columns: 200, rows: 60 });
    const onSystem = 'LANGUAGE= LC_ALL=de_DE.UTF-8 ./game';
    shell.run(`${onSystem} config --help`);
    await shell.sees(helpIn(german));
    shell.run(`./game config language zh-Hans; ${onSystem} config --help`);
    await shell.sees(helpIn(chinese));
  });
});

describe('in the pseudo-language', () => {
  const inPseudo = (args: string[], input?: string, home?: string) => {
    const { stdout, stderr } = runCommand([...args, '--lang', PSEUDO_LANGUAGE], { input, home });
    return stdout + stderr;
  };

  it('the console game takes English commands, and words everything through the catalogue', () => {
    const home = scratchFolder();
    const typed =
      'help|hint|odds|undo|pause|new|retry|expert|daily|saved|review|scores|code|quit|flag|chord|figures|insights|position|lesson';
    const lines = [
      'help',
      'E5',
      'flag Z9',
      'hint',
      'hint',
      'hint',
      'odds',
      'undo',
      'saved',
      'new',
      'y',
    ];
    const everyCell = [...'ABCDEFGHI'].flatMap((x) => [...'123456789'].map((y) => x + y)).join(' ');
    const input = [...lines, everyCell, 'review', 'scores', 'quit', ''].join('\n');
    const shown = [
      inPseudo(['--preset', 'beginner', '--seed', '1'], input, home),
      ...[
        ['scores'],
        ['scores', 'players'],
        ['review', 'last'],
        ['stats', 'last'],
        ['insights'],
        ['learn'],
      ].map((args) => inPseudo(args, '', home)),
    ].join('\n');
    expect(shown.length).toBeGreaterThan(5000);
    // Lessons go by the names that are typed, and `Intl` joins a list with "and".
    expect(
      escapedWords(
        shown,
        new RegExp(`\\b(${typed}|${PATTERNS.join('|')}|tutorial|clicks|last|ZiNi|and)\\b`),
      ),
    ).toEqual([]);
  });

  it.each([
    [['--bogus']],
    [['stats', '--jsno']],
    [['scroes']],
    [['convert']],
    [['--preset']],
    [['--preset', 'huge']],
    [['--mines', 'many']],
    [['complete', 'csh']],
    [['train', '--rush', '--mistakes']],
    [['config', 'a', 'b', 'c']],
  ])("commander's error for %j comes from the catalogue", (args) => {
    const shown = inPseudo(args);
    expect(shown).toMatch(/^ééŕŕóóŕ: /);
    expect(shown).not.toMatch(/Did you|Allowed|invalid/);
  });

  it('so does the help of every command, which the man page gathers', () => {
    const lines = inPseudo(['man']).split('\n');
    expect(lines.filter((line) => line.startsWith('.SS')).length).toBeGreaterThan(30);
    const descriptions = lines.filter((line) => !/^(\.|\\fB|minesweeper )/.test(line));
    expect(descriptions.filter((line) => /\b[a-z]+ [a-z]+\b/.test(line))).toEqual([]);
  });
});
