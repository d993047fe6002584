import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const tests = ['test/**', '**/*.test.ts'];

export default defineConfig(
  { ignores: ['**/dist', '.output'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.js', ...tests],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: [...tests, '**/vite.config.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    // The core has no clock and no chance but its own, and gives the same bits on every engine.
    files: ['gamespace/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'Intl'],
      'no-restricted-properties': [
        'error',
        ...['random', 'sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'exp', 'log', 'pow', 'hypot'].map(
          (property) => ({ object: 'Math', property }),
        ),
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Program > VariableDeclaration[kind="let"]',
          message: 'The core has no module-level state.',
        },
      ],
    },
  },
);
