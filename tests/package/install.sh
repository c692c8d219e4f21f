#!/bin/sh
# install.sh CMAKE BUILD: installs a build, moves it, and has its bot join its server.
set -eu
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server" || true; rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM

fail() {
    echo "$*" >&2
    cat "$scratch/log" >&2
    exit 1
}

DESTDIR='' "$1" --install "$2" --prefix "$scratch/first" >"$scratch/log"
prefix="$scratch/moved here"
mv "$scratch/first" "$prefix"
[ -z "$(find "$prefix" -type l)" ] || fail "a link may lead back to the checkout"
mkdir "$scratch/elsewhere"
cd "$scratch/elsewhere"

for program in "$prefix"/bin/*; do
    page=$(gzip -dc "$prefix/share/man/man6/${program##*/}.6.gz" | sed 's/\\-/-/g')
    for flag in $("$program" --help | awk '/^  --/ { print $1 }'); do
        case $page in
        *"\\fB$flag"*) ;;
        *) fail "the man page of ${program##*/} lacks $flag" ;;
        esac
    done
done
"$prefix/bin/blupi-tool" preview meadow meadow.png # Needs the sprites.

"$prefix/bin/blupi-server" --config "$prefix/share/blupi/server.ini" --bind 127.0.0.1 --port 0 \
    --data-dir data </dev/null >"$scratch/log" 2>&1 &
server=$!
tries=0
until address=$(grep -o -m 1 'listening on 127.0.0.1:[0-9]*' "$scratch/log"); do
    tries=$((tries + 1))
    if [ "$tries" -gt 300 ] || ! kill -0 "$server"; then
        fail "the server did not start"
    fi
    sleep 0.1
done
"$prefix/bin/blupi-bot" "${address##* }" --duration 1 --data-dir bot || fail "the bot could not play"

kill "$server"
wait "$server" || fail "the server did not end cleanly"
server=
