// The thread of a bot that is being watched. It answers once when loaded, and then once for each turn.
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { MinesweeperError, reasonOf } from '@minesweeper/core';
import { botOf, type Bot, type BotTurn } from '@minesweeper/play';
import { botFor } from '../arena/bot-option.ts';
import type { BotReply, BotSource } from '../game/thread-bot.ts';

const port = parentPort as MessagePort;
const { file, seed } = workerData as BotSource;
const loaded: Promise<Bot> = botFor(file).then((make) => botOf(make({ seed })));

function reply(answer: Promise<unknown>): void {
  void answer
    .then(
      (answer): BotReply => ({ answer }),
      (error: unknown): BotReply => ({
        code: error instanceof MinesweeperError ? error.code : 'player-failed',
        reason: reasonOf(error),
      }),
    )
    .then((message) => port.postMessage(message));
}

reply(loaded.then(({ name }) => name));
port.on('message', (turn: BotTurn) =>
  reply(loaded.then((bot) => bot.move(turn, new AbortController().signal))),
);
