#!/usr/bin/env bash
# Every rule test and golden replay of the shipped packs passes, and batches have Linux's digests.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
# shellcheck source=tests/windows/wine.sh
source "$2/tests/windows/wine.sh"
keep_wine_running
# shellcheck source=tools/setup.sh
source "$2/tools/setup.sh"
# shellcheck source=tools/same_games.sh
source "$2/tools/same_games.sh"

cd "$FARO_WINDOWS_PREFIX/share/faro"
faro=(env FARO_EXTERNAL="$PWD/external" "$build/faro")
play_everything >"$scratch/linux.txt"
faro=(windows_faro)
play_everything >"$scratch/windows.txt"
diff -U 1 "$scratch/linux.txt" "$scratch/windows.txt" || stop "Windows plays other games than Linux"
! grep -qx FAILED "$scratch/linux.txt" || stop "the build for Linux fails too"
mapfile -t goldens < <(find external -name '*.jsonl')
for golden in "${goldens[@]}"; do
    grep -qxF "ok    $golden" "$scratch/windows.txt" || stop "$golden was not verified"
done
say "${#goldens[@]} golden replays verify; $(grep -c '^ok  ' "$scratch/windows.txt") tests and $(grep -c '"digest"' "$scratch/windows.txt") digests are Linux's"

# Threads, each with a Lua state of its own.
digest_by() {
    "$1" sim beacon --mod ballast --bot eager --games 60 --seed 2 --threads "$2" --json | grep -o '"digest": "[^"]*"'
}
by_one=$(FARO_EXTERNAL=$PWD/external digest_by "$build/faro" 1)
[[ $(digest_by windows_faro 4) == "$by_one" ]] || stop "threads change the digest"
