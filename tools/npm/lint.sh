#!/bin/sh
# ESLint on all JavaScript, and TypeScript's check of the page's JSDoc types.
set -eu
cd "$(dirname "$0")/../.."

tools/npm/install.sh
PATH=$PWD/build/npm/node_modules/.bin:$PATH
eslint --config build/npm/eslint.config.mjs --max-warnings 0 client shared tools tests \
    --no-error-on-unmatched-pattern
tsc --project client/web/page/jsconfig.json
