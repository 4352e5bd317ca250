import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['**/.next', '**/generated', '**/next-env.d.ts', '.data', 'dist'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}', '{tools,evals}/src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unsafe-type-assertion': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['**/test/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or its test passes before the property has failed.',
        },
      ],
    },
  },
  {
    files: ['apps/web/src/**'],
    extends: [hooks.configs.flat.recommended],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "BlockStatement > ExpressionStatement[directive='use server']",
          message:
            "Export it from a 'use server' file. Next seals a closure with a key that every copy of a tarball shares.",
        },
      ],
    },
  },
  {
    files: ['tools/*.js'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  // Nest declares its options as a class, and documents passing a literal.
  {
    files: ['apps/api/src/app.ts'],
    rules: { '@typescript-eslint/no-unsafe-class-instance-assignment': 'off' },
  },
  { rules: { 'max-lines': ['error', 400] } },
);
