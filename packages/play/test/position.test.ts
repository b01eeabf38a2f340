import { drawGrid } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { duel, givenBoard } from '../src/index.ts';
import { openWindow } from './window.ts';

const position = { width: 5, height: 4, mines: 3, rows: ['*****', '111**', '001**', '001**'] };

async function playing() {
  const grid = drawGrid('m...m', '.....', '...m.', '.....');
  return (await openWindow({ boards: givenBoard({ grid }, 'board') })).do('A4');
}

describe('showing a position', () => {
  it('costs nothing, and tells only what the player sees', async () => {
    const window = await (await playing()).do('position');
    expect(window.state.report).toEqual({ type: 'position', position, isRanked: true });
    expect(window.state.assisted).toBe(false);
  });

  it.each(['odds', 'hint'] as const)('counts its %s as help, whatever the flags', async (kind) => {
    const window = await playing();
    const other = { ...position, rows: position.rows.with(0, '*1***') };
    await window.do({ type: 'study', position: other, kind });
    expect(window.state.assisted).toBe(false);
    await window.do({ type: 'flag', cell: { x: 0, y: 0 } }, { type: 'study', position, kind });
    expect(window.said()).toMatch('now counts as assisted');
    expect((await window.store.saves())[0].game!.assists).toEqual([kind]);
  });

  it('is refused until a duel is over, since the other player may get the same board', async () => {
    const window = await (
      await openWindow()
    ).do({ type: 'enter', mode: duel({ players: ['Al', 'Bo'] }) }, 'resume');
    await (await window.begin()).do('position');
    await (await window.lose()).do('position');
    expect(window.state.report).toBeUndefined();
  });
});
