export { MemoryStore } from './memory-store.ts';
export type * from './store.ts';
