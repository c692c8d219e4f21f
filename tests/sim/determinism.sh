#!/bin/sh
# determinism.sh SCRATCH FLAG...: builds the simulation with gcc and clang at -O0 and -O2, and checks
# that each plays the tours to the pinned hashes. The FLAGs link the program around it.
set -eu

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

status=0
for compiler in gcc clang; do
    for level in -O0 -O2; do
        rm -rf "$scratch/sim"
        mkdir -p "$scratch/sim"
        cd "$scratch/sim"
        $compiler $level -std=c11 -I"$root" -c "$root"/shared/sim/*.c
        gcc -o tour_hash ./*.o "$@"
        echo "$compiler $level:"
        "$tests/check_tours.sh" ./tour_hash || status=1
    done
done
exit $status
