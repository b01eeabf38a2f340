import { format } from '@minesweeper/messages';
import { theRounds } from '@minesweeper/messages/console';
import * as text from '@minesweeper/messages/online';
import { jsonLinesHelp } from '@minesweeper/messages/scores-command';
import type { LeaderboardChoice } from '@minesweeper/play/online';
import {
  MAX_LEADERBOARD_PAGE,
  MAX_ROUNDS,
  MAX_SEATS,
  MEASURES,
  MIN_SEATS,
  PERIODS,
  RANKED_LEVELS,
} from '@minesweeper/protocol';
import { Argument, Option, type Command } from 'commander';
import type { RaceFlags } from '../race/flags.ts';
import { addBoardOptions, countArgument } from '../shell/board-options.ts';

/** A race's boards come from the server, always without guesses and under the usual rules. */
const NOT_FOR_RACES = [
  '--first-move',
  '--no-cascade',
  '--seed',
  '--no-guess',
  '--board',
  '--code',
  '--as',
];

function addServerOptions(command: Command): Command {
  return command
    .addOption(new Option('--server <url>', format(text.serverOption())).env('MINESWEEPER_SERVER'))
    .option('--name <name>', format(text.nameOption()))
    .option('--json', format(jsonLinesHelp()));
}

export function define(command: Command): void {
  addServerOptions(command)
    .description(format(text.about()))
    .argument('[link]', format(text.linkArgument()))
    .addOption(new Option('--new', format(text.newOption())).conflicts(['watch', 'ranked']))
    .option(
      '--seats <count>',
      format(text.seatsOption()),
      countArgument(text.theSeats(), MIN_SEATS, MAX_SEATS),
    )
    .option(
      '--rounds <count>',
      format(text.roundsOption()),
      countArgument(theRounds(), 1, MAX_ROUNDS),
    )
    .option('--bot <name>', format(text.botOption()))
    .addOption(new Option('--watch', format(text.watchOption())).conflicts(['bot', 'ranked']))
    .addOption(new Option('--ranked <level>', format(text.rankedOption())).choices(RANKED_LEVELS))
    .addOption(
      new Option('--join-key <key>', format(text.joinKeyOption())).env('MINESWEEPER_JOIN_KEY'),
    )
    .action(async (link: string | undefined, flags: RaceFlags) => {
      await (await import('../race/run-race.ts')).runRace(link, flags);
    });
  for (const option of addBoardOptions(command, 'beginner').options) {
    if (NOT_FOR_RACES.includes(option.long ?? '')) option.hideHelp();
  }

  addServerOptions(command.command('leaderboard'))
    .description(format(text.aboutLeaderboard()))
    .addArgument(
      new Argument('<table>', format(text.tableArgument())).choices([...RANKED_LEVELS, 'ratings']),
    )
    .addOption(
      new Option('--by <measure>', format(text.byOption())).choices(MEASURES).default('time'),
    )
    .addOption(
      new Option('--period <period>', format(text.periodOption()))
        .choices([...PERIODS, 'yesterday'])
        .default('all'),
    )
    .option('--bots', format(text.botsOption()))
    .option(
      '--page <n>',
      format(text.pageOption()),
      countArgument(text.thePage(), 1, MAX_LEADERBOARD_PAGE),
      1,
    )
    .action(async (table: LeaderboardChoice['table'], _, own: Command) => {
      await (await import('../race/leaderboard.ts')).printLeaderboard(table, own.optsWithGlobals());
    });

  addServerOptions(command.command('player'))
    .description(format(text.aboutPlayer()))
    .option('--transfer', format(text.transferOption()))
    .option('--recovery', format(text.recoveryOption()))
    .option('--redeem <code>', format(text.redeemOption()))
    .option('--history', format(text.historyOption()))
    .option('--delete', format(text.deleteOption()))
    .action(async (_, own: Command) => {
      await (await import('../race/player.ts')).managePlayer(own.optsWithGlobals());
    });
}
