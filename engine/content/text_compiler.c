/* Descriptions: "Deal {damage} damage. Apply {turns} [vulnerable]. {if retain: Retain.}" A mistake
 * in one is only a warning, and its text is shown as written. */
#include <string.h>

#include "content/declarations.h"
#include "content/expression_compiler.h"
#include "content/patches.h"
#include "content/text_sites.h"
#include "content/translated_text.h"
#include "content/translations.h"
#include "content/value_uses.h"

enum { MAX_DESCRIPTION = 2000, MAX_TRANSLATION = 2 * MAX_DESCRIPTION };

/* What is known of a piece only while it is compiled. */
typedef struct draft {
    text_piece piece;
    text_subject subject;
    int opening; /* of PIECE_ELSE: the piece that chooses between the wordings */
    int rank;    /* how many numbers before it have the same subject */
    int ordinal; /* from 1, if it says itself which use it stands for: {attack#2} */
} draft;

typedef struct writer {
    context in;
    const definition *of; /* NULL for a text of no definition */
    const node *spec;     /* of that */
    const field *scope;
    const signature *parameters;
    const node *text;
    vector drafts;
    text_marks marks;
    const plural_rule *plural; /* of a translation */
} writer;

/* Bytes of the description. */
typedef struct stretch {
    size_t start;
    size_t end;
} stretch;

static draft *draft_at(const writer *out, int index) {
    return &ITEMS(out->drafts, draft)[index];
}

static void add_draft(writer *out, draft added) {
    added.piece.parameters = out->parameters;
    *PUSH_PASSING(out->in.build, &out->drafts, draft) = added;
}

static const char *keep_stretch(const writer *out, stretch part) {
    char *copy = keep(out->in.build, part.end - part.start + 1);
    return memcpy(copy, out->text->text + part.start, part.end - part.start);
}

static void add_plain(writer *out, stretch part) {
    if (part.end > part.start) {
        add_draft(out, (draft){.piece = {.type = PIECE_TEXT, .text = keep_stretch(out, part)}});
    }
}

/* The first `mark` that is in no inner pair of braces, or else the end. Nor is a bar found in a
 * keyword, as in [poison|poisoned]. */
static size_t find_outside_braces(const writer *out, stretch part, char mark) {
    int depth = 0;
    size_t at = part.start;
    for (; at < part.end && (depth || out->text->text[at] != mark); at++) {
        const char *here = out->text->text + at;
        size_t keyword = mark == '|' && *here == '[' ? 1 + strcspn(here + 1, "[]{}") : 0;
        if (keyword && here[1] == '[') {
            at++;
        } else if (keyword && here[keyword] == ']' && at + keyword < part.end) {
            at += keyword;
        }
        depth += (*here == '{') - (*here == '}');
    }
    return at;
}

/* ---- Placeholders ---- */

static bool admit(writer *out, mark_type type, stretch part) {
    return admit_mark(out->in.build, &out->marks, type, out->text->text + part.start,
                      part.end - part.start);
}

static const syntax *parse(writer *out, mark_type type, stretch part) {
    return admit(out, type, part)
               ? parse_syntax(out->in.build, out->text, part.start, part.end - part.start)
               : NULL;
}

/* A translation with a mistake is reported once, as a whole. */
static void expect_form(writer *out, stretch part, const char *form) {
    if (out->marks.source) {
        refuse_marks(&out->marks, scratch_format(out->in.build, "expected %s", form));
    } else {
        compile_error(out->in.build, node_location_in(out->text, part.start), "expected %s", form);
    }
}

/* Takes a "#2" off the end. Returns 0 if there is none. */
static int cut_ordinal(const writer *out, stretch *part) {
    const char *end = out->text->text + part->end;
    if (part->end < part->start + 3 || end[-2] != '#' || end[-1] < '1' || end[-1] > '9') {
        return 0;
    }
    part->end -= 2;
    return end[-1] - '0';
}

/* A value of the definition wins over an action of the same name. */
static const action *named_action(writer *out, const syntax *tree) {
    compiler *build = out->in.build;
    if (!out->of || tree->type != SYNTAX_NAME || find_local(&out->in, tree->text)) {
        return NULL;
    }
    const stat_rule *stat = look_up(build, FARO_STAT, out->in.self_kinds, tree->text);
    text_subject subject = {.named = look_up(build, FARO_ACTION, ANY_KIND, tree->text)};
    /* In an enemy's move, {block} is not the enemy's own. */
    bool is_own = stat && definition_slot(out->in.origin, stat) &&
                  (!out->of->parent || stat->slots[out->in.origin->entry.kind] == SLOT_VARIES);
    if (!subject.named || is_own) {
        return NULL;
    }
    return link_to_sites(build, out->of, &subject, 0, false, &(text_piece){0}) ? subject.named
                                                                               : NULL;
}

/* Tells of a name that can only be an action's, where the definition has no such action. */
static bool names_absent_action(writer *out, const syntax *tree) {
    compiler *build = out->in.build;
    if (!out->of || tree->type != SYNTAX_NAME ||
        !look_up(build, FARO_ACTION, ANY_KIND, tree->text)) {
        return false;
    }
    context quietly = out->in;
    quietly.quiet = true;
    if (!compile_syntax(&quietly, tree, NO_TYPE)->invalid) {
        return false;
    }
    if (!out->marks.source) {
        warn_of_stale_description(
            build, out->of, out->spec,
            scratch_format(build, "the amount of \"%s\", but it has no such action with an amount",
                           tree->text));
    }
    return true;
}

static bool has_titles(value_type type) {
    return type.list || (type.base != FARO_TYPE_NUMBER && type.base != FARO_TYPE_BOOLEAN);
}

/* {card.description} and {card.title}, which only a text can read. Returns false for anything else,
 * and where a pack has a stat or field of that name. */
static bool add_wording_of(writer *out, const syntax *tree, bool *is_sound) {
    compiler *build = out->in.build;
    bool quotes = tree->type == SYNTAX_MEMBER && !strcmp(tree->text, "description");
    if (tree->type != SYNTAX_MEMBER || (!quotes && strcmp(tree->text, "title") != 0) ||
        look_up(build, FARO_STAT, ANY_KIND, tree->text) ||
        look_up(build, FARO_FIELD, ANY_KIND, tree->text)) {
        return false;
    }
    const expression *of = compile_syntax(&out->in, tree->operands[0], ENTITY_TYPE(ANY_KIND));
    if (of->type.base == FARO_TYPE_ZONE && !of->type.list) {
        of = convert(build, of, list_of(ENTITY_TYPE(ANY_KIND)), tree->where);
    }
    *is_sound = !of->invalid &&
                (of->type.base == FARO_TYPE_ENTITY || of->type.base == FARO_TYPE_DEFINITION);
    if (*is_sound) {
        add_draft(out,
                  (draft){.piece = {.type = quotes ? PIECE_QUOTES : PIECE_TITLES, .value = of}});
    } else if (!of->invalid) {
        compile_error(build, tree->where, "%s has no \"%s\"", type_name(build, of->type),
                      tree->text);
    }
    return true;
}

/* `type` is PIECE_PLURAL, or PIECE_NUMBER for whatever the expression gives. */
static bool add_value(writer *out, stretch part, piece_type type) {
    compiler *build = out->in.build;
    int ordinal = cut_ordinal(out, &part);
    const syntax *tree = parse(out, type == PIECE_PLURAL ? MARK_PLURAL : MARK_VALUE, part);
    bool is_sound = false;
    if (!tree || (type == PIECE_NUMBER && add_wording_of(out, tree, &is_sound))) {
        return is_sound;
    }
    draft made = {.piece = {.type = type, .plural = out->plural},
                  .subject = {named_action(out, tree), NULL, out->scope},
                  .ordinal = ordinal};
    if (!made.subject.named && names_absent_action(out, tree)) {
        return false;
    }
    if (!made.subject.named) {
        const expression *value = compile_syntax(&out->in, tree, NO_TYPE);
        if (type == PIECE_PLURAL || !has_titles(value->type)) {
            value = convert(build, value, NUMBER_TYPE, tree->where);
            made.subject.value = value;
        } else {
            made.piece.type = PIECE_TITLES;
            value = value->type.base == FARO_TYPE_ZONE && !value->type.list
                        ? convert(build, value, list_of(ENTITY_TYPE(ANY_KIND)), tree->where)
                        : value;
        }
        made.piece.value = value;
    }
    if (made.piece.value && made.piece.value->invalid) {
        return false;
    }
    add_draft(out, made);
    return true;
}

static bool add_condition(writer *out, stretch part) {
    const syntax *tree = parse(out, MARK_CONDITION, part);
    const expression *condition = tree ? compile_as(&out->in, tree, BOOLEAN_TYPE) : make_invalid();
    if (!condition->invalid) {
        add_draft(out, (draft){.piece = {.type = PIECE_IF, .value = condition}});
    }
    return !condition->invalid;
}

/* A name that both a card and a status have means the one that is not a card. */
static bool add_keyword(writer *out, stretch part) {
    compiler *build = out->in.build;
    size_t bar = find_outside_braces(out, part, '|');
    if (!admit(out, MARK_KEYWORD, (stretch){part.start, bar})) {
        return false;
    }
    const char *name =
        scratch_format(build, "%.*s", (int)(bar - part.start), out->text->text + part.start);
    const char *wording =
        bar + 1 < part.end ? keep_stretch(out, (stretch){bar + 1, part.end}) : NULL;
    const definition *named =
        look_up_definition(&out->in, ANY_KIND & ~kind_set_of(build->content->core.card), name);
    if (!named) {
        named =
            resolve_definition(&out->in, ANY_KIND, name, node_location_in(out->text, part.start));
    }
    if (named) {
        add_draft(
            out,
            (draft){.piece = {.type = PIECE_KEYWORD, .text = wording, .keyword = named->entry.id}});
    }
    return named != NULL;
}

/* ---- Wordings that vary ---- */

static void compile_wording(writer *out, stretch part);

/* For the piece that was added last: "first|second|...", or just the first. */
static void add_wordings(writer *out, stretch part) {
    int opening = out->drafts.count - 1;
    size_t bar = find_outside_braces(out, part, '|');
    compile_wording(out, (stretch){part.start, bar});
    int first_else = out->drafts.count;
    do {
        int middle = out->drafts.count;
        add_draft(out, (draft){.piece.type = PIECE_ELSE, .opening = opening});
        part.start = bar + 1;
        bar = find_outside_braces(out, part, '|');
        compile_wording(out, (stretch){part.start, bar < part.end ? bar : part.end});
        draft_at(out, middle)->piece.next = out->drafts.count;
    } while (bar < part.end);
    draft_at(out, opening)->piece.jump = first_else + 1;
    for (int each = first_else; each < out->drafts.count; each = draft_at(out, each)->piece.next) {
        draft_at(out, each)->piece.jump = out->drafts.count;
    }
}

static bool has_bars(writer *out, stretch part, int least, int most, const char *form) {
    int count = 0;
    for (stretch rest = part; (rest.start = find_outside_braces(out, rest, '|') + 1) <= part.end;) {
        count++;
    }
    if (count < least || count > most) {
        expect_form(out, part, form);
    }
    return count >= least && count <= most;
}

static bool has_plural_forms(writer *out, stretch part) {
    if (!out->marks.source) {
        return has_bars(out, part, 2, 2, "{number|text for one|text for others}");
    }
    if (!out->plural) {
        expect_form(out, part, "a sound Plural-Forms in the header, since it has a plural");
        return false;
    }
    int count = out->plural->form_count;
    return has_bars(out, part, count, count,
                    scratch_format(out->in.build,
                                   "as many forms in {number|...} as the language has: %d", count));
}

static bool starts_name(unsigned char byte) {
    return byte >= 0x80 || byte == '_' || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

/* The colon after "if condition", or else the end. That of "pack:name" has a name after it. */
static size_t find_colon(const writer *out, stretch part) {
    const char *text = out->text->text;
    size_t at = strncmp(text + part.start, "if ", 3) != 0 ? part.end : part.start;
    for (; at < part.end; at++) {
        unsigned char next = (unsigned char)text[at + 1];
        if (text[at] == ':' && !starts_name(next)) {
            break;
        }
    }
    return at;
}

static bool add_braced(writer *out, stretch part) {
    static const char *const IF_FORM = "{if condition: text} or {if condition: text|other text}";
    const char *text = out->text->text;
    size_t colon = find_colon(out, part);
    size_t bar = find_outside_braces(out, part, '|');
    if (colon < bar) {
        if (!has_bars(out, part, 0, 1, IF_FORM) ||
            !add_condition(out, (stretch){part.start + 3, colon})) {
            return false;
        }
        add_wordings(out, (stretch){colon + 1 + (text[colon + 1] == ' '), part.end});
        return true;
    }
    if (!strncmp(text + part.start, "if ", 3) && text[part.start + 3] != '(') {
        expect_form(out, part, IF_FORM);
        return false;
    }
    if (bar == part.end) {
        return add_value(out, part, PIECE_NUMBER);
    }
    if (!has_plural_forms(out, part) || !add_value(out, (stretch){part.start, bar}, PIECE_PLURAL)) {
        return false;
    }
    add_wordings(out, (stretch){bar + 1, part.end});
    return true;
}

/* Takes what starts with a brace or bracket, and returns where it ends. A doubled one stands for
 * one, and so does one that has no partner. */
static size_t compile_marked(writer *out, stretch part) {
    const char *mark = out->text->text + part.start;
    bool doubled = part.start + 1 < part.end && mark[1] == *mark;
    stretch inside = {part.start + 1, part.end};
    if (!doubled && (*mark == '{' || *mark == '[')) {
        inside.end = find_outside_braces(out, inside, *mark == '[' ? ']' : '}');
    }
    if (inside.end == part.end) {
        add_plain(out, (stretch){part.start, inside.start});
        return inside.start + doubled;
    }
    if (!(*mark == '[' ? add_keyword(out, inside) : add_braced(out, inside))) {
        add_plain(out, (stretch){part.start, inside.end + 1});
        refuse_marks(&out->marks, "one of its placeholders cannot be worked out");
    }
    return inside.end + 1;
}

static void compile_wording(writer *out, stretch part) {
    while (part.start < part.end) {
        size_t mark = part.start + strcspn(out->text->text + part.start, "{}[]");
        mark = mark < part.end ? mark : part.end;
        add_plain(out, (stretch){part.start, mark});
        part.start = mark < part.end ? compile_marked(out, (stretch){mark, part.end}) : mark;
    }
}

/* ---- Numbers and the statements that they stand for ---- */

/* The last number of the same subject that can be shown before a piece, or NULL. */
static const draft *previous_alike(const writer *out, int index) {
    for (int i = index - 1; i >= 0; i--) {
        const draft *each = draft_at(out, i);
        if (each->piece.type == PIECE_ELSE && each->piece.jump > index) {
            i = each->opening;
        } else if (each->piece.type == PIECE_NUMBER &&
                   subjects_are_equal(&each->subject, &draft_at(out, index)->subject)) {
            return each;
        }
    }
    return NULL;
}

static bool has_successor(const writer *out, const draft *of) {
    for (int i = 0; i < out->drafts.count; i++) {
        const draft *each = draft_at(out, i);
        if (each->rank > of->rank && subjects_are_equal(&each->subject, &of->subject)) {
            return true;
        }
    }
    return false;
}

/* The second {damage} stands for the second action with that amount. A plural goes with the number
 * before it. */
static void link_numbers(writer *out) {
    for (int i = 0; i < out->drafts.count; i++) {
        draft *each = draft_at(out, i);
        const draft *previous =
            each->subject.named || each->subject.value ? previous_alike(out, i) : NULL;
        each->rank = previous ? previous->rank + (each->piece.type == PIECE_NUMBER) : 0;
        each->rank = each->ordinal ? each->ordinal - 1 : each->rank;
    }
    for (int i = 0; i < out->drafts.count; i++) {
        draft *each = draft_at(out, i);
        if (each->subject.named || each->subject.value) {
            (void)link_to_sites(out->in.build, out->of, &each->subject, each->rank,
                                !has_successor(out, each), &each->piece);
        }
    }
}

/* The first script that the definition gives, or NULL. */
static const field *first_script(const faro_content *content, const definition *of) {
    for (faro_id id = 1; id <= faro_count(content, FARO_FIELD); id++) {
        const field *part = field_at(content, id);
        if (part->form == FIELD_SCRIPT && definition_field(of, part)->count) {
            return part;
        }
    }
    return NULL;
}

static const text_piece *keep_pieces(const writer *out) {
    text_piece *pieces = KEEP(out->in.build, text_piece, out->drafts.count);
    for (int i = 0; i < out->drafts.count; i++) {
        pieces[i] = draft_at(out, i)->piece;
    }
    return pieces;
}

/* Once the source is compiled, puts its translation in its place, if it has one that fits. */
static void translate_drafts(writer *out, const char *key_context, const char *note) {
    compiler *build = out->in.build;
    const found_translation *found = find_translation(
        build, (listed_text){{key_context, out->text->text}, note, out->text->where, build->pack});
    if (!found) {
        return;
    }
    node *text = scratch(build, sizeof *text);
    *text = (node){
        .type = NODE_STRING, .where = found->entry->where_formed, .text = found->entry->forms[0]};
    text_marks source = out->marks;
    writer other = *out;
    other.text = text;
    other.drafts = (vector){0};
    other.marks = (text_marks){.source = &source};
    other.plural = found->rule;
    faro_severity severity = build->severity;
    build->severity = FARO_WARNING;
    if (strlen(text->text) > MAX_TRANSLATION) {
        refuse_marks(&other.marks,
                     scratch_format(build, "it is longer than %d bytes", MAX_TRANSLATION));
    } else {
        compile_wording(&other, (stretch){0, strlen(text->text)});
    }
    build->severity = severity;
    const char *problem = marks_misfit(build, &other.marks);
    if (problem) {
        report_misfit(build, found->entry, problem);
    } else {
        out->text = text;
        out->drafts = other.drafts;
    }
}

const text_piece *compile_template(const context *in, const signature *parameters, const node *text,
                                   int *count) {
    writer out = {.in = *in, .parameters = parameters, .text = text};
    if (strlen(text->text) > MAX_DESCRIPTION) {
        compile_error(in->build, text->where, "a text can be at most %d bytes long",
                      MAX_DESCRIPTION);
    } else {
        compile_wording(&out, (stretch){0, strlen(text->text)});
    }
    if (in->build->translator) {
        translate_drafts(&out, context_of_part(in->build, "table", ""), NULL);
    }
    *count = out.drafts.count;
    return keep_pieces(&out);
}

/* `key_context` is NULL if nothing is translated. */
static worded_text compile_leniently(writer *out, const char *key_context, const char *note) {
    compiler *build = out->in.build;
    const node *text = out->text;
    if (strlen(text->text) > MAX_DESCRIPTION) {
        compile_error(build, text->where, "a text can be at most %d bytes long", MAX_DESCRIPTION);
        return (worded_text){0};
    }
    faro_severity severity = build->severity;
    build->severity = FARO_WARNING;
    authorship outer = begin_authorship(build, text->where);
    compile_wording(out, (stretch){0, strlen(text->text)});
    end_authorship(build, outer);
    if (key_context) {
        translate_drafts(out, key_context, note);
    }
    build->severity = severity;
    return (worded_text){keep_text(build, out->text->text), keep_pieces(out), out->drafts.count};
}

worded_text compile_worded_text(const context *in, const entry *of, const node *text) {
    compiler *build = in->build;
    if (!expect_type(build, text, NODE_STRING)) {
        return (worded_text){0};
    }
    writer out = {.in = *in, .text = text};
    if (!build->translator) {
        return compile_leniently(&out, NULL, NULL);
    }
    return of ? compile_leniently(&out, context_of_entry(build, of), "description")
              : compile_leniently(&out, context_of_part(build, "refusal", in->label), NULL);
}

/* An effect that runs later keeps what it reads as its own stats, which are state, so a prompt may
 * not add to those. */
const worded_text *compile_prompt(const context *in, const node *text) {
    compiler *build = in->build;
    writer out = {.in = *in, .text = text};
    worded_text words = compile_leniently(&out, build->translator ? "word" : NULL, NULL);
    for (int i = 0; i < words.count; i++) {
        if (words.pieces[i].value && words.pieces[i].value->rolls) {
            report_warning(
                build->report, text->where,
                "a prompt rolls no dice, and shows their least; roll with \"let\" before it");
            break;
        }
    }
    if (out.in.captured_stats.count > in->captured_stats.count) {
        compile_error(build, text->where,
                      "in an effect that runs later, a prompt can use only the locals and values "
                      "that its choice or an action before it there uses");
    }
    return keep_copy(build, &words, sizeof words);
}

void compile_description(compiler *build, definition *of, const node *spec) {
    const node *text = node_get(spec, "description");
    if (!text || text->type != NODE_STRING) {
        return;
    }
    if (strlen(text->text) > MAX_DESCRIPTION) {
        compile_error(build, text->where, "a description can be at most %d bytes long",
                      MAX_DESCRIPTION);
        return;
    }
    writer out = {.in = context_of_definition(build, of),
                  .of = of,
                  .spec = spec,
                  .scope = first_script(build->content, of),
                  .text = text};
    if (out.scope) {
        out.parameters = &out.scope->parameters;
        add_parameters(&out.in, out.parameters);
    }
    build->severity = FARO_WARNING;
    build->value_uses.is_describing = true;
    authorship outer = begin_authorship(build, text->where);
    compile_wording(&out, (stretch){0, strlen(text->text)});
    if (build->translator) {
        translate_drafts(&out, context_of_entry(build, &of->entry), "description");
        of->entry.description = keep_text(build, out.text->text);
    }
    end_authorship(build, outer);
    build->value_uses.is_describing = false;
    build->severity = FARO_ERROR;
    link_numbers(&out);
    of->text = keep_pieces(&out);
    of->text_count = out.drafts.count;
}
