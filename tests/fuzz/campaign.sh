#!/bin/sh
# campaign.sh BUILD SECONDS: runs each fuzzer for that long. An input that breaks one is saved in its
# corpus, where it stays as a test.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
status=0
for corpus in "$here"/corpus/*; do
    name=$(basename "$corpus")
    echo "fuzzing $name for $2 s"
    "$1/suites/fuzz_$name" -max_total_time="$2" -timeout=60 -verbosity=0 -print_final_stats=1 \
        -artifact_prefix="$corpus/" "$1/found/$name" "$corpus" || status=1
done
exit $status
