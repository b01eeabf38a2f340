import { spawnSync } from 'node:child_process';
import { repositoryRoot } from '@minesweeper/testing';
import { expect, test } from 'vitest';

function runOn(version: string, script: string) {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const args = ['--import', `data:text/javascript,${encodeURIComponent(pretend)}`, script];
  return spawnSync(process.execPath, args, { cwd: repositoryRoot, encoding: 'utf8' });
}

test.each(['18.20.5', '20.18.1', '21.7.3', '22.11.0'])(
  'npm start on Node %s says one sentence',
  (version) => {
    const { status, stderr } = runOn(version, 'scripts/start.js');
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^Minesweeper needs Node 20\.19.*\n$/),
    ]);
  },
);

test.each(['20.19.0', '22.12.0', '24.0.0', '26.1.0'])('Node %s is let through', (version) => {
  expect(runOn(version, 'scripts/node-version.js')).toMatchObject({ status: 0, stderr: '' });
});
