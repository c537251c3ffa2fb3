#!/usr/bin/env bash
# A game goes from Linux to Windows and back through its save, with the hashes of an unbroken one.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
# shellcheck source=tests/windows/wine.sh
source "$2/tests/windows/wine.sh"
keep_wine_running

# on SYSTEM ARGUMENT...
on() {
    if [[ $1 == linux ]]; then
        faro=$build/faro run 0 "${@:2}"
    else
        FARO_DATA=$(windows_path "$FARO_DATA") faro=windows_faro run 0 "${@:2}"
    fi
}

hashes_of() {
    cat "$@" | grep '"move": ' | grep -o '"hash": "[0-9a-f]*"'
}

for words in "beacon" "beacon --mod ballast" "wager"; do
    read -r -a game <<<"$words"
    export FARO_DATA="$scratch/Données Ёж/$words"
    on linux record "${game[@]}" --bot greedy --seed 5 --out whole.jsonl
    on windows record "${game[@]}" --bot greedy --seed 5 --out again.jsonl
    cmp whole.jsonl again.jsonl || complain "the replay that Windows writes is not Linux's, byte for byte"

    moves_of whole.jsonl >moves.txt
    split --number=l/3 --numeric-suffixes=1 moves.txt part
    on linux play "${game[@]}" --text --seed 5 --record first.jsonl < <(cat part01 - <<<quit)
    # Notepad's line ends, and a name that Windows forbids for a file.
    on windows play "${game[@]}" --text --continue --record second.jsonl \
        < <(cat part02 - <<<$'save CON: Noël?\nquit' | sed 's/$/\r/')
    on linux play "${game[@]}" --text --load 'CON: Noël?' --record third.jsonl <part03
    same "$(hashes_of {first,second,third}.jsonl | cksum)" "$(hashes_of whole.jsonl | cksum)"
    same "$(moves_of second.jsonl | wc -l)" "$(wc -l <part02)"
    on linux verify "${game[@]}" second.jsonl
    on windows verify "${game[@]}" first.jsonl third.jsonl
    on windows saves "${game[@]}"
    has out "CON: Noël?"
    rm ./*.jsonl
done

# Without FARO_DATA they are in the user's own folder.
unset FARO_DATA
on_windows 0 play beacon --text --seed 5 <<<$'1\n1\n1\nsave here\nquit'
compgen -G "$WINEPREFIX/drive_c/users/*/AppData/Roaming/faro/beacon/saves/here.json" >/dev/null ||
    complain "the save is not in %APPDATA%"
