import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { loadBot } from './load-bot.ts';

function moduleWith(source: string, name = 'bot.mjs'): string {
  const file = join(scratchFolder(), name);
  const base = 'class Base { start() {} finish() {} }';
  const bot = 'class A extends Base { constructor(o) { super(); this.o = o; } nextCommand() {} }';
  writeFileSync(file, [base, bot, 'class B extends A {}', source].join('\n'));
  return file;
}

describe('a bot in a module', () => {
  it.each([
    ['export default B; export { A };', 'B'],
    ['export { A, Base }; export const size = 3, nothing = null, arrow = () => 1;', 'A'],
    ['export default new B();', 'B'],
    ['export const bot = new A();', 'A'],
  ])('is found in "%s"', async (source, name) => {
    expect((await loadBot(moduleWith(source)))().constructor.name).toBe(name);
  });

  it('may be TypeScript that imports more of it', async () => {
    const file = moduleWith(
      'import { Side } from "./side.js"; export default new A(await Side.Right as number);',
      'bot.ts',
    );
    writeFileSync(join(file, '../side.ts'), 'export enum Side { Left, Right }');
    expect((await loadBot(file))()).toEqual({ o: 1 });
  });

  it.each([
    ['a (1).ts', 'interface C {\n}\nconst c = ;', 'a (1).ts, line 6)'],
    ['b.ts', 'enum C {\nD }\nthrow new Error("No.");', 'b.ts, line 6)'],
  ])('in %s is refused with the line that is wrong', async (name, source, place) => {
    await expect(loadBot(moduleWith(source, name))).rejects.toThrow(place);
  });

  it('is made anew from its class, with the options', async () => {
    const make = await loadBot(moduleWith('export default A;'));
    expect(make({ seed: 's', effort: 2 })).toEqual({ o: { seed: 's', effort: 2 } });
    expect(make()).not.toBe(make());
  });

  it.each([
    ['export default Base;', 'it exports no Player'],
    ['export { A, B };', 'it exports several Players (A, B)'],
    ['throw new Error("No weights.");', 'bot.mjs: No weights.'],
  ])('is refused for "%s"', async (source, message) => {
    await expect(loadBot(moduleWith(source))).rejects.toThrow(message);
  });

  it.each([
    ['bets', 'bad-option'],
    ['./missing.js', 'bad-file'],
    ['.', 'bad-file'],
  ])('cannot be "%s"', async (name, code) => {
    const message = expect.stringContaining('random, simple');
    await expect(loadBot(name)).rejects.toMatchObject({ code, message });
  });
});
