# shellcheck shell=bash
# Sourced after tools/setup.sh: the games that every build must play alike. Its functions run in a
# folder that has external/, and the array `faro` is the command to play them with.

# A batch that does not say how many games it has gets game_count.
batches='
angler --bot fisher --games 3
beacon --bot eager
beacon --bot eager --mod ballast
market --bot eager --bot eager
market --bot search:12 --bot greedy --games 1
wager --bot eager
'
game_count=1000

# Prints the words that name each shipped pack to faro. A mod's game is in its golden replays.
list_packs() {
    local pack game
    for pack in external/games/*/; do
        echo "${pack%/}"
    done
    for pack in external/mods/*/; do
        game=$(find "$pack" -name '*.jsonl' -exec head -n 1 {} \; -quit |
            sed -E 's/^[^[]*"game": "([^"]*)".*/\1/')
        [[ -n $game ]] || stop "$pack has no golden replay"
        echo "$game --mod ${pack%/}"
    done
}

# Prints what must be the same everywhere.
# shellcheck disable=SC2154 # the caller sets faro
play_everything() {
    local words packs
    packs=$(list_packs)
    while read -r -a words; do
        echo "test ${words[*]}"
        "${faro[@]}" test "${words[@]}" --require-both 2>&1 </dev/null || echo "FAILED"
    done <<<"$packs"
    while read -r -a words; do
        ((${#words[@]})) || continue
        echo "sim ${words[*]}"
        [[ " ${words[*]} " == *" --games "* ]] || words+=(--games "$game_count")
        "${faro[@]}" sim "${words[@]}" --seed 1 --json 2>&1 </dev/null |
            sed -E 's/"metrics": .*("digest": "[0-9a-f]+").*/\1}/' || echo "FAILED"
    done <<<"$batches"
}
