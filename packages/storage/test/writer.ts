// A window in a process of its own. It prints each id once the Store has confirmed the game.
import { writeSync } from 'node:fs';
import { messageOf } from '@minesweeper/core';
import { openNodeStore } from '../src/node/index.ts';
import { game } from './games.ts';

const [folder, first, count] = process.argv.slice(2);
const say = (line: string) => writeSync(1, `${line}\n`);

async function play() {
  say('opening');
  const store = await openNodeStore({ folder });
  try {
    for (let n = Number(first); n < Number(first) + Number(count); n++) {
      const key = `save-${n}`;
      await store.save({
        key,
        revision: 1,
        mode: { kind: 'free' },
        game: game(n, { outcome: 'unfinished' }),
      });
      await store.discard({ key, revision: 2 }, game(n));
      await store.summary();
      say(`game-${n}`);
    }
  } catch (error) {
    say(messageOf(error));
  }
  say(`holds ${(await store.entries({ limit: 1 })).total}`);
}

void play();
