#!/bin/sh
# check_tours.sh COMMAND...: checks that a build of tour_hash plays the tours to the pinned hashes.
set -eu

# These change with any rule, and with the tours. Old replays and clients then disagree with us.
pinned="tour:30882cdf89d1ed85 tour_of_things:e97b39dd99e981ab"

tests=$(cd "$(dirname "$0")" && pwd)
status=0
for pin in $pinned; do
    tour=${pin%:*}
    found=$tour:$("$@" "$tests/$tour.world" "$tests/$tour.script")
    echo "$found, and $pin is pinned"
    [ "$found" = "$pin" ] || status=1
done
exit $status
