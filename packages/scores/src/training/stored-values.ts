// What training keeps can come from an imported file, so each value is checked as it is read.
import * as v from 'valibot';

const LATEST_DATE = 8.64e15;

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Epoch milliseconds. */
export const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_DATE));
