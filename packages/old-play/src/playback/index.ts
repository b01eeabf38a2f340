export * from './figure-texts.ts';
export * from './playback-keys.ts';
export * from './playback.ts';
export * from './review-text.ts';
