#include "sheet/json_rewrite.h"

#include <stdlib.h>
#include <string.h>

#include "base/text_encoding.h"
#include "content/characters.h"
#include "content/node_text.h"
#include "json/json_scanner.h"

enum { LINE_WIDTH = 100 };

typedef struct token_span {
    location where;
    size_t start;
    size_t end;
    int last; /* the last token of the value that this one starts */
} token_span;

typedef struct insertion {
    text_insertion what;
    int order;
} insertion;

typedef struct rewriter {
    compiler *build;
    const char *file;
    const char *text;
    vector tokens;
    bool *deleted; /* by offset in `text` */
    vector insertions;
} rewriter;

/* An item of a list or a member of an object, by offsets. */
typedef struct item_span {
    size_t start;
    size_t end;
    size_t comma; /* 0 if it has none */
} item_span;

static void scan(rewriter *work) {
    json_scanner scanner;
    int open[NODE_DEPTH_LIMIT] = {0};
    json_scanner_start(&scanner, work->file, work->text);
    for (json_token token = json_scanner_next(&scanner); !json_token_is_last(&token);
         token = json_scanner_next(&scanner)) {
        int index = work->tokens.count;
        size_t start = (size_t)(token.text - work->text);
        *PUSH(work->build, &work->tokens, token_span) =
            (token_span){token.where, start, start + token.length, index};
        if (token.kind == JSON_TOKEN_OPEN) {
            open[scanner.depth - 1] = index;
        } else if (token.kind == JSON_TOKEN_CLOSE) {
            ITEMS(work->tokens, token_span)[open[scanner.depth]].last = index;
        }
    }
}

static int compare_places(const void *first, const void *second) {
    const location *left = first;
    const location *right = second;
    return left->line != right->line ? left->line - right->line : left->column - right->column;
}

static const token_span *token_at(const rewriter *work, location where) {
    return bsearch(&where, work->tokens.items, (size_t)work->tokens.count, sizeof(token_span),
                   compare_places);
}

static size_t end_of(const rewriter *work, const node *value) {
    return ITEMS(work->tokens, token_span)[token_at(work, value->where)->last].end;
}

static location start_of(const node *item) {
    return item->key ? item->key_where : item->where;
}

/* The scanner leaves out trailing commas, so they are looked for in the text. */
static item_span span_of(const rewriter *work, const node *item) {
    item_span span = {token_at(work, start_of(item))->start, end_of(work, item)};
    size_t next = span.end + json_blank_size(work->text + span.end);
    span.comma = work->text[next] == ',' ? next : 0;
    return span;
}

static void insert(rewriter *work, size_t offset, const char *text) {
    int order = work->insertions.count;
    *PUSH(work->build, &work->insertions, insertion) = (insertion){{offset, text}, order};
}

static void erase(rewriter *work, size_t start, size_t end) {
    memset(work->deleted + start, true, end - start);
}

static size_t skip_spaces(const rewriter *work, size_t offset) {
    return offset + strspn(work->text + offset, " \t");
}

static size_t back_over(const rewriter *work, size_t offset, const char *characters) {
    while (offset && strchr(characters, work->text[offset - 1])) {
        offset--;
    }
    return offset;
}

/* A line break and the indent of the line that starts at `offset`, or NULL if none does. */
static const char *break_before(const rewriter *work, size_t offset) {
    size_t start = back_over(work, offset, " \t");
    return start && work->text[start - 1] == '\n'
               ? scratch_format(work->build, "\n%.*s", (int)(offset - start), work->text + start)
               : NULL;
}

/* ---- Removing ---- */

/* Whether the last line that has anything left before `offset` could end in a comment. */
static bool may_follow_comment(const rewriter *work, size_t offset) {
    while (offset && (work->deleted[offset - 1] || strchr(" \t\n", work->text[offset - 1]))) {
        offset--;
    }
    for (; offset > 1 && work->text[offset - 1] != '\n'; offset--) {
        if (!strncmp(work->text + offset - 2, "//", 2)) {
            return true;
        }
    }
    return false;
}

/* The item takes the space on one side with it. Comments stay, and nothing is drawn into one. */
static void remove_item(rewriter *work, const node *item, const node *next_kept) {
    item_span span = span_of(work, item);
    erase(work, span.start, span.end);
    erase(work, span.comma, span.comma + (span.comma != 0));
    size_t end = span.comma == skip_spaces(work, span.end) ? span.comma + 1 : span.end;
    size_t next = skip_spaces(work, end);
    if (work->text[next] == '/' || (next_kept && start_of(next_kept).line == item->where.line)) {
        erase(work, span.end, next);
        return;
    }
    size_t start = back_over(work, span.start, " \t\n");
    if (work->text[next] != '\n' && break_before(work, span.start) &&
        may_follow_comment(work, start)) {
        start = back_over(work, span.start, " \t");
    }
    erase(work, start, end);
}

/* ---- Adding ---- */

static const char *item_text(compiler *build, const node *item, const char *value) {
    node key = {.type = NODE_STRING, .text = item->key};
    return item->key ? scratch_format(build, "%s: %s", node_text(build, &key), value) : value;
}

/* On a line of its own, an object is wrapped between its members. */
static const char *lay_out(compiler *build, const node *item, const char *line_break) {
    if (item->type != NODE_OBJECT || !line_break) {
        return item_text(build, item, node_text(build, item));
    }
    vector out = {0};
    size_t width = strlen(line_break);
    characters_add(build, &out, "{");
    for (int i = 0; i < item->count; i++) {
        const char *member = lay_out(build, &item->items[i], NULL);
        bool wraps = i && width + strlen(member) + 2 > LINE_WIDTH;
        width = (wraps ? strlen(line_break) : width) + strlen(member) + 2;
        characters_add(build, &out,
                       scratch_format(build, "%s%s%s%s", i ? "," : "", wraps ? line_break : "",
                                      i ? " " : "", member));
    }
    characters_add(build, &out, "}");
    return item_text(build, item, characters_end(build, &out));
}

/* A run of new items, and whether a comma must come after it. */
typedef struct addition {
    const node *items;
    int count;
    bool needs_comma;
} addition;

static void insert_items(rewriter *work, size_t offset, addition added, const char *line_break) {
    for (int i = 0; i < added.count; i++) {
        insert(work, offset, i ? "," : "");
        insert(work, offset, line_break ? line_break : i ? " " : "");
        insert(work, offset, lay_out(work->build, &added.items[i], line_break));
    }
    insert(work, offset, added.count && added.needs_comma ? "," : "");
}

static void add_first(rewriter *work, const node *written, addition added) {
    size_t start = token_at(work, written->where)->end;
    const char *line_break = NULL;
    if (written->count) {
        line_break = break_before(work, span_of(work, written->items).start);
    } else if ((line_break = break_before(work, end_of(work, written) - 1))) {
        line_break = scratch_format(work->build, "%s  ", line_break);
    }
    insert_items(work, start, added, line_break);
}

/* New items get lines of their own after an item that has its lines to itself. */
static void add_after(rewriter *work, const node *kept, addition added) {
    item_span span = span_of(work, kept);
    size_t rest = skip_spaces(work, span.end);
    rest = rest == span.comma ? skip_spaces(work, rest + 1) : rest;
    bool ends_line = work->text[rest] == '\n' || !strncmp(work->text + rest, "//", 2);
    const char *line_break =
        added.count && ends_line && span.comma < rest ? break_before(work, span.start) : NULL;
    if (line_break) {
        insert(work, span.end, span.comma ? "" : ",");
        insert_items(work, rest + strcspn(work->text + rest, "\n"), added, line_break);
        return;
    }
    if (span.comma && !added.needs_comma) {
        erase(work, span.comma, span.comma + 1);
    }
    if (added.count) {
        added.needs_comma = false;
        insert(work, span.end, ", ");
        insert_items(work, span.end, added, NULL);
    }
}

/* ---- Comparing the trees ---- */

static void rewrite_value(rewriter *work, const node *written, const node *wanted);

static void rewrite_items(rewriter *work, const node *written, const node *wanted) {
    bool trails = written->count && span_of(work, &written->items[written->count - 1]).comma;
    const node *previous = NULL;
    int old = 0;
    for (int next = 0; next <= wanted->count; next++) {
        int first = next;
        while (next < wanted->count && start_of(&wanted->items[next]).file != work->file) {
            next++;
        }
        const node *kept = next < wanted->count ? &wanted->items[next] : NULL;
        addition added = {next > first ? &wanted->items[first] : NULL, next - first,
                          kept || trails};
        if (previous) {
            add_after(work, previous, added);
        } else if (added.count) {
            add_first(work, written, added);
        }
        location place = kept ? start_of(kept) : (location){0};
        for (; old < written->count; old++) {
            location old_place = start_of(&written->items[old]);
            if (!compare_places(&place, &old_place)) {
                previous = &written->items[old++];
                rewrite_value(work, previous, kept);
                break;
            }
            remove_item(work, &written->items[old], kept);
        }
    }
}

static void rewrite_value(rewriter *work, const node *written, const node *wanted) {
    if (node_hash(written) == node_hash(wanted)) {
        return;
    }
    if (wanted->where.file == work->file) {
        rewrite_items(work, written, wanted);
        return;
    }
    size_t start = token_at(work, written->where)->start;
    size_t end = end_of(work, written);
    if (wanted->type == NODE_ARRAY && wanted->count && wanted->items->where.file == work->file) {
        /* The value has become the first of a list. */
        insert(work, start, "[");
        rewrite_value(work, written, wanted->items);
        insert(work, end, wanted->count > 1 ? ", " : "");
        insert_items(work, end, (addition){wanted->items + 1, wanted->count - 1}, NULL);
        insert(work, end, "]");
        return;
    }
    erase(work, start, end);
    insert(work, start, node_text(work->build, wanted));
}

static int compare_insertions(const void *first, const void *second) {
    const insertion *left = first;
    const insertion *right = second;
    if (left->what.offset != right->what.offset) {
        return left->what.offset < right->what.offset ? -1 : 1;
    }
    return left->order - right->order;
}

vector json_rewrite(compiler *build, const char *bytes, size_t size, const node *written,
                    const node *wanted) {
    rewriter work = {build, written->where.file};
    work.text = scratch_decoded(build, work.file, bytes, size);
    if (!work.text) {
        return (vector){0};
    }
    work.deleted = scratch(build, strlen(work.text) + 1);
    scan(&work);
    if (!work.tokens.items) {
        return (vector){0};
    }
    rewrite_value(&work, written, wanted);
    int count = work.insertions.count;
    if (count) {
        qsort(work.insertions.items, (size_t)count, sizeof(insertion), compare_insertions);
    }
    text_insertion *sorted = scratch(build, (size_t)(count + 1) * sizeof *sorted);
    for (int i = 0; i < count; i++) {
        sorted[i] = ITEMS(work.insertions, insertion)[i].what;
    }
    size_t edited_size = text_edit(NULL, bytes, size, work.deleted, sorted);
    char *edited = scratch(build, edited_size + 1);
    (void)text_edit(edited, bytes, size, work.deleted, sorted);
    return (vector){edited, (int)edited_size, (int)edited_size};
}
