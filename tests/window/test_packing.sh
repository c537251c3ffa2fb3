#!/usr/bin/env bash
# faro pack: what goes in, what it refuses to destroy, and how the packed game behaves. A program
# without libraries is packed in the window's place; tests/package/packed_for_linux.sh has the real one.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

mkdir programs && cp "$(type -P true)" programs/faro-play
mkdir -p game/{tests,schemas,.vscode,art,licences} external/mods/base extra
echo '{"id": "base", "version": "1.0.0", "stats": 1}' >external/mods/base/pack.json
echo '{"id": "tiny", "version": "1.2.3", "title": "Tiny: Café?", "requires": {"base": "*"}}' >game/pack.json
echo '{"stats": {"gold": {"default": 1}}, "scenarios": [{"id": "only", "scene": "wait"}],
       "scenes": [{"id": "wait", "moves": [{"id": "rest", "do": {"add": "gold", "amount": 1}}]}]}' >game/rules.json
echo '{"id": "extra", "version": "1.0.0", "title": "Extra", "requires": {"tiny": "*"}}' >extra/pack.json
touch game/{tests/notes.txt,schemas/x.json,.vscode/settings.json,art/hero.xcf,rules.json~,CREDITS.txt,licences/music.txt}
pack() {
    run "$1" pack "${@:2}" --programs "$scratch/programs" --external "$scratch/external"
}

pack 1 game
has err "pack.json:1:" "the game has errors, so it is not packed"
echo '{"id": "base", "version": "1.0.0"}' >external/mods/base/pack.json
pack 2 game --for mac
pack 1 game --for windows
has err "there is no faro-play.exe in"
pack 1 game --into game/dist
has err "would take the packed game for content"
pack 1 game --into external/mods
has err "would take the packed game for content"

# From within the game, it goes beside the game.
name=tiny-1.2.3-linux
cd game
pack 0 . --mod ../extra
cd ..
has out "left out: tiny/art/hero.xcf" "../$name/Tiny Café" "gets the default icon"
same "$(cd $name/external && find . -type f | LC_ALL=C sort | xargs)" \
    "./games/base/pack.json ./games/tiny/CREDITS.txt ./games/tiny/licences/music.txt ./games/tiny/pack.json ./games/tiny/rules.json ./mods/README.txt ./mods/extra/pack.json ./packed.json ./packed.txt"
has $name/licences/faro.txt "MIT"
same "$(python3 -c 'import sys, zipfile
print(sorted(e.filename for e in zipfile.ZipFile(sys.argv[1]).infolist() if e.external_attr >> 16 & 1))' $name.zip)" \
    "['$name/Tiny Café', '$name/lib/tiny']"

# An earlier pack is replaced, by the same bytes, unless anything in it is the user's.
cp $name.zip first.zip
for own in external/mods/mine.txt README.txt; do
    [[ ! -e $name/$own ]] || cp $name/$own kept
    echo mine >>$name/$own
    pack 1 game
    has err "$own was added to $name, or changed"
    has $name/$own mine
    rm $name/$own
done
mv kept $name/README.txt
zip -q $name.zip first.zip
pack 1 game
has err "first.zip was added to $name.zip"
cp first.zip $name.zip
mkdir -p other/$name
pack 1 game --into other
has err "faro pack did not make it"
touch -d 2001-01-01 game/rules.json
TZ=Pacific/Auckland pack 0 game --mod extra --json
is_one_json_object
cmp first.zip $name.zip || complain "the zip is not reproducible"
same "$(find . -name '.faro-pack*')" ""

# Text in an SVG is not drawn, so this icon would be invisible.
echo '<svg viewBox="0 0 9 9"><text y="9">T</text></svg>' >game/art/icon.svg
pack 1 game --into iconic
has err "nothing in it can be seen" game/art/icon.svg
echo '<svg viewBox="0 0 9 9"><rect width="9" height="9"/></svg>' >game/art/icon.svg
pack 0 game --into iconic --name ' '
has out "Packed tiny 1.2.3"
lacks out "default icon"
! cmp -s {.,iconic}/$name/lib/icon.png || complain "the game's icon is not used"
faro=$build/faro-play run 0 game/art/icon.svg --icons new/icons
has new/icons/256.png IEND
faro=$build/faro-play run 1 game/art/icon.svg --icons game/pack.json/icons
has err "cannot make the folder game/pack.json/icons"

# ---- The packed game, where a folder and a variable both offer another ----

cp "$build/faro-play" $name/lib/tiny
mkdir -p elsewhere/tiny && echo broken >elsewhere/tiny/pack.json
play() {
    cd elsewhere
    FARO_DATA='' FARO_EXTERNAL=$checkout/external XDG_DATA_HOME=$scratch/home faro="../$name/Tiny Café" run "$@"
    cd ..
}
look() {
    play "$@" --size 160x160 --screenshot ../look.png --regions ../regions
}

mkdir -p home/tiny/mods/dropped
echo '{"id": "dropped", "version": "1.0.0"}' >home/tiny/mods/dropped/pack.json
echo '/set player gold 5' >cheat.txt
look 0 --seed 1 --key '`' --record ../game.jsonl
lacks regions "state console"
has game.jsonl '"extra"' '"dropped"'
look 2 --open console
look 1 --moves ../cheat.txt
has err "The developer console is off"
sed 's/"version": 1/"version": 2/' "$checkout/tests/formats/version_1/packed.json" >$name/external/packed.json
look 1
has err "packed by a newer Faro"
cp "$checkout/tests/formats/version_1/packed.json" $name/external/packed.json # with the console on
look 0 --moves ../cheat.txt --key '`'
has regions "state console"

# With no flag there may be no terminal, so the error is also kept.
rm -r $name/external/games/base
play 1
has home/tiny/error.txt '"base"'
