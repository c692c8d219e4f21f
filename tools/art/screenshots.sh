#!/bin/sh
# Remakes docs/images/*.png by playing the real game out of sight. Needs pngquant, Xvfb and xdotool.
set -eu

if [ $# -ne 1 ] || [ ! -x "$1/blupi-client" ]; then
    echo "usage: $0 BIN_DIR   (the folder that holds blupi-client)" >&2
    exit 2
fi
for program in pngquant Xvfb xdotool; do
    command -v "$program" >/dev/null || { echo "$0: $program is missing" >&2; exit 1; }
done

bin=$(cd "$1" && pwd)
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
started=
trap 'kill $started 2>/dev/null || true; rm -rf "$work"' EXIT
trap 'exit 1' INT TERM
mkdir -p "$root/docs/images"

keep() {
    pngquant --force --strip --speed 1 --output "$root/docs/images/$1.png" "$work/$1.png"
    echo "docs/images/$1.png"
}

# shoot NAME SIZE ARGUMENT...: plays $work/NAME.script, and keeps its last frame.
shoot() {
    name=$1 size=$2
    shift 2
    SDL_VIDEODRIVER=offscreen "$bin/blupi-client" "$@" --size "$size" --data-dir "$work/data" \
        --script "$work/$name.script" --screenshot "$work/$name.png"
    keep "$name"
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

# A script has no pointer, so this one is worked by mouse and keys on a screen of its own.
editor() {
    Xvfb -displayfd 1 -nolisten tcp -screen 0 1280x720x24 >"$work/display" 2>/dev/null &
    screen=$!
    started=$screen
    until [ -s "$work/display" ]; do
        kill -0 "$screen"
        sleep 0.1
    done
    DISPLAY=:$(cat "$work/display")
    export DISPLAY
    mkdir "$work/builder"
    echo has-built >"$work/builder/settings.txt"
    SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy "$bin/blupi-client" --mode build --size 1280x720 \
        --world "$root/assets/templates/keep.world" --data-dir "$work/builder" \
        --screenshot "$work/editor.png" &
    client=$!
    started="$client $screen"
    # Back away, check the level, and drag out a tower. The last wait lets the greeting fade.
    xdotool sleep 8 mousemove 640 300 click --repeat 2 5 sleep 1 key k 2 t \
        mousemove 370 425 mousedown 1 mousemove 480 385 sleep 1 mouseup 1 \
        mousemove 480 320 sleep 12
    kill "$client"
    wait "$client"
    keep editor
    kill "$screen"
    started=
}

hero
along meadow 420
along canyon 1500
along rally 900
along beacon 368
editor
