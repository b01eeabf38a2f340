import { MinesweeperError } from '@minesweeper/core';
import { noPng } from '@minesweeper/messages/positions';

/** Twice the size stays sharp on a phone's screen. */
const SCALE = 2;
/** Phones refuse a larger canvas. */
const MAX_SIDE = 4096;

export function addressOfSvg(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: addressOfSvg(svg) });
  await image.decode();
  const scale = Math.min(SCALE, MAX_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (!context) throw new MinesweeperError('bad-file', noPng());
  context.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob({ type: 'image/png' });
}
