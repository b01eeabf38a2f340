import { DatabaseStore } from './database-store.ts';
import { MemoryDatabase } from './tables/memory-database.ts';

/** A Store that lasts as long as the process. */
export class MemoryStore extends DatabaseStore {
  constructor() {
    super(new MemoryDatabase());
  }
}
