import { define, type Value } from '../message.ts';

export const cannotRead = define<{ file: Value; cause: Value }>(
  /*i18n*/ { id: 'files.cannotRead', message: 'Cannot read {file}: {cause}.' },
);
export const cannotWrite = define<{ file: Value; cause: Value }>(
  /*i18n*/ { id: 'files.cannotWrite', message: 'Cannot write {file}: {cause}.' },
);
export const theOutput = define(/*i18n*/ { id: 'files.theOutput', message: 'the output' });
export const noSuchFile = define(
  /*i18n*/ { id: 'files.noSuchFile', message: 'there is no such file or folder' },
);
export const isFolder = define(/*i18n*/ { id: 'files.isFolder', message: 'it is a folder' });
export const notInFolder = define(
  /*i18n*/ { id: 'files.notInFolder', message: 'part of the path is not a folder' },
);
export const denied = define(/*i18n*/ { id: 'files.denied', message: 'permission is denied' });
export const readOnlyDisk = define(
  /*i18n*/ { id: 'files.readOnlyDisk', message: 'the disk is read-only' },
);
export const diskFull = define(/*i18n*/ { id: 'files.diskFull', message: 'the disk is full' });
export const isInput = define(
  /*i18n*/ {
    id: 'files.isInput',
    message: 'That would overwrite the file being read. Give the output another name.',
  },
);
export const holdsGames = define<{ file: Value }>(
  /*i18n*/ {
    id: 'files.holdsGames',
    message:
      '{file} is a replay, a history or a zip. Choose another name, or add --force to replace it.',
  },
);
export const forceHelp = define(
  /*i18n*/ { id: 'files.forceHelp', message: 'allow replacing a replay or a history' },
);
