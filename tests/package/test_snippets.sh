#!/usr/bin/env bash
# The pieces of C in the manual that are no whole guide build against the installed Faro, and work.
# shellcheck source=tests/package/prefix.sh
source "$2/tests/package/prefix.sh"

# take PAGE...: the one block of C on each becomes PAGE.c.
take() {
    local page
    for page; do
        extract "$page" . c
        mv "$page"-*.c "$page.c"
    done
}

# compile PROGRAM MODULE
compile() {
    local flags
    # shellcheck disable=SC2162 # pkg-config escapes spaces with backslashes
    read -a flags <<<"$(pkg-config --cflags --libs "$2")"
    try 0 cc -std=c11 -Wall -Werror "$1.c" -o "$1" "${flags[@]}"
}

take undo protocol clusters seats replays saves profile native-packs
cat >pieces.c <<'END'
#include "faro/parts.h"
#include "faro/profile.h"
#include "faro/record.h"
#include "faro/replay.h"
#include "faro/server.h"
#include "faro/undo.h"
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "native-packs.c"

int main(int count, char **words) {
    faro_report *report = faro_report_create();
    const faro_native_pack *const packs[] = {&steam};
    faro_load_options load = {.game = words[1], .native_packs = packs, .native_pack_count = 1};
    faro_content *content = faro_content_load(&load, report);
    faro_game *game = faro_game_create(content, NULL), *fork = faro_game_create(content, NULL);
    uint64_t seed = 7;
    int seat = 0, rank = 1, size = 2;
    faro_batch_options options = {.scenario = faro_default_scenario(content), .seed = 1, .games = 10,
                                  .bots = (const char *[]){"eager"}, .bot_count = 1};
#include "protocol.c"
#include "saves.c"
#include "seats.c"
    printf("forked with %d moves made\n", faro_game_move_count(fork));
#include "profile.c"
    faro_move vent;
    faro_move_parse(game, "open", &vent);
    faro_game_apply(game, &vent);
    faro_id heat = faro_find(content, FARO_STAT, "heat");
    printf("heat %g\n", faro_number_to_double(faro_entity_stat(game, faro_game_player(game, 0), heat)));
#include "undo.c"
    printf("undone %g\n", faro_number_to_double(faro_entity_stat(game, faro_game_player(game, 0), heat)));
    const char *path = "part.json";
#include "clusters.c"
    path = "run.jsonl";
    faro_game_start(game, options.scenario, seed);
    faro_recorder *recorder = faro_recorder_create(game, path, report);
    faro_recorder_apply(recorder, &vent);
    faro_recorder_finish(recorder, report);
    faro_game_start(game, options.scenario, seed);
#include "replays.c"
    printf("replayed %d move\n", faro_game_move_count(game));
    return faro_report_count(report);
}
END
compile pieces faro-static
mkdir boiler
echo '{"id": "boiler", "version": "1.0.0", "requires": {"steam": "*"}}' >boiler/pack.json
echo '{"scenarios": [{"id": "stoke", "scene": "room"}], "scenes": [{"id": "room", "moves": [
       {"id": "open", "do": [{"vent": 2}, {"if": "heat == 0", "do": {"end_game": "player"}}]}]}]}' >boiler/rules.json
try 0 ./pieces boiler
has out '"ok": true' '"seed": "7"' "forked with 0 moves made" "heat 7" "undone 9" "replayed 1 move"
has "$FARO_DATA/boiler/saves/before the boss.json" "Before the boss"
run 0 merge part.json --partial --json
same "$(value_of games)" 5

if has_window; then
    take views toolkit
    compile views faro-play-static
    shot=(--external "$(pkg-config --variable=externaldir faro)" --seed 1 --bot climber --until rest)
    try 0 ./views "${shot[@]}" --click move:1 --screenshot rest.png
    has rest.png IEND

    printf '#include "faro/ui.h"\nint main(void) {\n#include "toolkit.c"\n}\n' >hello.c
    compile hello faro-ui
fi
