import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify, transformWithOxc, type Plugin } from 'vite';
import { PAGE_POLICY } from '../src/server/policy.ts';

/** Puts the policy in the page, so that it holds on hosts that send no headers of ours. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: (html) =>
      html
        .replace(
          '<title>',
          `<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}" /><title>`,
        )
        .replace(/\n\s*/g, ''),
  };
}

/** Emits the service worker, with the list of this build's files and a hash of their contents. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    enforce: 'post',
    async generateBundle(_options, bundle) {
      const { root, publicDir } = this.environment.config;
      const files = new Map<string, string | Uint8Array>();
      for (const name of readdirSync(publicDir))
        files.set(name, readFileSync(join(publicDir, name)));
      for (const [name, file] of Object.entries(bundle))
        files.set(name, file.type === 'chunk' ? file.code : file.source);
      const hash = createHash('sha256');
      for (const contents of files.values()) hash.update(contents);

      const entry = join(root, 'src/offline/service-worker.ts');
      const { code } = await transformWithOxc(readFileSync(entry, 'utf8'), entry, {
        define: {
          FILES: JSON.stringify([...files.keys()].map((name) => name.replace('index.html', './'))),
          VERSION: JSON.stringify(hash.digest('hex').slice(0, 12)),
        },
      });
      const source = (await minify('sw.js', code.replace('export {};', ''))).code;
      this.emitFile({ type: 'asset', fileName: 'sw.js', source });
    },
  };
}

/** Vite wraps every `import()` in a preloader of almost 1 kB, which has nothing to preload here. */
export function plainImports(): Plugin {
  return {
    name: 'plain-imports',
    apply: 'build',
    // No option turns it off for a page.
    configResolved({ plugins }) {
      const index = plugins.findIndex(({ name }) => name === 'native:import-analysis-build');
      if (index < 0) throw new Error('Vite has renamed the plugin that adds its preloader.');
      (plugins as Plugin[]).splice(index, 1);
    },
  };
}
