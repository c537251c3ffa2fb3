#!/usr/bin/env bash
# Games packed for Linux, on a system that has libraries of its own. tests/release has the bare one.
# It is too slow for tests/package/run, so tools/release runs it.
# shellcheck source=tests/package/prefix.sh
source "$2/tests/package/prefix.sh"
export SDL_AUDIODRIVER=dummy XDG_DATA_HOME=$scratch/home
unset FARO_DATA

# draws EXECUTABLE
draws() {
    rm -f screen.png
    try 0 "$1" --seed 1 --screenshot screen.png
    has screen.png IEND
    same "$(cat err)" ""
}

# await COMMAND...: for at most a minute.
await() {
    local tries
    for ((tries = 0; tries < 600; tries++)); do
        ! "$@" >/dev/null 2>&1 || return 0
        sleep 0.1
    done
    complain "it never came to pass: $*"
}

# ---- A game with a loop of its own, and one with an action in C ----

run 0 pack angler
cmp angler-*/lib/angler "$build/faro-play-angler" || complain "Angler lacks its own program"
draws angler-*/Angler

run 0 new game "Mön Café" --template c
sed -i 's/faro::faro)/faro::faro_shared)/; s/faro::\(cli\|play\))/faro::\1_shared)/' "Mön Café/CMakeLists.txt"
try 0 cmake -S "Mön Café" -B made
try 0 cmake --build made
run 1 pack "Mön Café/content"
# Without Faro's own programs in reach, the game's window draws the icon.
PATH=/usr/bin:/bin try 0 made/game pack "Mön Café/content"
same "$(cat err)" ""
rm -r made "Mön Café"
LD_DEBUG=libs try 0 mon_cafe-*/"Mön Café" --seed 1 --screenshot screen.png
matches err 'calling init: .*/mon_cafe-[^/]*/lib/libfaro-play\.so'

# ---- Libraries and their licences ----

run 0 pack wager
same "$(cat err)" ""
game=$scratch/'Jeux de Noël: "100%" $\`'
unzip -q wager-*.zip -d unzipped
mv unzipped/wager-* "$game"
while read -r file; do
    licence=$(awk -v file="$file" '$1 == file { print $2 }' "$game/licences/README.txt")
    [[ -f $game/licences/$licence ]] || complain "$file has no licence"
done < <(find "$game/lib" -type f \( -name '*.so*' -o -name '*.ttf' \) \
    ! -name 'libtiff*' ! -name 'libfluidsynth*' -printf '%f\n')
has "$game/licences/common/LGPL-2.1.txt" "GNU LESSER GENERAL PUBLIC LICENSE"
matches "$game/licences/sources.txt" '^alsa-lib=[0-9]'
same "$(find "$game/lib" -name 'libc.so*' -o -name 'libGL*' -o -name 'libreadline*' -o -name 'libjbig*')" ""

LD_DEBUG=libs try 0 "$game/Wager" --seed 1 --screenshot screen.png
matches err 'calling init: .*Noël.*/lib/libSDL2-2'
matches err 'calling init: (/usr)?/lib/.*/libdrm'
lacks err /fallback/

# A system whose Xlib is too old for the game gets the game's. SDL then has the stand-ins too.
mkdir old && cc -shared -x c /dev/null -o old/libX11.so.6
LD_LIBRARY_PATH=$scratch/old LD_DEBUG=libs try 0 "$game/Wager" --seed 1 --screenshot screen.png
matches err 'calling init: .*/fallback/libX11'
matches err 'calling init: .*/fallback/libtiff'

# What keeps the game from starting reaches the desktop's dialog.
mkdir desktop && printf '#!/bin/sh\necho "dialog: $*"\nexit 1\n' >desktop/zenity && chmod +x desktop/zenity
mv "$game/lib/libzip.so."* .
echo "no library" >"$game/lib/$(echo libzip.so.*)"
PATH=$scratch/desktop:$PATH try 1 "$game/Wager"
has out "dialog: " "Wager cannot start" libzip
mv libzip.so.* "$game/lib"
cp "$game/Wager" alone
PATH=$scratch/desktop:$PATH try 1 ./alone
has out "Unpack all of the zip"
chmod -x "$game/lib/wager"
draws "$game/Wager"

# ---- On a desktop ----

mkfifo display
Xvfb -displayfd 3 -nolisten tcp -noreset 3>display 2>/dev/null &
display_process=$!
trap 'status=$?; kill "$display_process"; (exit "$status") && finish || finish' EXIT
read -r -t 60 number <display
export DISPLAY=:$number SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
export DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:

try 0 "$game/Wager" --add-to-menu
entry=home/applications/faro-game-wager.desktop
try 0 desktop-file-validate $entry
same "$(cat out)" ""
try 0 gio launch $entry
await xdotool search --onlyvisible --name '^Wager$'
window=$(xdotool search --name '^Wager$')
try 0 xprop -id "$window" WM_CLASS _NET_WM_ICON
has out '"wager"' "Icon (128 x 128)"
has $entry StartupWMClass=wager
kill "$(xdotool getwindowpid "$window")"
await bash -c '! xdotool search --name "^Wager$"'
try 0 "$game/Wager" --remove-from-menu
[[ ! -e $entry ]] || complain "the entry is still there"

# A fatal error waits in a window until a key is pressed.
for executable in "$game/Wager" angler-*/Angler; do
    name=${executable##*/}
    echo '{' >"${executable%/*}/external/games/${name,}/broken.json"
    "$executable" 2>/dev/null &
    await xdotool search --onlyvisible --name "^$name\$"
    has "home/${name,}/error.txt" broken.json
    await bash -c "xdotool mousemove 640 512 key Return; ! kill -0 $!"
    status=0
    wait $! || status=$?
    same $status 1
done
