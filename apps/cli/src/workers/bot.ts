// The process of a bot that is being watched. The bot runs on a second thread, so that the first
// still notices when the game has gone. It answers once when loaded, and then once for each turn.
import {
  isMainThread,
  parentPort,
  Worker,
  workerData,
  type MessagePort,
} from 'node:worker_threads';
import { endWithParent, explain, titleOf } from '@minesweeper/arena';
import { MinesweeperError } from '@minesweeper/core';
import { botEnded } from '@minesweeper/messages/tui';
import { botOf, type Bot, type BotTurn } from '@minesweeper/play';
import { botFor } from '../arena/bot-option.ts';
import type { BotReply, BotSource } from '../game/watched-bot.ts';

function relay(source: BotSource): void {
  const send = (reply: BotReply): void => void process.send?.(reply, undefined, {}, () => {});
  const thread = new Worker(new URL(import.meta.url), { workerData: source });
  process.on('message', (turn) => thread.postMessage(turn));
  thread.on('message', send);
  thread.on('error', (error) => send(failure(error)));
  thread.on('exit', () => send({ code: 'player-failed', reason: botEnded() }));
}

function play({ file, isSeeded }: BotSource, port: MessagePort): void {
  const loaded: Promise<Bot> = botFor(file).then((make) => {
    // The boards' seed would tell the bot the mines. Any fixed seed makes its play repeat.
    const player = make({ seed: isSeeded ? 'game 1' : undefined });
    return botOf(player, titleOf(file, player));
  });
  const reply = (answer: Promise<unknown>): void =>
    void answer
      .then((answer) => ({ answer }), failure)
      .then((message) => port.postMessage(message));
  reply(loaded.then(({ name }) => name));
  port.on('message', (turn: BotTurn) =>
    reply(loaded.then((bot) => bot.move(turn, new AbortController().signal))),
  );
}

function failure(error: unknown): BotReply {
  return {
    code: error instanceof MinesweeperError ? error.code : 'player-failed',
    reason: explain(error),
  };
}

if (isMainThread) {
  endWithParent();
  process.once('message', relay);
} else {
  play(workerData as BotSource, parentPort as MessagePort);
}
