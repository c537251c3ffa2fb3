/* Descriptions: "Deal {damage} damage. Apply {turns} [vulnerable]." A mistake in one is only a
 * warning, and its text is shown as written. */
#include <string.h>

#include "content/declarations.h"
#include "content/expression_compiler.h"

static bool is_amount_of(const statement *line, const text_piece *piece, const action *named) {
    if (line->type != DO_ACTION || line->action->amount < 0) {
        return false;
    }
    const expression *amount = line->arguments[line->action->amount];
    return named ? line->action == named
                 : amount->op == OP_STAT && amount->stat == piece->value->stat &&
                       amount->operands[0]->op == OP_ORIGIN;
}

/* The first action of the definition's scripts that has this value as its amount, or that is the
 * action `named`. */
static bool find_previewed(compiler *build, const definition *of, const action *named,
                           text_piece *piece) {
    for (faro_id id = 1; !of->parent && id <= faro_count(build->content, FARO_FIELD); id++) {
        const field *part = field_at(build->content, id);
        const field_value *given = definition_field(of, part);
        const statement *line =
            part->form == FIELD_SCRIPT && given->count ? given->script->statements : NULL;
        for (; line && line->type != DO_END; line++) {
            if (is_amount_of(line, piece, named)) {
                piece->previewed = line;
                piece->field = part;
                return true;
            }
        }
    }
    return false;
}

static bool compile_number(context *in, const definition *of, const node *text, size_t start,
                           size_t length, text_piece *piece) {
    compiler *build = in->build;
    const syntax *tree = parse_syntax(build, text, start, length);
    if (!tree) {
        return false;
    }
    const stat_rule *stat =
        tree->type == SYNTAX_NAME ? look_up(build, FARO_STAT, in->self_kinds, tree->text) : NULL;
    const action *named = tree->type == SYNTAX_NAME && !(stat && definition_slot(of, stat))
                              ? look_up(build, FARO_ACTION, ANY_KIND, tree->text)
                              : NULL;
    if (named && find_previewed(build, of, named, piece)) {
        const expression *amount = piece->previewed->arguments[named->amount];
        piece->value = amount->op == OP_CONSTANT ? amount : NULL;
        return true;
    }
    piece->value = compile_syntax(in, tree, NO_TYPE);
    faro_type type = public_type(piece->value->type);
    if (type != FARO_TYPE_WORD) {
        bool is_thing = type == FARO_TYPE_ENTITY || type == FARO_TYPE_DEFINITION;
        piece->value = convert(build, piece->value,
                               is_thing ? DEFINITION_TYPE(ANY_KIND) : NUMBER_TYPE, tree->where);
    }
    if (piece->value->op == OP_STAT && piece->value->operands[0]->op == OP_ORIGIN) {
        (void)find_previewed(build, of, NULL, piece);
    }
    return !piece->value->invalid;
}

/* A name that both a card and a status have means the one that is not a card. */
static bool compile_keyword(context *in, const node *text, size_t start, size_t length,
                            text_piece *piece) {
    compiler *build = in->build;
    const char *name = scratch_format(build, "%.*s", (int)length, text->text + start);
    const definition *named =
        look_up_definition(in, ANY_KIND & ~kind_set_of(build->content->core.card), name);
    named = named ? named : resolve_definition(in, ANY_KIND, name, node_location_in(text, start));
    piece->keyword = named ? named->entry.id : 0;
    return named != NULL;
}

static void add_plain(compiler *build, vector *pieces, const char *text, size_t length) {
    if (length) {
        char *copy = keep(build, length + 1);
        PUSH(build, pieces, text_piece)->text = memcpy(copy, text, length);
    }
}

/* Returns how many bytes it took. A doubled bracket or brace stands for one. */
static size_t compile_marked(context *in, const definition *of, const node *text, size_t start,
                             vector *pieces) {
    const char *mark = text->text + start;
    const char *close = strchr("]}", *mark) ? NULL : strchr(mark, *mark == '[' ? ']' : '}');
    if (mark[1] == *mark || !close) {
        add_plain(in->build, pieces, mark, 1);
        return mark[1] == *mark ? 2 : 1;
    }
    size_t length = (size_t)(close - mark) - 1;
    text_piece piece = {0};
    if (*mark == '[' ? compile_keyword(in, text, start + 1, length, &piece)
                     : compile_number(in, of, text, start + 1, length, &piece)) {
        *PUSH(in->build, pieces, text_piece) = piece;
    } else {
        add_plain(in->build, pieces, mark, length + 2);
    }
    return length + 2;
}

void compile_description(compiler *build, definition *of, const node *spec) {
    enum { MAX_DESCRIPTION = 2000 };
    const node *text = node_get(spec, "description");
    if (!text || text->type != NODE_STRING) {
        return;
    }
    if (strlen(text->text) > MAX_DESCRIPTION) {
        compile_error(build, text->where, "a description can be at most %d bytes long",
                      MAX_DESCRIPTION);
        return;
    }
    context in = context_of_definition(build, of);
    vector pieces = {0};
    build->severity = FARO_WARNING;
    for (size_t next = 0; text->text[next];) {
        size_t length = strcspn(text->text + next, "{}[]");
        add_plain(build, &pieces, text->text + next, length);
        next += length ? length : compile_marked(&in, of, text, next, &pieces);
    }
    build->severity = FARO_ERROR;
    of->text = KEEP_ITEMS(build, pieces, text_piece);
    of->text_count = pieces.count;
}
