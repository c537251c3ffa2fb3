/* Scenarios: who is seated, how a game is set up, and what is measured of it. */
#include <assert.h>

#include "content/declarations.h"
#include "content/evaluation_compiler.h"
#include "content/node_text.h"
#include "content/script_compiler.h"
#include "content/translations.h"
#include "faro/sim.h"

/* The game's only player definition, if it has just one; else the core's plain one. */
static faro_id usual_player(compiler *build) {
    kind_set players = kind_set_of(build->content->core.player);
    const entry *plain = look_up(build, FARO_DEFINITION, players, "faro:player");
    assert(plain);
    const entry *only = NULL;
    for (int i = 0; i < build->declarations[FARO_DEFINITION].count; i++) {
        const entry *each = ITEMS(build->declarations[FARO_DEFINITION], declaration)[i].entry;
        if (each->pack == build->packs.game && kind_bit(each->kind) == players) {
            only = only ? plain : each;
        }
    }
    return (only ? only : plain)->id;
}

void seat_scenario(compiler *build, void *record, const node *spec) {
    scenario *seated = record;
    const node *players = node_get(spec, "players");
    bool named = players && players->type != NODE_NUMBER;
    const node *names = named ? as_list(players, &seated->seat_count) : NULL;
    if (!named) {
        seated->seat_count = (int)read_whole(build, spec, "players", 1, FARO_MAX_SEATS, 1);
    } else if (seated->seat_count < 1 || seated->seat_count > FARO_MAX_SEATS) {
        compile_error(build, players->where, "a scenario has 1 to %d players", FARO_MAX_SEATS);
        seated->seat_count = 0;
    }
    for (int seat = 0; seat < seated->seat_count; seat++) {
        const entry *player =
            named ? resolve_node(build, FARO_DEFINITION, kind_set_of(build->content->core.player),
                                 &names[seat])
                  : NULL;
        seated->players[seat] = player ? player->id : usual_player(build);
    }
    build->seat_count =
        seated->seat_count > build->seat_count ? seated->seat_count : build->seat_count;
}

static void compile_history(context *in, scenario *compiled, const node *given) {
    compiled->history_count = expect_type(in->build, given, NODE_OBJECT) ? given->count : 0;
    metric *kept = KEEP(in->build, metric, compiled->history_count);
    in->no_dice = "\"history\"";
    const node **shown = compiled->history_count ? items_as_written(in->build, given) : NULL;
    for (int i = 0; shown && i < compiled->history_count; i++) {
        kept[i] =
            (metric){keep_text(in->build, shown[i]->key), compile_value(in, shown[i], NO_TYPE)};
    }
    compiled->history = kept;
    list_names(in->build, given);
}

static void compile_progress(context *in, scenario *compiled, const node *given) {
    compiler *build = in->build;
    if (!expect_type(build, given, NODE_OBJECT)) {
        return;
    }
    check_keys(build, given, (key_set){"title value", NULL}, "\"progress\"");
    (void)require_key(build, given, "title", "\"progress\"");
    (void)require_key(build, given, "value", "\"progress\"");
    const char *title = read_text(build, given, "title");
    in->no_dice = "\"progress\"";
    compiled->progress = (metric){
        title ? translate_text(build, "progress", in->label, node_get(given, "title")) : NULL,
        compile_key(in, given, "value", NUMBER_TYPE)};
}

void compile_scenario(compiler *build, void *record, const node *spec) {
    scenario *compiled = record;
    check_keys(build, spec,
               (key_set){ABOUT_KEYS
                         " players scene setup metrics history progress evaluation undo advice",
                         NULL},
               "a scenario");
    const entry *first =
        resolve_node(build, FARO_SCENE, ANY_KIND, require_key(build, spec, "scene", "a scenario"));
    compiled->scene = first ? first->id : 0;
    context in = player_context(build, compiled->entry.name);
    compiled->setup = compile_script(&in, node_get(spec, "setup"));
    const node *given = node_get(spec, "metrics");
    int count = expect_type(build, given, NODE_OBJECT) ? given->count : 0;
    if (count >= FARO_MAX_METRICS || node_get(given, "moves")) {
        compile_error(build, given->where,
                      "a scenario has up to %d metrics besides \"moves\", which it "
                      "always has",
                      FARO_MAX_METRICS - 1);
    }
    metric *metrics = KEEP(build, metric, count + 1);
    metrics[0].name = "moves";
    in.no_dice = "a metric";
    for (int i = 0; i < count; i++) {
        metrics[i + 1] = (metric){keep_text(build, given->items[i].key),
                                  compile_value(&in, &given->items[i], NUMBER_TYPE)};
    }
    list_names(build, given);
    compiled->metrics = metrics;
    compiled->metric_count = count + 1;
    compile_history(&in, compiled, node_get(spec, "history"));
    compile_progress(&in, compiled, node_get(spec, "progress"));
    compiled->evaluation = compile_evaluation(&in, node_get(spec, "evaluation"));
    compiled->undo_rule =
        read_choice(build, spec, "undo", (const char *const[]){"fair", "always", "never", NULL});
    compiled->withholds_advice = node_get(spec, "advice") && !read_flag(build, spec, "advice");
}
