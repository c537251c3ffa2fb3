#!/usr/bin/env bash
# The man pages and the completion scripts have just the commands and flags that help has.
# tests/release/type_in_shells presses Tab in the real shells.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
manual=$build/manual
# shellcheck disable=SC1091 # the build writes it
source "$manual/faro.bash"
PATH=$build:$PATH

# What bash would offer at the end of the line.
offers() {
    COMP_LINE=$1 COMP_POINT=${#1} COMP_WORDBREAKS=$' \t\n"\'=:'
    _faro || true
    printf '%s\n' "${COMPREPLY[@]}" | sort | paste -s -d ' '
}

flags_in() {
    grep -oE -e "$1" | grep -oE -e '--[a-z][a-z-]*' | sort -u | paste -s -d ' '
}

# follows_help COMMAND TYPED MAN_PAGE FIRST_LINE LAST_LINE: with its help in `out`.
follows_help() {
    local flags
    flags=$(flags_in '^  --[a-z-]+' <out)
    same "$(offers "$2 --")" "$flags"
    same "$(sed -n "/^    $1)/,/;;/p" "$manual/_faro" | flags_in "^ +'[*]?--[a-z-]+")" "$flags"
    same "$(sed -n "s/.*__faro_is $1' -l /--/p" "$manual/faro.fish" | flags_in '^[a-z-]+')" "$flags"
    same "$(sed -n "/$4/,/$5/s/\\\\-/-/gp" "$manual/$3" | flags_in '^.fB--[a-z-]+')" "$flags"
}

run 0 --help
mapfile -t commands < <(sed -n 's/^  \([a-z]*\)  .*/\1/p' out)
same "$(offers 'faro ')" "$(printf '%s\n' help "${commands[@]}" | sort | paste -s -d ' ')"
for command in "${commands[@]}"; do
    run 0 "$command" --help
    follows_help "$command" "faro $command" faro.1 "^.SS .faro $command " '^.IP'
done
if [[ -x $build/faro-play ]]; then
    faro=$build/faro-play run 0 --help
    follows_help faro-play faro-play faro-play.1 '^.SH OPTIONS' '^.SH .EXIT'
fi

cp -r "$checkout/external/games/market" 'my game'
touch 'my run.jsonl'
same "$(offers 'faro check ma')" market
same "$(offers 'faro check my')" 'my game'
same "$(offers 'faro verify market my')" 'my game my run.jsonl'
same "$(offers 'faro sim --seed 1 my\ game --bot=he')" hexes
same "$(offers 'faro play "my game" --bot h')" 'hexes human'
same "$(offers 'faro play market --scenario du')" duel
same "$(offers 'faro sim market --seed 1 --bot eager --see')" ''
same "$(offers 'faro sim market --seed 1 --bot eager --bo')" --bot
same "$(offers 'faro new ')" 'game mod'
same "$(offers 'faro sim no_such_game --bot ' 2>&1)" ''
# shellcheck disable=SC2016 # nothing that is typed may run
same "$(offers 'faro $(touch${IFS}ran) --a[$(touch${IFS}ran)] `>ran` --bot ')$(ls ran 2>&-)" ''
