#include "content/widget_compiler.h"

#include <string.h>

#include "base/spelling.h"
#include "content/asset_list.h"
#include "content/declarations.h"
#include "content/expression_compiler.h"
#include "content/theme_compiler.h"
#include "content/translations.h"

enum { LEAST_SIDE = 16, MOST_LISTED_PLACES = 16 };

/* ---- Where it is ---- */

faro_area read_area(compiler *build, const node *value) {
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

int find_place(const table_rule *in, const char *name) {
    int number = in->place_count;
    while (number > 0 && strcmp(in->places[number - 1].name, name) != 0) {
        number--;
    }
    return number;
}

static const char *list_places(compiler *build, const table_rule *in) {
    const char *names = "";
    for (int i = 0; i < in->place_count && i < MOST_LISTED_PLACES; i++) {
        names = scratch_format(build, "%s%s%s", names, i ? ", " : "", in->places[i].name);
    }
    return in->place_count > MOST_LISTED_PLACES ? scratch_format(build, "%s, ...", names) : names;
}

static void place_widget(compiler *build, const table_rule *in, const node *at,
                         faro_widget *widget) {
    if (at->type != NODE_STRING && in->is_for_views) {
        compile_error(build, at->where, "expected the name of a place of \"%s\": %s",
                      in->entry.name, list_places(build, in));
        return;
    }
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
    compile_error(build, at->where, "the table \"%s\" has no place \"%s\"%s", in->entry.name,
                  at->text,
                  search.nearest || !in->place_count
                      ? suggestion(build, search.nearest)
                      : scratch_format(build, "; it has %s", list_places(build, in)));
}

/* ---- What it is ---- */

faro_id read_name(compiler *build, faro_category category, kind_set kinds, const node *name) {
    const entry *found = resolve_node(build, category, kinds, name);
    return found ? found->id : 0;
}

static faro_id read_number_stat(compiler *build, kind_set kinds, const node *name) {
    const stat_rule *stat = resolve_node(build, FARO_STAT, kinds, name);
    if (stat && public_type(stat->type) != FARO_TYPE_NUMBER) {
        compile_error(build, name->where, "\"%s\" is not a number", stat->entry.name);
    }
    return stat ? stat->entry.id : 0;
}

const char *read_kept_text(compiler *build, const node *spec, const char *key) {
    const char *text = read_text(build, spec, key);
    return text ? keep_text(build, text) : NULL;
}

const char *read_path(compiler *build, const node *path) {
    const char *found = resolve_picture(build, path);
    return found ? keep_text(build, found) : "";
}

/* A widget that is being compiled. */
typedef struct site {
    const table_rule *table;
    const faro_place *place; /* NULL if it has an area of its own */
    kind_set each;           /* what the place is there for, or 0 */
} site;

/* The code of a widget runs as the viewer, with whom it is about as its target. */
static context widget_context(compiler *build, const site *at, const signature **parameters) {
    signature *own = KEEP(build, signature, 1);
    *own = (signature){1, KEEP(build, parameter, 1)};
    own->items[0] = parse_parameter(build, "target: faro:player", (location){0});
    own->items[0].type.kinds = at->each ? at->each : own->items[0].type.kinds;
    context in = context_for(build, "a table", kind_set_of(build->content->core.player));
    in.no_dice = "a table";
    add_parameters(&in, own);
    *parameters = own;
    return in;
}

static const text_piece *compile_wording(compiler *build, const site *at, const node *value,
                                         int *count) {
    const signature *parameters = NULL;
    context in = widget_context(build, at, &parameters);
    return expect_type(build, value, NODE_STRING) ? compile_template(&in, parameters, value, count)
                                                  : NULL;
}

static void compile_zone_widget(compiler *build, const site *at, const node *spec,
                                widget_rule *rule) {
    static const char *const STYLES[] = {"row", "fan", "grid", "stack", NULL};
    faro_widget *widget = &rule->info;
    widget->id = read_name(build, FARO_ZONE, ANY_KIND, node_get(spec, "zone"));
    const zone *shown = zone_at(build->content, widget->id);
    widget->style = (faro_widget_style)read_choice(build, spec, "as", STYLES);
    if (shown->rows && node_get(spec, "as") && widget->style != FARO_AS_GRID) {
        compile_error(build, node_get(spec, "as")->where,
                      "\"%s\" has slots, so it is shown as a grid", shown->entry.name);
    }
    if (widget->id && node_get(spec, "of") && shown->shared != (widget->of == FARO_OF_GAME)) {
        compile_error(build, node_get(spec, "of")->where, "\"%s\" is %s", shown->entry.name,
                      shown->shared ? "shared, so it belongs to no seat" : "not shared");
    }
    widget->style = shown->rows ? FARO_AS_GRID : widget->style;
    widget->of = shown->shared ? FARO_OF_GAME : widget->of;
    widget->groups = read_flag(build, spec, "group");
    widget->is_unlit = node_get(spec, "glow") && !read_flag(build, spec, "glow");
    kind_set held = widget->id ? shown->holds : ANY_KIND;
    widget->count = read_number_stat(build, held, node_get(spec, "count"));
    widget->raised = read_name(build, FARO_STAT, held, node_get(spec, "raised"));
    const core_names *core = &build->content->core;
    widget->slots = read_number_stat(build, kind_set_of(shown->shared ? core->game : core->player),
                                     node_get(spec, "slots"));
    if (at->each) {
        compile_error(build, node_get(spec, "at")->where,
                      "\"%s\" is there for each of the %s, who have no zones", at->place->name,
                      zone_at(build->content, at->place->each)->entry.name);
    }
}

static void read_lettering(compiler *build, const node *spec, faro_widget *widget) {
    static const char *const FONTS[] = {"body", "bold", "title", NULL};
    static const char *const ALIGNMENTS[] = {"centre", "left", "right", NULL};
    widget->font = node_get(spec, "font") ? (faro_face)read_choice(build, spec, "font", FONTS)
                                          : FARO_FACE_BOLD;
    widget->alignment = (faro_alignment)read_choice(build, spec, "align", ALIGNMENTS);
}

/* A widget's own "max" is a goal, which the stat may pass. */
static void read_bar_maximum(compiler *build, const node *spec, kind_set holders,
                             faro_widget *widget) {
    const stat_rule *stat = stat_at(build->content, widget->id);
    const node *given = node_get(spec, "max");
    if (widget->style != FARO_AS_BAR) {
        if (given) {
            compile_error(build, given->where, "\"max\" is for a bar; add \"as\": \"bar\"");
        }
    } else if (public_type(stat->type) != FARO_TYPE_NUMBER) {
        compile_error(build, node_get(spec, "as")->where, "\"%s\" is not a number, so it is no bar",
                      stat->entry.name);
    } else if (stat->bar_maximum) {
        widget->maximum_stat = stat->bar_maximum->entry.id;
        if (given) {
            compile_error(build, given->where,
                          "\"%s\" is full at \"%s\" already; leave \"max\" out", stat->entry.name,
                          stat->bar_maximum->entry.name);
        }
    } else if (given && given->type == NODE_STRING) {
        widget->maximum_stat =
            read_number_stat(build, holders | kind_set_of(build->content->core.game), given);
    } else if (given) {
        widget->maximum = given->type == NODE_NUMBER ? given->value : 0;
        if (widget->maximum <= 0) {
            compile_error(build, given->where, "expected a number above 0, or the name of a stat");
        }
    } else if (stat->maximum < FARO_NUMBER_MAX - FARO_ONE) {
        widget->maximum = stat->maximum;
    } else {
        compile_error(
            build, node_get(spec, "as")->where,
            "\"%s\" is no bar: give this widget a \"max\", a number or a stat, or give the "
            "stat one to hold it there",
            stat->entry.name);
    }
}

static void compile_stat_widget(compiler *build, const site *at, const node *spec,
                                widget_rule *rule) {
    const char *const styles[] = {"label", "bar", at->table->is_for_views ? NULL : "figure", NULL};
    const core_names *core = &build->content->core;
    faro_widget *widget = &rule->info;
    kind_set holders = kind_set_of(widget->of == FARO_OF_GAME ? core->game : core->player);
    holders |= node_get(spec, "of") ? 0 : kind_set_of(core->game);
    widget->id = read_name(build, FARO_STAT, at->each ? at->each : holders, node_get(spec, "stat"));
    const stat_rule *stat = stat_at(build->content, widget->id);
    widget->of = stat->holders & kind_set_of(core->player) ? widget->of : FARO_OF_GAME;
    if (widget->id && stat->type.list && at->table->is_for_views) {
        compile_error(build, node_get(spec, "stat")->where,
                      "\"%s\" is a list: show it with \"text\": \"{%s}\"", stat->entry.name,
                      stat->entry.name);
    }
    widget->style = (faro_widget_style)(FARO_AS_LABEL + read_choice(build, spec, "as", styles));
    read_lettering(build, spec, widget);
    if (widget->id) {
        kind_set own = kind_set_of(widget->of == FARO_OF_GAME ? core->game : core->player);
        read_bar_maximum(build, spec, at->each ? at->each : own, widget);
    }
}

static void compile_text_widget(compiler *build, const site *at, const node *spec,
                                widget_rule *rule) {
    rule->reveals = read_flag(build, spec, "reveals");
    read_lettering(build, spec, &rule->info);
    rule->text = compile_wording(build, at, node_get(spec, "text"), &rule->text_count);
}

/* A view offers a button's picks from the legal moves, which a command is not among. */
static void check_move_in_views(compiler *build, const site *at, const node *name, faro_id move) {
    const faro_content *content = build->content;
    bool is_offered = false;
    for (faro_id id = 1; id <= faro_count(content, FARO_SCENE); id++) {
        if (!place_is_in_scene(at->place, id) || !scene_offers_move(content, id, move)) {
            continue;
        }
        is_offered = true;
        if (faro_scene_move_is_command(content, id, move)) {
            compile_error(build, name->where,
                          "\"%s\" is a command; give each of its picks a \"from\" to choose among",
                          name->text);
            return;
        }
    }
    if (!is_offered) {
        report_warning(
            build->report, name->where,
            "this button never shows: no scene with the place \"%s\" offers \"%s\"; add the "
            "move to one with a patch",
            at->place->name, name->text);
    }
}

static void check_key_in_views(compiler *build, const site *at, const node *key, faro_id move) {
    const table_rule *in = at->table;
    if (strchr(in->view_keys, *key->text)) {
        compile_error(build, key->where, "the views of \"%s\" use the keys \"%s\" themselves",
                      in->entry.name, in->view_keys);
    }
    /* The last is the button itself. */
    for (int i = 0; i < in->info.widget_count - 1; i++) {
        const faro_widget *other = &in->widgets[i].info;
        if (other->key == *key->text && other->id != move) {
            report_warning(build->report, key->where,
                           "the button of \"%s\" has this key too; where both show, it works one",
                           faro_full_name(build->content, FARO_MOVE, other->id));
            return;
        }
    }
}

/* Scenes that share a move may give it different picks. */
static bool has_one_type(const faro_content *content, const move_rule *first, int index) {
    for (faro_id id = 1; id <= faro_count(content, FARO_SCENE); id++) {
        const scene *each = (const scene *)entry_at(content, FARO_SCENE, id);
        for (int i = 0; i < each->move_count; i++) {
            const signature *picks = &each->moves[i].parameters;
            if (each->moves[i].id == first->id &&
                (index >= picks->count ||
                 picks->items[index].type.base != first->parameters.items[index].type.base)) {
                return false;
            }
        }
    }
    return true;
}

static bool add_button_pick(compiler *build, const site *at, const node *word,
                            faro_widget *widget) {
    const move_name *move = (const move_name *)entry_at(build->content, FARO_MOVE, widget->id);
    const move_rule *first = move->first_rule;
    const char *name = move->entry.name;
    int index = widget->pick_count;
    if (at->table->is_for_views) {
        compile_error(build, word->where, "a view's button asks for the picks itself; write \"%s\"",
                      name);
        return false;
    }
    if (!first || index == first->parameters.count) {
        compile_error(build, word->where, "\"%s\" is one pick more than the move \"%s\" has",
                      word->text, name);
        return false;
    }
    const parameter *picked = &first->parameters.items[index];
    if (!has_one_type(build->content, first, index)) {
        compile_error(
            build, word->where,
            "the scenes that offer \"%s\" differ in its picks; give the moves different names",
            name);
        return false;
    }
    if (picked->type.base == FARO_TYPE_ENTITY || picked->type.base == FARO_TYPE_ZONE) {
        compile_error(build, word->where,
                      "a button can give a number, a word or a definition, and the player picks "
                      "\"%s\"; leave \"%s\" out",
                      picked->info.name, word->text);
        return false;
    }
    const signature *parameters = NULL;
    context in = widget_context(build, at, &parameters);
    const expression *value = compile_value(&in, word, picked->type);
    if (!value->invalid && value->op != OP_CONSTANT) {
        compile_error(build, word->where, "a button's pick is fixed, and \"%s\" can change",
                      word->text);
    }
    widget->picks[widget->pick_count++] = value->op == OP_CONSTANT ? value->constant : 0;
    return !value->invalid;
}

/* A move as text: its name, and perhaps its first picks. */
static void read_button_move(compiler *build, const site *at, const node *text,
                             faro_widget *widget) {
    if (!expect_type(build, text, NODE_STRING)) {
        return;
    }
    const char *rest = text->text + strspn(text->text, " ");
    bool is_sound = true;
    do {
        int length = (int)strcspn(rest, " ");
        node word = {.type = NODE_STRING,
                     .where = text->where,
                     .text = scratch_format(build, "%.*s", length, rest)};
        if (widget->id) {
            is_sound = add_button_pick(build, at, &word, widget);
        } else {
            widget->id = read_name(build, FARO_MOVE, ANY_KIND, &word);
        }
        rest += length + (int)strspn(rest + length, " ");
    } while (widget->id && is_sound && *rest);
}

static void compile_button(compiler *build, const site *at, const node *spec, widget_rule *rule) {
    read_button_move(build, at, node_get(spec, "button"), &rule->info);
    const char *key = read_text(build, spec, "key");
    if (key && (strlen(key) != 1 || !strchr("abcdefghijklmnopqrstuvwxyz0123456789", *key))) {
        compile_error(build, node_get(spec, "key")->where,
                      "a key is one lower-case letter or one digit");
    } else if (key && at->table->is_for_views) {
        check_key_in_views(build, at, node_get(spec, "key"), rule->info.id);
    }
    rule->info.key = key ? *key : 0;
    rule->info.is_main = read_flag(build, spec, "main");
    if (rule->info.id && at->place && at->table->is_for_views) {
        check_move_in_views(build, at, node_get(spec, "button"), rule->info.id);
    }
}

static void compile_image(compiler *build, const site *at, const node *spec, widget_rule *rule) {
    (void)at;
    rule->info.image = read_path(build, node_get(spec, "image"));
}

static void compile_panel(compiler *build, const site *at, const node *spec, widget_rule *rule) {
    static const char *const PANELS[] = {"blank", "name", "seat", "moves", "prompt", "log", NULL};
    if (at->table->is_for_views) {
        compile_error(build, spec->where, "a view has no room for a panel");
    }
    rule->info.type =
        (faro_widget_type)(FARO_WIDGET_BLANK + read_choice(build, spec, "panel", PANELS));
}

/* In the order of faro_widget_type. */
static const struct widget_form {
    const char *key;
    const char *keys;
    const char *keys_on_tables; /* besides those */
    const char *keys_in_views;
    void (*compile)(compiler *build, const site *at, const node *spec, widget_rule *rule);
} FORMS[] = {
    {"zone", "zone as group count raised title tooltip", "of glow", "slots size icon colour",
     compile_zone_widget},
    {"stat", "stat as max size icon colour title tooltip", "of font align", "",
     compile_stat_widget},
    {"text", "text size reveals icon title tooltip", "of colour font align", "",
     compile_text_widget},
    {"button", "button key icon title tooltip", "main", "", compile_button},
    {"image", "image title tooltip", "of", "size", compile_image},
    {"panel", "panel", "of", "", compile_panel},
};

void compile_widget(compiler *build, const table_rule *in, const node *spec, widget_rule *rule) {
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
    const char *more = in->is_for_views ? form->keys_in_views : form->keys_on_tables;
    const char *keys = scratch_format(build, "%s at if%s%s", form->keys, *more ? " " : "", more);
    check_keys(build, spec, (key_set){keys, NULL}, owner);
    rule->info = (faro_widget){
        .type = (faro_widget_type)(form - FORMS),
        .of = (faro_widget_seats)read_choice(build, spec, "of", SEATS),
        .title = translate_text(build, "table", "", node_get(spec, "title")),
        .icon = node_get(spec, "icon") ? read_path(build, node_get(spec, "icon")) : "",
        .colour = read_colour(build, node_get(spec, "colour")),
        .size = (int)read_whole(build, spec, "size", LEAST_TEXT_SIZE, MOST_TEXT_SIZE, 0)};
    if (require_key(build, spec, "at", owner)) {
        place_widget(build, in, node_get(spec, "at"), &rule->info);
    }
    site at = {.table = in, .place = rule->info.place ? &in->places[rule->info.place - 1] : NULL};
    at.each = at.place && at.place->each ? zone_at(build->content, at.place->each)->holds : 0;
    if (in->is_for_views && !at.place) {
        /* Without its place, whom the rest is about is unknown. */
        return;
    }
    rule->tooltip = compile_wording(build, &at, node_get(spec, "tooltip"), &rule->tooltip_count);
    rule->info.has_tooltip = rule->tooltip_count > 0;
    context code = widget_context(build, &at, &rule->condition.parameters);
    rule->condition.type = PIECE_IF;
    rule->condition.value = compile_key(&code, spec, "if", BOOLEAN_TYPE);
    form->compile(build, &at, spec, rule);
}
