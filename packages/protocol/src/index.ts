export * from './answers.ts';
export * from './limits.ts';
export * from './links.ts';
export * from './names.ts';
export * from './refusal.ts';
export * from './requests.ts';
