#!/bin/sh
# Even a purge keeps /var/lib/blupi and the user who owns it: a lost key cannot be made again.
set -e

if [ "$1" = purge ]; then
    dpkg-statoverride --quiet --remove /etc/blupi || true
    rm -f /etc/systemd/system/multi-user.target.wants/blupi-server@*.service
fi
if [ -d /run/systemd/system ]; then
    systemctl daemon-reload || true
fi
