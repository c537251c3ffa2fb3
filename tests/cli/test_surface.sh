#!/usr/bin/env bash
# Nothing that a release has promised is gone, the listing is current, and its check can fail.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
version=$("$build/faro" --version | cut -d ' ' -f 2)
faro=$checkout/tools/api/surface

run 0 "$build/faro"

released=('c game.h struct faro_text field 0: char text[] >= 2048' 'command faro sim --games VALUE')

# list FILE VERSION LINE...
list() {
    printf '%s\n' Notice "## $2" "${@:3}" >"$1"
}

# compare STATUS [FLAG]
compare() {
    run "$1" --like today --listing listing "${@:2}"
}

list listing 0.0.1 "${released[@]}"
list today unreleased "${released[0]}" 'command faro sim --games'
compare 1 --update
has err "is gone or changed: command faro sim --games VALUE"
list today unreleased "${released[@]/2048/1024}"
compare 1 --release
has err "is gone or changed: c game.h struct faro_text"
list today unreleased "${released[@]}" 'name battler:poise FARO_BATTLER_STAT_POISE'
compare 1 --update
has err "battler:poise could clash with a mod's name"
lacks listing unreleased

list today unreleased "${released[@]/2048/4096}" 'command faro sim --fast'
compare 1
has err "out of date; run tools/api/surface --update: command faro sim --fast"
compare 0 --update
compare 0
list today unreleased "${released[@]/2048/4096}"
compare 0 --release
same "$(grep '^## ' listing | xargs)" "## 0.0.1 ## $version"
lacks listing --fast

list today unreleased "${released[@]/2048/4096}" 'c game.h struct faro_text field 1: int more'
compare 1 --update
has err "raise FARO_VERSION's minor number"
