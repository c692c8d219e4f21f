#!/usr/bin/env bash
# fetch.sh FOLDER PACKAGE...: unpacks each of Debian's source packages as FOLDER/PACKAGE, unless it
# is there. apt checks them against Debian's keys, through lists of our own in FOLDER/.apt.
set -euo pipefail

# A mirror may list a source that it no longer has, so every version in these is tried in turn.
releases=(bookworm trixie)

mkdir -p "$1"
folder=$(realpath "$1")
shift

say() {
    echo "fetch: $*" >&2
}

machine_mirror() {
    # shellcheck disable=SC2016 # A field of apt's.
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | awk '!found++'
}

# use_release RELEASE: sets apt_options to read its list of sources, which is fetched once a run.
use_release() {
    local state=$folder/.apt/$1
    apt_options=(
        -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state"
        -o APT::Sandbox::User="$(id -un)"
    )
    if [[ -z ${updated[$1]:-} ]]; then
        updated[$1]=yes
        mkdir -p "$state/lists/partial"
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
            "$(machine_mirror) $1 main" >"$state/sources.list"
        apt-get "${apt_options[@]}" update -qq
    fi
}

versions_of() {
    apt-cache "${apt_options[@]}" showsrc --only-source "$1" | awk '/^Version:/ { print $2 }' |
        sort -urV
}

# unpack PACKAGE VERSION: the folder appears whole, or not at all.
unpack() {
    local draft=$folder/.draft
    rm -rf "$draft" && mkdir "$draft" &&
        (cd "$draft" && apt-get "${apt_options[@]}" source -qq --only-source "$1=$2") &&
        mv "$(dirname "$draft"/*/debian)" "$folder/$1" && rm -rf "$draft"
}

fetch() {
    local release version
    for release in "${releases[@]}"; do
        use_release "$release"
        for version in $(versions_of "$1"); do
            if unpack "$1" "$version"; then
                return 0
            fi
        done
    done
    return 1
}

exec 9>"$folder/.lock" # The two systems' builds share the folder.
flock 9
declare -A updated
for package in "$@"; do
    if [[ ! -d $folder/$package ]]; then
        say "$package"
        if ! fetch "$package" >"$folder/.log" 2>&1; then
            cat "$folder/.log" >&2
            say "the source of $package cannot be had from Debian (${releases[*]}). Check the" \
                "network and apt's Debian mirror, or unpack it yourself as $folder/$package." \
                "The game for Linux does not need it."
            exit 1
        fi
    fi
done
