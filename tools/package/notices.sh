#!/bin/sh
# notices.sh ITEM...: prints the copyright notices of what a build has in it. An ITEM is the folder
# of a Debian source package, or the name of an installed package.
set -eu

section() {
    printf '\n========== %s ==========\n\n' "$1"
    cat "$2"
}

copyright_files() {
    for item; do
        if [ -f "$item/debian/copyright" ]; then
            section "$(sed -n '1s/).*/)/p' "$item/debian/changelog")" "$item/debian/copyright"
        else
            section "$item" "/usr/share/doc/$item/copyright"
        fi
    done
}

notices=$(copyright_files "$@")
echo "Blupi Online is built with the work of others. These are their notices, as Debian keeps them."
echo "Each covers a whole package, of which the game may use only a part."
printf '%s\n' "$notices"
# Debian's files only point to the licences that many share.
printf '%s\n' "$notices" | grep -o '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' | sort -u |
    while read -r licence; do
        [ ! -f "$licence" ] || section "$licence" "$licence"
    done
