import type { VNode } from 'preact';

/** Figures in tiles, each under its name. */
export function Facts({ facts }: { facts: Readonly<Record<string, string | number>> }): VNode {
  return (
    <dl class="facts">
      {Object.entries(facts).map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
