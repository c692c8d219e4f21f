#!/usr/bin/env bash
# run.sh PROGRAMS SITE [PATTERN]: drives Chromium, in a network of its own. A browser trusts loopback
# as it does https, so the page is served from a veth address, which is to it a LAN's.
set -euo pipefail

if [[ $1 != --unshared ]]; then
    as_root=()
    ((EUID == 0)) || as_root=(--user --map-root-user)
    exec unshare "${as_root[@]}" --net "$0" --unshared "$@"
fi

export BLUPI_PROGRAMS=$2 BLUPI_SITE=$3 BLUPI_LAN=192.0.2.1
PATH=$PATH:/usr/sbin
ip link set lo up
ip link add lan type veth peer name far
ip address add "$BLUPI_LAN/24" dev lan
for link in lan far; do
    # Chromium drops its connections whenever an address appears, as an IPv6 one would later.
    ip link set "$link" addrgenmode none 2>/dev/null || true
    ip link set "$link" up
done
# A browser that hangs would otherwise be waited for without end.
exec timeout --verbose --kill-after 10 30m node ${4:+--test-name-pattern="$4"} "$(dirname "$0")/main.mjs"
