#!/bin/sh
# run.sh RUN: checks what ./run says of a build that fails, in a project that only does that.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM
cp "$1" "$scratch/run"
cd "$scratch"

# So that it finds every package, and installs nothing.
mkdir bin
printf '#!/bin/sh\necho installed\n' | tee bin/dpkg-query >bin/apt-get
chmod +x bin/*

# expect STATUS PATTERN ARGUMENT...: the pattern is for all that it writes.
expect() {
    wanted=$1 pattern=$2 status=0
    shift 2
    said=$(PATH=$scratch/bin:$PATH ./run "$@" 2>&1) || status=$?
    # shellcheck disable=SC2254 # It is a pattern.
    case $status:$said in
    *libenet-dev*) ;;
    "$wanted":$pattern) return 0 ;;
    esac
    echo "./run $* ended with $status, and said: $said" >&2
    exit 1
}

printf 'cmake_minimum_required(VERSION 3.16)\nproject(Broken C)\n' >CMakeLists.txt
echo 'add_executable(blupi-server main.c)' >>CMakeLists.txt
expect 1 '*Cannot find source file*run: configuring failed*' server
echo '#error the cause' >main.c
expect 1 '*the cause*run: compiling failed*' server
# The site is built first if it is wanted, which here fails for want of its toolchain file.
printf '[server]\n#web-root = site\n Web = 127.0.0.1:0\n' >web.ini
printf '[server]\nweb =\nweb-proxy = 127.0.0.1\n' >plain.ini
expect 1 '*web.cmake*' server --web 127.0.0.1:0
expect 1 '*web.cmake*' server --config web.ini
expect 1 '*the cause*' server --config=web.ini --web-root site
expect 1 '*the cause*' server --config plain.ini
expect 2 "*no release 'sarge'*trixie" bare sarge
expect 2 'run: name 12 *' bare
