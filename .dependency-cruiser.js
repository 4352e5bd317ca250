const MAY_IMPORT = {
  'packages/shared': [],
  'packages/table': ['shared'],
  'packages/rules': ['shared', 'table'],
  'packages/adventure': ['shared', 'table', 'rules'],
  'packages/ai-engine': ['shared'],
  'apps/api': ['shared', 'table', 'rules', 'adventure', 'ai-engine'],
  'apps/web': ['shared'],
};

const layers = Object.entries(MAY_IMPORT).map(([folder, packages]) => ({
  name: `layer-${folder.split('/')[1]}`,
  from: { path: `^${folder}/src` },
  to: {
    path: '^(packages|apps|tools|evals)/',
    pathNot: [`^${folder}/`, ...packages.map((name) => `^packages/${name}/`)],
  },
}));

const rules = [
  ...layers,
  { name: 'no-cycles', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
  { name: 'resolvable', from: {}, to: { couldNotResolve: true } },
  {
    name: 'no-server-libraries',
    from: { path: '^(packages|apps/web)/' },
    to: { path: 'node_modules/(@nestjs|@prisma|pg)/' },
  },
  {
    name: 'pure-game',
    from: { path: '^packages/(shared|table|rules|adventure)/src' },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'evolve-reads-no-rules',
    comment: 'An old log must fold the same after a rules fix.',
    from: { path: '/evolve\\.ts$' },
    to: { path: '/(content|engine|sheet|names|starter|scripted|commands)/' },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages|tools|evals)/.*(\\.next|generated|next-env|test/)' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
