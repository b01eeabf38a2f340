// Ends the process with one sentence if this Node cannot run the project. The scripts import it
// before anything else, so it keeps to what every Node with ES modules has.
import { readFileSync } from 'node:fs';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

/**
 * Nothing is installed yet, so there is no library to ask. It knows the two forms that `engines` uses.
 * @param {string} version such as `22.11.0`
 */
function isSupported(version) {
  const [major, minor] = version.split('.').map(Number);
  return engines.node.split('||').some((range) => {
    const [least, leastMinor = 0] = range.match(/\d+/g).map(Number);
    return major === least ? minor >= leastMinor : major > least && range.includes('>=');
  });
}

if (!isSupported(process.versions.node)) {
  const wanted = engines.node.split('||').map((range) =>
    range
      .trim()
      .replace(/^\^((\d+).*)/, '$1 or a later $2')
      .replace(/^>=(.*)/, '$1 or later'),
  );
  console.error(
    `Minesweeper needs Node ${wanted.join(', or ')}. This is Node ${process.versions.node}. Get a current one from https://nodejs.org.`,
  );
  process.exit(1);
}
