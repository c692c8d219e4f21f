#!/usr/bin/env bash
# root.sh CODENAME [SAMPLES]: makes a bare Debian root under build/, and runs readme.sh in it on a
# copy of the checkout. Needs root.
set -euo pipefail

# Mounts and processes end with these namespaces, and are never seen from outside them.
if [[ $1 != --unshared ]]; then
    exec unshare --mount --propagation private --pid --fork --kill-child "$0" --unshared "$@"
fi
trap 'exit 130' INT TERM # The first process of a namespace has no default handlers.

codename=$2 samples=${3:-}
checkout=$(cd "$(dirname "$0")/../.." && pwd)
bare=$checkout/build/bare-$codename
umask 022

# With none, debootstrap uses its own default.
machine_mirror() {
    # shellcheck disable=SC2016 # A field of apt's.
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' |
        awk '/^https?:/ && !found++'
}

make_root() {
    local mirror
    mirror=$(machine_mirror)
    eval "$(apt-config shell http_proxy Acquire::http::Proxy https_proxy Acquire::https::Proxy)"
    export http_proxy https_proxy
    rm -rf --one-file-system "$bare"
    debootstrap --variant=minbase "$codename" "$bare" ${mirror:+"$mirror"}
    apt-config dump | sed -n '/^Acquire::https\?::Proxy/Ip' >"$bare/etc/apt/apt.conf.d/proxy"
    cp /etc/hosts "$bare/etc/hosts"
    echo force-unsafe-io >"$bare/etc/dpkg/dpkg.cfg.d/throwaway"
    # As this shares the machine's network, no package may start a service.
    printf '#!/bin/sh\nexit 101\n' >"$bare/usr/sbin/policy-rc.d"
    chmod +x "$bare/usr/sbin/policy-rc.d"
    mkdir "$bare/blupi" "$bare/samples"
    tar -C "$checkout" --exclude=./build --exclude=./.git --exclude=./.cache -c . |
        tar -C "$bare/blupi" --no-same-owner -x
}

# Not chroot, in which the tests could make no user namespaces.
run_in_root() (
    mount --bind "$bare" "$bare"
    cd "$bare"
    mount -t proc proc proc
    mount -t sysfs -o ro sysfs sys
    mount -t devpts -o ptmxmode=666 devpts dev/pts
    mount -t tmpfs tmpfs dev/shm
    if [[ -n $samples ]]; then
        mount --bind -o ro "$samples" samples
    fi
    pivot_root . mnt
    /usr/bin/umount --lazy /mnt
    exec /usr/bin/env -i HOME=/root PATH=/usr/sbin:/usr/bin CI=ON ${samples:+BLUPI_SAMPLES=/samples} \
        ${http_proxy:+"http_proxy=$http_proxy"} ${https_proxy:+"https_proxy=$https_proxy"} \
        /blupi/tests/bare/readme.sh
)

make_root
run_in_root </dev/null
