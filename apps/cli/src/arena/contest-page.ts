import type { Standing } from '@minesweeper/arena';
import { language, type Value } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/arena';
import {
  describeRun,
  hasSharedPlace,
  percent,
  placeOf,
  ranking,
  rateCells,
  rateTitles,
  shown,
} from './wording.ts';

const STYLE = `
:root { color-scheme: light dark; --bar: #7db2f0; --top: #f2c14e; --line: #8885; }
@media (prefers-color-scheme: dark) { :root { --bar: #2f6db5; --top: #a87a0b; } }
body { font: clamp(1rem, 1.5vw, 1.6rem) / 1.4 system-ui, sans-serif; max-width: 62em; margin: 0 auto; padding: 1em; }
h1 { margin: 0.2em 0; }
p, dd, dt { overflow-wrap: anywhere; }
.chart { display: grid; grid-template-columns: auto fit-content(35%) 1fr auto; gap: 0.4em 0.8em; align-items: center; margin: 1.5em 0; }
.chart > :nth-child(4n + 1), .chart > :nth-child(4n) { text-align: right; font-weight: 600; }
.chart, table { font-variant-numeric: tabular-nums; }
.name { overflow-wrap: anywhere; }
.track { position: relative; height: 1.6em; border-right: 1px solid var(--line); background: linear-gradient(to right, var(--line) 1px, transparent 0) 0 0 / 25% 100%; }
.bar { height: 100%; background: var(--bar); border-radius: 0 0.2em 0.2em 0; print-color-adjust: exact; }
.first { background: var(--top); }
.interval { position: absolute; top: 25%; height: 50%; box-sizing: border-box; border-inline: 2px solid; background: linear-gradient(currentColor 0 0) center / 100% 2px no-repeat; print-color-adjust: exact; }
.figures { overflow-x: auto; font-size: 0.85em; }
table { border-collapse: collapse; width: 100%; }
th, td { padding: 0.3em 0.6em; text-align: right; white-space: nowrap; border-bottom: 1px solid var(--line); }
tr > :nth-child(2) { text-align: left; white-space: normal; overflow-wrap: anywhere; min-width: 9em; }
dt { font-weight: 600; margin-top: 0.5em; }
dd { margin: 0; font-size: 0.85em; }`;

/** One file with no script, which shows the ranking as a chart and as a table. */
export function contestPage(standings: readonly Standing[]): string {
  const ranked = ranking(standings);
  const titles = [text.place(), ...rateTitles()].map((title) => tag('th', title));
  const rows = ranked.map((row) =>
    [placeOf(row, ranked), ...rateCells(row)].map((cell) => tag('td', cell)).join(''),
  );
  const dropped = standings.flatMap(({ bot, dropped }) =>
    dropped ? tag('dt', bot) + tag('dd', dropped) : [],
  );
  return [
    '<!doctype html>',
    `<html lang="${escaped(language())}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    tag('title', text.contestTitle()),
    `<style>${STYLE}</style>`,
    '<main>',
    tag('h1', text.contestTitle()),
    tag('p', describeRun(standings)),
    // The table says all that the chart does, so a screen reader needs only that.
    '<div class="chart" aria-hidden="true">',
    ...ranked.map((row) => chartRow(row, ranked)),
    '</div>',
    tag('p', text.chartNote()),
    hasSharedPlace(ranked) ? tag('p', text.sharedPlaces()) : '',
    `<div class="figures" tabindex="0"><table><thead><tr>${titles.join('')}</tr></thead><tbody>`,
    ...rows.map((cells) => `<tr>${cells}</tr>`),
    '</tbody></table></div>',
    dropped.length > 0 ? `${tag('h2', text.droppedTitle())}<dl>${dropped.join('\n')}</dl>` : '',
    '</main>\n</html>\n',
  ].join('\n');
}

function chartRow(standing: Standing, ranked: readonly Standing[]): string {
  const {
    bot,
    place,
    winRate,
    interval: [low, high],
  } = standing;
  return `${tag('div', placeOf(standing, ranked))}<div class="name">${escaped(bot)}</div>
<div class="track"><div class="bar${place === 1 ? ' first' : ''}" style="width: ${cssShare(winRate)}"></div>
<div class="interval" style="left: ${cssShare(low)}; width: ${cssShare(high - low)}"></div></div>
${tag('div', percent(winRate))}`;
}

function cssShare(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

function tag(name: string, content: Value): string {
  return `<${name}>${escaped(content)}</${name}>`;
}

function escaped(value: Value): string {
  return shown(value).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
