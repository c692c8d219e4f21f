#!/bin/sh
# Checks that the simulation compiles with the floating-point registers forbidden.
set -eu
root=$(dirname "$0")/../..

compile() {
    code=$(gcc -std=c11 -I"$root" -mgeneral-regs-only -S -o - "$@") &&
        ! printf '%s\n' "$code" | grep -E '__[a-z]+[sdxt]f(2|3|si|di)?\b' # Emulated instead.
}

if ! echo 'int f(int x) { return x * 2; }' | compile -x c - 2>/dev/null ||
    echo 'int f(int x) { return x * 0.3; }' | compile -x c - 2>/dev/null; then
    echo "skipped: there is no gcc here that can forbid floating point"
    exit 77
fi
for file in "$root"/shared/sim/*.c; do
    compile "$file"
done
