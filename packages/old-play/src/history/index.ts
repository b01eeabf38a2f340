export * from './export.ts';
export * from './import.ts';
export { HISTORY_HEADER } from './header.ts';
