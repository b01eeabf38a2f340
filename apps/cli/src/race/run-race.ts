import * as text from '@minesweeper/messages/online';
import type { ModeStarter } from '@minesweeper/play';
import { OnlineServer, race, ranked, type RaceOptions } from '@minesweeper/play/online';
import { RemoteRace } from '@minesweeper/protocol/client';
import { timeText } from '@minesweeper/scores';
import { botFor } from '../arena/bot-option.ts';
import { worded } from '../console/printer.ts';
import { runConsole, type ConsoleOptions } from '../console/run-console.ts';
import { sessionSetupOf, type SessionSetup } from '../game/session-setup.ts';
import { exitSoon } from '../shell/failure.ts';
import { printJson, printLine } from '../shell/output.ts';
import { raceBot, rankBot } from './bot-race.ts';
import { planOf, type Plan, type RaceFlags } from './flags.ts';
import { jsonReporter, textReporter, type Reporter } from './reporter.ts';
import { signIn } from './sign-in.ts';

export async function runRace(link: string | undefined, flags: RaceFlags): Promise<void> {
  const setup = await sessionSetupOf({ cascade: true, guess: true, name: flags.name }, 'beginner');
  try {
    const { store } = setup.options;
    const plan = await planOf(store, link, flags);
    const server = await OnlineServer.open(store, plan.address);
    await (flags.bot
      ? runBot(server, plan, flags, flags.bot)
      : runPerson(server, plan, flags, setup));
  } finally {
    await setup.close();
    // A bot's module may have left timers or sockets open.
    if (flags.bot) exitSoon();
  }
}

function codeOf(plan: Plan): string | undefined {
  return 'entry' in plan && typeof plan.entry === 'string' ? plan.entry : undefined;
}

async function runBot(
  server: OnlineServer,
  plan: Plan,
  flags: RaceFlags,
  bot: string,
): Promise<void> {
  const makeBot = await botFor(bot);
  const player = await signIn(server, flags, codeOf(plan));
  if ('entry' in plan) {
    return raceBot(player, makeBot, plan.entry, (flags.json ? jsonReporter : textReporter)(server));
  }
  const { game, end } = await rankBot(player, makeBot, plan.level);
  const { state, timeMs } = end;
  await (flags.json
    ? printJson({ type: 'game', game, won: state === 'won', timeMs })
    : printLine(
        worded(text.botResult({ name: player.name, state, time: timeText(timeMs), game })),
      ));
}

async function runPerson(
  server: OnlineServer,
  plan: Plan,
  flags: RaceFlags,
  setup: SessionSetup,
): Promise<void> {
  const code = codeOf(plan);
  // A mistyped link should cost no sign-up.
  if (code) await server.api.race(code);
  if (flags.watch && code && (flags.json || !process.stdin.isTTY)) {
    const reporter = (flags.json ? jsonReporter : textReporter)(server);
    reporter.seated(code);
    return reportResult(server, code, reporter);
  }
  if ('level' in plan) return playOnConsole(setup, ranked(await signIn(server, flags), plan.level));
  const player = flags.watch ? undefined : await signIn(server, flags, code);
  await (flags.json
    ? raceForScript(server, (options) => race(player ?? server, plan.entry, options), setup)
    : playOnConsole(setup, race(player ?? server, plan.entry)));
  await player?.collectGames();
}

/** The board goes to stderr, so that stdout holds only JSON, and the command ends with the race. */
async function raceForScript(
  server: OnlineServer,
  starter: (options: RaceOptions) => ModeStarter,
  setup: SessionSetup,
): Promise<void> {
  const reporter = jsonReporter(server);
  const over = new AbortController();
  let seatedIn: string | undefined;
  const mode = starter({
    onPlace(code) {
      seatedIn = code;
      if (code) reporter.seated(code);
    },
    onOver(view) {
      reporter.over(view);
      over.abort();
    },
  });
  await playOnConsole(setup, mode, { output: process.stderr, signal: over.signal });
  // A script's input may end long before the others have finished.
  const ranOut = !over.signal.aborted && !process.stdin.isTTY && !process.exitCode;
  if (ranOut && seatedIn) await reportResult(server, seatedIn, reporter);
}

async function reportResult(server: OnlineServer, code: string, reporter: Reporter): Promise<void> {
  const connection = await server.connect();
  try {
    const watched = await RemoteRace.join(connection, code, true);
    reporter.over(await watched.until((view) => view.state === 'over' && view));
  } finally {
    connection.close();
  }
}

/** Leaves the Store open, since games are still collected after the console has ended. */
async function playOnConsole(
  setup: SessionSetup,
  mode: ModeStarter,
  options: ConsoleOptions = {},
): Promise<void> {
  const opening = [{ type: 'enter', mode } as const];
  await runConsole(
    { ...setup, opening, close: async () => {} },
    { ...options, needsOpening: 'or-fail' },
  );
}
