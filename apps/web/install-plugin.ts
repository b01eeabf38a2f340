import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { plainWordings } from '@minesweeper/messages/catalogues';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Plugin } from 'vite';
import { manifestFile } from './src/install/manifest-file.ts';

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

/** All have one `start_url`, so they describe the same app. */
const manifestIn = (lang: string, wording: (id: string) => string): object => ({
  lang,
  name: wording('languages.gameName'),
  short_name: wording('languages.gameName'),
  description: wording('languages.gameDescription'),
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
  shortcuts: [{ name: wording('controls.daily'), url: './?daily' }],
});

let rasteriser: Promise<void> | undefined;

/** Builds what a phone needs to install the client: a manifest in each language, and icons drawn from `public/icon.svg`. */
export function installPlugin(): Plugin {
  return {
    name: 'install',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-180.png' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'manifest', href: manifestFile('en') }, injectTo: 'head' },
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
      for (const [tag, wording] of plainWordings()) {
        const source = JSON.stringify(manifestIn(tag, wording));
        this.emitFile({ type: 'asset', fileName: manifestFile(tag), source });
      }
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
