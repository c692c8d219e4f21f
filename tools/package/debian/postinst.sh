#!/bin/sh
# Starts no server: opening a port is for the host to choose.
set -e

if [ "$1" = configure ]; then
    if ! getent passwd blupi >/dev/null; then
        adduser --quiet --system --group --home /nonexistent --no-create-home blupi
    fi
    # Settings may hold a password.
    if ! dpkg-statoverride --list /etc/blupi >/dev/null; then
        dpkg-statoverride --update --add root blupi 0750 /etc/blupi
    fi
    if [ -d /run/systemd/system ]; then
        systemctl daemon-reload || true
        if [ -n "$2" ]; then # An upgrade. Nothing was stopped for it, so players miss only a moment.
            deb-systemd-invoke try-restart 'blupi-server@*.service' || true
        fi
    fi
fi
