export * from './leaderboard-page.ts';
export * from './online-player.ts';
export * from './online-server.ts';
export { race, type RaceEntry, type RaceOptions } from './race.ts';
export { nameOf, standingsTable, verdictOf } from './race-sheet.ts';
export { ranked } from './ranked.ts';
export * from './race-form.ts';
export { lastServer, usualName } from './remembered.ts';
