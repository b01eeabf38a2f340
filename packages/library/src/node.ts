// `minesweeper/node`: the Store on disk, which the `minesweeper` command uses too.
export { openNodeStore, type NodeStore, type NodeStoreOptions } from '@minesweeper/storage/node';
