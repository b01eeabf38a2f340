import type { VNode } from 'preact';

export function Icon({ shape }: { shape: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={shape} />
    </svg>
  );
}
