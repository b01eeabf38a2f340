import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Plugin } from 'vite';

/**
 * The raster icons. Android and iOS cut their own shape out of a full square, so there the drawing
 * is shrunk to `share` of the side, on its own background.
 */
const ICONS = [
  { src: 'icon-192.png', side: 192, purpose: 'any' },
  { src: 'icon-512.png', side: 512, purpose: 'any' },
  { src: 'icon-maskable-192.png', side: 192, purpose: 'maskable', share: 0.8 },
  { src: 'icon-maskable-512.png', side: 512, purpose: 'maskable', share: 0.8 },
  { src: 'icon-180.png', side: 180, share: 1 },
];
const BACKGROUND = '#2f55d4';

const MANIFEST = {
  name: 'Minesweeper',
  short_name: 'Minesweeper',
  description: 'Minesweeper with a coach, duels and a daily board.',
  categories: ['games'],
  start_url: '.',
  scope: '.',
  display: 'standalone',
  background_color: BACKGROUND,
  theme_color: BACKGROUND,
  icons: [
    { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
    ...ICONS.filter(({ purpose }) => purpose).map(({ src, side, purpose }) => ({
      src,
      sizes: `${side}x${side}`,
      type: 'image/png',
      purpose,
    })),
  ],
  shortcuts: [{ name: 'Daily board', url: './?daily' }],
};

let rasteriser: Promise<void> | undefined;

/** Builds what a phone needs to install the client: the manifest, and icons drawn from `public/icon.svg`. */
export function installPlugin(): Plugin {
  return {
    name: 'install',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-180.png' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'manifest', href: 'manifest.webmanifest' }, injectTo: 'head' },
    ],
    async generateBundle() {
      const wasm = createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm');
      await (rasteriser ??= initWasm(readFileSync(wasm)));
      const drawing = readFileSync(new URL('public/icon.svg', import.meta.url), 'utf8');
      for (const { src, side, share } of ICONS) {
        const svg = share ? onFullSquare(drawing, share) : drawing;
        const source = new Resvg(svg, { fitTo: { mode: 'width', value: side } }).render().asPng();
        this.emitFile({ type: 'asset', fileName: src, source });
      }
      const source = JSON.stringify(MANIFEST);
      this.emitFile({ type: 'asset', fileName: 'manifest.webmanifest', source });
    },
  };
}

function onFullSquare(drawing: string, share: number): string {
  const margin = (1 - share) / 2;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">
    <rect width="1" height="1" fill="${BACKGROUND}"/>
    <svg x="${margin}" y="${margin}" width="${share}" height="${share}" viewBox="0 0 24 24">${drawing}</svg>
  </svg>`;
}
