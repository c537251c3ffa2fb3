/* Scenes and their moves. */
#include <string.h>

#include "content/declarations.h"
#include "content/node_text.h"
#include "content/script_compiler.h"
#include "content/translations.h"
#include "core/plain_value.h"
#include "faro/tr.h"

static const script *compile_scene_script(context *in, const node *actions) {
    script *compiled = compile_script(in, actions);
    if (compiled) {
        compiled->of_scene = true;
    }
    return compiled;
}

static bool reads_a_pick(worded_text words) {
    bool reads = false;
    for (int i = 0; i < words.count; i++) {
        reads |= words.pieces[i].value && reads_arguments(words.pieces[i].value, NULL, 0);
    }
    return reads;
}

/* Adds "if", and then each of "require". Those that read no pick go to `early`, if it is given. */
static void compile_requirements(context *in, const node *spec, const char *condition_key,
                                 vector *early, vector *late) {
    compiler *build = in->build;
    int count = 0;
    const node *items = as_list(node_get(spec, "require"), &count);
    for (int i = -1; i < count; i++) {
        const node *each = i < 0 ? spec : &items[i];
        worded_text reason = compile_worded_text(in, NULL, i < 0 ? NULL : node_get(each, "else"));
        if (!reason.written) {
            reason.written =
                faro_translate(build->content, NULL, TR_NOOP("That is not allowed now."));
        }
        if (i >= 0 && expect_type(build, each, NODE_OBJECT)) {
            check_keys(build, each, (key_set){"if else because", NULL}, "a requirement");
            (void)require_key(build, each, "if", "a requirement");
        }
        in->read_local = reads_a_pick(reason);
        const expression *condition =
            compile_key(in, each, i < 0 ? condition_key : "if", BOOLEAN_TYPE);
        if (condition) {
            const expression *because = i < 0 ? NULL : compile_key(in, each, "because", WORD_TYPE);
            *PUSH(build, early && !in->read_local ? early : late, requirement) =
                (requirement){condition, reason, because};
        }
    }
}

static value_type compile_argument_type(compiler *build, const node *spec) {
    const node *text = node_get(spec, "type");
    value_type type = expect_type(build, text, NODE_STRING)
                          ? parse_type(build, text->text, text->where)
                          : NUMBER_TYPE;
    if (type.list || type.base == FARO_TYPE_SCENE) {
        compile_error(build, spec->where,
                      "a pick is one number, boolean, word, entity, definition, zone or stat");
    }
    return type;
}

static void compile_pick(context *in, const node *spec, move_rule *rule) {
    compiler *build = in->build;
    check_keys(build, spec, (key_set){"name title from type if require else", NULL}, "a pick");
    const node *name = require_key(build, spec, "name", "a pick");
    if (!expect_type(build, name, NODE_STRING) ||
        !check_name(build, name->text, name->where, false)) {
        return;
    }
    pick *compiled = &rule->picks[rule->parameters.count];
    compiled->needed = compile_key(in, spec, "if", BOOLEAN_TYPE);
    value_type hint = node_get(spec, "type") ? compile_argument_type(build, spec) : NO_TYPE;
    compiled->candidates = compile_key(in, spec, "from", list_of(hint));
    if (!compiled->candidates && !node_get(spec, "type")) {
        compile_error(build, spec->where,
                      "a pick needs \"from\", or \"type\" for a command's argument");
    }
    rule->command |= !compiled->candidates;
    compiled->may_be_secret = may_list_in_secret_order(build->content, compiled->candidates);
    compiled->reason = compile_worded_text(in, NULL, node_get(spec, "else"));
    const char *title = translate_text(build, "pick", "", node_get(spec, "title"));
    if (!title) {
        list_name(build, name->text, name->where);
    }
    value_type type = compiled->candidates ? item_of(compiled->candidates->type) : hint;
    parameter *picked = &rule->parameters.items[rule->parameters.count++];
    *picked = (parameter){.info = {.name = keep_text(build, name->text),
                                   .type = type.base,
                                   .description = "",
                                   .title = title},
                          .type = type};
    const char *spelt = type_name(build, type);
    picked->info.declaration =
        keep_text(build, scratch_format(build, "%s: %s", name->text,
                                        strchr(spelt, ' ') ? strchr(spelt, ' ') + 1 : spelt));
    local *variable = add_variable(in, picked->info.name, type);
    variable->value = type.base == FARO_TYPE_NONE ? make_invalid() : variable->value;
    if (type.base == FARO_TYPE_NONE && compiled->candidates && !compiled->candidates->invalid) {
        compile_error(build, spec->where, "this pick never has a candidate");
    }
    vector requirements = {0};
    compile_requirements(in, spec, "", NULL, &requirements);
    compiled->requirements = KEEP_ITEMS(build, requirements, requirement);
    compiled->requirement_count = requirements.count;
}

/* Scenes of one pack share a move's name, its title and its marks. */
static move_name *name_move(compiler *build, const named_spec *named) {
    faro_move_info info = {.pass = read_flag(build, named->spec, "pass"),
                           .free = read_flag(build, named->spec, "free"),
                           .console = named->name[0] == '/'};
    const char *pack_id = build->packs.packs[build->pack].info.id;
    move_name *move =
        look_up(build, FARO_MOVE, ANY_KIND, scratch_format(build, "%s:%s", pack_id, named->name));
    if (!move) {
        move = declare(build, FARO_MOVE, named->name, 0, named->where);
        declare_spec(build, &move->entry, named->spec);
        move->info = info;
    } else if (move->info.pass != info.pass || move->info.free != info.free) {
        compile_error(build, named->where, "the move \"%s\" is marked otherwise at %s:%d:%d",
                      named->name, move->entry.file, move->entry.line, move->entry.column);
    }
    return move;
}

static void compile_move(compiler *build, const scene *of, const named_spec *named,
                         move_rule *rule) {
    const node *spec = named->spec;
    check_keys(build, spec, (key_set){ABOUT_KEYS " pick if require do pass free", NULL}, "a move");
    named_spec in_full = *named;
    in_full.name = scratch_format(build, "%s%s", of->is_console ? "/" : "", named->name);
    move_name *move = name_move(build, &in_full);
    rule->command = of->is_console;
    move->first_rule = move->first_rule ? move->first_rule : rule;
    rule->id = move->entry.id;
    rule->parameters.items = KEEP(build, parameter, FARO_MAX_PICKS);
    context in = player_context(build, scratch_format(build, "%s.%s", of->entry.name, named->name));
    in.no_dice = "what makes a move legal";
    int count = 0;
    const node *picks = as_list(node_get(spec, "pick"), &count);
    if (count > FARO_MAX_PICKS) {
        compile_error(build, picks->where,
                      "a move has at most %d picks; ask for more with \"choose\"", FARO_MAX_PICKS);
    }
    for (int i = 0; i < count && i < FARO_MAX_PICKS; i++) {
        if (expect_type(build, &picks[i], NODE_OBJECT)) {
            compile_pick(&in, &picks[i], rule);
        }
    }
    vector early = {0};
    vector late = {0};
    compile_requirements(&in, spec, "if", &early, &late);
    rule->early_count = early.count;
    for (int i = 0; i < late.count; i++) {
        *PUSH(build, &early, requirement) = ITEMS(late, requirement)[i];
    }
    rule->requirements = KEEP_ITEMS(build, early, requirement);
    rule->requirement_count = early.count;
    rule->sieve = compile_sieve(build, rule);
    in.no_dice = NULL;
    rule->script = compile_scene_script(&in, require_key(build, spec, "do", "a move"));
}

static bool is_usable_move(compiler *build, const vector *moves, int index) {
    const named_spec *named = &ITEMS(*moves, named_spec)[index];
    for (int i = 0; i < index; i++) {
        if (!strcmp(ITEMS(*moves, named_spec)[i].name, named->name)) {
            compile_error(build, named->where, "the scene has the move \"%s\" twice", named->name);
            return false;
        }
    }
    if (key_set_has((key_set){"recover undo redo", NULL}, named->name)) {
        compile_error(build, named->where, "the engine offers \"%s\" itself; choose another name",
                      named->name);
    }
    return check_name(build, named->name, named->where, true) &&
           expect_type(build, named->spec, NODE_OBJECT);
}

static void compile_moves(compiler *build, const scene *of, const node *spec, vector *rules) {
    vector moves = {0};
    if (node_get(spec, "moves")) {
        warn_of_lost_order(build, node_get(spec, "moves"));
        list_named_specs(build, node_get(spec, "moves"), "move", &moves);
    }
    for (int i = 0; i < moves.count; i++) {
        if (is_usable_move(build, &moves, i)) {
            move_rule *rule = KEEP(build, move_rule, 1);
            compile_move(build, of, &ITEMS(moves, named_spec)[i], rule);
            *PUSH(build, rules, const move_rule *) = rule;
        }
    }
}

static bool has_move(const compiler *build, const vector *rules, const move_rule *rule) {
    const char *name = faro_name(build->content, FARO_MOVE, rule->id);
    for (int i = 0; i < rules->count; i++) {
        faro_id other = ITEMS(*rules, const move_rule *)[i]->id;
        if (!strcmp(name, faro_name(build->content, FARO_MOVE, other))) {
            return true;
        }
    }
    return false;
}

/* Adds the scenes that a spec includes to a list of entries, each only once. */
static void list_included(compiler *build, const node *spec, vector *scenes) {
    int count = 0;
    const node *names = as_list(node_get(spec, "include"), &count);
    for (int i = 0; i < count; i++) {
        const entry *other = resolve_node(build, FARO_SCENE, ANY_KIND, &names[i]);
        for (int j = 0; other && j < scenes->count; j++) {
            other = ITEMS(*scenes, const entry *)[j] == other ? NULL : other;
        }
        if (other) {
            *PUSH(build, scenes, const entry *) = other;
        }
    }
}

/* A scene's own moves, then those of what it includes, and so on. Each means what it does in its
 * own pack, and hides the later ones of its name. */
static void gather_moves(compiler *build, const scene *of, vector *rules) {
    int own_pack = build->pack;
    vector scenes = {0};
    *PUSH(build, &scenes, const entry *) = &of->entry;
    for (int i = 0; i < scenes.count; i++) {
        const entry *each = ITEMS(scenes, const entry *)[i];
        const node *spec = ITEMS(build->declarations[FARO_SCENE], declaration)[each->id - 1].spec;
        vector found = {0};
        build->pack = each->pack;
        compile_moves(build, of, spec, &found);
        list_included(build, spec, &scenes);
        for (int j = 0; j < found.count; j++) {
            if (!has_move(build, rules, ITEMS(found, const move_rule *)[j])) {
                *PUSH(build, rules, const move_rule *) = ITEMS(found, const move_rule *)[j];
            }
        }
    }
    build->pack = own_pack;
}

static bool needs_unwritten_field(const compiler *build, const pick *first) {
    for (int i = 0; !first->needed && i < first->requirement_count; i++) {
        const expression *condition = first->requirements[i].condition;
        if (condition && condition->op == OP_GIVEN && !is_ever_given(build, condition->field)) {
            return true;
        }
    }
    return false;
}

/* A game without relics pays nothing for a move that picks one, and a game whose relics have no
 * "use" nothing for a move that requires it. */
static bool can_be_listed(const compiler *build, const move_rule *rule) {
    if (needs_unwritten_field(build, &rule->picks[0])) {
        return false;
    }
    if (rule->command || !rule->parameters.count || rule->picks[0].needed ||
        rule->parameters.items[0].type.base != FARO_TYPE_ENTITY) {
        return !rule->command;
    }
    kind_set kinds = rule->parameters.items[0].type.kinds;
    for (faro_id id = 1; id <= faro_count(build->content, FARO_DEFINITION); id++) {
        if (kinds & kind_bit(faro_definition_kind(build->content, id))) {
            return true;
        }
    }
    return kinds & kind_set_of(build->content->core.effect);
}

static void keep_moves(compiler *build, scene *of, const vector *rules) {
    move_rule *kept = KEEP(build, move_rule, rules->count);
    for (int listed = 1; listed >= 0; listed--) {
        of->listed_count = of->move_count;
        for (int i = 0; i < rules->count; i++) {
            const move_rule *rule = ITEMS(*rules, const move_rule *)[i];
            if (can_be_listed(build, rule) == listed) {
                kept[of->move_count++] = *rule;
                of->has_commands |= rule->command;
            }
        }
    }
    of->moves = kept;
}

void compile_scene(compiler *build, void *record, const node *spec) {
    scene *compiled = record;
    check_keys(build, spec,
               (key_set){ABOUT_KEYS " player enter resume exit idle moves include console", NULL},
               "a scene");
    context in = player_context(build, compiled->entry.name);
    compiled->enter = compile_scene_script(&in, node_get(spec, "enter"));
    compiled->resume = compile_scene_script(&in, node_get(spec, "resume"));
    compiled->exit = compile_script(&in, node_get(spec, "exit"));
    compiled->idle = compile_scene_script(&in, node_get(spec, "idle"));
    in.no_dice = "\"player\"";
    compiled->player = compile_key(&in, spec, "player", ENTITY_TYPE(in.self_kinds));
    in.no_dice = "a scene's description";
    const node *about = node_get(spec, "description");
    if (about && about->type == NODE_STRING) {
        compiled->description = compile_worded_text(&in, &compiled->entry, about);
        compiled->entry.description =
            compiled->description.written ? compiled->description.written : "";
    }
    compiled->is_console = read_flag(build, spec, "console");
    vector rules = {0};
    gather_moves(build, compiled, &rules);
    keep_moves(build, compiled, &rules);
}
