#!/bin/sh
# layers.sh [ROOT]: checks from the #include lines that the portable folders need no system header,
# and that dependencies point one way, between folders and between modules (x.c with x.h). Also that
# one name means one type.
set -eu
cd "${1:-$(dirname "$0")/../..}"

# In order: each folder of shared/ may include those on earlier lines, and none on its own line.
layers='base
platform
sim
formats
editing
protocol replay solver
transport'
# All else is portable, but of the server only the folders named.
native='^((shared/platform|client)/(linux|web|windows)|shared/transport/(udp|tcp)|tools)/|^client/bot/main.c$'
native=$native'|^server/host/ctl_handler.c$'
portable_server='^server/(admin|campaign|editing|game|host|records|replication)/'
c11='assert|ctype|errno|float|inttypes|limits|math|string|time'
c11=$c11'|std(align|arg|atomic|bool|def|int|io|lib)'
libraries='SDL|SDL_(events|keyboard)|cglm/.*|glad/gl|GLES3/gl3|gl_dialect|jansson|msgpack|sodium|sqlite3'
libraries=$libraries'|miniupnpc/.*|stb_.*|utf8proc|zlib|zstd'

# Lines of a file and what it includes, with the quotes or brackets.
includes=$(find shared server client tools -name '*.[ch]' -exec awk '
    /^# *include/ { sub(/^# *include */, ""); print FILENAME, $1 }
    /^# *(if|elif).*(__linux|__unix|__APPLE__|_WIN32|__EMSCRIPTEN__)/ { print FILENAME, "<#if>" }
' {} +)

# A header of ours that includes a system's counts as one.
system_headers() {
    echo "$includes" | awk -v native="$native" -v server="$portable_server" \
        -v allowed="^<($c11|$libraries)[.]h>\$" '
        $2 ~ /^</ && $2 !~ allowed { needs[$1] = $2 }
        $2 ~ /^"/ { gsub(/"/, "", $2); from[NR] = $1; to[NR] = $2 }
        END {
            do {
                spread = 0
                for (i in from) {
                    if (to[i] in needs && !(from[i] in needs)) {
                        needs[from[i]] = to[i] " and so " needs[to[i]]
                        spread = 1
                    }
                }
            } while (spread)
            for (file in needs) {
                if (file !~ native && (file !~ /^server/ || file ~ server)) {
                    print file " is portable, but includes " needs[file]
                }
            }
        }'
}

upward_includes() {
    echo "$includes" | tr -d '"' | LAYERS=$layers awk '
        function layer(path, parts) {
            split(path, parts, "/")
            return parts[1] == "shared" ? parts[2] : parts[1]
        }
        BEGIN {
            count = split(ENVIRON["LAYERS"] "\nserver\nclient\ntools\ntests", lines, "\n")
            for (i = 1; i <= count; i++) {
                for (n = split(lines[i], names, " "); n > 0; n--) rank[names[n]] = i
            }
        }
        !(layer($1) in rank) { print $1 " is in no layer" }
        $2 !~ /^</ && layer($1) != layer($2) && rank[layer($2)] >= rank[layer($1)] {
            print $1 " includes " $2 ", which is not below it"
        }'
}

# cycles SUFFIX: among the paths without that ending.
cycles() {
    { echo "$includes" | tr -d '"' |
        awk -v suffix="$1" '$2 !~ /^</ { sub(suffix, "", $1); sub(suffix, "", $2); print }' |
        tsort >/dev/null; } 2>&1 || true
}

# Each system has its own files for the same jobs, so one system's stand for all.
shared_type_names() {
    find shared server client tools -name '*.[ch]' ! -path '*/windows/*' ! -path 'client/web/*' \
        ! -path '*/platform/web/*' -exec sed -nE 's/^(typedef .*)?\} ([A-Z][A-Za-z0-9]*);.*/\2/p' {} + |
        sort | uniq -d | sed 's/$/ names more than one type/'
}

faults=$(system_headers; upward_includes; cycles '[.][ch]$'; cycles '/[^/]*$'; shared_type_names)
[ -z "$faults" ] || { echo "$faults"; exit 1; }
