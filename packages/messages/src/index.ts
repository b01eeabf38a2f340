export * from './format.ts';
export * from './message.ts';
