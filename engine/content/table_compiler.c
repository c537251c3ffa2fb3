/* Tables: their places, their widgets and the gestures of their moves. */
#include <string.h>

#include "content/asset_list.h"
#include "content/declarations.h"
#include "content/expression_compiler.h"
#include "core/spelling.h"
#include "core/tables.h"

#define WIDGET_KEYS " at of if"

enum { LEAST_SIDE = 16, LEAST_TEXT_SIZE = 14, MOST_TEXT_SIZE = 96 };

/* ---- Places ---- */

static faro_area read_area(compiler *build, const node *value) {
    int sides[4] = {0};
    bool fits = value->type == NODE_ARRAY && value->count == COUNT_OF(sides);
    for (int i = 0; fits && i < COUNT_OF(sides); i++) {
        const node *side = &value->items[i];
        fits = side->type == NODE_NUMBER && side->value % FARO_ONE == 0 && side->value >= 0 &&
               side->value <= FARO_STAGE_WIDTH * FARO_ONE;
        sides[i] = fits ? (int)(side->value / FARO_ONE) : 0;
    }
    faro_area area = {sides[0], sides[1], sides[2], sides[3]};
    if (!fits || area.width < LEAST_SIDE || area.height < LEAST_SIDE ||
        area.x + area.width > FARO_STAGE_WIDTH || area.y + area.height > FARO_STAGE_HEIGHT) {
        compile_error(build, value->where,
                      "expected [x, y, width, height]: whole numbers, within %d by %d, and at "
                      "least %d each way",
                      FARO_STAGE_WIDTH, FARO_STAGE_HEIGHT, LEAST_SIDE);
    }
    return area;
}

/* From 1; 0 if there is none. */
static int find_place(const table_rule *in, const char *name) {
    int number = in->place_count;
    while (number > 0 && strcmp(in->places[number - 1].name, name) != 0) {
        number--;
    }
    return number;
}

/* A copy of `count` items with room for `more` after them. */
static void *keep_longer(compiler *build, const void *items, int count, int more, size_t size) {
    void *longer = keep(build, (size_t)(count + more) * size);
    return count ? memcpy(longer, items, (size_t)count * size) : longer;
}

static void add_places(compiler *build, table_rule *to, const node *given) {
    if (!expect_type(build, given, NODE_OBJECT)) {
        return;
    }
    named_area *places =
        keep_longer(build, to->places, to->place_count, given->count, sizeof *places);
    to->places = places;
    for (const node *each = given->items; each < given->items + given->count; each++) {
        if (find_place(to, each->key)) {
            compile_error(build, each->key_where, "the table '%s' has a place '%s' already",
                          to->entry.name, each->key);
        }
        places[to->place_count++] =
            (named_area){keep_text(build, each->key), read_area(build, each)};
    }
}

static void place_widget(compiler *build, const table_rule *in, const node *at,
                         faro_widget *widget) {
    if (at->type != NODE_STRING) {
        widget->area = read_area(build, at);
        return;
    }
    widget->place = find_place(in, at->text);
    if (widget->place) {
        widget->area = in->places[widget->place - 1].area;
        return;
    }
    spelling search = spelling_begin(at->text);
    for (int i = 0; i < in->place_count; i++) {
        spelling_consider(&search, in->places[i].name);
    }
    compile_error(build, at->where, "the table '%s' has no place '%s'%s", in->entry.name, at->text,
                  suggestion(build, search.nearest));
}

/* ---- Widgets ---- */

static faro_id read_name(compiler *build, faro_category category, kind_set kinds,
                         const node *name) {
    const entry *found = resolve_node(build, category, kinds, name);
    return found ? found->id : 0;
}

static faro_id read_number_stat(compiler *build, kind_set kinds, const node *name) {
    const stat_rule *stat = resolve_node(build, FARO_STAT, kinds, name);
    if (stat && public_type(stat->type) != FARO_TYPE_NUMBER) {
        compile_error(build, name->where, "'%s' is not a number", stat->entry.name);
    }
    return stat ? stat->entry.id : 0;
}

static const char *read_kept_text(compiler *build, const node *spec, const char *key) {
    const char *text = read_text(build, spec, key);
    return text ? keep_text(build, text) : NULL;
}

static const char *read_path(compiler *build, const node *path) {
    const char *found = resolve_picture(build, path);
    return found ? keep_text(build, found) : "";
}

/* The code of a widget runs as the viewer, with the seat that it is about as its target. */
static context widget_context(compiler *build, const signature **parameters) {
    signature *own = KEEP(build, signature, 1);
    *own = (signature){1, KEEP(build, parameter, 1)};
    own->items[0] = parse_parameter(build, "target: faro:player", (location){0});
    context in = context_for(build, "a table", kind_set_of(build->content->core.player));
    in.no_dice = "a table";
    add_parameters(&in, own);
    *parameters = own;
    return in;
}

static void compile_zone_widget(compiler *build, const node *spec, widget_rule *rule) {
    static const char *const STYLES[] = {"row", "fan", "grid", "stack", NULL};
    faro_widget *widget = &rule->info;
    widget->id = read_name(build, FARO_ZONE, ANY_KIND, node_get(spec, "zone"));
    const zone *shown = zone_at(build->content, widget->id);
    widget->style = (faro_widget_style)read_choice(build, spec, "as", STYLES);
    if (shown->rows && node_get(spec, "as") && widget->style != FARO_AS_GRID) {
        compile_error(build, node_get(spec, "as")->where,
                      "'%s' has slots, so it is shown as a grid", shown->entry.name);
    }
    if (widget->id && node_get(spec, "of") && shown->shared != (widget->of == FARO_OF_GAME)) {
        compile_error(build, node_get(spec, "of")->where, "'%s' is %s", shown->entry.name,
                      shown->shared ? "shared, so it belongs to no seat" : "not shared");
    }
    widget->style = shown->rows ? FARO_AS_GRID : widget->style;
    widget->of = shown->shared ? FARO_OF_GAME : widget->of;
    widget->groups = read_flag(build, spec, "group");
    kind_set held = widget->id ? shown->holds : ANY_KIND;
    widget->count = read_number_stat(build, held, node_get(spec, "count"));
    widget->raised = read_name(build, FARO_STAT, held, node_get(spec, "raised"));
}

static void compile_stat_widget(compiler *build, const node *spec, widget_rule *rule) {
    static const char *const STYLES[] = {"label", "bar", NULL};
    const core_names *core = &build->content->core;
    faro_widget *widget = &rule->info;
    kind_set holders = kind_set_of(widget->of == FARO_OF_GAME ? core->game : core->player);
    holders |= node_get(spec, "of") ? 0 : kind_set_of(core->game);
    widget->id = read_name(build, FARO_STAT, holders, node_get(spec, "stat"));
    const stat_rule *stat = stat_at(build->content, widget->id);
    widget->of = stat->holders & kind_set_of(core->player) ? widget->of : FARO_OF_GAME;
    widget->style = read_choice(build, spec, "as", STYLES) ? FARO_AS_BAR : FARO_AS_LABEL;
    if (widget->id && widget->style == FARO_AS_BAR && !stat->bar_maximum) {
        compile_error(build, node_get(spec, "as")->where,
                      "'%s' is no bar: its \"max\" must name a stat", stat->entry.name);
    }
}

static void compile_text_widget(compiler *build, const node *spec, widget_rule *rule) {
    const signature *parameters = NULL;
    context in = widget_context(build, &parameters);
    rule->reveals = read_flag(build, spec, "reveals");
    if (expect_type(build, node_get(spec, "text"), NODE_STRING)) {
        rule->text = compile_template(&in, parameters, node_get(spec, "text"), &rule->text_count);
    }
}

static void compile_button(compiler *build, const node *spec, widget_rule *rule) {
    rule->info.id = read_name(build, FARO_MOVE, ANY_KIND, node_get(spec, "button"));
    const char *key = read_text(build, spec, "key");
    if (key && (strlen(key) != 1 || !strchr("abcdefghijklmnopqrstuvwxyz0123456789", *key))) {
        compile_error(build, node_get(spec, "key")->where,
                      "a key is one lower-case letter or one digit");
    }
    rule->info.key = key ? *key : 0;
}

static void compile_image(compiler *build, const node *spec, widget_rule *rule) {
    rule->info.image = read_path(build, node_get(spec, "image"));
}

static void compile_panel(compiler *build, const node *spec, widget_rule *rule) {
    static const char *const PANELS[] = {"blank", "name", "seat", "moves", "prompt", "log", NULL};
    rule->info.type =
        (faro_widget_type)(FARO_WIDGET_BLANK + read_choice(build, spec, "panel", PANELS));
}

/* In the order of faro_widget_type. */
static const struct widget_form {
    const char *key;
    const char *keys;
    void (*compile)(compiler *build, const node *spec, widget_rule *rule);
} FORMS[] = {
    {"zone", "zone as title group count raised" WIDGET_KEYS, compile_zone_widget},
    {"stat", "stat as title size" WIDGET_KEYS, compile_stat_widget},
    {"text", "text size reveals" WIDGET_KEYS, compile_text_widget},
    {"button", "button title key at if", compile_button},
    {"image", "image" WIDGET_KEYS, compile_image},
    {"panel", "panel" WIDGET_KEYS, compile_panel},
};

static void compile_widget(compiler *build, const table_rule *in, const node *spec,
                           widget_rule *rule) {
    static const char *const SEATS[] = {"viewer", "opponents", "players", "game", NULL};
    const struct widget_form *form = FORMS;
    while (form < FORMS + COUNT_OF(FORMS) && !node_get(spec, form->key)) {
        form++;
    }
    if (form == FORMS + COUNT_OF(FORMS)) {
        compile_error(build, spec->where,
                      "a widget needs one of \"zone\", \"stat\", \"text\", \"button\", \"image\" "
                      "and \"panel\"");
        return;
    }
    const char *owner = scratch_format(build, "this %s widget", form->key);
    check_keys(build, spec, (key_set){form->keys, NULL}, owner);
    rule->info = (faro_widget){
        .type = (faro_widget_type)(form - FORMS),
        .of = (faro_widget_seats)read_choice(build, spec, "of", SEATS),
        .title = read_kept_text(build, spec, "title"),
        .size = (int)read_whole(build, spec, "size", LEAST_TEXT_SIZE, MOST_TEXT_SIZE, 0)};
    if (require_key(build, spec, "at", owner)) {
        place_widget(build, in, node_get(spec, "at"), &rule->info);
    }
    context code = widget_context(build, &rule->condition.parameters);
    rule->condition.type = PIECE_IF;
    rule->condition.value = compile_key(&code, spec, "if", BOOLEAN_TYPE);
    form->compile(build, spec, rule);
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
    for (const node *each = given->items; each < given->items + given->count; each++) {
        const entry *move = resolve(build, FARO_MOVE, ANY_KIND, each->key, each->key_where);
        if (!move || !expect_type(build, each, NODE_OBJECT)) {
            continue;
        }
        check_keys(build, each, (key_set){"click drop told sound", NULL}, "a table's move");
        gestures[to->gesture_count++] =
            (faro_gesture){.move = move->id,
                           .clicks = !node_get(each, "click") || read_flag(build, each, "click"),
                           .drop = read_name(build, FARO_ZONE, ANY_KIND, node_get(each, "drop")),
                           .told = read_kept_text(build, each, "told"),
                           .sound = read_kept_text(build, each, "sound")};
    }
}

static void set_badges(compiler *build, table_rule *of, const node *face) {
    static const char *const CORNERS[] = {"top_left", "top_right", "bottom_left", "bottom_right"};
    if (!expect_type(build, face, NODE_OBJECT)) {
        return;
    }
    check_keys(build, face, (key_set){"top_left top_right bottom_left bottom_right", NULL},
               "a face");
    for (int i = 0; i < FARO_MAX_BADGES; i++) {
        faro_id stat = read_number_stat(build, ANY_KIND, node_get(face, CORNERS[i]));
        of->info.badges[i] = stat ? stat : of->info.badges[i];
    }
}

static void add_parts(compiler *build, table_rule *to, const node *spec) {
    if (node_get(spec, "background")) {
        to->info.background = read_path(build, node_get(spec, "background"));
    }
    set_badges(build, to, node_get(spec, "face"));
    add_places(build, to, node_get(spec, "places"));
    add_widgets(build, to, node_get(spec, "widgets"));
    add_gestures(build, to, node_get(spec, "moves"));
}

void compile_table_of_scene(compiler *build, void *record, const node *spec) {
    table_rule *compiled = record;
    compiled->info.background = "";
    if (node_get(spec, "extends")) {
        return;
    }
    check_keys(build, spec,
               (key_set){ABOUT_KEYS " scenes extends background face places widgets moves", NULL},
               "a table");
    const node *names = as_list(node_get(spec, "scenes"), &compiled->scene_count);
    faro_id *scenes = KEEP(build, faro_id, compiled->scene_count);
    for (int i = 0; i < compiled->scene_count; i++) {
        scenes[i] = read_name(build, FARO_SCENE, ANY_KIND, &names[i]);
    }
    compiled->scenes = scenes;
    compiled->is_for_all = !node_get(spec, "scenes");
    add_parts(build, compiled, spec);
}

void extend_table(compiler *build, void *record, const node *spec) {
    (void)record;
    const node *name = node_get(spec, "extends");
    table_rule *base = resolve_node(build, FARO_TABLE, ANY_KIND, name);
    if (!base) {
        return;
    }
    check_keys(build, spec,
               (key_set){ABOUT_KEYS " extends background face places widgets moves", NULL},
               "a table that extends another");
    if (!base->is_for_all && !base->scene_count) {
        compile_error(build, name->where, "'%s' is for no scene; extend the table that is shown",
                      base->entry.name);
        return;
    }
    add_parts(build, base, spec);
}
