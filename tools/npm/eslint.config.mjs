import js from '@eslint/js';
import globals from 'globals';

/* What Emscripten links client/web/library with, and that library's own shared objects. */
const EMSCRIPTEN_NAMES = [
    ...['mergeInto', 'LibraryManager', 'Module', 'FS', 'GLctx', 'HEAP32', 'HEAPU8'],
    ...['UTF8ToString', 'stringToUTF8', '_tab_hold_pointer', 'Sockets', 'Tab', 'Typesetter'],
];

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
    {
        files: ['client/web/library/*.js'],
        languageOptions: {
            globals: Object.fromEntries(EMSCRIPTEN_NAMES.map((name) => [name, 'readonly'])),
        },
        rules: { 'no-unused-vars': ['error', { args: 'none', caughtErrors: 'none' }] },
    },
    /* Tests hand functions to the page. */
    { files: ['tests/web/**/*.mjs'], languageOptions: { globals: globals.browser } },
];
