#include "content/ability_compiler.h"

#include <string.h>

#include "content/coverage_compiler.h"
#include "content/cue_compiler.h"
#include "content/script_compiler.h"
#include "core/abilities.h"

#define PLACING_KEYS "if of in priority"

enum { PRIORITY_LIMIT = 10000 };

static void add_ability(compiler *build, definition *of, ability made, location where) {
    if (of->ability_count == MAX_ABILITIES) {
        compile_error(build, where, "a definition can have at most %d abilities", MAX_ABILITIES);
        return;
    }
    const ability **grown = KEEP(build, const ability *, of->ability_count + 1);
    for (int i = 0; i < of->ability_count; i++) {
        grown[i] = of->abilities[i];
    }
    made.id = (uint32_t)build->abilities.count;
    made.file = keep_file(build, where.file);
    made.line = where.line;
    made.index = of->ability_count;
    made.order = ability_order(&made);
    probe_ability(build, of, &made, where);
    const ability *kept = keep_copy(build, &made, sizeof made);
    grown[of->ability_count++] = kept;
    of->abilities = grown;
    *PUSH(build, &build->abilities, const ability *) = kept;
}

/* About something of the definition's own kind, it means itself. About a player or a fighter, it
 * means its owner; about anything else, whatever its owner has. */
static reach usual_reach(const compiler *build, faro_id kind_id, kind_set about) {
    const core_names *core = &build->content->core;
    if (!about || about == kind_set_of(core->game) || kind_id == core->game->entry.id) {
        return REACH_ANY;
    }
    if (about & kind_bit(kind_id)) {
        return REACH_SELF;
    }
    return about & kind_set_of(core->player) ? REACH_OWNER : REACH_OWNED;
}

/* "of" is a word for a reach, or an expression that the subject must be, or be among. */
static void read_reach(context *in, const node *spec, const expression *subject, ability *made) {
    static const char *const WORDS[] = {"self", "owner", "owned", "any"};
    const node *of = node_get(spec, "of");
    if (!of) {
        return;
    }
    made->reach = REACH_ANY;
    made->condition = NULL;
    for (int i = 0; of->type == NODE_STRING && i < COUNT_OF(WORDS); i++) {
        if (!strcmp(of->text, WORDS[i])) {
            made->reach = subject ? (reach)i : REACH_ANY;
            return;
        }
    }
    if (!subject) {
        compile_error(in->build, of->key_where,
                      "this signal is about nobody, so \"of\" cannot narrow it");
        return;
    }
    const char *no_dice = in->no_dice;
    in->no_dice = "\"of\"";
    made->condition = compile_equality(in, subject, of);
    in->no_dice = no_dice;
}

static presence usual_presence(const definition *of, reach given) {
    bool about_host = of && of->hosts && given == REACH_OWNER;
    return given == REACH_SELF || about_host ? WHILE_ANYWHERE : WHILE_IN_PLAY;
}

static void read_presence(context *in, const node *spec, ability *made) {
    compiler *build = in->build;
    const node *where = node_get(spec, "in");
    made->presence = usual_presence(in->origin, made->reach);
    if (!where) {
        return;
    }
    bool anywhere = where->type == NODE_STRING && !strcmp(where->text, "anywhere");
    if (anywhere || (where->type == NODE_STRING && !strcmp(where->text, "play"))) {
        made->presence = anywhere ? WHILE_ANYWHERE : WHILE_IN_PLAY;
        return;
    }
    const node *names = as_list(where, &made->zone_count);
    faro_id *zones = KEEP(build, faro_id, made->zone_count);
    for (int i = 0; i < made->zone_count; i++) {
        const zone *named = resolve_node(build, FARO_ZONE, ANY_KIND, &names[i]);
        zones[i] = named ? named->entry.id : 0;
    }
    made->presence = WHILE_IN_ZONES;
    made->zones = zones;
}

/* What hangs on a host is about that host wherever it lies, and about the host's player. */
static void reach_for_host(context *in, const definition *of, const expression *subject,
                           kind_set about, ability *made) {
    compiler *build = in->build;
    if (!of->hosts || !subject || made->reach == REACH_SELF || made->reach == REACH_ANY) {
        return;
    }
    if (about & of->hosts) {
        made->reach = REACH_OWNER;
    } else if (about & kind_set_of(build->content->core.player)) {
        const expression *self = make_leaf(build, OP_SELF, ENTITY_TYPE(ANY_KIND));
        made->reach = REACH_ANY;
        made->condition = make_binary(build, OP_EQUAL, BOOLEAN_TYPE, subject,
                                      make_unary(build, OP_ROOT_OWNER, self->type, self));
    }
}

/* Reads when an ability works and for whom. `fields` are the context's first locals; a key that
 * names one, and is not among `own_keys`, narrows the ability to that value. */
static void place_ability(context *in, const node *spec, const signature *fields,
                          const expression *subject, const char *own_keys, ability *made) {
    compiler *build = in->build;
    made->priority = (int)read_whole(build, spec, "priority", -PRIORITY_LIMIT, PRIORITY_LIMIT, 0);
    read_reach(in, spec, subject, made);
    read_presence(in, spec, made);
    for (int i = 0; fields && i < fields->count; i++) {
        const char *name = fields->items[i].info.name;
        const node *value =
            key_set_has((key_set){own_keys, NULL}, name) ? NULL : node_get(spec, name);
        if (value) {
            made->condition =
                make_and(build, made->condition,
                         compile_equality(in, ITEMS(in->locals, local)[i].value, value));
        }
    }
}

/* ---- Listeners ---- */

/* A listener to "stat_changed" names its stat, which is then watched and gives the types. */
static kind_set watch_stat(context *in, const node *spec, location where) {
    compiler *build = in->build;
    if (!node_get(spec, "stat")) {
        compile_error(build, where, "a listener to \"stat_changed\" needs \"stat\" and \"do\"");
    }
    stat_rule *stat = resolve_node(build, FARO_STAT, ANY_KIND, node_get(spec, "stat"));
    if (stat && stat->type.list) {
        compile_error(build, where, "changes to a list are not signalled");
    }
    for (int slot = 2; slot < 4; slot++) {
        ITEMS(in->locals, local)
        [slot].value = stat ? make_local(build, slot, stat->type) : make_invalid();
    }
    if (stat) {
        stat->watched = true;
    }
    return stat ? stat->holders : ANY_KIND;
}

static ability begin_listener(context *in, const definition *of, signal_rule *signal,
                              const node *spec, const char *own_keys, location where) {
    if (signal == in->build->content->core.cue) {
        compile_error(in->build, where, "no rule can listen to \"cue\", which only programs get");
    }
    compiler *build = in->build;
    add_parameters(in, &signal->fields);
    const expression *subject = signal->has_subject ? ITEMS(in->locals, local)[0].value : NULL;
    kind_set about = subject ? subject->type.kinds : 0;
    if (subject) {
        (void)add_local(in, "subject", subject);
    }
    if (signal == build->content->core.stat_changed) {
        about = watch_stat(in, spec, where);
    }
    ability made = {.type = LISTENER,
                    .channel = open_channel(build, &signal->channel),
                    .reach = usual_reach(build, of->entry.kind, about)};
    reach_for_host(in, of, subject, about, &made);
    place_ability(in, spec, &signal->fields, subject, own_keys, &made);
    return made;
}

static bool needs_its_frame(const expression *code) {
    bool needs = code->op == OP_CAUSE || code->op == OP_TAGGED || code->op == OP_CALL ||
                 code->op == OP_FORMULA || code->op == OP_PLAYER_FORMULA;
    for (int i = 0; !needs && i < code->count; i++) {
        needs = needs_its_frame(code->operands[i]);
    }
    return needs;
}

/* Its condition is the first statement, since it is asked when the listener's turn comes. The
 * ability keeps it too if the bus could ask it, when that turn would be at once. */
static void finish_listener(context *in, ability *made, const signal_rule *signal, int guard) {
    const expression *condition = guard == 0 ? statement_at(in, 0)->value : NULL;
    end_guard(in, guard);
    made->condition =
        condition && !condition->rolls && !needs_its_frame(condition) ? condition : NULL;
    made->script = finish_script(in, signal->fields.count);
}

/* {"if", "do"} alone reads the same as an action or as a listener. */
static bool is_listener(const node *spec) {
    return node_get(spec, "do") && !node_get(spec, "else") && !node_get(spec, "repeat") &&
           !node_get(spec, "for_each");
}

static bool is_list_of_listeners(const node *value) {
    bool says_more = false;
    for (int i = 0; value->type == NODE_ARRAY && i < value->count; i++) {
        const node *each = &value->items[i];
        if (!is_listener(each)) {
            return false;
        }
        says_more |= each->count > 1 + (node_get(each, "if") != NULL);
    }
    return says_more;
}

/* Whether a listener's own key stands beside an action that does not take it. */
static bool lacks_do(compiler *build, const node *spec) {
    static const char *const KEYS[] = {"of", "in", "priority"};
    if (spec->type != NODE_OBJECT || node_get(spec, "do") || node_get(spec, "later") ||
        node_get(spec, "emit") || node_get(spec, "run")) {
        return false;
    }
    int placing = 0;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        bool stray = node_get(spec, KEYS[i]) != NULL;
        for (int j = 0; stray && j < spec->count; j++) {
            const action *called = look_up(build, FARO_ACTION, ANY_KIND, spec->items[j].key);
            stray = !called || signature_index(&called->parameters, KEYS[i]) < 0;
        }
        placing += stray;
    }
    return placing > 0;
}

static void compile_listener(compiler *build, definition *of, signal_rule *signal,
                             const node *value) {
    if (lacks_do(build, value)) {
        compile_error(
            build, value->where,
            "a listener with \"of\", \"in\" or \"priority\" has its actions under \"do\"");
        return;
    }
    const node *spec = is_listener(value) ? value : NULL;
    context in = context_of_definition(build, of);
    check_keys(build, spec, (key_set){"do " PLACING_KEYS, &signal->fields},
               scratch_format(build, "a listener to \"%s\"", signal->entry.name));
    ability made = begin_listener(&in, of, signal, spec, "do " PLACING_KEYS, value->where);
    const expression *condition = compile_key(&in, spec, "if", BOOLEAN_TYPE);
    int guard = begin_guard(&in, make_and(build, made.condition, condition), value->where);
    int first = in.statements.count;
    compile_actions(&in, spec ? node_get(spec, "do") : value);
    if (in.statements.count > first && are_all_cues(&in, first)) {
        report_warning(build->report, value->where,
                       "a listener is a rule, so adding or removing one can break a replay; put "
                       "one that only gives cues under \"cues\", not \"on\"");
    }
    finish_listener(&in, &made, signal, guard);
    add_ability(build, of, made, value->where);
}

static signal_rule *resolve_signal(compiler *build, const node *member) {
    if (!look_up(build, FARO_SIGNAL, ANY_KIND, member->key) &&
        look_up(build, FARO_POINT, ANY_KIND, member->key)) {
        compile_error(build, member->key_where,
                      "\"%s\" is no signal, but a point for \"intercept\"", member->key);
        return NULL;
    }
    return resolve(build, FARO_SIGNAL, ANY_KIND, member->key, member->key_where);
}

void compile_listeners(compiler *build, definition *of, const node *listeners) {
    for (int i = 0; expect_type(build, listeners, NODE_OBJECT) && i < listeners->count; i++) {
        const node *member = &listeners->items[i];
        signal_rule *signal = resolve_signal(build, member);
        bool several = is_list_of_listeners(member);
        for (int j = 0; signal && j < (several ? member->count : 1); j++) {
            compile_listener(build, of, signal, several ? &member->items[j] : member);
        }
    }
}

/* It hangs on the root owner, and nothing that is about itself could matter to it. */
void compile_waiting_listener(context *in, definition *effect, signal_rule *signal,
                              const node *spec) {
    static const char KEYS[] = "later on when " PLACING_KEYS;
    ability made = begin_listener(in, effect, signal, spec, KEYS, spec->where);
    made.reach = made.reach == REACH_SELF ? REACH_OWNED : made.reach;
    made.presence = WHILE_ANYWHERE;
    const expression *condition = compile_key(in, spec, "when", BOOLEAN_TYPE);
    (void)add_statement(in, DO_BECOME, spec->where);
    int guard = begin_guard(in, make_and(in->build, made.condition, condition), spec->where);
    (void)add_statement(in, DO_SPEND, spec->where);
    compile_actions(in, node_get(spec, "later"));
    finish_listener(in, &made, signal, guard);
    add_ability(in->build, effect, made, spec->where);
}

/* ---- Interceptors ---- */

static const expression *const *compile_changes(context *in, const action *intercepted,
                                                const node *changes) {
    const signature *parameters = &intercepted->parameters;
    const expression **values = KEEP(in->build, const expression *, parameters->count);
    if (expect_type(in->build, changes, NODE_OBJECT)) {
        check_keys(in->build, changes, (key_set){"", parameters},
                   scratch_format(in->build, "\"%s\"", intercepted->entry.name));
    }
    for (int i = 0; i < parameters->count; i++) {
        const parameter *each = &parameters->items[i];
        if (each->type.base == FARO_TYPE_NONE && node_get(changes, each->info.name)) {
            compile_error(in->build, changes->where, "\"%s\" cannot be changed", each->info.name);
        }
        values[i] = compile_key(in, changes, each->info.name, each->type);
    }
    return values;
}

static void read_operation(context *in, const action *intercepted, const node *spec,
                           ability *made) {
    compiler *build = in->build;
    const node *changes = node_get(spec, "change");
    const expression *added = compile_key(in, spec, "add", NUMBER_TYPE);
    const expression *factor = compile_key(in, spec, "multiply", NUMBER_TYPE);
    const expression *least = compile_key(in, spec, "min", NUMBER_TYPE);
    made->most = compile_key(in, spec, "max", NUMBER_TYPE);
    made->operand = added ? added : factor ? factor : least;
    const bool wanted[] = {
        [PHASE_CHANGE] = changes != NULL,
        [PHASE_ADD] = added != NULL,
        [PHASE_MULTIPLY] = factor != NULL,
        [PHASE_LIMIT] = least || made->most,
        [PHASE_CANCEL] = read_flag(build, spec, "cancel") || node_get(spec, "instead"),
    };
    int count = 0;
    made->phase = PHASE_WATCH;
    for (int each = 0; each < COUNT_OF(wanted); each++) {
        made->phase = wanted[each] ? (phase)each : made->phase;
        count += wanted[each];
    }
    if (count > 1 || (node_get(spec, "instead") && node_get(spec, "do"))) {
        compile_error(build, spec->where, "an interceptor does one thing; write a list of several");
    } else if (!count && !node_get(spec, "do")) {
        compile_error(build, spec->where,
                      "an interceptor needs one of add, multiply, min, max, "
                      "change, cancel, instead and do");
    } else if ((made->operand || made->most) && intercepted->amount < 0) {
        compile_error(build, spec->where, "\"%s\" has no amount to change",
                      intercepted->entry.name);
    }
    made->changes = changes ? compile_changes(in, intercepted, changes) : NULL;
}

static void compile_interceptor(compiler *build, definition *of, point *at, const node *spec) {
    static const char KEYS[] = "add multiply min max change cancel instead do " PLACING_KEYS;
    const action *intercepted = at->action;
    const signature *parameters = &intercepted->parameters;
    context in = context_of_definition(build, of);
    check_keys(build, spec, (key_set){KEYS, parameters},
               scratch_format(build, "an interceptor of \"%s\"", at->entry.name));
    for (int i = 0; i < parameters->count; i++) {
        value_type type = parameters->items[i].type;
        type.round = ROUND_NONE;
        (void)add_variable(
            &in, i == intercepted->amount ? "amount" : parameters->items[i].info.name, type);
    }
    kind_set players = kind_set_of(build->content->core.player);
    const expression *subject = at->subject >= 0
                                    ? ITEMS(in.locals, local)[at->subject].value
                                    : make_leaf(build, OP_ACTIVE, ENTITY_TYPE(players));
    (void)add_local(&in, "subject", subject);
    ability made = {.type = INTERCEPTOR,
                    .channel = open_channel(build, &at->channel),
                    .gate = open_channel(build, &intercepted->gatekeeper->gate),
                    .reach = usual_reach(build, of->entry.kind, subject->type.kinds)};
    reach_for_host(&in, of, subject, subject->type.kinds, &made);
    in.no_dice = "an interceptor, which previews also run,";
    place_ability(&in, spec, parameters, subject, KEYS, &made);
    made.condition = make_and(build, made.condition, compile_key(&in, spec, "if", BOOLEAN_TYPE));
    read_operation(&in, intercepted, spec, &made);
    in.no_dice = NULL;
    const node *instead = node_get(spec, "instead");
    made.script = compile_script(&in, instead ? instead : node_get(spec, "do"));
    add_ability(build, of, made, spec->where);
}

static point *resolve_point(compiler *build, const node *member) {
    point *found = look_up_key(build, FARO_POINT, ANY_KIND, member);
    if (found || report_unreachable(build, FARO_POINT, ANY_KIND, member->key, member->key_where)) {
        return found;
    }
    const action *named = look_up(build, FARO_ACTION, ANY_KIND, member->key);
    if (named) {
        const char *listed = "";
        for (int i = 0; i < named->point_count; i++) {
            listed = scratch_format(build, "%s%s%s", listed, i ? ", " : "is intercepted at ",
                                    named->points[i]->entry.name);
        }
        compile_error(build, member->key_where, "the action \"%s\" %s", member->key,
                      *listed ? listed : "cannot be intercepted");
        return NULL;
    }
    if (look_up(build, FARO_SIGNAL, ANY_KIND, member->key)) {
        compile_error(build, member->key_where,
                      "\"%s\" is no point to intercept, but a signal for \"on\"", member->key);
        return NULL;
    }
    return resolve(build, FARO_POINT, ANY_KIND, member->key, member->key_where);
}

static void compile_interceptors(compiler *build, definition *of, const node *interceptors) {
    for (int i = 0; expect_type(build, interceptors, NODE_OBJECT) && i < interceptors->count; i++) {
        const node *member = &interceptors->items[i];
        point *at = resolve_point(build, member);
        int count = 0;
        const node *specs = as_list(member, &count);
        for (int j = 0; at && j < count; j++) {
            if (expect_type(build, &specs[j], NODE_OBJECT)) {
                compile_interceptor(build, of, at, &specs[j]);
            }
        }
    }
}

/* ---- Modifiers ---- */

static ability begin_modifier(compiler *build, const definition *of, stat_rule *stat) {
    reach usual = usual_reach(build, of->entry.kind, stat->holders);
    bool lacks_it = usual == REACH_SELF && !definition_slot(of, stat);
    bool is_enchantment = of->entry.kind == build->content->core.enchantment->entry.id;
    if (usual != REACH_ANY && (lacks_it || is_enchantment)) {
        usual = is_enchantment ? REACH_OWNER : REACH_OWNED;
    }
    usual = stat->holders & of->hosts ? REACH_OWNER : usual;
    return (ability){.type = MODIFIER,
                     .channel = open_channel(build, &stat->channel),
                     .reach = usual,
                     .presence = usual_presence(of, usual),
                     .stat = stat};
}

static void finish_modifier(compiler *build, definition *of, ability made, location where) {
    made.phase = made.step == FARO_STEP_FLAT  ? PHASE_ADD
                 : made.step == FARO_STEP_SET ? PHASE_LIMIT
                                              : PHASE_MULTIPLY;
    if (made.stat->type.list ||
        (made.step != FARO_STEP_SET && made.stat->type.base != FARO_TYPE_NUMBER)) {
        compile_error(build, where, "\"%s\" is %s, so it %s", made.stat->entry.name,
                      type_name(build, made.stat->type),
                      made.stat->type.list ? "cannot be modified" : "can only be set");
    } else if (made.stat->bar_maximum) {
        compile_error(build, where, "\"%s\" is a bar; modify its maximum, \"%s\"",
                      made.stat->entry.name, made.stat->bar_maximum->entry.name);
    }
    add_ability(build, of, made, where);
}

void add_plain_modifier(compiler *build, definition *of, stat_rule *stat, faro_stat_step_type step,
                        const expression *operand, location where) {
    ability made = begin_modifier(build, of, stat);
    made.step = step;
    made.operand = operand;
    finish_modifier(build, of, made, where);
}

static void compile_modifier(compiler *build, definition *of, stat_rule *stat, const node *value) {
    const node *spec = value->type == NODE_OBJECT ? value : NULL;
    context in = context_of_definition(build, of);
    in.no_dice = "a modifier";
    check_keys(build, spec, (key_set){"add multiply set " PLACING_KEYS, NULL}, "a modifier");
    ability made = begin_modifier(build, of, stat);
    const expression *subject = add_variable(&in, "subject", ENTITY_TYPE(stat->holders))->value;
    place_ability(&in, spec, NULL, subject, "", &made);
    made.condition = make_and(build, made.condition, compile_key(&in, spec, "if", BOOLEAN_TYPE));
    const node *added = spec                                  ? node_get(spec, "add")
                        : stat->type.base == FARO_TYPE_NUMBER ? value
                                                              : NULL;
    const node *factor = node_get(spec, "multiply");
    const node *fixed = spec ? node_get(spec, "set") : added ? NULL : value;
    if ((added != NULL) + (factor != NULL) + (fixed != NULL) != 1) {
        compile_error(build, value->where, "a modifier needs exactly one of add, multiply and set");
        return;
    }
    made.step = added ? FARO_STEP_FLAT : factor ? FARO_STEP_MULTIPLICATIVE : FARO_STEP_SET;
    made.operand = fixed ? compile_value(&in, fixed, stat->type)
                         : compile_value(&in, added ? added : factor, NUMBER_TYPE);
    if (factor) {
        made.operand =
            make_binary(build, OP_SUBTRACT, NUMBER_TYPE, made.operand, make_number(build, 1));
    }
    finish_modifier(build, of, made, value->where);
}

static void compile_modifiers(compiler *build, definition *of, const node *modifiers) {
    for (int i = 0; expect_type(build, modifiers, NODE_OBJECT) && i < modifiers->count; i++) {
        const node *member = &modifiers->items[i];
        stat_rule *stat = resolve(build, FARO_STAT, ANY_KIND, member->key, member->key_where);
        int count = 0;
        const node *specs = as_list(member, &count);
        for (int j = 0; stat && j < count; j++) {
            compile_modifier(build, of, stat, &specs[j]);
        }
    }
}

static void compile_borrower(compiler *build, definition *of, const node *lender) {
    context in = context_of_definition(build, of);
    in.no_dice = "\"borrow\"";
    ability made = {.type = BORROWER,
                    .channel = open_channel(build, &build->content->core.borrowers),
                    .reach = REACH_ANY,
                    .operand = compile_value(&in, lender, ENTITY_TYPE(ANY_KIND))};
    add_ability(build, of, made, lender->where);
}

void compile_abilities(compiler *build, definition *of, const node *spec) {
    compile_listeners(build, of, node_get(spec, "on"));
    compile_interceptors(build, of, node_get(spec, "intercept"));
    compile_modifiers(build, of, node_get(spec, "modify"));
    if (node_get(spec, "borrow")) {
        compile_borrower(build, of, node_get(spec, "borrow"));
    }
}
