export { lossByReplacing } from './backup.ts';
export * from './export.ts';
export {
  contentsOf,
  importGames,
  importText,
  type ImportCounts,
  type ImportOptions,
} from './import.ts';
export { fileSources, isZip, sourcesInZip, type ImportSource } from './sources.ts';
export { fingerprintsOf } from '../tables/fingerprint.ts';
export { isHistory } from './read-games.ts';
