#!/usr/bin/env bash
# A game with C of its own is cross-built against the prefix, with static libraries and with DLLs.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
# shellcheck source=tests/windows/wine.sh
source "$2/tests/windows/wine.sh"
keep_wine_running
tool=x86_64-w64-mingw32
last_run="(none)"

# No more is exported than the headers declare, and no internal name can clash with a program's.
declared=$(cat "$FARO_WINDOWS_PREFIX"/include/faro/*.h | grep -oE '\bfaro_[a-z0-9_]+\(' | tr -d '(' | sort -u)
for library in "$FARO_WINDOWS_PREFIX"/bin/libfaro*.dll; do
    "$tool-objdump" -p "$library" | sed -nE '/Name Pointer\] Table/,/^$/s/.*\] (faro_|[a-z])/\1/p' >exported.txt
    has exported.txt faro_
    same "$(grep -v ^faro_internal_ exported.txt | grep -vxF "$declared")" ""
done
same "$("$tool-nm" --defined-only --extern-only --format=just-symbols "$FARO_WINDOWS_PREFIX"/lib/libfaro{,-ui,-cli,-play}.a |
    grep -E '^[a-z][a-z0-9_]*$' | grep -v ^faro_)" ""

on_windows 0 new game "Mön Café" --template c
cp -R "Mön Café" shared
sed -i -E 's/faro::(faro|cli|play)\b/&_shared/' shared/CMakeLists.txt
# The DLLs are found on PATH, as they would be beside the programs.
WINEPATH=$(windows_path "$FARO_WINDOWS_PREFIX/bin")
export WINEPATH

own_command() {
    wine "$project/windows/game.exe" "$@"
}

for project in "Mön Café" shared; do
    if ! { cmake -S "$project" -B "$project/windows" -DCMAKE_C_FLAGS="-Wall -Wextra -Werror" \
        --toolchain "$FARO_WINDOWS_PREFIX/share/faro/windows-toolchain.cmake" &&
        cmake --build "$project/windows"; } >out 2>&1; then
        complain "$project does not build"
        continue
    fi
    "$tool-objdump" -p "$project/windows/faro-play-mon_cafe.exe" >imports.txt
    has imports.txt "Windows GUI"
    if [[ $project == shared ]]; then matches imports.txt 'libfaro-play-[0-9]+\.[0-9]+\.dll'; else lacks imports.txt libfaro; fi
    faro=own_command run 0 test "$project/content" --require-both
    faro=own_command run 0 play "$project/content" --seed 1 --screenshot "$project/screen.png"
    has "$project/screen.png" IEND
done

# Packed, it needs nothing on PATH.
faro=own_command project="Mön Café" run 0 pack "Mön Café/content" --into packed --name Game
unset WINEPATH
faro=wine run 0 packed/*/Game.exe --seed 1 --screenshot own_game.png
cp own_game.png "$FARO_SCREENSHOTS"
