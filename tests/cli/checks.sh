# shellcheck shell=bash
# Sourced by each test of the command, which is run as: bash SCRIPT BUILD_DIR SOURCE_DIR.
# It moves into a scratch folder. A failed check is reported, and the script fails when it ends.
set -euo pipefail

build=$(cd "$1" && pwd)
checkout=$(cd "$2" && pwd)
# shellcheck disable=SC2034 # the tests read it
skirmish=$checkout/tests/games/skirmish
scratch=$(mktemp -d)
failures=0
unset DISPLAY WAYLAND_DISPLAY
export FARO_DATA=$scratch/data
cd "$scratch"

finish() {
    local status=$?
    rm -rf "$scratch"
    ((status == 0 && failures == 0)) || exit 1
}
trap finish EXIT

# Gives the path of a game in tests/games.
test_game() {
    echo "$checkout/tests/games/$1"
}

# extract PAGE FOLDER [LANGUAGE]: writes each JSON or other block of a page to a file of its own.
extract() {
    awk -v stem="$2/$1" -v language="${3:-json}" '
        /^```/ { file = $0 == "```" language ? stem "-" NR "." language : ""; next }
        file { print > file }' "$checkout/docs/$1.md"
}

# script_of PAGE PATTERN: a script that follows a page. Its commands run, and any other block goes to
# the file that was last named, in backquotes, by a match of the pattern.
script_of() {
    awk -v named="\`$2\`" '
        /^```sh$/ { commands = 1; next }
        /^```text$/ { file = "typed.txt" }
        /^```[a-z]/ { print "mkdir -p \"$(dirname " file ")\"; cat >" file " <<\\END"; quoting = 1; next }
        /^```$/ { if (quoting) print "END"; commands = quoting = 0; next }
        commands || quoting { print; next }
        match($0, named) { file = substr($0, RSTART + 1, RLENGTH - 2) }' "$checkout/docs/$1.md"
}

complain() {
    failures=$((failures + 1))
    echo "FAIL at line ${BASH_LINENO[-2]}: faro $last_run: $1"
    sed 's/^/    out: /' "$scratch/out" | tail -n 40
    sed 's/^/    err: /' "$scratch/err" | tail -n 20
}

# run STATUS ARGUMENT...: runs faro, keeping what it prints in the files out and err.
run() {
    local wanted=$1 status=0
    shift
    last_run=$*
    "${faro:-$build/faro}" "$@" >"$scratch/out" 2>"$scratch/err" || status=$?
    ((status == wanted)) || complain "the status is $status, not $wanted"
}

# has FILE TEXT...
has() {
    local file=$1 text
    shift
    for text in "$@"; do
        grep -qF -- "$text" "$file" || complain "$file lacks: $text"
    done
}

lacks() {
    local file=$1 text
    shift
    [[ -f $file ]] || complain "there is no $file"
    for text in "$@"; do
        ! grep -qF -- "$text" "$file" || complain "$file has: $text"
    done
}

matches() {
    grep -qE -- "$2" "$1" || complain "$1 does not match: $2"
}

same() {
    [[ $1 == "$2" ]] || complain "\"$1\" is not \"$2\""
}

# For a pack of loose examples, which no game is meant to reach.
warns_only_of_reach() {
    same "$(grep -v 'warning: nothing can reach ' err)" ""
}

# Standard output is one line, which CMake's JSON reader takes for an object.
is_one_json_object() {
    # shellcheck disable=SC2016
    echo 'file(READ out text)
          string(JSON type TYPE "${text}")
          if(NOT type STREQUAL OBJECT)
              message(FATAL_ERROR "${type}")
          endif()' >read_json.cmake
    if [[ $(wc -l <out) != 1 ]] || ! cmake -P read_json.cmake; then
        complain "standard output is not one JSON object"
    fi
}

# The first value of a key in the JSON on standard output, if it is no list or object.
value_of() {
    grep -oE "\"$1\": [^,}]*" out | sed -n '1s/^[^ ]* //p'
}

# The moves of a replay, as they would be typed.
moves_of() {
    sed -n 's/.*"move": "\([^"]*\)".*/\1/p' "$1"
}
