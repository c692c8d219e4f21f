#!/bin/sh
# solve-samples.sh BLUPI_TOOL SAMPLES: writes samples/ again, with a winning script for each level
# in SAMPLES/txt and SAMPLES/vwr that has an exit.
set -eu
[ $# -eq 2 ] || { echo "usage: $0 BLUPI_TOOL SAMPLES" >&2; exit 2; }
scripts=$(dirname "$0")/samples
mkdir -p "$scripts"
for level in "$2"/txt/*.txt "$2"/vwr/*.vwr; do
    if "$1" info "$level" --json 2>/dev/null | grep -Eq '"(exit|gold-key)" *: *[1-9]'; then
        echo "$level" >&2
        script=$("$1" solve "$level" --seconds 600)
        echo "$script" >"$scripts/$(basename "$level").script"
    fi
done
