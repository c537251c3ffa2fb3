/* Whatever has a signature: actions and their points, functions, signals and fields. */
#include <string.h>

#include "base/c_strings.h"
#include "base/number.h"
#include "content/declarations.h"
#include "content/script_compiler.h"
#include "content/supplied_parameters.h"
#include "content/value_uses.h"

void shape_signal(compiler *build, void *record, const node *spec) {
    signal_rule *signal = record;
    check_keys(build, spec, (key_set){ABOUT_KEYS " fields reaches reaches_unless lasting", NULL},
               "a signal");
    signal->fields = read_signature(build, node_get(spec, "fields"), FARO_MAX_FIELDS);
    signal->lasting = read_flag(build, spec, "lasting");
    signal->has_subject =
        signal->fields.count && signal->fields.items[0].info.type == FARO_TYPE_ENTITY;
}

void shape_function(compiler *build, void *record, const node *spec) {
    function *shaped = record;
    check_keys(build, spec, (key_set){ABOUT_KEYS " parameters type value", NULL}, "a function");
    shaped->parameters = read_signature(build, node_get(spec, "parameters"), FARO_MAX_FIELDS);
}

/* ---- Fields ---- */

static faro_id single_kind(compiler *build, kind_set kinds, location where) {
    for (faro_id id = 1; id < MAX_KINDS; id++) {
        if (kinds == kind_bit(id)) {
            return id;
        }
    }
    if (kinds) {
        compile_error(build, where, "expected one kind");
    }
    return 0;
}

/* Each kind that has the field keeps it at the same index. */
static void place_field(compiler *build, field *placed) {
    kind **kinds = (kind **)build->content->names.entries[FARO_KIND];
    for (faro_id id = faro_count(build->content, FARO_KIND); id > 0; id--) {
        if (placed->holders & kind_bit(id)) {
            placed->entry.kind = id;
            placed->index = (int)number_max(placed->index, kinds[id]->field_count);
        }
    }
    for (faro_id id = 1; id <= faro_count(build->content, FARO_KIND); id++) {
        if (placed->holders & kind_bit(id)) {
            kinds[id]->field_count = placed->index + 1;
        }
    }
}

static void read_field_type(compiler *build, field *shaped, const node *spec) {
    const char *type = read_text(build, spec, "type");
    if (!type || !strcmp(type, "actions")) {
        return;
    }
    location where = node_get(spec, "type")->where;
    shaped->has_parts = cut_prefix(&type, "parts of ");
    shaped->form = shaped->has_parts || cut_prefix(&type, "nested ") ? FIELD_NESTED
                   : cut_prefix(&type, "table of ")                  ? FIELD_TABLE
                                                                     : FIELD_FORMULA;
    shaped->type = shaped->form == FIELD_FORMULA ? parse_type(build, type, where)
                                                 : DEFINITION_TYPE(parse_kinds(build, type, where));
    if (shaped->form == FIELD_NESTED) {
        shaped->nested_kind = single_kind(build, shaped->type.kinds, where);
    }
    if (shaped->parameters.count) {
        compile_error(build, node_get(spec, "parameters")->key_where,
                      "only actions take parameters");
    }
}

void shape_field(compiler *build, void *record, const node *spec) {
    field *shaped = record;
    check_keys(build, spec,
               (key_set){ABOUT_KEYS
                         " of type parameters supplied_by preview default dice as_player max check",
                         NULL},
               "a field");
    kind_set cards = kind_set_of(build->content->core.card);
    shaped->holders = read_kinds(build, node_get(spec, "of"), cards);
    shaped->holders = shaped->holders ? shaped->holders : cards;
    place_field(build, shaped);
    shaped->rolls = read_flag(build, spec, "dice");
    shaped->parameters = read_signature(build, node_get(spec, "parameters"), FARO_MAX_FIELDS);
    shaped->as_player = read_flag(build, spec, "as_player");
    read_field_type(build, shaped, spec);
    if (shaped->as_player && shaped->form != FIELD_FORMULA) {
        compile_error(build, node_get(spec, "as_player")->key_where,
                      "only a formula can be worked out as the player");
    }
    shaped->most_entries = (int)read_whole(build, spec, "max", 1, INT32_MAX, 0);
    if (shaped->most_entries && shaped->form != FIELD_TABLE && shaped->form != FIELD_NESTED) {
        compile_error(build, node_get(spec, "max")->key_where,
                      "only a table, or a field of definitions, has a \"max\"");
    }
}

static void compile_preview(compiler *build, field *compiled, const node *preview) {
    if (preview && compiled->form != FIELD_SCRIPT) {
        compile_error(build, preview->key_where, "only actions have a preview");
        return;
    }
    context in = context_for(build, compiled->entry.name, kind_set_of(build->content->core.player));
    (void)add_variable(&in, "subject", ENTITY_TYPE(ANY_KIND));
    (void)add_variable(&in, "target", ENTITY_TYPE(ANY_KIND));
    compiled->preview = compile_script(&in, preview);
}

void compile_field(compiler *build, void *record, const node *spec) {
    field *compiled = record;
    check_suppliers(build, compiled, spec);
    compile_preview(build, compiled, node_get(spec, "preview"));
    const node *fallback = node_get(spec, "default");
    if (fallback && compiled->form != FIELD_FORMULA) {
        compile_error(build, fallback->key_where, "only a formula has a default");
    } else if (fallback) {
        context in = context_for(build, compiled->entry.name,
                                 compiled->as_player ? kind_set_of(build->content->core.player)
                                                     : compiled->holders);
        in.no_dice = compiled->rolls ? NULL : "a field without \"dice\"";
        compiled->fallback = compile_value(&in, fallback, compiled->type);
    }
}

/* ---- Actions ---- */

static bool same_parameters(const action *left, const action *right) {
    bool same = left->parameters.count == right->parameters.count && left->amount == right->amount;
    for (int i = 0; same && i < left->parameters.count; i++) {
        same = left->parameters.items[i].info.type == right->parameters.items[i].info.type;
    }
    return same;
}

static void add_point(compiler *build, action *of, const char *name, int subject) {
    location where = {of->entry.file, of->entry.line, of->entry.column};
    of->gatekeeper = of->gatekeeper ? of->gatekeeper : of;
    const char *pack_id = build->packs.packs[build->pack].info.id;
    point *at = look_up(build, FARO_POINT, ANY_KIND, scratch_format(build, "%s:%s", pack_id, name));
    if (!at) {
        at = declare(build, FARO_POINT, name, 0, where);
        at->action = of;
        at->subject = subject;
        at->entry.description = keep_text(
            build, scratch_format(
                       build, "In `%s`, about %s%s%s.", of->entry.name, subject < 0 ? "" : "its `",
                       subject < 0 ? "the player" : of->parameters.items[subject].info.name,
                       subject < 0 ? "" : "`"));
    } else if (at->subject == subject && same_parameters(at->action, of)) {
        at->entry.description =
            keep_text(build, scratch_format(build, "%s Also in `%s`.", at->entry.description,
                                            of->entry.name));
    }
    if (of->point_count == MAX_POINTS) {
        compile_error(build, where,
                      "\"%s\" cannot be intercepted at \"%s\": an action has at most %d points",
                      of->entry.name, name, MAX_POINTS);
        return;
    }
    if (at->subject != subject || !same_parameters(at->action, of)) {
        compile_error(build, where,
                      "\"%s\" cannot be intercepted at \"%s\": it shares this with an action that "
                      "has other parameters",
                      of->entry.name, name);
        return;
    }
    of->points[of->point_count++] = at;
    if (at->action != of) {
        if (of->gatekeeper != of && of->gatekeeper != at->action->gatekeeper) {
            compile_error(build, where, "\"%s\" shares points with two unrelated actions",
                          of->entry.name);
        }
        of->gatekeeper = at->action->gatekeeper;
    }
}

/* An action with no points of its own has one, about the first entity that it is given. */
static void complete_action(compiler *build, action *shaped, const char *amount, location where) {
    static const key_set RESERVED = {"if times as tags", NULL};
    const signature *parameters = &shaped->parameters;
    int *next_required = KEEP(build, int, parameters->count + 1);
    shaped->required = next_required;
    int subject = -1;
    for (int i = parameters->count - 1; i >= 0; i--) {
        const parameter *each = &parameters->items[i];
        bool is_entity = each->info.type == FARO_TYPE_ENTITY;
        subject = is_entity && (!each->type.optional || i == 0) ? i : subject;
        if (is_entity && !each->type.optional) {
            *next_required++ = i;
        }
        if (key_set_has(RESERVED, each->info.name)) {
            compile_error(build, where,
                          "a parameter cannot be called \"%s\": every action takes that",
                          each->info.name);
        }
    }
    *next_required = -1;
    shaped->amount = signature_index(parameters, amount ? amount : "amount");
    if (shaped->amount >= 0 && parameters->items[shaped->amount].info.type == FARO_TYPE_NUMBER) {
        shaped->round = parameters->items[shaped->amount].type.round;
    } else if (amount) {
        compile_error(build, where, "the amount, \"%s\", must be one of the number parameters",
                      amount);
    } else {
        shaped->amount = -1;
    }
    for (int i = 0; i < shaped->results.count; i++) {
        shaped->returns_list |= shaped->results.items[i].type.list;
    }
    shaped->cleared_end = parameters->count + shaped->results.count;
    if (!shaped->point_count) {
        add_point(build, shaped, shaped->entry.name, subject);
    }
}

void shape_action(compiler *build, void *record, const node *spec) {
    action *shaped = record;
    check_keys(build, spec, (key_set){ABOUT_KEYS " parameters results amount do", NULL},
               "an action");
    shaped->parameters = read_signature(build, node_get(spec, "parameters"), FARO_MAX_FIELDS);
    shaped->results = read_signature(build, node_get(spec, "results"), MAX_RESULTS);
    complete_action(build, shaped, read_text(build, spec, "amount"), spec->where);
}

void compile_action(compiler *build, void *record, const node *spec) {
    action *compiled = record;
    context in = context_for(build, compiled->entry.name, ANY_KIND);
    in.results_of = compiled;
    add_parameters(&in, &compiled->parameters);
    for (int i = 0; i < compiled->results.count; i++) {
        const parameter *result = &compiled->results.items[i];
        add_variable(&in, result->info.name, result->type)->writable = true;
    }
    compile_actions(&in,
                    spec->type == NODE_OBJECT ? require_key(build, spec, "do", "an action") : spec);
    script *body = finish_script(&in, compiled->parameters.count);
    compiled->body = body;
    compiled->slot_count = body->slot_count;
}

/* ---- Native packs ---- */

void declare_natives(compiler *build) {
    build->links = scratch(build, (size_t)build->packs.count * sizeof(faro_link *));
    build->ids = scratch(build, (size_t)build->packs.count * sizeof(faro_id *));
    for (build->pack = 0; build->pack < build->packs.count; build->pack++) {
        const faro_native_pack *native = build->packs.packs[build->pack].native;
        if (!native) {
            continue;
        }
        build->ids[build->pack] = KEEP(build, faro_id, native->use_count);
        build->links[build->pack] = KEEP(build, faro_link, native->use_count);
        for (int i = 0; native->actions && native->actions[i]; i++) {
            (void)declare(build, FARO_ACTION, native->actions[i]->name, 0, (location){0});
        }
        for (int i = 0; native->functions && native->functions[i]; i++) {
            (void)declare(build, FARO_FUNCTION, native->functions[i]->name, 0, (location){0});
        }
    }
}

static void *own_record(compiler *build, faro_category category, const char *name) {
    return look_up(build, category, ANY_KIND,
                   scratch_format(build, "%s:%s", build->packs.packs[build->pack].info.id, name));
}

static void shape_native_action(compiler *build, const faro_native_action *given, void *user) {
    action *shaped = own_record(build, FARO_ACTION, given->name);
    shaped->entry.description = given->description ? given->description : "";
    shaped->step = given->step;
    shaped->ids = build->ids[build->pack];
    shaped->links = build->links[build->pack];
    shaped->user = user;
    shaped->parameters = native_signature(build, given->parameters, COUNT_OF(given->parameters));
    shaped->results = native_signature(build, given->results, COUNT_OF(given->results));
    shaped->amount = signature_index(&shaped->parameters, given->amount ? given->amount : "amount");
    for (int i = 0; i < shaped->parameters.count; i++) {
        const char *next = given->parameters[i].points;
        for (; next && *next; next += strspn(next, " ")) {
            int length = (int)strcspn(next, " ");
            add_point(build, shaped, scratch_format(build, "%.*s", length, next), i);
            next += length;
        }
    }
    complete_action(build, shaped, given->amount, (location){0});
    shaped->cleared_end += given->local_count;
    shaped->slot_count = shaped->cleared_end;
    shaped->clears_more = shaped->cleared_end > shaped->parameters.count + MAX_RESULTS;
    if (!given->step) {
        compile_error(build, (location){0}, "the native action \"%s\" has no step",
                      shaped->entry.full_name);
    }
}

static void shape_native_function(compiler *build, const faro_native_function *given, void *user) {
    function *shaped = own_record(build, FARO_FUNCTION, given->name);
    shaped->entry.description = given->description ? given->description : "";
    shaped->native = given->body;
    shaped->ids = build->ids[build->pack];
    shaped->links = build->links[build->pack];
    shaped->user = user;
    shaped->parameters = native_signature(build, given->parameters, COUNT_OF(given->parameters));
    shaped->type = given->type ? parse_type(build, given->type, (location){0}) : NUMBER_TYPE;
    if (!given->body) {
        shaped->body = make_invalid();
        compile_error(build, (location){0}, "the native function \"%s\" has no body",
                      shaped->entry.full_name);
    }
}

void shape_natives(compiler *build) {
    for (build->pack = 0; build->pack < build->packs.count; build->pack++) {
        const faro_native_pack *native = build->packs.packs[build->pack].native;
        for (int i = 0; native && native->actions && native->actions[i]; i++) {
            shape_native_action(build, native->actions[i], native->user);
        }
        for (int i = 0; native && native->functions && native->functions[i]; i++) {
            shape_native_function(build, native->functions[i], native->user);
        }
    }
}

void link_natives(compiler *build) {
    for (build->pack = 0; build->pack < build->packs.count; build->pack++) {
        const faro_native_pack *native = build->packs.packs[build->pack].native;
        for (int i = 0; native && i < native->use_count; i++) {
            const faro_use *use = &native->uses[i];
            location where = {.file = scratch_format(build, "<%s>.uses[%d]", native->id, i)};
            const entry *found =
                use->category == FARO_WORD
                    ? entry_at(build->content, FARO_WORD, give_word(build, use->name))
                    : resolve(build, use->category, ANY_KIND, use->name, where);
            build->ids[build->pack][i] = found ? found->id : 0;
            if (found && use->category == FARO_STAT) {
                note_stat_naming(build, found->id);
            }
        }
    }
}

/* Puts first the points that anything intercepts, so that play looks at no others. */
void link_actions(compiler *build) {
    for (faro_id id = 1; id <= faro_count(build->content, FARO_ACTION); id++) {
        action *linked = (action *)build->content->names.entries[FARO_ACTION][id];
        linked->gate = linked->gatekeeper ? linked->gatekeeper->gate : 0;
        for (int i = 0; i < linked->point_count; i++) {
            const point *at = linked->points[i];
            if (at->channel) {
                linked->points[i] = linked->points[linked->channel_count];
                linked->points[linked->channel_count++] = at;
            }
        }
    }
}

static faro_link link_for(const entry *record) {
    faro_link made = {.record = record};
    if (record->category == FARO_STAT) {
        const stat_rule *stat = (const stat_rule *)record;
        made.channel = stat->channel;
        /* Nothing is emptied by a value above 0. */
        bool only_empties = stat->when_empty && !stat->watched && !stat->stirs &&
                            !stat->bar_maximum && stat->minimum <= 0 && stat->maximum > 0;
        made.least = only_empties ? 1 : (uint64_t)stat->minimum;
        made.span = stat->plain || only_empties ? (uint64_t)stat->maximum - made.least : 0;
        for (int id = 0; id < MAX_KINDS; id++) {
            made.slots[id] = stat->slots[id] == SLOT_VARIES ? 0 : stat->slots[id];
        }
    } else if (record->category == FARO_SIGNAL) {
        made.channel = ((const signal_rule *)record)->channel;
    } else if (record->category == FARO_ACTION) {
        made.channel = ((const action *)record)->gate;
    } else if (record->category == FARO_ZONE) {
        made.first_place = ((const zone *)record)->first_place;
    }
    return made;
}

void fill_links(compiler *build) {
    for (int index = 0; index < build->packs.count; index++) {
        const faro_native_pack *native = build->packs.packs[index].native;
        for (int i = 0; native && i < native->use_count; i++) {
            build->links[index][i] =
                link_for(entry_at(build->content, native->uses[i].category, build->ids[index][i]));
        }
    }
}
