#!/usr/bin/env bash
# What faro pack makes of an executable, and that faro.exe packs as faro does on Linux.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
# shellcheck source=tests/windows/wine.sh
source "$2/tests/windows/wine.sh"
keep_wine_running
tool=x86_64-w64-mingw32

pack() {
    run "$1" pack "${@:2}" --for windows --programs "$FARO_WINDOWS_PREFIX"
}

describe() {
    faro=/usr/bin/python3 run 0 "$checkout/tests/windows/describe_executable.py" "$1"
}

run 0 new game cafe --template table
echo '{"id": "cafe", "version": "2.10.3", "title": "Café: Ёж 🂡", "authors": ["Zoë", "Ann"]}' >cafe/pack.json
rm -r cafe/tests
name=cafe-2.10.3-windows
executable="$name/Café Ёж 🂡.exe"

pack 0 cafe --into linux
describe "linux/$executable"
has out "icon: 16 24 32 48 64 128 256" "version: 2 10 3" "FileDescription: Café: Ёж 🂡" \
    "CompanyName: Zoë, Ann" "resource: 24 1" WINDOWS_GUI "checksum is right: True" "warnings: []"
same "$(find linux/$name -name "libfaro*")" ""
has linux/$name/README.txt $'\r'

# The second time it replaces the first.
on_windows 0 pack cafe --into "wine é"
on_windows 0 pack cafe --into "wine é"
same "$(cut -f 1 "wine é/$name/external/packed.txt")" "$(cut -f 1 linux/$name/external/packed.txt)"
same "$(find "wine é" -name ".faro-pack*")" ""
describe "wine é/$executable"
has out "icon: 16 24 32 48 64 128 256" "checksum is right: True"
python3 -m zipfile -e "wine é/$name.zip" unzipped
mkdir unzipped/$name/external/mods/dropped
echo '{"id": "dropped", "version": "1.0.0"}' >unzipped/$name/external/mods/dropped/pack.json
faro=wine run 0 "unzipped/$executable" --seed 1 --record game.jsonl --screenshot screen.png
has screen.png IEND
has game.jsonl '"dropped"'
faro=wine run 2 "unzipped/$executable" --open console --screenshot screen.png

touch cafe/art/{Aux.svg,'what?.svg',twin.svg,TWIN.svg}
pack 1 cafe --into linux
has err "Aux.svg: Windows keeps that name" "what?.svg: Windows allows none of" "twin.svg cannot both be"
rm cafe/art/{Aux.svg,'what?.svg',twin.svg,TWIN.svg}

# ---- A program with resources, a DLL and debugging information of its own ----

mkdir own
echo 'int seven(void) { return 7; }' >seven.c
echo 'NOTE MINE { "hello" }' >own.rc
cat >own.c <<'END'
#include <stdio.h>
#include <windows.h>
int seven(void);
int main(void) {
    const char *note = LockResource(LoadResource(NULL, FindResourceA(NULL, "NOTE", "MINE")));
    HANDLE icon = LoadImageA(GetModuleHandleA(NULL), MAKEINTRESOURCEA(1), IMAGE_ICON, 32, 32, 0);
    printf("%d %.5s %s\n", seven(), note, icon ? "icon" : "none");
    return 0;
}
END
$tool-windres own.rc own.o
$tool-gcc -shared seven.c -o seven.dll
$tool-gcc -g own.c own.o seven.dll -o own/faro-play-cafe.exe
pack 1 cafe --programs own
has err "needs seven.dll"
mv seven.dll own
pack 0 cafe --programs own --name Own
faro=wine run 0 $name/Own.exe
has out "7 hello icon"
truncate --size 3000 own/faro-play-cafe.exe
pack 1 cafe --programs own
has err "is not a program or a library for Windows, or is damaged"

# A game with a loop of its own.
pack 0 angler
faro=wine run 0 angler-*/Angler.exe --seed 1 --screenshot angler.png
has angler.png IEND
