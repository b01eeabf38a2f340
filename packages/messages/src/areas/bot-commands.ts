import { define, type Value } from '../message.ts';

export const about = define(
  /*i18n*/ {
    id: 'bot-commands.about',
    message: 'a bot that speaks the bot protocol on stdin and stdout; also new, check and test',
  },
);
export const nameHelp = define<{ bots: Value }>(
  /*i18n*/ { id: 'bot-commands.nameHelp', message: "{bots}, or a bot's file" },
);
export const aboutNew = define(
  /*i18n*/ { id: 'bot-commands.aboutNew', message: 'write a starter bot and its test' },
);
export const folderHelp = define(
  /*i18n*/ { id: 'bot-commands.folderHelp', message: 'a new folder, which also names the bot' },
);
export const languageHelp = define(
  /*i18n*/ { id: 'bot-commands.languageHelp', message: "the bot's programming language" },
);
export const folderInUse = define<{ folder: Value }>(
  /*i18n*/ {
    id: 'bot-commands.folderInUse',
    message: '{folder} is not empty. Give the name of a new folder.',
  },
);
export const created = define<{ files: Value; folder: Value }>(
  /*i18n*/ { id: 'bot-commands.created', message: 'Wrote {files} in {folder}. Go there, and try:' },
);
export const aboutTest = define(
  /*i18n*/ {
    id: 'bot-commands.aboutTest',
    message: "run a bot's test, written in TypeScript, JavaScript or Python",
  },
);
export const testFileHelp = define(
  /*i18n*/ { id: 'bot-commands.testFileHelp', message: "the test's file" },
);
export const aboutCheck = define(
  /*i18n*/ {
    id: 'bot-commands.aboutCheck',
    message: 'play a few games, and say what is wrong with a bot',
  },
);
export const checkExecHelp = define(
  /*i18n*/ {
    id: 'bot-commands.checkExecHelp',
    message: 'check a program that speaks the bot protocol',
  },
);
export const checkWhich = define(
  /*i18n*/ {
    id: 'bot-commands.checkWhich',
    message: 'Give one bot to check: a file, or --exec COMMAND.',
  },
);
/** In the findings of a check, "It" is the bot. */
export const playsBeginner = define<{ count: number; wins: Value }>(
  /*i18n*/ {
    id: 'bot-commands.playsBeginner',
    message:
      'It finishes {count, plural, one {# game} other {# games}} of Beginner, and wins {wins}.',
  },
);
export const playsOblong = define(
  /*i18n*/ {
    id: 'bot-commands.playsOblong',
    message: 'It plays a board that is wider than it is high.',
  },
);
export const playsWithoutCascade = define(
  /*i18n*/ { id: 'bot-commands.playsWithoutCascade', message: 'It plays with the cascade off.' },
);
export const beginsAtStart = define(
  /*i18n*/ {
    id: 'bot-commands.beginsAtStart',
    message: 'It begins on a cell that is marked as safe.',
  },
);
export const failsBeginner = define<{ reason: Value }>(
  /*i18n*/ { id: 'bot-commands.failsBeginner', message: 'It fails on Beginner: {reason}' },
);
export const failsOblong = define<{ reason: Value }>(
  /*i18n*/ {
    id: 'bot-commands.failsOblong',
    message:
      'It fails on a board that is wider than it is high, so check the order of x and y: {reason}',
  },
);
export const failsWithoutCascade = define<{ reason: Value }>(
  /*i18n*/ {
    id: 'bot-commands.failsWithoutCascade',
    message: 'It fails when a 0 does not open its neighbours: {reason}',
  },
);
export const failsAtStart = define<{ reason: Value }>(
  /*i18n*/ {
    id: 'bot-commands.failsAtStart',
    message: 'It fails on a board with a marked start: {reason}',
  },
);
export const ignoresStart = define(
  /*i18n*/ {
    id: 'bot-commands.ignoresStart',
    message:
      'It does not begin on the cell that is marked as safe, which loses games on shared boards. Open "start" first when it is given.',
  },
);
export const neverWins = define(
  /*i18n*/ {
    id: 'bot-commands.neverWins',
    message:
      'It won no game. To see why, add --save-lost FOLDER to an arena run, and then run "minesweeper review FOLDER".',
  },
);
/** The mark in front of a finding. */
export const level = define<{ level: string }>(
  /*i18n*/ {
    id: 'bot-commands.level',
    message: '{level, select, passed {ok} warning {warning} other {FAILED}}',
  },
);
export const ready = define<{ bot: Value }>(
  /*i18n*/ { id: 'bot-commands.ready', message: '{bot} is ready for the arena.' },
);
export const notReady = define<{ bot: Value }>(
  /*i18n*/ { id: 'bot-commands.notReady', message: '{bot} is not ready for the arena.' },
);
