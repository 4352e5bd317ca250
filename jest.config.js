const swc = [
  '@swc/jest',
  {
    jsc: {
      target: 'es2024',
      parser: { syntax: 'typescript', decorators: true },
      transform: { legacyDecorator: true, decoratorMetadata: true },
      experimental: { keepImportAttributes: true },
    },
  },
];

const project = (displayName, testMatch, more = {}) => ({
  displayName,
  testMatch,
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': swc },
  modulePathIgnorePatterns: ['/\\.next', '<rootDir>/\\.data/'],
  ...more,
});

export default {
  testTimeout: 60_000,
  projects: [
    project('unit', ['<rootDir>/packages/*/test/**/*.test.ts', '<rootDir>/apps/web/test/**/*.test.ts']),
    project('server', ['<rootDir>/apps/api/test/**/*.test.ts', '<rootDir>/{tools,evals}/test/*.test.ts']),
    project('browser', ['<rootDir>/tools/test/browser/*.test.ts']),
  ],
};
