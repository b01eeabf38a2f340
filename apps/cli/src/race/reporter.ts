import { format } from '@minesweeper/messages';
import { standingsTable, verdictOf, type OnlineServer } from '@minesweeper/play/online';
import type { RaceView } from '@minesweeper/protocol';
import { columnsOf, worded } from '../console/printer.ts';
import { jsonText } from '../shell/output.ts';

/** Prints the two things that a script wants from a race: its link, and its result. */
export interface Reporter {
  seated(code: string): void;
  over(view: RaceView): void;
}

function print(...lines: string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
}

export function jsonReporter(server: OnlineServer): Reporter {
  return {
    seated: (code) => print(jsonText({ type: 'race', code, link: server.linkTo(code) })),
    over: ({ standings }) => print(jsonText({ type: 'result', standings })),
  };
}

export function textReporter(server: OnlineServer): Reporter {
  return {
    seated: (code) => print(server.linkTo(code)),
    over(view) {
      const { head, rows } = standingsTable(view);
      const cells = rows.map((row) => row.map(({ text }) => worded(text)));
      print(worded(verdictOf(view)), ...columnsOf([head.map(format), ...cells]));
    },
  };
}
