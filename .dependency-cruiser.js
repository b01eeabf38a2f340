/** What each package may import of ours. Apps may import any package. */
const mayImport = {
  messages: [],
  skins: [],
  core: ['messages'],
  solver: ['messages', 'core'],
  formats: ['messages', 'core'],
  coach: ['messages', 'core', 'solver'],
  bots: ['messages', 'core', 'solver'],
  scores: ['messages', 'core'],
  protocol: ['messages', 'core'],
  storage: ['messages', 'core', 'formats', 'scores'],
  arena: ['messages', 'core', 'solver', 'coach', 'bots'],
  play: [
    'messages',
    'core',
    'solver',
    'coach',
    'bots',
    'formats',
    'scores',
    'storage',
    'protocol',
    'skins',
  ],
};

const notShipped = '\\.test\\.tsx?$|/(test|bench)/|^packages/testing/';

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([name, allowed]) => ({
      name: `${name}-layer`,
      severity: 'error',
      from: { path: `^packages/${name}/src/`, pathNot: notShipped },
      to: { path: '^(packages|apps)/', pathNot: `^packages/(${[name, ...allowed].join('|')})/` },
    })),
    {
      name: 'runs-in-a-browser',
      severity: 'error',
      from: {
        path: '^(packages/(messages|core|solver|formats|bots|coach|scores|storage|protocol|skins|play|library)|apps/web)/src/',
        pathNot: `${notShipped}|^packages/[^/]+/src/node(/|\\.ts$)|^apps/web/src/server/`,
      },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'apps-stand-apart',
      severity: 'error',
      from: {
        path: '^apps/([^/]+)/src/',
        pathNot: `${notShipped}|^apps/cli/src/(commands/(tui|web|serve)|workers/boards)\\.ts$`,
      },
      to: { path: '^apps/', pathNot: '^apps/$1/' },
    },
    {
      name: 'test-code-stays-out',
      severity: 'error',
      from: { path: '/src/', pathNot: `${notShipped}|^packages/library/src/testing\\.ts$` },
      to: { path: notShipped, pathNot: 'node_modules' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/dist/|^dist/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
