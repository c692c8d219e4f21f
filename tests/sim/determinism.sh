#!/bin/sh
# determinism.sh SCRATCH FLAG...: builds the simulation with gcc and clang at -O0 and -O2, and checks
# that each plays the tour to the pinned hash. The FLAGs link the libraries around it.
set -eu

# Changes with any rule, and with the tour. Old replays and clients then no longer agree with us.
pinned=2151f4fd70604098

tests=$(cd "$(dirname "$0")" && pwd)
root=$tests/../..
scratch=$1
shift

for compiler in gcc clang; do
    if ! command -v $compiler >/dev/null; then
        echo "skipped: $compiler is not installed"
        exit 77
    fi
done

compile() {
    "$@" -std=c11 -D_XOPEN_SOURCE=700 -I"$root" -c
}

rm -rf "$scratch/around"
mkdir -p "$scratch/around"
cd "$scratch/around"
compile gcc "$tests/tour_hash.c" "$root"/shared/formats/*.c \
    "$root"/shared/base/bytes.c "$root"/shared/base/error.c "$root"/shared/base/file.c \
    "$root"/shared/base/lines.c "$root"/shared/base/memory.c "$root"/shared/base/names.c \
    "$root"/shared/base/number.c "$root"/shared/base/text.c "$@"

status=0
for compiler in gcc clang; do
    for level in -O0 -O2; do
        rm -rf "$scratch/sim"
        mkdir "$scratch/sim"
        cd "$scratch/sim"
        compile $compiler $level "$root"/shared/sim/*.c
        ar rc sim.a ./*.o
        gcc -o tour_hash ../around/*.o sim.a "$@"
        hash=$(./tour_hash "$tests/tour.world" "$tests/tour.script")
        echo "$compiler $level: $hash, and $pinned is pinned"
        [ "$hash" = $pinned ] || status=1
    done
done
exit $status
