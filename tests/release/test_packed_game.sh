#!/usr/bin/env bash
# The packed Beacon, from its zip, on a Debian 12 that has none of Faro's libraries.
# shellcheck source=tests/release/playing.sh
source "$2/tests/release/playing.sh"

empty_home
libraries=$(as_player ldconfig --print-cache)
expect "the root lists its libraries" 'libc[.]so' "$libraries"
[[ ! $libraries =~ SDL|X11|fontconfig|freetype|jansson|libzip|lua|utf8proc ]] ||
    fail "the root is not bare: it has ${BASH_REMATCH[0]}"

unzip -q "$release_dir"/beacon-*-linux*.zip -d "$scratch/shelf"
mv "$scratch"/shelf/beacon-* "$scratch/shelf/Le phare à feu"
play_beacon packed .local/share/beacon "$shelf/Le phare à feu/Beacon"
draws_as_the_build "./Le phare à feu/Beacon"
open_game
go_by combat continue
is_packed_as Beacon beacon
close_window
