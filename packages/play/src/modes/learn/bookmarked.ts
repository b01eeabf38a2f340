import { LESSONS } from '@minesweeper/coach/lessons';
import { PATTERNS } from '@minesweeper/core';
import * as v from 'valibot';
import type { ModeStarter } from '../mode.ts';
import { lesson, type LessonOptions } from './lesson.ts';
import { mistakes } from './mistakes.ts';
import { puzzles } from './puzzles.ts';
import { rush } from './rush.ts';

const schema = v.union([
  v.object({ kind: v.literal('lesson'), id: v.picklist(LESSONS) }),
  v.object({
    kind: v.literal('puzzles'),
    theme: v.optional(v.picklist(PATTERNS)),
    code: v.optional(v.string()),
    daily: v.optional(v.boolean()),
  }),
  v.object({ kind: v.picklist(['rush', 'mistakes']) }),
]);

/** The lesson or the training that a `state.bookmark` leads back to, if it is one. */
export function bookmarked(bookmark: unknown, options: LessonOptions): ModeStarter | undefined {
  if (!v.is(schema, bookmark)) return undefined;
  if (bookmark.kind === 'lesson') return lesson(bookmark.id, options);
  if (bookmark.kind === 'puzzles') return puzzles({ ...bookmark, linkTo: options.linkTo });
  return bookmark.kind === 'rush' ? rush() : mistakes();
}
