/* Reading a PO file. A mistake costs the entry that it is in, and reading goes on. */
#include <stdlib.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/text_encoding.h"
#include "content/characters.h"
#include "language/po_decoding.h"
#include "language/po_file.h"

#define BLANKS " \t\f\v"

/* The last keyword of the entry, in the order in which they come. */
typedef enum part { PART_NONE, PART_CONTEXT, PART_SOURCE, PART_PLURAL, PART_FORM } part;

typedef enum remark { COMMENTS, ORIGIN, PREVIOUS, FLAGS, REMARK_COUNT } remark;

typedef struct reader {
    compiler *build;
    po_file file;
    const char *line; /* its first byte */
    location where;   /* of the line */
    po_entry entry;
    part part;
    bool is_broken;
    const char **target; /* that the strings after the last keyword are for */
    bool has_string;
    location keyword;
    vector text;
    vector remarks[REMARK_COUNT];
} reader;

static location place_of(const reader *in, const char *at) {
    return (location){in->where.file, in->where.line,
                      1 + utf8_count(in->line, (size_t)(at - in->line))};
}

/* Only the first of an entry is reported, since the rest tend to follow from it. */
static void mistake(reader *in, location where, const char *message) {
    if (!in->is_broken) {
        compile_error(in->build, where, "%s", message);
    }
    in->is_broken = true;
    in->file.has_mistakes = true;
}

/* Empties `text`. */
static const char *take(reader *in, vector *text) {
    char *copy = scratch(in->build, (size_t)text->count + 1);
    if (text->count) {
        memcpy(copy, text->items, (size_t)text->count);
    }
    text->count = 0;
    return copy;
}

static const char *take_remark(reader *in, remark which) {
    return in->remarks[which].count ? take(in, &in->remarks[which]) : NULL;
}

static void end_text(reader *in) {
    if (!in->target) {
        return;
    }
    if (!in->has_string) {
        mistake(in, in->keyword, "expected a text in straight double quotes after this keyword");
    } else if (!is_utf8(in->text.items, (size_t)in->text.count)) {
        mistake(in, in->keyword, "the escapes in this text do not spell UTF-8");
    }
    *in->target = take(in, &in->text);
    in->target = NULL;
}

static void end_entry(reader *in) {
    end_text(in);
    po_entry *made = &in->entry;
    if (in->part != PART_FORM) {
        mistake(in, in->keyword, "this entry has no msgstr");
    }
    made->key.context = made->key.context ? made->key.context : "";
    made->comments = take_remark(in, COMMENTS);
    made->origin = take_remark(in, ORIGIN);
    made->previous = take_remark(in, PREVIOUS);
    made->flags = take_remark(in, FLAGS);
    if (!in->is_broken) {
        bool is_header = !*made->key.source && !*made->key.context && !made->is_obsolete &&
                         !in->file.header.where.file;
        *(is_header ? &in->file.header : PUSH(in->build, &in->file.entries, po_entry)) = *made;
    }
    *made = (po_entry){0};
    in->part = PART_NONE;
    in->is_broken = false;
}

/* ---- Strings ---- */

static int digit_value(char digit, int base) {
    const char *found = digit ? strchr("0123456789abcdef", letter_lower(digit)) : NULL;
    int value = found ? (*found <= '9' ? *found - '0' : *found - 'a' + 10) : base;
    return value < base ? value : -1;
}

/* `at` is past the backslash. Returns where the escape ends. */
static const char *read_escape(reader *in, const char *at, char *byte) {
    static const char NAMES[] = "ntrabfv\\\"";
    static const char MEANINGS[] = "\n\t\r\a\b\f\v\\\"";
    const char *named = *at ? strchr(NAMES, *at) : NULL;
    if (named) {
        *byte = MEANINGS[named - NAMES];
        return at + 1;
    }
    bool is_hex = *at == 'x';
    int base = is_hex ? 16 : 8;
    int value = 0;
    const char *end = at + is_hex;
    for (; end < at + 3 && digit_value(*end, base) >= 0; end++) {
        value = value * base + digit_value(*end, base);
    }
    if (!value || value > 0xFF) {
        mistake(in, place_of(in, at - 1), "this is no escape; write \\\\ for a backslash");
    }
    *byte = (char)(value & 0xFF ? value : '?');
    return end;
}

/* `at` is at the opening quote. Returns where the string ends. */
static const char *read_string(reader *in, const char *at) {
    const char *next = at + 1;
    while (*next && *next != '"' && *next != '\n') {
        char byte = *next++;
        next = byte == '\\' && !in->is_broken ? read_escape(in, next, &byte) : next;
        if (in->text.count < PO_TEXT_LIMIT) {
            *PUSH(in->build, &in->text, char) = byte;
        } else if (!in->is_broken) {
            mistake(
                in, in->keyword,
                scratch_format(in->build, "a text can be at most %d bytes long", PO_TEXT_LIMIT));
        }
    }
    if (*next != '"' && !in->is_broken) {
        mistake(in, place_of(in, at), "this text has no closing quote on its line");
    }
    in->has_string = true;
    return next + (*next == '"');
}

/* ---- Keywords ---- */

/* `at` is past "msgstr". */
static const char *begin_form(reader *in, const char *at) {
    po_entry *made = &in->entry;
    const char *expected = made->plural ? scratch_format(in->build, "[%d]", made->form_count) : "";
    size_t length = *at == '[' ? strcspn(at, "]\n") : 0;
    length += length && at[length] == ']';
    if (in->part < PART_SOURCE || (in->part == PART_FORM && !made->plural)) {
        mistake(in, in->keyword, "expected msgid before this msgstr");
    } else if (length != strlen(expected) || strncmp(at, expected, length) != 0) {
        mistake(in, in->keyword,
                scratch_format(in->build,
                               "expected msgstr%s here, as the entry has %s msgid_plural", expected,
                               made->plural ? "a" : "no"));
    } else if (made->form_count == MAX_PLURAL_FORMS) {
        mistake(in, in->keyword,
                scratch_format(in->build, "an entry has at most %d forms", MAX_PLURAL_FORMS));
    }
    made->where_formed = made->form_count ? made->where_formed : in->keyword;
    made->form_count += made->form_count < MAX_PLURAL_FORMS;
    in->target = &made->forms[made->form_count - 1];
    return at + length;
}

static part part_named(const char *at, size_t length) {
    static const char *const KEYWORDS[] = {"", "msgctxt", "msgid", "msgid_plural", "msgstr"};
    for (part each = PART_CONTEXT; each <= PART_FORM; each++) {
        if (strlen(KEYWORDS[each]) == length && !strncmp(at, KEYWORDS[each], length)) {
            return each;
        }
    }
    return PART_NONE;
}

/* Returns where the keyword ends, or the line does if it is none. */
static const char *read_keyword(reader *in, const char *at, bool is_obsolete) {
    size_t length = strspn(at, "abcdefghijklmnopqrstuvwxyz_");
    part next = part_named(at, length);
    if (next == PART_NONE) {
        bool follows_text = at > in->line && memchr(in->line, '"', (size_t)(at - in->line));
        mistake(in, place_of(in, at),
                follows_text ? "expected the end of the line; write \\\" for a quote in a text"
                             : "expected msgctxt, msgid, msgid_plural, msgstr, a text in straight "
                               "double quotes, or a comment");
        return at + strcspn(at, "\n");
    }
    if (next <= PART_SOURCE && in->part >= next) {
        end_entry(in);
    }
    /* Junk between entries is no fault of the next. */
    in->is_broken &= in->part != PART_NONE;
    end_text(in);
    po_entry *made = &in->entry;
    in->keyword = place_of(in, at);
    in->has_string = false;
    if (in->part != PART_NONE && made->is_obsolete != is_obsolete) {
        mistake(in, in->keyword, "either every line of an entry begins with #~, or none");
    }
    made->is_obsolete = is_obsolete;
    at += length;
    if (next == PART_FORM) {
        at = begin_form(in, at);
    } else if (next == PART_PLURAL) {
        if (in->part != PART_SOURCE) {
            mistake(in, in->keyword, "expected msgid before this msgid_plural");
        }
        in->target = &made->plural;
    } else {
        made->where = in->keyword;
        in->target = next == PART_CONTEXT ? &made->key.context : &made->key.source;
    }
    in->part = next;
    return at;
}

/* ---- Comments ---- */

static void add_remark(reader *in, remark which, const char *lead, const char *at, size_t length) {
    characters_add(in->build, &in->remarks[which], lead);
    for (size_t i = 0; i < length; i++) {
        *PUSH(in->build, &in->remarks[which], char) = at[i];
    }
    characters_add(in->build, &in->remarks[which], which == FLAGS ? "" : "\n");
}

static void read_flags(reader *in, const char *at) {
    for (size_t length = 0; *(at += strspn(at, "," BLANKS)) && *at != '\n'; at += length) {
        length = strcspn(at, ",\n");
        if (!strncmp(at, "fuzzy", 5) && 5 + strspn(at + 5, BLANKS) == length) {
            in->entry.is_fuzzy = true;
        } else {
            add_remark(in, FLAGS, ", ", at, length);
        }
    }
}

/* `at` is past the "#", or the "#~" of "#~|". */
static void read_comment(reader *in, const char *at) {
    if (in->part == PART_FORM) {
        end_entry(in);
    }
    if (*at == ',') {
        read_flags(in, at);
    } else {
        remark which = *at == '|' ? PREVIOUS : *at == '.' || *at == ':' ? ORIGIN : COMMENTS;
        add_remark(in, which, "#", at, strcspn(at, "\n"));
    }
}

static void read_line(reader *in) {
    const char *at = in->line + strspn(in->line, BLANKS);
    bool is_obsolete = at[0] == '#' && at[1] == '~';
    at += is_obsolete ? 2 : 0;
    if (is_obsolete && *at == '|') {
        read_comment(in, at);
        return;
    }
    while (*(at += strspn(at, BLANKS)) && *at != '\n') {
        if (*at == '#') {
            read_comment(in, at + 1);
            return;
        }
        at = *at == '"' && in->target ? read_string(in, at) : read_keyword(in, at, is_obsolete);
    }
}

/* ---- The whole file ---- */

static int compare_entries(const void *left, const void *right) {
    const po_entry *first = *(po_entry *const *)left;
    const po_entry *second = *(po_entry *const *)right;
    int order = compare_message_keys(first, second);
    order = order ? order : first->is_obsolete - second->is_obsolete;
    return order ? order : (first > second) - (first < second);
}

/* The first of them counts. */
static void refuse_repeats(reader *in) {
    int count = in->file.entries.count;
    po_entry **sorted = (po_entry **)scratch(in->build, (size_t)(count + 1) * sizeof(po_entry *));
    for (int i = 0; i < count; i++) {
        sorted[i] = &ITEMS(in->file.entries, po_entry)[i];
    }
    qsort((void *)sorted, (size_t)count, sizeof(po_entry *), compare_entries);
    for (int i = count - 1; i > 0; i--) {
        if (!sorted[i]->is_obsolete && !compare_message_keys(sorted[i - 1], sorted[i])) {
            compile_error(in->build, sorted[i]->where, "this msgid is already on line %d",
                          sorted[i - 1]->where.line);
            sorted[i]->is_obsolete = true;
            in->file.has_mistakes = true;
        }
    }
}

po_file po_read(compiler *build, const char *path, const char *name) {
    reader in = {.build = build,
                 .file.header = {.key = {"", ""}, .forms = {""}, .form_count = 1},
                 .line = po_decode_file(build, path, name),
                 .where = {name, 1, 0}};
    in.file.has_mistakes = !in.line;
    for (; in.line && *in.line; in.where.line++) {
        if (in.file.entries.count >= PO_ENTRY_LIMIT) {
            compile_error(build, in.where, "a file can have at most %d entries", PO_ENTRY_LIMIT);
            return (po_file){.header = in.file.header, .has_mistakes = true};
        }
        read_line(&in);
        in.line += strcspn(in.line, "\n");
        in.line += *in.line == '\n';
    }
    if (in.part != PART_NONE) {
        end_entry(&in);
    }
    in.file.last_comments = take_remark(&in, COMMENTS);
    refuse_repeats(&in);
    return in.file;
}

const char *po_header_value(compiler *build, const po_file *file, const char *name) {
    for (const char *line = file->header.forms[0]; *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        size_t colon = strcspn(line, ":\n");
        if (colon < length && !compare_ignoring_case(characters_trim(build, line, colon), name)) {
            return characters_trim(build, line + colon + 1, length - colon - 1);
        }
        line += length;
    }
    return NULL;
}

bool po_is_translated(const po_entry *message) {
    for (int i = 0; i < message->form_count; i++) {
        if (!*message->forms[i]) {
            return false;
        }
    }
    return message->form_count > 0;
}
