import js from '@eslint/js';
import globals from 'globals';

export default [
    js.configs.recommended,
    {
        rules: {
            curly: 'error',
            eqeqeq: 'error',
            'no-eval': 'error',
            'no-shadow': 'error',
            'no-var': 'error',
            'prefer-const': 'error',
            'no-restricted-properties': [
                'error',
                ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
                    property,
                    message: 'Names come from strangers: set textContent.',
                })),
            ],
        },
    },
    { files: ['**/*.js'], languageOptions: { globals: globals.browser } },
    { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
    /* Tests hand functions to the page. */
    { files: ['tests/web/*.mjs'], languageOptions: { globals: globals.browser } },
];
