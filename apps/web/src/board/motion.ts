import type { Settings } from '@minesweeper/play';

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion)').matches;
}

export function allowsMotion({ animations }: Settings): boolean {
  return animations && !prefersReducedMotion();
}
