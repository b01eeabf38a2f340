export type Summary = unknown;
