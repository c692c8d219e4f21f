#!/bin/sh
# manual.sh PROGRAM SUMMARY PAGE.gz: writes a program's --help, and its commands', as a man page.
set -eu
program=$1 summary=$2 page=$3
name=$(basename "$program")

# to_roff HELP [COMMAND]: the usage line, the prose, and the lists under lines such as "Options:".
to_roff() {
    printf '%s\n' "$1" | sed -e 's/\\/\\e/g' -e 's/\([^[:alnum:]]\)--/\1\\-\\-/g' \
        -e ':hyphens' -e 's/\(\\-\\-[[:alnum:]\\-]*[[:alnum:]]\)-/\1\\-/' -e 't hyphens' |
        awk -v command="${2:-}" '
        sub(/^Usage: /, "") {
            print command ? ".SS " command : ".SH SYNOPSIS"
            print "\\fB" $0 "\\fR"
            if (!command) print ".SH DESCRIPTION"
            next
        }
        /^[A-Z][a-z]*:$/ {
            if (!command) print ".SH " toupper(substr($0, 1, length($0) - 1))
            next
        }
        command && /^  \\-\\-(help|version) / { next }
        sub(/^  /, "") {
            # A term that fills its column is followed by only one space.
            if (!match($0, /  +/) && match($0, / ([A-Z(]?[a-z]|A )/)) RLENGTH = 1
            print ".TP\n\\fB" (RSTART ? substr($0, 1, RSTART - 1) : $0) "\\fR"
            if (RSTART) print "\\&" substr($0, RSTART + RLENGTH)
            next
        }
        /^$/ { gap = 1; next }
        { print (gap && (command || prose++) ? ".PP\n" : "") "\\&" $0; gap = 0 }'
}

version=$("$program" --version)
help=$("$program" --help)
commands=$(printf '%s\n' "$help" | sed -n '/^Commands:$/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p' | uniq)
text=$(
    printf '.TH %s 6 "" "%s" "Blupi Online"\n.nh\n.ad l\n' "$name" "$version"
    printf '.SH NAME\n%s \\- %s\n' "$name" "$summary"
    to_roff "$help"
    [ -z "$commands" ] || echo '.SH EACH COMMAND'
    for command in $commands; do
        help=$("$program" "$command" --help)
        to_roff "$help" "$command"
    done
    printf '.SH EXIT STATUS\n0 on success, 1 on failure and 2 for a wrong call.\n.SH SEE ALSO\n'
    for other in blupi-bot blupi-client blupi-server blupi-tool; do
        [ "$other" = "$name" ] || echo ".BR $other (6),"
    done
    printf 'and the manual in\n.I share/doc/blupi\\-server\nunder the installation prefix.\n'
)
umask 022
mkdir -p "$(dirname "$page")"
printf '%s\n' "$text" | gzip -9n >"$page"
