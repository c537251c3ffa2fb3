#!/usr/bin/env bash
# Paths as users of Windows type them, its streams and console, and pictures without a display.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
# shellcheck source=tests/windows/wine.sh
source "$2/tests/windows/wine.sh"
keep_wine_running
faro=windows_faro
home="$WINEPREFIX/drive_c/Zoë's 灯台"
mkdir "$home"

# A drive, backslashes, a backslash at the end, and folders that are not there yet.
run 0 new game "$(windows_path "$home/new/Café Ёж")\\"
has "$home/new/Café Ёж/pack.json" "Café Ёж"
run 0 test "$(windows_path "$home/new/Café Ёж")" --junit "$(windows_path "$home/made/here/results.xml")"
has "$home/made/here/results.xml" "<testsuite"
run 0 check "$(windows_path "$home/NEW/café ёж")"
run 0 new mod 'my\mod' --game beacon
run 0 check beacon --mod '.\my\mod' --json
is_one_json_object
lacks out $'\r'

# A message names the file in UTF-8.
echo '{"cards": [' >"$home/new/Café Ёж/brisé.json"
run 1 check "$(windows_path "$home/new/Café Ёж")"
has err "C:/Zoë's 灯台/new/Café Ёж/brisé.json:"

# A zipped mod, and the cache that it is unpacked into, past 260 characters.
deep=$home$(printf '/%060d' 1 2 3 4 5)
mkdir -p "$deep"
(cd "$checkout/external/mods" && zip -qr "$deep/mod.zip" first_card)
FARO_DATA=$(windows_path "$deep/data") run 0 test beacon --mod "$(windows_path "$deep/mod.zip")"

# Names that Windows forbids, and its devices.
run 1 record beacon --bot eager --seed 1 --out 'what?.jsonl'
has err "Windows does not allow that name"
run 0 record beacon --bot eager --seed 1 --out NUL
touch my/mod/aux.png
(cd my && zip -qr ../device.zip mod)
run 1 check beacon --mod device.zip
has err "does not allow its name"

# The protocol passes bytes as they are, and Ctrl-Z ends nothing.
run 0 serve beacon <<<$'\x1a\r\n{"op": "nothing"}\r'
same "$(wc -l <out)" 2
lacks out $'\r'

# faro starts the window's program with its words intact, and that finds its fonts.
run 0 play "$(windows_path "$FARO_WINDOWS_PREFIX/share/faro/external/games/beacon")" --seed "a \"b\" c\\" \
    --mod russian --language ru --bot eager --until combat --screenshot "$(windows_path "$deep/écran.png")"
cp "$deep/écran.png" "$FARO_SCREENSHOTS/russian.png"
lacks err warning
for game in angler market wager; do
    run 0 play "$game" --seed 1 --screenshot "$game.png"
    lacks err warning
    cp "$game.png" "$FARO_SCREENSHOTS"
done

# In a console: its typed text is UTF-16, and Ctrl-C ends the game with its replay whole.
python3 "$checkout/tests/windows/console.py" game "$FARO_WINDOWS_PREFIX/bin/faro.exe" ||
    complain "the game in a console failed"
run 0 verify beacon typed.jsonl
run 0 saves beacon
has out "Noël Ёж"
faro=python3 run 1 "$checkout/tests/windows/console.py" complaint "$FARO_WINDOWS_PREFIX/bin/faro-play.exe"
lacks err "the console does not show" Traceback

# The advice on loading a save is quoted for the command prompt.
run 0 play beacon --text --seed 1 <<<$'1\nsave a "b" c\\d\\\nquit'
has out '--load "a \"b\" c\d\\"'
