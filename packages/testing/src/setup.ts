import { afterAll } from 'vitest';
import { removeScratchFolders } from './folders.ts';

// vitest ends its workers without an exit event.
afterAll(removeScratchFolders);
