#!/usr/bin/env bash
# The .deb and the .tar.gz, each with no more installed than it asks for. With FARO_QUICK set, it
# only plays them.
# shellcheck source=tests/release/playing.sh
source "$2/tests/release/playing.sh"

root=$scratch/root
root_flags=(--in "$root")
data=.local/share/faro/beacon

apt() {
    "$bare_debian" run --in "$root" --as-root --read "$release_dir" /mnt/release \
        --set DEBIAN_FRONTEND=noninteractive -- apt-get -y --no-install-recommends \
        -o DPkg::Use-Pty=0 "$@" >"$scratch/errors" 2>&1 ||
        fail "apt-get $*"
}

# install_debs PATTERN...
install_debs() {
    local pattern file files=()
    for pattern in "$@"; do
        for file in "$release_dir"/$pattern; do
            files+=("/mnt/release/${file##*/}")
        done
    done
    apt install "${files[@]}"
}

# Starts each game as a desktop does, and finds its window by the class that the entry names.
try_menu_entries() {
    local game entry command class deadline process
    for game in $(as_player faro list games); do
        entry=$root/usr/share/applications/faro-$game.desktop
        [[ -s $root/usr/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg ]] ||
            fail "$game has no icon"
        read -r -a command < <(sed -n 's/^Exec=//p' "$entry")
        become_player "${command[@]}" 2>"$scratch/errors" &
        window_process=$!
        class=$(sed -n 's/^StartupWMClass=//p' "$entry") deadline=$((SECONDS + patience))
        # SDL may replace its first window while it chooses a renderer.
        until process=$(xdotool search --onlyvisible --class "^$class\$" getwindowpid 2>/dev/null); do
            ((SECONDS < deadline)) || fail "$game opened no window"
            sleep 0.2
        done
        kill "$process"
        wait "$window_process" || fail "$game ended with the status $?"
        window_process=
    done
}

try_deb() {
    install_debs 'faro_*.deb'
    play_beacon deb "$data" faro-play beacon
    cp -r "$root/usr/share/faro/external/games/beacon" "$scratch/shelf/Mon jeu à moi"
    draws_as_the_build faro play "Mon jeu à moi"
    try_menu_entries
    apt remove faro
    expect "removing it leaves no file" '^$' "$(find "$root"/{usr,etc} -name '*faro*')"
}

# Of what the .deb brought, only what INSTALL.txt names stays, with what that depends on.
try_archive() {
    local folder='Faro, déjà prêt' needs
    mkdir "$scratch/shelf/$folder"
    tar -xzf "$release_dir"/faro-*-linux-*.tar.gz --strip-components 1 -C "$scratch/shelf/$folder"
    read -r -a needs < <(sed -n 's/.*apt-get install //p' "$scratch/shelf/$folder/INSTALL.txt")
    apt install "${needs[@]}"
    apt autoremove --purge -o APT::AutoRemove::RecommendsImportant=0 \
        -o APT::AutoRemove::SuggestsImportant=0
    play_beacon archive "$data" "$shelf/$folder/bin/faro-play" beacon
    draws_as_the_build "$folder/bin/faro" play beacon
}

try_manuals() {
    local page
    apt install man-db bash-completion zsh fish
    install_debs 'faro_*.deb'
    for page in faro faro-play faro-play-angler; do
        expect "man finds $page" 'EXIT STATUS' \
            "$(as_player man --warnings=w "$page" 2>"$scratch/errors")"
        [[ ! -s $scratch/errors ]] || fail "groff warns of the page $page"
    done
    cp "$source_dir/tests/release/type_in_shells" "$scratch/shelf"
    as_player ./type_in_shells bash zsh fish || fail "completion"
}

try_development() {
    install_debs 'libfaro*.deb'
    apt install gcc g++ make cmake
    cp -r "$source_dir/tests/package/host" "$scratch/shelf"
    # shellcheck disable=SC2016 # the shell inside reads it
    as_player bash -ec 'cmake -S host -B /tmp/build && make -C /tmp/build
        for form in faro faro-static; do
            cc host/host.c $(pkg-config --cflags --libs $form) -o /tmp/host
            /tmp/host $(pkg-config --variable=externaldir $form)
        done' >"$scratch/errors" 2>&1 || fail "no program can be built on libfaro-dev"
}

# An author has only the packages, and the player of what they pack has nothing.
try_packing() {
    local name id
    empty_home
    as_player bash -ec 'cd
        faro new game "Café Déjà Vu" && faro pack "Café Déjà Vu"
        faro new game "Tuiles à gogo" --template c && cd "Tuiles à gogo"
        cmake -S . -B build && cmake --build build && build/game pack content --into ..
    ' >"$scratch/errors" 2>&1 || fail "a new game cannot be packed"
    unzip -q "$scratch/home/*.zip" -d "$scratch/shelf" 2>"$scratch/errors" || fail "unzip"
    root_flags=()
    for name in 'cafe_deja_vu/Café Déjà Vu' 'tuiles_a_gogo/Tuiles à gogo'; do
        id=${name%/*} name=${name#*/}
        empty_home
        game_command=("./$id-0.1.0-linux/$name" --seed 1)
        open_game
        take_a_step
        take_a_step
        is_packed_as "$name" "$id"
        take_screenshot "$id"
        quit_by_menu
        [[ -d $scratch/home/.local/share/$id/saves ]] || fail "$name has no saves of its own"
    done
}

"$bare_debian" copy "$root"
apt update
try_deb
try_archive
if [[ -z ${FARO_QUICK-} ]]; then
    try_manuals
    try_development
    try_packing
fi
