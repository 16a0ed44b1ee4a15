import js from '@eslint/js';
import importX from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const entryPoints = ['routes', 'api', 'cli', 'server'];
const mayNotImport = {
  lib: ['ui', 'platform', 'features', ...entryPoints],
  ui: ['platform', 'features', ...entryPoints],
  platform: ['ui', 'features', ...entryPoints],
  features: entryPoints,
  api: ['routes', 'cli', 'server'],
  routes: ['api', 'cli', 'server'],
};

export default ts.config(
  { ignores: ['build', 'data', '.react-router', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}', 'art/**/*.ts', 'bench/**/*.ts'],
    ignores: ['**/*.test.ts'],
    extends: [ts.configs.recommendedTypeChecked, reactHooks.configs.flat.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [importX.createNodeResolver({ extensions: ['.ts', '.tsx', '.js'] })],
    },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      // React Router's way to redirect or refuse is to throw a response.
      '@typescript-eslint/only-throw-error': 'off',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': [
        'error',
        {
          zones: Object.entries(mayNotImport).map(([layer, above]) => ({
            target: `src/${layer}`,
            from: above.map((name) => `src/${name}`),
            message: 'Nothing imports upward: see docs/architecture.md.',
          })),
        },
      ],
    },
  },
  {
    // Handlers take their types from ApiRoute, which the rule cannot see through an array.
    files: ['src/api/*.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
);
