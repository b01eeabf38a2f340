import confetti from 'canvas-confetti';

const GOLD = ['#ffd23f', '#ffb800', '#fff1a8'];

// The library's ready-made cannon starts a worker from a blob, which the page's policy forbids.
const fire = confetti.create(undefined, { resize: true });

/** Confetti in the skin's colours for a win, and golden stars for a personal best. It takes no clicks. */
export function celebrate(isPersonalBest: boolean): void {
  const skin = getComputedStyle(document.documentElement);
  const colors = ['--accent', '--tile-lit', '--n2', '--n3', '--n4'].map((name) =>
    skin.getPropertyValue(name),
  );
  // A piece flies about ten times its first speed, in pixels.
  const startVelocity = Math.min(innerHeight / 12, 75);
  if (isPersonalBest) {
    const stars = { shapes: ['star' as const], colors: GOLD, scalar: 1.4, gravity: 0.6 };
    void fire({
      ...stars,
      particleCount: 70,
      spread: 360,
      startVelocity: startVelocity / 2,
      ticks: 130,
    });
    return;
  }
  const lean = innerWidth > innerHeight ? 35 : 15;
  for (const x of [0, 1]) {
    const aim = { origin: { x, y: 0.95 }, angle: x ? 90 + lean : 90 - lean, spread: 50 };
    void fire({
      ...aim,
      colors: [...colors, GOLD[0]],
      particleCount: 60,
      startVelocity,
      ticks: 130,
    });
  }
}
