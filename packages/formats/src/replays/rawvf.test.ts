import { expect, test } from 'vitest';
import { utf8 } from '../../test/arbitraries.ts';
import { readReplay, readStats } from '../index.ts';

const HEAD = 'Width: 4\nHeight: 2\nMines: 2\nBoard:\n00*0\n000*\n';
const GAME = `RawVF_Version: Rev5\nPlayer: Zoë: the best\nTimestamp: 17.4.2018.19:45:57:5503\n${HEAD}Events:
-0.044 lc 1 1 (3 14)
0.000 lr (3 14)
0.000 start
number0 1 1
0.50 mv (-5 14) ()
1.20 rc 3 1 (40 8)
1.19 rr 3 1 (40 8) (r)
1.30 sc (20 8)
1.31 lr (20 8)
2.5 lc 4 1
2.61 lr 4 1
won
3.00 lc (1 1)
3.10 lr (1 1)
`;
const FIGURES = { won: true, timeMs: 2610, left: 2, right: 1, double: 1, player: 'Zoë: the best' };

test.each([
  utf8(GAME),
  utf8(`\ufeff${GAME.replaceAll('\n', ' \r\n\r\n')}`),
  utf8(GAME.replaceAll('\n', '\r')),
  utf8(GAME.replace('Events:\n', '').replace('RawVF_Version: Rev5', 'Notes from a friend')),
  utf8(GAME.replace(/^(?!Player).*/gm, (line) => `  ${line.toUpperCase().replaceAll(' ', ' \t')}`)),
  utf8(GAME.replace(/^(-?\d)\./gm, '$1,')),
  Buffer.from(GAME, 'latin1'),
  Buffer.from(`\ufeff${GAME}`, 'utf16le'),
])('is read as saved in way %#', (bytes) => {
  expect(readStats(bytes, 'game.txt')).toMatchObject({ ...FIGURES, date: '2018-04-17T19:45:57' });
});

test('the track stops with the game, and its time never steps back', () => {
  const { steps } = readReplay(utf8(GAME)).record.pointer!;
  expect(steps.map(([timeMs]) => timeMs)).toEqual([
    -44, 0, 500, 1200, 1200, 1300, 1310, 2500, 2610,
  ]);
  expect(steps[2]).toEqual([500, 'mv', -5, 14]);
});

test('an unfinished game lasts until its last whole event', () => {
  const cut = `${HEAD}5.0 lc (1 1)\n5.1 lr (1 1)\n7.1 mv (2 2)\n9.0 lc 4 1`;
  expect(readStats(utf8(cut))).toMatchObject({ won: false, timeMs: 2000, left: 1 });
});

test('marks are switched by the header and by events, and cells take their stated size', () => {
  const flags = (header, first) => {
    const clicks = '0 rc (50 8)\n0 rr (50 8)\n'.repeat(3);
    return readReplay(utf8(`SquareSize: 24\n${header}\n${HEAD}${first}\n${clicks}`)).record.moves;
  };
  expect(flags('', '').map(({ x }) => x)).toEqual([2, 2, 2]);
  expect(flags('QuestionMarks: on', '')).toHaveLength(2);
  expect(flags('', '0.0 mt')).toHaveLength(2);
  expect(flags('Marks: On', '0.0 mt (1 1)')).toHaveLength(3);
});

test.each([
  ['1700000000', '2023-11-14T22:13:20.000Z'],
  ['2021-05-23T17:55:44+02:00', '2021-05-23T15:55:44.000Z'],
  ['2021/05/23 17:55:44', '2021-05-23T17:55:44'],
  ['some day', null],
])('the timestamp %s is %s', (stamp, date) => {
  expect(readStats(utf8(`Timestamp: ${stamp}\n${HEAD}`)).date).toBe(date);
});

test.each([
  [HEAD.replace('Height: 2\n', ''), '"Height:"'],
  [HEAD.replace('Width: 4', 'Width: 99999'), '2 to 1000'],
  [HEAD.replace('Mines: 2', 'Mines: 3'), 'states 3 mines'],
  [HEAD.replace('000*', '00*'), 'Row 2'],
  [HEAD.replace('000*', ''), 'cut short'],
  ['RawVF_Version: Rev6\nWid', 'no "Board:" line'],
  [`Level: Marathon\n${HEAD}`, 'other rules'],
  [`${HEAD}0000\n`, 'more than the 2 rows'],
])('refuses %j', (text, reason) => {
  expect(() => readReplay(utf8(text))).toThrow(new RegExp(`RAWVF.*${reason}`));
});
