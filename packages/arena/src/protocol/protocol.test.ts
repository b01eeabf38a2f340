import { PassThrough } from 'node:stream';
import { BOT_NAMES, createBot } from '@minesweeper/bots';
import { Command, Game, Player, RandomGridGenerator, type BoardView } from '@minesweeper/core';
import { drawGrid } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import type { BotMaker } from '../loading/load-bot.ts';
import { botSeedOf, parseAnswer } from './messages.ts';
import { ProtocolPlayer, type BotLine } from './protocol-player.ts';
import { serveBot } from './serve-bot.ts';

function lineTo(makeBot: BotMaker): BotLine {
  const input = new PassThrough({ objectMode: true });
  const answers = serveBot(makeBot, input);
  const tell = (message: unknown) => void input.write(JSON.stringify(message));
  return { tell, ask: async (message) => (tell(message), (await answers.next()).value as string) };
}

const grid = drawGrid('m...', '....', '..m.', '....');

describe('the referee', () => {
  it('applies a batch in order, passes over what changes nothing, and stops at the end', async () => {
    const answers = [
      '{"commands":[["open",1,0],["open",1,0],["open",9,9],["flag",0,0],["open",0,0],["open",0,1]]}',
      '{"commands":[["unflag",0,0]],"note":"ignored"}\r\n',
      '{"commands":[["open",2,2],["open",3,3]]}',
    ];
    const heard: unknown[] = [];
    const tell = (message: unknown) => void heard.push(JSON.parse(JSON.stringify(message)));
    const line: BotLine = { tell, ask: async (message) => (tell(message), answers.shift()!) };
    const options = { start: { x: 3, y: 0 } };
    const { record } = await new Game(grid, new ProtocolPlayer(line, 5), options).play();

    expect(record.moves.map((move) => String(Command.from(move)))).toEqual([
      'open B1',
      'flag A1',
      'open A2',
      'unflag A1',
      'open C3',
    ]);
    expect(heard).toEqual([
      {
        type: 'start',
        width: 4,
        height: 4,
        mines: 2,
        firstMove: 'any',
        cascade: true,
        start: [3, 0],
        game: 5,
      },
      { type: 'turn', opened: [] },
      { type: 'turn', opened: JSON.parse('[[1,0,1],[0,1,1]]') },
      { type: 'turn', opened: [] },
      { type: 'end', won: false },
    ]);
  });

  it('removes a flag that a person left in the way of an open', async () => {
    const line: BotLine = { tell() {}, ask: async () => '{"commands":[["open",0,0]]}' };
    const player = new ProtocolPlayer(line, 1);
    const from = {
      ...new Game(grid, player).record(),
      moves: [{ action: 'flag', x: 0, y: 0, timeMs: 0 } as const],
    };
    const { record } = await new Game(grid, player, { from }).play();
    expect(record.moves.map(({ action }) => action)).toEqual(['flag', 'unflag', 'open']);
  });

  it.each([
    '',
    'open 0 0',
    'null',
    '{"commands":[]}',
    '{"commands":["open",0,0]}',
    '{"commands":[["dig",0,0]]}',
    '{"commands":[["open",0]]}',
    '{"commands":[["open","0",0]]}',
    '{"commands":[["open",0.5,0]]}',
    '{"commands":[["open",-1,0]]}',
  ])('takes %j for nonsense', (line) => {
    expect(() => parseAnswer(line)).toThrow('Expected an answer like');
  });
});

describe('a Player behind the protocol', () => {
  it.each(BOT_NAMES)('%s makes the moves that it makes in a Game of its own', async (name) => {
    const line = lineTo((options) => createBot(name, options));
    for (let game = 1; game <= 12; game++) {
      const rules = { firstMove: game % 3 ? 'safe' : 'opening', cascade: game % 4 > 0 } as const;
      const play = (player: Player) => {
        const generator = new RandomGridGenerator({ width: 10, height: 7, mines: 12 }, game);
        return new Game(generator, player, { rules, clock: () => 0 }).play();
      };
      const direct = await play(createBot(name, { seed: botSeedOf(game) }));
      expect((await play(new ProtocolPlayer(line, game))).record).toEqual(direct.record);
    }
  });

  it('sees its flags, and no change after a refused command', async () => {
    const { open, flag, unflag, chord } = Command;
    const sights = async (wrap: (player: Player) => Player) => {
      const script = [flag(0, 0), flag(0, 0), flag(7, 7), open(0, 0), open(1, 0), flag(1, 0)];
      script.push(unflag(3, 3), flag(3, 3), unflag(3, 3), chord(1, 0), open(2, 2));
      const seen: unknown[] = [];
      class Scripted extends Player {
        nextCommand(view: BoardView) {
          seen.push([view.toPosition(), view.changed, view.minesLeft]);
          return script.shift()!;
        }
      }
      await new Game(grid, wrap(new Scripted())).play();
      return seen;
    };
    const remote = (player: Player) =>
      new ProtocolPlayer(
        lineTo(() => player),
        1,
      );
    expect(await sights(remote)).toEqual(await sights((player) => player));
  });

  const start = '{"type":"start","width":2,"height":2,"mines":3}';

  it.each([
    ['Line 1: Expected a start, turn or end', ['hello']],
    ['Line 2: A turn came before', ['', '{"type":"turn","opened":[]}']],
    ['Line 1: A board cannot be 2000x2', [start.replace('2', '2000')]],
    ['Line 1: The start is off the board', [start.replace('}', ',"start":[2,0]}')]],
    ['Line 2: The cell (2, 0) is not on', [start, '{"type":"turn","opened":[[2,0,1]]}']],
    ['Line 2: A turn came after', [start, '{"type":"turn","opened":[[0,0,3]]}']],
  ])('refuses a referee with "%s"', async (message, lines) => {
    await expect(serveBot(() => createBot('simple'), lines).next()).rejects.toThrow(message);
  });
});
