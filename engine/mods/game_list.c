/* Which games can be named by their id. */
#include "faro/mods.h"
#include "packs/pack_search.h"

bool faro_games_list(const faro_load_options *options, faro_game_visitor *visit, void *user,
                     faro_report *report) {
    arena memory = {.host = options->host};
    pack_workspace work = {.memory = &memory, .report = report};
    pack_search search = {.work = &work};
    search.option = options->external && *options->external ? options->external : NULL;
    bool found = pack_search_check_option(&search);
    if (found) {
        pack_search_read_all(&search);
        found = search.external && !work.out_of_memory;
        if (!search.external) {
            report_error(report, (location){0}, "%s", search.why_none);
        }
    }
    for (int i = 0; found && i < search.count; i++) {
        if (search.packs[i].shelf == SHELF_GAMES) {
            visit(search.packs[i].id, search.packs[i].folder.path, user);
        }
    }
    arena_free(&memory);
    return found;
}
