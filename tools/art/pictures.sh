#!/bin/sh
# Remakes assets/pictures/*.png, which portals and menus show. Needs pngquant.
set -eu

if [ $# -lt 1 ] || [ ! -f "$1/CMakeCache.txt" ]; then
    echo "usage: $0 BUILD_DIR [WORLD...]   (without a WORLD, all that the hub leads to)" >&2
    exit 2
fi
command -v pngquant >/dev/null || { echo "$0: pngquant is missing" >&2; exit 1; }

build=$1
shift
pictures=$(cd "$(dirname "$0")/../.." && pwd)/assets/pictures
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' INT TERM
mkdir -p "$pictures"

cmake --build "$build" --target blupi-pictures >&2
status=0
SDL_VIDEODRIVER=offscreen "$build/bin/blupi-pictures" "$work" "$@" || status=$?
for picture in "$work"/*.png; do
    [ -f "$picture" ] || continue
    # Browsers download them all, so each has few colours, and no dither to spoil its packing.
    pngquant --force --strip --speed 1 --nofs --output "$pictures/${picture##*/}" 32 "$picture"
    echo "assets/pictures/${picture##*/}"
done
exit "$status"
