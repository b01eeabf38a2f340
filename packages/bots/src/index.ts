export { BOT_NAMES, BOTS, createBot, type Bot, type BotOptions } from './registry.ts';
