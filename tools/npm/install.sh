#!/bin/sh
# Installs the lockfile's packages in build/npm, unless they are there.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
folder=$here/../../build/npm

mkdir -p "$folder"
cd "$folder"
cp "$here/eslint.config.mjs" . # Beside the packages that it imports.
if ! cmp -s "$here/package-lock.json" node_modules/installed-lock.json; then
    cp "$here/package.json" "$here/package-lock.json" .
    npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error >&2
    cp package-lock.json node_modules/installed-lock.json
fi
