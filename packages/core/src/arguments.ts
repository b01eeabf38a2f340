import { MinesweeperError, type ErrorCode } from './errors.ts';

/**
 * Refuses an argument of the wrong kind, which plain JavaScript can pass to the library. Only a
 * programmer meets this error, so it is not translated.
 */
export function checkArgument(
  isRight: boolean,
  code: ErrorCode,
  expected: string,
  value: unknown,
): asserts isRight {
  if (isRight) return;
  throw new MinesweeperError(code, `Expected ${expected}, but got ${kindOf(value)}.`);
}

export function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function checkOptions(options: unknown): void {
  checkArgument(isObject(options), 'bad-option', 'an object of options', options);
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'string' || typeof value === 'function') return `a ${typeof value}`;
  if (!isObject(value)) return String(value);
  const name = (value as object).constructor?.name ?? 'Object';
  return name === 'Object' ? 'another object' : `an instance of ${name}`;
}
