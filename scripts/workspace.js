// Takes a checkout from "only Node and npm" to built. It runs before anything is installed, so it
// may import only from Node.
import './node-version.js';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Set for every child, so that the `prepare` which pnpm runs does not start all this again. */
export const NESTED = 'MINESWEEPER_SETTING_UP';

const tools = join(root, '.tools');
const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

// An outer `npm install --global` passes these down, and they would redirect our own install.
const OUTER_INSTALL = /^npm_config_(global|prefix|location|omit|include|dry_run|force)$/i;

function childEnvironment() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !OUTER_INSTALL.test(name) && name.toUpperCase() !== 'PATH',
  );
  const bins = [tools, root].map((folder) => join(folder, 'node_modules', '.bin'));
  return {
    ...Object.fromEntries(inherited),
    PATH: [...bins, process.env.PATH].join(delimiter),
    TURBO_TELEMETRY_DISABLED: '1',
    [NESTED]: '1',
  };
}

/**
 * Runs a tool in the repository root, and ends this process if it fails.
 * @param {string[]} words the command and its arguments
 * @param {{ quiet?: boolean }} options `quiet` shows the output only on failure, on stderr
 */
export function run([command, ...args], { quiet = false } = {}) {
  // Windows starts these tools through a shell, and Node warns unless that gets one whole line.
  const shell = process.platform === 'win32';
  const quoted = args.map((word) => (/^[\w=.:@/-]+$/.test(word) ? word : `"${word}"`));
  const [file, words] = shell ? [[command, ...quoted].join(' '), []] : [command, args];
  const { status, error, stdout, stderr } = spawnSync(file, words, {
    cwd: root,
    env: childEnvironment(),
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    shell,
    maxBuffer: Infinity,
  });
  if (status === 0) return;
  if (quiet) process.stderr.write(`${stdout ?? ''}${stderr ?? ''}`);
  console.error(`"${command} ${args.join(' ')}" failed${error ? `: ${error.message}` : '.'}`);
  process.exit(status ?? 1);
}

/** Does `work` unless the stamp file shows that it was done for this same `key`. */
function once(stamp, key, work) {
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === key) return;
  work();
  writeFileSync(stamp, key);
}

export function install() {
  once(join(tools, 'version'), packageManager, () => {
    console.error(`First run: installing ${packageManager} into .tools …`);
    mkdirSync(tools, { recursive: true });
    writeFileSync(join(tools, 'package.json'), '{ "private": true }\n');
    run(['npm', 'install', '--prefix=.tools', '--loglevel=error', '--no-audit', packageManager], {
      quiet: true,
    });
  });
  const lockfile = createHash('sha256').update(readFileSync(join(root, 'pnpm-lock.yaml')));
  once(join(root, 'node_modules', '.installed'), lockfile.digest('hex'), () => {
    console.error('Installing dependencies …');
    run(['pnpm', 'install', '--frozen-lockfile', '--config.confirm-modules-purge=false'], {
      quiet: true,
    });
  });
}

/** @param {string[]} tasks turbo tasks; it skips those whose inputs have not changed */
export function build(...tasks) {
  if (!existsSync(join(root, 'dist'))) console.error('Building …');
  run(['turbo', 'run', ...tasks], { quiet: true });
}
