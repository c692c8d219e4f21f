#!/bin/sh
# Remakes docs/images/*.png by playing the real game without a window. Needs pngquant.
set -eu

if [ $# -ne 1 ] || [ ! -x "$1/blupi-client" ]; then
    echo "usage: $0 BIN_DIR   (the folder that holds blupi-client)" >&2
    exit 2
fi
command -v pngquant >/dev/null || { echo "$0: pngquant is missing" >&2; exit 1; }

bin=$(cd "$1" && pwd)
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
started=
trap 'kill $started 2>/dev/null || true; rm -rf "$work"' EXIT
trap 'exit 1' INT TERM
mkdir -p "$root/docs/images"

# shoot NAME SIZE ARGUMENT...: plays $work/NAME.script, and keeps its last frame.
shoot() {
    name=$1 size=$2
    shift 2
    SDL_VIDEODRIVER=offscreen "$bin/blupi-client" "$@" --size "$size" --data-dir "$work/data" \
        --script "$work/$name.script" --screenshot "$work/$name.png"
    pngquant --force --strip --speed 1 --output "$root/docs/images/$name.png" "$work/$name.png"
    echo "docs/images/$name.png"
}

# along WORLD TICKS: the view that far into the world's solution.
along() {
    awk -v left="$2" '$1 ~ /^[0-9]+$/ && left > 0 { if ($1 > left) $1 = left; left -= $1; print }' \
        "$root/tests/campaign/$1.script" >"$work/$1.script"
    shoot "$1" 960x540 --world "$1" --mode race
}

# friend NAME POSE STEP...: a player who takes the steps, and then keeps up the pose.
friend() {
    name=$1 pose=$2
    shift 2
    printf '%s\n' "$@" >"$work/$name.script"
    for _ in $(seq 200); do printf '1 wait\n44 %s\n' "$pose"; done >>"$work/$name.script"
    "$bin/blupi-bot" "$address" --name "$name" --data-dir "$work/$name" \
        --script "$work/$name.script" >/dev/null 2>&1 &
    started="$! $started"
}

hero() {
    "$bin/blupi-server" --bind 127.0.0.1 --port 0 --campaign blupi \
        --data-dir "$work/data" >"$work/log" 2>&1 &
    started=$!
    until address=$(grep -so 'listening on [0-9.:]*' "$work/log"); do
        kill -0 "$started" || { cat "$work/log" >&2; exit 1; }
        sleep 0.1
    done
    address=${address##* }
    friend Ana wait '14 back' '22 strafe-left' '46 right'
    friend Bo jump '4 back' '17 strafe-right' '52 left'
    friend Chloé jump '18 forward' '13 strafe-left' '55 right'
    friend Dmitri wait '18 back' '30 strafe-right' '42 left'
    friend Eve wait '30 forward' '44 strafe-left' '50 right'
    # Long enough for the news of our joining to fade.
    printf '30 back\n630 wait\n' >"$work/hub.script"
    shoot hub 1280x720 "$address"
    # shellcheck disable=SC2086 # A list of ids.
    kill $started
    started=
}

hero
along meadow 420
along canyon 1500
along rally 900
along beacon 368
