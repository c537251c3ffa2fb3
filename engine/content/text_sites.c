#include "content/text_sites.h"

#include "content/expression_nodes.h"
#include "core/script.h"
#include "core/state.h"

/* A pack's action may call itself, and many others. */
enum { MAX_CALL_DEPTH = 4, MAX_VISITS = 20000 };
/* Among the locals of a field's preview, after the subject. */
enum { PREVIEW_TARGET = 1 };

typedef struct use {
    text_site site;
    const expression *amount; /* in the terms of the definition's script, or NULL */
    bool is_of_target;
} use;

typedef struct search {
    compiler *build;
    const text_subject *subject;
    text_site at;
    vector uses;
    int visits_left;
    int traces_left; /* for comes_from_target, which must not cut the search for sites short */
} search;

/* What the names of the script being searched stand for. */
typedef struct frame_of_reference {
    const script *script;
    const statement *call; /* that runs or schedules it; NULL for the definition's own */
    const struct frame_of_reference *caller;
    int depth;
} frame_of_reference;

static bool are_equal(const expression *left, const expression *right) {
    /* The constant of a stat is only a short cut to its slot. */
    bool equal = left->op == right->op && left->count == right->count &&
                 left->stat == right->stat &&
                 (left->op == OP_STAT || left->constant == right->constant);
    for (int i = 0; equal && i < left->count; i++) {
        equal = are_equal(left->operands[i], right->operands[i]);
    }
    return equal;
}

bool subjects_are_equal(const text_subject *left, const text_subject *right) {
    return left->named == right->named && !left->value == !right->value &&
           (!left->value || are_equal(left->value, right->value));
}

static bool contains(const expression *whole, const expression *part) {
    bool found = whole && are_equal(whole, part);
    for (int i = 0; whole && !found && i < whole->count; i++) {
        found = contains(whole->operands[i], part);
    }
    return found;
}

static bool uses_operation(const expression *code, operation op) {
    bool found = code->op == op;
    for (int i = 0; !found && i < code->count; i++) {
        found = uses_operation(code->operands[i], op);
    }
    return found;
}

/* The value of a local that is given just one, or NULL. */
static const expression *only_value(const script *code, faro_value slot) {
    const expression *value = NULL;
    for (const statement *line = code->statements; line->type != DO_END; line++) {
        if (line->type == DO_KEEP && slot >= line->slot &&
            slot < line->slot + line->action->results.count) {
            return NULL;
        }
        if (line->type == DO_LET && line->slot == slot) {
            if (value) {
                return NULL;
            }
            value = line->value;
        }
    }
    return value;
}

static const expression *captured_value(const statement *call, const expression *code) {
    for (int i = 0; code->op == OP_STAT && i < call->count; i++) {
        if (call->effect->values[i] == code->stat) {
            return call->arguments[i];
        }
    }
    return NULL;
}

/* Follows a value back through names, parameters and captures to the definition's own script.
 * Gives NULL for one that is worked out on the way. */
static const expression *trace(const frame_of_reference *in, const expression *code) {
    if (code->op == OP_LOCAL && code->constant >= in->script->parameter_count) {
        const expression *value = only_value(in->script, code->constant);
        return value ? trace(in, value) : NULL;
    }
    if (!in->call || code->op == OP_CONSTANT) {
        return code;
    }
    const expression *given = NULL;
    if (in->call->type == DO_SCHEDULE) {
        given = captured_value(in->call, code);
    } else if (code->op == OP_LOCAL) {
        given = in->call->arguments[code->constant];
    }
    return given ? trace(in->caller, given) : NULL;
}

static bool mentions(const statement *line, const expression *value) {
    bool found = contains(line->value, value) || contains(line->subject, value);
    for (int i = 0; !found && i < line->count; i++) {
        found = contains(line->arguments[i], value);
    }
    return found;
}

/* A card's preview is aimed by whoever asks for it; a creature's move finds a target of its own. */
static bool is_aimed_by_asker(const field *part) {
    const expression target = {.op = OP_LOCAL, .constant = PREVIEW_TARGET};
    bool is_aimed = !part->preview;
    for (const statement *line = is_aimed ? NULL : part->preview->statements;
         !is_aimed && line->type != DO_END; line++) {
        is_aimed = mentions(line, &target);
    }
    return is_aimed;
}

static bool comes_from_target(search *hunt, const frame_of_reference *in, const statement *reader,
                              const expression *code);

/* Whether a statement gives that local something that comes from the target. */
static bool hands_on_target(search *hunt, const frame_of_reference *in, const statement *line,
                            faro_value slot) {
    if (line->type == DO_LET || line->type == DO_LOOP) {
        return slot == line->slot + (line->type == DO_LOOP ? LOOP_ITEM : 0) &&
               comes_from_target(hunt, in, line, line->value);
    }
    bool keeps = line->type == DO_KEEP && slot >= line->slot &&
                 slot < line->slot + line->action->results.count;
    bool found = false;
    for (int i = 0; keeps && !found && i < line[-1].count; i++) {
        found = comes_from_target(hunt, in, line - 1, line[-1].arguments[i]);
    }
    return found;
}

/* It follows names, results, parameters and captures back to the definition's own script. */
static bool comes_from_target(search *hunt, const frame_of_reference *in, const statement *reader,
                              const expression *code) {
    if (!code || hunt->traces_left-- <= 0) {
        return false;
    }
    bool is_deferred = in->call && in->call->type == DO_SCHEDULE;
    if (code->op == OP_LOCAL && code->constant < in->script->parameter_count) {
        const field *part = hunt->at.field;
        return in->call ? !is_deferred && comes_from_target(hunt, in->caller, in->call,
                                                            in->call->arguments[code->constant])
                        : part && is_target(&part->parameters, (int)code->constant);
    }
    bool found = is_deferred &&
                 comes_from_target(hunt, in->caller, in->call, captured_value(in->call, code));
    for (const statement *line = in->script->statements;
         code->op == OP_LOCAL && !found && line < reader && hunt->traces_left-- > 0; line++) {
        found = hands_on_target(hunt, in, line, code->constant);
    }
    for (int i = 0; !found && i < code->count; i++) {
        found = comes_from_target(hunt, in, reader, code->operands[i]);
    }
    return found;
}

/* The innermost loop over a list that the statement is in; for a pack's action, which may have
 * such loops of its own, at least the statement itself. */
static void find_spread(text_site *site) {
    const statement *first = site->script->statements;
    for (const statement *end = site->line; end->type != DO_END; end++) {
        if (end->type == DO_EACH_NEXT && first + end->jump <= site->line) {
            site->first = first + end->jump;
            site->last = end;
            return;
        }
    }
    site->first = site->inner == site->line ? NULL : site->line;
    site->last = site->first;
}

static void consider(search *hunt, const frame_of_reference *in, const statement *line) {
    const action *called = line->action;
    if (called->amount < 0 && !action_counts_definitions(called)) {
        return;
    }
    const expression *given = line->arguments[called->amount < 0 ? 0 : called->amount];
    const expression *amount = trace(in, given);
    const text_subject *subject = hunt->subject;
    if (subject->named ? called == subject->named
                       : amount && called->amount >= 0 && are_equal(amount, subject->value)) {
        use *found = PUSH_PASSING(hunt->build, &hunt->uses, use);
        *found = (use){hunt->at, amount, comes_from_target(hunt, in, line, given)};
        found->site.inner = line;
        find_spread(&found->site);
    }
}

static void search_script(search *hunt, const frame_of_reference *in);

/* A value that a pack's action hands on to another is shown as it lands there. */
static void search_call(search *hunt, const frame_of_reference *in, const statement *line) {
    int before = hunt->uses.count;
    if (line->action->body && line->action != hunt->subject->named) {
        search_script(hunt, &(frame_of_reference){line->action->body, line, in, in->depth + 1});
    }
    if (hunt->uses.count == before) {
        consider(hunt, in, line);
    }
}

static void search_script(search *hunt, const frame_of_reference *in) {
    bool is_outermost = !in->call || in->call->type == DO_SCHEDULE;
    for (const statement *line = in->script->statements;
         line->type != DO_END && in->depth <= MAX_CALL_DEPTH && hunt->visits_left-- > 0; line++) {
        if (is_outermost) {
            hunt->at.root = in->call ? hunt->at.root : in->script;
            hunt->at.script = in->script;
            hunt->at.line = line;
        }
        if (line->type == DO_ACTION && !line->is_scripted) {
            search_call(hunt, in, line);
        } else if (line->type == DO_SCHEDULE && line->effect->deferred && is_outermost) {
            search_script(hunt,
                          &(frame_of_reference){line->effect->deferred, line, in, in->depth + 1});
        }
    }
}

static const script *script_in_scope(const definition *of, const field *part,
                                     const text_subject *subject) {
    const field_value *given = definition_field(of, part);
    bool in_scope =
        part == subject->scope || !subject->value || !uses_operation(subject->value, OP_LOCAL);
    return part->form == FIELD_SCRIPT && given->count && in_scope ? given->script : NULL;
}

static void search_definition(search *hunt, const definition *of) {
    const faro_content *content = hunt->build->content;
    const text_subject *subject = hunt->subject;
    for (faro_id id = 1; id <= faro_count(content, FARO_FIELD); id++) {
        hunt->at.field = field_at(content, id);
        const script *code = script_in_scope(of, hunt->at.field, subject);
        if (code) {
            search_script(hunt, &(frame_of_reference){.script = code});
        }
    }
    hunt->at.field = NULL;
    bool portable = !subject->value || !uses_operation(subject->value, OP_LOCAL);
    for (int i = 0; portable && i < of->ability_count; i++) {
        if (of->abilities[i]->script) {
            search_script(hunt, &(frame_of_reference){.script = of->abilities[i]->script});
        }
    }
}

static bool link_to_reading(compiler *build, const field *part, const script *code,
                            const statement *line, text_piece *piece) {
    text_site site = {.script = code, .root = code, .field = part, .line = line, .inner = line};
    piece->sites = keep_copy(build, &site, sizeof site);
    piece->site_count = 1;
    search hunt = {.at = site, .traces_left = MAX_VISITS};
    piece->needs_target =
        comes_from_target(&hunt, &(frame_of_reference){.script = code}, line, piece->value) &&
        is_aimed_by_asker(part);
    return true;
}

/* A value that is no amount is worked out where a script first reads it, or else, if it needs the
 * script's parameters, where that begins. */
static bool link_to_mention(compiler *build, const definition *of, const text_subject *subject,
                            text_piece *piece) {
    for (faro_id id = 1; id <= faro_count(build->content, FARO_FIELD); id++) {
        const field *part = field_at(build->content, id);
        const script *code = script_in_scope(of, part, subject);
        for (const statement *line = code ? code->statements : NULL; line && line->type != DO_END;
             line++) {
            if (mentions(line, subject->value)) {
                return link_to_reading(build, part, code, line, piece);
            }
        }
        if (code && uses_operation(subject->value, OP_LOCAL)) {
            return link_to_reading(build, part, code, code->statements, piece);
        }
    }
    return false;
}

/* What an action's amount is when nothing is being resolved, if that can be said. */
static const expression *plain_amount(compiler *build, const use *chosen) {
    const expression *amount = chosen->amount;
    if (amount && amount->type.list) {
        return amount->op == OP_CONSTANT ? make_number(build, list_count(amount->constant)) : NULL;
    }
    return amount;
}

bool link_to_sites(compiler *build, const definition *of, const text_subject *subject, int rank,
                   bool takes_rest, text_piece *piece) {
    search hunt = {
        .build = build, .subject = subject, .visits_left = MAX_VISITS, .traces_left = MAX_VISITS};
    search_definition(&hunt, of);
    if (!hunt.uses.count) {
        return subject->value && subject->value->op != OP_CONSTANT &&
               link_to_mention(build, of, subject, piece);
    }
    const use *uses = hunt.uses.items;
    const use *chosen = &uses[rank < hunt.uses.count ? rank : hunt.uses.count - 1];
    vector sites = {0};
    for (const use *each = chosen; each < (takes_rest ? uses + hunt.uses.count : chosen + 1);
         each++) {
        if (each->site.field == chosen->site.field &&
            each->site.inner->action == chosen->site.inner->action) {
            *PUSH_PASSING(build, &sites, text_site) = each->site;
        }
    }
    piece->sites = KEEP_ITEMS(build, sites, text_site);
    piece->site_count = sites.count;
    piece->is_amount = true;
    piece->needs_target = chosen->is_of_target && is_aimed_by_asker(chosen->site.field);
    if (subject->named) {
        piece->value = plain_amount(build, chosen);
        piece->parameters = chosen->site.field ? &chosen->site.field->parameters : NULL;
    }
    return true;
}
