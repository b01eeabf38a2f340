// Runs `npm test`, `npm run check` or `npm run bench`, after installing and building what is missing.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build, install, root, run } from './workspace.js';

const [task, ...rest] = process.argv.slice(2);

function benchmarks() {
  const inside = (folder) =>
    existsSync(join(root, folder))
      ? readdirSync(join(root, folder)).map((name) => join(folder, name))
      : [];
  return ['packages', 'apps']
    .flatMap(inside)
    .flatMap((workspace) => inside(join(workspace, 'bench')))
    .filter((file) => file.endsWith('.bench.ts'));
}

const tasks = {
  // Three at a time suits two cores, since the apps' tests often wait for a browser or a process.
  test() {
    run(['turbo', 'run', 'test', '--concurrency=3', '--continue', '--log-order=grouped', ...rest]);
  },
  check() {
    run(['turbo', 'run', 'lint', 'typecheck', '--concurrency=2', '--continue']);
  },
  // One at a time, so that none competes with another. Words after `--` pick files by name.
  bench() {
    for (const file of benchmarks()) {
      if (rest.length > 0 && !rest.some((word) => file.includes(word))) continue;
      console.log(`\n${file}`);
      run(['tsx', file]);
    }
  },
};

install();
build('build', 'types');
tasks[task]();
