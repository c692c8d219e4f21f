#!/usr/bin/env bash
# Follows the README on a system that has nothing else. Each command needs all that the one before
# it did, so in this order none can rely on a package that only another installs.
set -euo pipefail
cd "$(dirname "$0")/../.."
mkdir build

step() {
    echo "bare: $*" >&2
}

fail() {
    step "$*"
    exit 1
}

step "./run server"
./run server --bind 127.0.0.1 --port 0 >build/server.out &
server=$!
until address=$(grep -so 'listening on [0-9.:]*' build/server.out); do
    kill -0 "$server" 2>/dev/null || fail "./run server did not host"
    sleep 1
done
address=${address##* }
./run bot "$address" --duration 1 || fail "a bot could not play on the server"
# A server plays on without its database, so only a change to that shows that it works.
./run tool ctl ban 192.0.2.1 || fail "the server cannot keep a ban"

step "./run"
export SDL_VIDEODRIVER=offscreen
printf '60 forward\n30 jump\n' >build/walk.script
./run --script build/walk.script --screenshot build/alone.png || fail "./run could not play alone"
./run "$address" --script build/walk.script --screenshot build/joined.png ||
    fail "./run could not join the server"
[[ -s build/alone.png && -s build/joined.png ]] || fail "./run drew nothing"
unset SDL_VIDEODRIVER
kill "$server"
wait "$server" || fail "the server did not end cleanly"

step "./run test"
./run test || fail "./run test failed"
step "Debian $(</etc/debian_version) hosts, plays and passes the tests"
