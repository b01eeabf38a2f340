/** What each package may import of ours. Apps may import any package. */
const mayImport = {
  core: [],
  solver: ['core'],
  formats: ['core'],
  bots: ['core', 'solver'],
  play: ['core', 'formats'],
  arena: ['core', 'solver', 'bots'],
  coach: ['core', 'solver', 'bots', 'play'],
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
        path: '^(packages/(core|solver|formats|bots|play|coach|library)|apps/web)/src/',
        pathNot: `${notShipped}|^packages/play/src/node/|^apps/web/src/server/`,
      },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'apps-stand-apart',
      severity: 'error',
      from: {
        path: '^apps/([^/]+)/src/',
        pathNot: `${notShipped}|^apps/cli/src/commands/(tui|web)\\.ts$`,
      },
      to: { path: '^apps/', pathNot: '^apps/$1/' },
    },
    {
      name: 'test-code-stays-out',
      severity: 'error',
      from: { path: '/src/', pathNot: notShipped },
      to: { path: notShipped, pathNot: 'node_modules' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/dist/|^dist/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
