/* Tables: their places, their lists of widgets and the gestures of their moves. */
#include <string.h>

#include "content/callout_compiler.h"
#include "content/declarations.h"
#include "content/translations.h"
#include "content/widget_compiler.h"
#include "loops/for_each.h"

#define VIEW_PARTS " places widgets moves"
#define PARTS " background face sorts signals" VIEW_PARTS

/* ---- Places and widgets ---- */

/* A copy of `count` items with room for `more` after them. */
static void *keep_longer(compiler *build, const void *items, int count, int more, size_t size) {
    void *longer = keep(build, (size_t)(count + more) * size);
    return count ? memcpy(longer, items, (size_t)count * size) : longer;
}

static const faro_id *read_scenes(compiler *build, const node *spec, int *count) {
    const node *names = as_list(node_get(spec, "scenes"), count);
    faro_id *scenes = KEEP(build, faro_id, *count);
    for (int i = 0; i < *count; i++) {
        scenes[i] = read_name(build, FARO_SCENE, ANY_KIND, &names[i]);
    }
    return scenes;
}

static faro_place read_place(compiler *build, const table_rule *of, const node *spec) {
    faro_place place = {.name = keep_text(build, spec->key), .description = ""};
    if (!of->is_for_views) {
        place.area = read_area(build, spec);
    } else if (expect_type(build, spec, NODE_OBJECT)) {
        check_keys(build, spec, (key_set){"description scenes each", NULL}, "the place of a view");
        const char *description = read_kept_text(build, spec, "description");
        place.description = description ? description : "";
        place.scenes = read_scenes(build, spec, &place.scene_count);
        place.each = read_name(build, FARO_ZONE, ANY_KIND, node_get(spec, "each"));
    }
    return place;
}

static void add_places(compiler *build, table_rule *to, const node *given) {
    if (!expect_type(build, given, NODE_OBJECT)) {
        return;
    }
    faro_place *places =
        keep_longer(build, to->places, to->place_count, given->count, sizeof *places);
    to->places = places;
    FOR_EACH (const node, each, given->items, given->count) {
        if (find_place(to, each->key)) {
            compile_error(build, each->key_where, "the table \"%s\" has a place \"%s\" already",
                          to->entry.name, each->key);
        }
        places[to->place_count++] = read_place(build, to, each);
    }
}

static void add_widgets(compiler *build, table_rule *to, const node *given) {
    int count = 0;
    const node *specs = as_list(given, &count);
    if (to->info.widget_count + count > FARO_MAX_WIDGETS) {
        compile_error(build, given->where, "a table can have at most %d widgets", FARO_MAX_WIDGETS);
        return;
    }
    widget_rule *widgets =
        keep_longer(build, to->widgets, to->info.widget_count, count, sizeof *widgets);
    to->widgets = widgets;
    for (int i = 0; i < count; i++) {
        if (expect_type(build, &specs[i], NODE_OBJECT)) {
            compile_widget(build, to, &specs[i], &widgets[to->info.widget_count++]);
        }
    }
}

/* ---- The rest of a table ---- */

static void add_gestures(compiler *build, table_rule *to, const node *given) {
    if (!expect_type(build, given, NODE_OBJECT)) {
        return;
    }
    faro_gesture *gestures =
        keep_longer(build, to->gestures, to->gesture_count, given->count, sizeof *gestures);
    to->gestures = gestures;
    FOR_EACH (const node, each, given->items, given->count) {
        const entry *move = resolve(build, FARO_MOVE, ANY_KIND, each->key, each->key_where);
        if (!move || !expect_type(build, each, NODE_OBJECT)) {
            continue;
        }
        check_keys(build, each, (key_set){"click drop told sound", NULL}, "a table's move");
        gestures[to->gesture_count++] =
            (faro_gesture){.move = move->id,
                           .clicks = !node_get(each, "click") || read_flag(build, each, "click"),
                           .drop = read_name(build, FARO_ZONE, ANY_KIND, node_get(each, "drop")),
                           .told = translate_text(build, "table", "", node_get(each, "told")),
                           .sound = read_kept_text(build, each, "sound")};
    }
}

static void add_callouts(compiler *build, table_rule *to, const node *given) {
    if (!expect_type(build, given, NODE_OBJECT)) {
        return;
    }
    faro_callout *callouts =
        keep_longer(build, to->callouts, to->info.callout_count, given->count, sizeof *callouts);
    to->callouts = callouts;
    FOR_EACH (const node, each, given->items, given->count) {
        callouts[to->info.callout_count++] = compile_callout(build, each);
    }
}

static faro_id read_corner(compiler *build, const node *name) {
    const stat_rule *stat = resolve_node(build, FARO_STAT, ANY_KIND, name);
    if (stat && public_type(stat->type) != FARO_TYPE_NUMBER &&
        public_type(stat->type) != FARO_TYPE_WORD) {
        compile_error(build, name->where, "\"%s\" is neither a number nor a word",
                      stat->entry.name);
    }
    return stat ? stat->entry.id : 0;
}

static void set_badges(compiler *build, table_rule *of, const node *face) {
    static const char *const CORNERS[] = {"top_left", "top_right", "bottom_left", "bottom_right"};
    if (!expect_type(build, face, NODE_OBJECT)) {
        return;
    }
    check_keys(build, face, (key_set){"top_left top_right bottom_left bottom_right", NULL},
               "a face");
    for (int i = 0; i < FARO_MAX_BADGES; i++) {
        faro_id stat = read_corner(build, node_get(face, CORNERS[i]));
        of->info.badges[i] = stat ? stat : of->info.badges[i];
    }
}

static void set_sorts(compiler *build, table_rule *of, const node *given) {
    int count = 0;
    const node *names = as_list(given, &count);
    if (count > FARO_MAX_SORTS) {
        compile_error(build, given->where, "a pile is sorted by at most %d stats", FARO_MAX_SORTS);
        return;
    }
    for (int i = 0; i < count; i++) {
        const stat_rule *stat = resolve_node(build, FARO_STAT, ANY_KIND, &names[i]);
        faro_type type = stat ? public_type(stat->type) : FARO_TYPE_NUMBER;
        if (type != FARO_TYPE_NUMBER && type != FARO_TYPE_WORD) {
            compile_error(build, names[i].where, "\"%s\" is neither a number nor a word",
                          stat->entry.name);
        }
        of->info.sorts[i] = stat ? stat->entry.id : 0;
    }
}

static void add_parts(compiler *build, table_rule *to, const node *spec) {
    if (node_get(spec, "background")) {
        to->info.background = read_path(build, node_get(spec, "background"));
    }
    set_badges(build, to, node_get(spec, "face"));
    set_sorts(build, to, node_get(spec, "sorts"));
    add_places(build, to, node_get(spec, "places"));
    add_widgets(build, to, node_get(spec, "widgets"));
    add_gestures(build, to, node_get(spec, "moves"));
    add_callouts(build, to, node_get(spec, "signals"));
}

static void compile_shown_table(compiler *build, table_rule *compiled, const node *spec) {
    check_keys(build, spec, (key_set){ABOUT_KEYS " scenes extends views" PARTS, NULL}, "a table");
    compiled->scenes = read_scenes(build, spec, &compiled->scene_count);
    compiled->is_for_all = !node_get(spec, "scenes");
    add_parts(build, compiled, spec);
}

static void compile_table_of_views(compiler *build, table_rule *compiled, const node *spec) {
    check_keys(build, spec, (key_set){ABOUT_KEYS " views keys" VIEW_PARTS, NULL},
               "a table for views");
    const char *keys = read_kept_text(build, spec, "keys");
    compiled->is_for_views = true;
    compiled->view_keys = keys ? keys : "";
    add_parts(build, compiled, spec);
}

void compile_table_of_scene(compiler *build, void *record, const node *spec) {
    table_rule *compiled = record;
    compiled->info.background = "";
    if (read_flag(build, spec, "views")) {
        compile_table_of_views(build, compiled, spec);
    } else if (!node_get(spec, "extends")) {
        compile_shown_table(build, compiled, spec);
    }
}

void extend_table(compiler *build, void *record, const node *spec) {
    (void)record;
    const node *name = node_get(spec, "extends");
    table_rule *base = resolve_node(build, FARO_TABLE, ANY_KIND, name);
    if (!base) {
        return;
    }
    const char *keys =
        base->is_for_views ? ABOUT_KEYS " extends" VIEW_PARTS : ABOUT_KEYS " extends" PARTS;
    check_keys(build, spec, (key_set){keys, NULL},
               scratch_format(build, "a table that extends \"%s\"", base->entry.name));
    if (!base->is_for_views && !base->is_for_all && !base->scene_count) {
        compile_error(build, name->where, "\"%s\" is for no scene; extend the table that is shown",
                      base->entry.name);
        return;
    }
    add_parts(build, base, spec);
}
