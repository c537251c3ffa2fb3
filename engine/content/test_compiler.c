/* Rule tests: a position, moves and expectations. */
#include <string.h>

#include "content/declarations.h"
#include "content/patches.h"
#include "content/rule_test.h"
#include "content/script_compiler.h"
#include "content/test_listing.h"
#include "core/recompute.h"
#include "system/file_system.h"

#define CHECK_KEYS "expect signals over winners choosing seat"

enum { MAX_COPIES = 1000 };

typedef struct test_builder {
    compiler *build;
    vector steps;
} test_builder;

static context test_context(compiler *build) {
    context in = context_for(build, "test", kind_set_of(build->content->core.player));
    in.names_instances = true;
    in.refuses_none = true;
    return in;
}

static test_step *add_step(test_builder *test, test_step_type type, location where) {
    where.file = keep_file(test->build, where.file);
    test_step *added = PUSH(test->build, &test->steps, test_step);
    *added = (test_step){.type = type, .where = where};
    return added;
}

static const expression *compile_key_text(context *in, const node *member) {
    node text = {.type = NODE_STRING, .where = member->key_where, .text = member->key};
    return compile_loosely(in, &text, NO_TYPE);
}

/* ---- Positions ---- */

/* Appends a call of one of the core's actions. Returns the slot of its result. */
static const expression *add_core_call(context *in, const char *name,
                                       const expression *const *given, int count, location where) {
    compiler *build = in->build;
    const action *called = look_up(build, FARO_ACTION, ANY_KIND, name);
    const expression **arguments = KEEP(build, const expression *, called->parameters.count);
    for (int i = 0; i < called->parameters.count; i++) {
        arguments[i] = i < count
                           ? given[i]
                           : compile_default(in, name, &called->parameters, arguments, i, where);
    }
    int slot = reserve_slots(in, 1);
    statement *line = add_statement(in, DO_LET, where);
    line->slot = slot;
    line->value = make_number(build, 0);
    line = add_statement(in, DO_ACTION, where);
    line->action = called;
    line->arguments = arguments;
    line->count = called->parameters.count;
    line = add_statement(in, DO_KEEP, where);
    line->action = called;
    line->slot = slot;
    return make_local(build, slot, ENTITY_TYPE(ANY_KIND));
}

/* Setting `maw.poison` needs the attachment to be there first. */
static void compile_setting(context *in, const expression *target, const node *value) {
    if (target->op == OP_STAT && target->operands[0]->op == OP_ATTACHED) {
        const expression *attached = target->operands[0];
        const expression *arguments[] = {attached->operands[1], attached->operands[0]};
        const expression *exists = convert(in->build, attached, BOOLEAN_TYPE, value->where);
        int guard =
            begin_guard(in, make_unary(in->build, OP_NOT, BOOLEAN_TYPE, exists), value->where);
        (void)add_core_call(in, "faro:attach", arguments, 2, value->where);
        end_guard(in, guard);
    }
    compile_assignment(in, target, value, false, value->key_where);
}

/* Returns whether there is such a key. */
static bool refuse_scene(compiler *build, const node *spec) {
    const node *wanted = node_get(spec, "scene");
    if (wanted) {
        compile_error(build, wanted->key_where,
                      "a test starts in its scenario's first scene; to go to another, make "
                      "{\"do\": {\"goto\": \"%s\"}} the first of its \"steps\"",
                      wanted->type == NODE_STRING ? wanted->text : "SCENE");
    }
    return wanted != NULL;
}

static bool is_bar(const expression *target) {
    return target->op == OP_STAT && target->stat->bar_maximum;
}

/* Bars go last, so that it does not matter whether their maximum is written before them. */
static void compile_settings(context *in, const node *spec, const expression *const *targets) {
    for (int bars = 0; bars <= 1; bars++) {
        for (int i = 0; i < spec->count; i++) {
            if (is_bar(targets[i]) == bars) {
                compile_setting(in, targets[i], &spec->items[i]);
            }
        }
    }
}

static void compile_entry_stats(context *in, const node *spec, const definition *of,
                                const expression *created) {
    int local_count = in->locals.count;
    (void)add_local(in, "it", retyped(in->build, created, ENTITY_TYPE(kind_bit(of->entry.kind))));
    in->family = of;
    const expression **targets =
        scratch(in->build, (size_t)spec->count * sizeof(const expression *));
    for (int i = 0; i < spec->count; i++) {
        const node *member = &spec->items[i];
        const syntax item = {.type = SYNTAX_NAME, .where = member->key_where, .text = "it"};
        const syntax *operands[] = {&item};
        syntax access = {.type = SYNTAX_MEMBER,
                         .where = member->key_where,
                         .text = member->key,
                         .count = 1,
                         .operands = operands};
        bool is_set = !strcmp(member->key, "id") || !strcmp(member->key, "level");
        targets[i] = is_set ? make_invalid() : compile_member(in, &access);
    }
    compile_settings(in, spec, targets);
    in->family = NULL;
    in->locals.count = local_count;
}

static void compile_entry(context *in, const expression *pile, const node *spec, int index) {
    compiler *build = in->build;
    const node *id = spec->type == NODE_OBJECT ? require_key(build, spec, "id", "an entry") : spec;
    const definition *of =
        spec->type == NODE_NULL ? NULL : resolve_node(build, FARO_DEFINITION, pile->type.kinds, id);
    if (!of) {
        return;
    }
    const expression *slots = make_unary(build, OP_SLOTS, list_of(ENTITY_TYPE(ANY_KIND)), pile);
    const expression *arguments[] = {
        convert(build, make_definition(build, of), list_of(NO_TYPE), spec->where), pile,
        make_constant(build, WORD_TYPE, 0),
        make_binary(build, OP_AT, ENTITY_TYPE(ANY_KIND), slots, make_number(build, index)),
        make_number(build, read_whole(build, spec, "level", 1, of->max_level, 1))};
    const expression *created =
        add_core_call(in, "faro:create", arguments, COUNT_OF(arguments), spec->where);
    if (spec->type == NODE_OBJECT) {
        compile_entry_stats(in, spec, of, created);
    }
}

/* {"jab": 5, "guard": 4} */
static void compile_copies(context *in, const expression *pile, const node *table) {
    int index = 0;
    for (int i = 0; i < table->count; i++) {
        const node *member = &table->items[i];
        node id = {.type = NODE_STRING, .where = member->key_where, .text = member->key};
        int64_t copies = read_whole(in->build, table, member->key, 0, MAX_COPIES, 0);
        bool known = resolve_node(in->build, FARO_DEFINITION, pile->type.kinds, &id);
        for (; known && copies > 0; copies--) {
            compile_entry(in, pile, &id, index++);
        }
    }
}

static void compile_zone_contents(context *in, const expression *pile, const node *entries) {
    loop each =
        begin_loop(in, convert(in->build, pile, list_of(NO_TYPE), entries->where), entries->where);
    (void)add_core_call(in, "faro:destroy", &each.item, 1, entries->where);
    end_loop(in, each, entries->where);
    if (entries->type == NODE_OBJECT && !node_get(entries, "id")) {
        compile_copies(in, pile, entries);
        return;
    }
    int count = 0;
    const node *items = as_list(entries, &count);
    for (int i = 0; i < count; i++) {
        compile_entry(in, pile, &items[i], i);
    }
}

/* Zones are filled first, so that the other keys can name what is in them. */
static const script *compile_position(compiler *build, const node *position) {
    if (!expect_type(build, position, NODE_OBJECT)) {
        return NULL;
    }
    context in = test_context(build);
    const expression **targets =
        scratch(build, (size_t)position->count * sizeof(const expression *));
    for (int i = 0; i < position->count; i++) {
        bool is_scene = !strcmp(position->items[i].key, "scene") &&
                        !look_up(build, FARO_STAT, ANY_KIND, "scene") &&
                        !look_up(build, FARO_ZONE, ANY_KIND, "scene");
        targets[i] = is_scene && refuse_scene(build, position)
                         ? make_invalid()
                         : compile_key_text(&in, &position->items[i]);
        if (targets[i]->type.base == FARO_TYPE_ZONE && targets[i]->op != OP_STAT) {
            compile_zone_contents(&in, targets[i], &position->items[i]);
            targets[i] = make_invalid();
        }
    }
    compile_settings(&in, position, targets);
    return finish_script(&in, 0);
}

/* ---- Steps ---- */

/* Entities are expected by their definitions' names. */
static void compile_expectation(test_builder *test, const node *member) {
    compiler *build = test->build;
    context in = test_context(build);
    in.no_dice = "an expectation";
    const expression *actual = unrequired(compile_key_text(&in, member));
    value_type type = actual->type;
    bool is_listed = member->type == NODE_ARRAY || member->type == NODE_OBJECT;
    if (type.base == FARO_TYPE_ENTITY || (type.base == FARO_TYPE_ZONE && is_listed)) {
        type.list = type.list || type.base == FARO_TYPE_ZONE;
        type.base = FARO_TYPE_DEFINITION;
    }
    type = member->type == NODE_BOOLEAN ? BOOLEAN_TYPE : type;
    type.round = ROUND_NONE;
    if (actual->invalid) {
        return;
    }
    if (type.base == FARO_TYPE_BOOLEAN && member->type == NODE_NUMBER) {
        (void)expect_type(build, member, NODE_BOOLEAN);
    }
    in.names_instances = type.base != FARO_TYPE_DEFINITION;
    test_step *step = add_step(test, TEST_EQUAL, member->key_where);
    step->text = keep_text(build, member->key);
    step->actual = convert(build, actual, type, member->key_where);
    step->expected = compile_value(&in, member, type);
    step->unordered = member->type == NODE_OBJECT;
}

static void compile_winners(test_builder *test, const node *winners) {
    int64_t seats = 0;
    for (int i = 0; expect_type(test->build, winners, NODE_ARRAY) && i < winners->count; i++) {
        node seat = winners->items[i];
        node alone = {.type = NODE_OBJECT, .count = 1, .items = &seat};
        seat.key = "winners";
        seats |= INT64_C(1) << read_whole(test->build, &alone, "winners", 0, FARO_MAX_SEATS - 1, 0);
    }
    if (winners) {
        add_step(test, TEST_OVER, winners->where)->number = true;
        add_step(test, TEST_WINNERS, winners->where)->number = seats;
    }
}

static void compile_checks(test_builder *test, const node *spec) {
    compiler *build = test->build;
    const node *expect = node_get(spec, "expect");
    for (int i = 0; expect_type(build, expect, NODE_OBJECT) && i < expect->count; i++) {
        compile_expectation(test, &expect->items[i]);
    }
    const node *signals = node_get(spec, "signals");
    for (int i = 0; expect_type(build, signals, NODE_OBJECT) && i < signals->count; i++) {
        const node *member = &signals->items[i];
        const entry *signal = resolve(build, FARO_SIGNAL, ANY_KIND, member->key, member->key_where);
        test_step *step = add_step(test, TEST_SIGNALS, member->key_where);
        step->id = signal ? signal->id : 0;
        step->number = read_whole(build, signals, member->key, 0, INT32_MAX, 0);
    }
    if (node_get(spec, "over")) {
        add_step(test, TEST_OVER, node_get(spec, "over")->where)->number =
            read_flag(build, spec, "over");
    }
    if (node_get(spec, "choosing")) {
        add_step(test, TEST_CHOOSING, node_get(spec, "choosing")->where)->number =
            read_flag(build, spec, "choosing");
    }
    if (node_get(spec, "seat")) {
        add_step(test, TEST_SEAT, node_get(spec, "seat")->where)->number =
            read_whole(build, spec, "seat", 0, FARO_MAX_SEATS - 1, 0);
    }
    compile_winners(test, node_get(spec, "winners"));
}

static void compile_failing_move(test_builder *test, const node *spec, const char *key,
                                 test_step_type type) {
    compiler *build = test->build;
    check_keys(build, spec, (key_set){scratch_format(build, "%s because", key), NULL}, "this step");
    const char *text = read_text(build, spec, key);
    test_step *step = add_step(test, type, spec->where);
    step->text = keep_text(build, text ? text : "");
    const node *given =
        as_list(require_key(build, spec, "because", "this step"), &step->phrase_count);
    const char **phrases = KEEP(build, const char *, step->phrase_count);
    for (int i = 0; i < step->phrase_count; i++) {
        phrases[i] =
            keep_text(build, expect_type(build, &given[i], NODE_STRING) ? given[i].text : "");
    }
    step->phrases = phrases;
}

static void compile_description_check(test_builder *test, const node *spec) {
    compiler *build = test->build;
    check_keys(build, spec, (key_set){"describe target is", NULL}, "this step");
    context in = test_context(build);
    in.no_dice = "an expectation";
    const node *text = require_key(build, spec, "is", "this step");
    test_step *step = add_step(test, TEST_DESCRIBE, spec->where);
    step->actual = compile_key(&in, spec, "describe", ENTITY_TYPE(ANY_KIND));
    step->expected = compile_key(&in, spec, "target", ENTITY_TYPE(ANY_KIND));
    step->text = keep_text(build, expect_type(build, text, NODE_STRING) ? text->text : "");
}

static void compile_step(test_builder *test, const node *spec) {
    compiler *build = test->build;
    if (spec->type == NODE_STRING) {
        add_step(test, TEST_MOVE, spec->where)->text = keep_text(build, spec->text);
    } else if (node_get(spec, "refused")) {
        compile_failing_move(test, spec, "refused", TEST_REFUSED);
    } else if (node_get(spec, "faults")) {
        compile_failing_move(test, spec, "faults", TEST_FAULTS);
    } else if (node_get(spec, "describe")) {
        compile_description_check(test, spec);
    } else if (expect_type(build, spec, NODE_OBJECT)) {
        check_keys(build, spec, (key_set){"do reload refused faults describe " CHECK_KEYS, NULL},
                   "a step");
        context in = test_context(build);
        in.refuses_none = false;
        const script *actions = compile_script(&in, node_get(spec, "do"));
        if (actions) {
            add_step(test, TEST_RUN, spec->where)->script = actions;
        }
        if (read_flag(build, spec, "reload")) {
            (void)add_step(test, TEST_RELOAD, spec->where);
        }
        compile_checks(test, spec);
    }
}

static void read_option(compiler *build, const node *given, vector *cells) {
    kind_set game = kind_set_of(build->content->core.game);
    const stat_rule *stat = resolve(build, FARO_STAT, game, given->key, given->key_where);
    if (!stat) {
        return;
    }
    context in = context_for(build, "test", game);
    const expression *code = compile_value(&in, given, stat->type);
    if (!stat->option) {
        compile_error(build, given->key_where, "the stat \"%s\" is not an option", given->key);
    } else if (!code->invalid && code->op != OP_CONSTANT) {
        compile_error(build, given->where, "an option must be a constant");
    } else if (!code->invalid && stat_hold(stat, code->constant) != code->constant) {
        compile_error(build, given->where, "this is outside the limits of \"%s\"", given->key);
    }
    faro_value value = code->op == OP_CONSTANT ? code->constant : 0;
    int count = stat->type.list ? list_count(value) : 1;
    *PUSH(build, cells, faro_value) = stat->entry.id;
    *PUSH(build, cells, faro_value) = count;
    for (int i = 0; i < count; i++) {
        *PUSH(build, cells, faro_value) =
            stat->type.list ? ITEMS(build->cells, faro_value)[list_offset(value) + (uint32_t)i]
                            : value;
    }
}

static option_list read_options(compiler *build, const node *given) {
    vector cells = {0};
    for (int i = 0; expect_type(build, given, NODE_OBJECT) && i < given->count; i++) {
        read_option(build, &given->items[i], &cells);
    }
    return (option_list){.cells = KEEP_ITEMS(build, cells, faro_value),
                         .capacity = cells.count,
                         .size = cells.count};
}

static faro_id read_scenario(compiler *build, const node *spec, const node *file) {
    const node *named =
        node_get(spec, "scenario") ? node_get(spec, "scenario") : node_get(file, "scenario");
    const entry *chosen = resolve_node(build, FARO_SCENARIO, ANY_KIND, named);
    if (!named && !build->content->default_scenario) {
        compile_error(build, spec->where,
                      "this test needs \"scenario\", since the game has no default");
    }
    return chosen ? chosen->id : build->content->default_scenario;
}

/* The replay that a test starts from, by a path from the folder of the test's file. */
static const char *read_replay(compiler *build, const node *spec, const pack_file *source) {
    static const char *const REPLACED[] = {"scenario", "seed", "options"};
    const node *named = node_get(spec, "replay");
    if (!named && node_get(spec, "step")) {
        compile_error(
            build, node_get(spec, "step")->key_where,
            "\"step\" is a place in a \"replay\", and this test has none; did you mean \"steps\"?");
    }
    if (!expect_type(build, named, NODE_STRING)) {
        return NULL;
    }
    for (int i = 0; i < COUNT_OF(REPLACED); i++) {
        if (node_get(spec, REPLACED[i])) {
            compile_error(build, node_get(spec, REPLACED[i])->key_where,
                          "\"%s\" does not go with \"replay\", which has its own", REPLACED[i]);
        }
    }
    char *simple = scratch(build, strlen(named->text) + 2);
    if (path_is_absolute(named->text) || !path_simplify(simple, named->text)) {
        compile_error(build, named->where,
                      "a replay must be in the folder of this file, or below it");
        return NULL;
    }
    int folder_length = (int)(strrchr(source->path, '/') - source->path);
    return keep_text(build, path_on_disk(build, scratch_format(build, "%.*s/%s", folder_length,
                                                               source->path, simple)));
}

static bool checks_anything(const vector *steps) {
    for (int i = 0; i < steps->count; i++) {
        test_step_type type = ITEMS(*steps, test_step)[i].type;
        if (type != TEST_RUN && type != TEST_MOVE && type != TEST_RELOAD) {
            return true;
        }
    }
    return false;
}

static void compile_test(compiler *build, const node *spec, const node *file,
                         const pack_file *source) {
    if (!refuse_scene(build, spec)) {
        check_keys(
            build, spec,
            (key_set){"name scenario seed options replay step position steps " CHECK_KEYS, NULL},
            "a test");
    }
    int errors = faro_report_error_count(build->report);
    const node *name = require_key(build, spec, "name", "a test");
    test_builder test = {.build = build};
    rule_test compiled = {
        .name = keep_text(build, expect_type(build, name, NODE_STRING) ? name->text : ""),
        .where = {keep_file(build, spec->where.file), spec->where.line, spec->where.column},
        .scenario = node_get(spec, "replay") ? 0 : read_scenario(build, spec, file),
        .replay = read_replay(build, spec, source),
        .replay_step = node_get(spec, "step")
                           ? (int)read_whole(build, spec, "step", 0, INT32_MAX, 0)
                           : WHOLE_REPLAY,
        .seed = read_test_seed(build, spec),
        .options = read_options(build, node_get(spec, "options")),
        .position = compile_position(build, node_get(spec, "position"))};
    int count = 0;
    const node *steps = as_list(node_get(spec, "steps"), &count);
    for (int i = 0; i < count; i++) {
        compile_step(&test, &steps[i]);
    }
    compile_checks(&test, spec);
    if (!checks_anything(&test.steps) && errors == faro_report_error_count(build->report)) {
        compile_error(build, spec->where, "this test expects nothing, so it could never fail");
    }
    compiled.steps = KEEP_ITEMS(build, test.steps, test_step);
    compiled.step_count = test.steps.count;
    *PUSH(build, &build->tests, rule_test) = compiled;
}

static void compile_test_file(compiler *build, const pack_file *source) {
    const node *root = source->root;
    int count = 0;
    const node *specs = test_specs_of(root, &count);
    bool is_group = root->type == NODE_OBJECT && specs != root;
    if (is_group) {
        check_keys(build, root, (key_set){"tests replays scenario $schema", NULL},
                   "a file of tests");
    }
    for (int i = 0; i < count; i++) {
        if (expect_type(build, &specs[i], NODE_OBJECT)) {
            compile_test(build, &specs[i], is_group ? root : NULL, source);
        }
    }
}

/* The tests of a pack are written for its own rules, and not for what a later one makes of them. */
void compile_tests(compiler *build) {
    check_golden_recipes(build);
    for (build->pack = last_patching_pack(build); build->pack < build->packs.count; build->pack++) {
        const pack *each = &build->packs.packs[build->pack];
        for (int i = 0; i < each->test_count; i++) {
            compile_test_file(build, &each->tests[i]);
        }
    }
    build->content->tests = KEEP_ITEMS(build, build->tests, rule_test);
    build->content->test_count = build->tests.count;
}
