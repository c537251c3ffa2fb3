#include "sheet/cells.h"

#include <string.h>

#include "base/text_encoding.h"
#include "content/characters.h"
#include "sheet/cell_number.h"
#include "sheet/formula_guard.h"

/* Stands for a value that no cell can hold. */
#define NOT_FLAT "(in JSON)"

#define TRUE_WORDS "true wahr vrai verdadero verdadeiro vero waar prawda истина "
#define FALSE_WORDS "false falsch faux falso onwaar fałsz ложь "
#define ERROR_WORDS                                                                                \
    "#name? #ref! #value! #div/0! #n/a #num! #null! #error! #spill! #wert! #bezug! #nom? "         \
    "#valeur! "

/* ---- Writing ---- */

static bool is_flat(const node *value) {
    for (int i = 0; value->type == NODE_ARRAY && i < value->count; i++) {
        const node *item = &value->items[i];
        if (item->type != NODE_STRING || !*item->text || strpbrk(item->text, ",;([\n")) {
            return false;
        }
    }
    return value->type != NODE_OBJECT && value->type != NODE_NULL;
}

static const char *number_text(const sheet *table, faro_number number) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    bool is_unclear =
        cell_number_read(faro_number_format(number, digits), 0).reading == READS_TWO_WAYS;
    char *mark = strchr(digits, '.');
    if (mark && table->options->decimal_mark) {
        *mark = table->options->decimal_mark;
    }
    return scratch_format(table->build, "%s%s", digits, is_unclear ? "0" : "");
}

const char *cell_text(const sheet *table, const node *value) {
    if (!value || !is_flat(value)) {
        return value ? NOT_FLAT : "";
    }
    if (value->type == NODE_NUMBER) {
        return number_text(table, value->value);
    }
    if (value->type == NODE_BOOLEAN) {
        return value->value ? "TRUE" : "FALSE";
    }
    vector out = {0};
    for (int i = 0; i < value->count; i++) {
        characters_add(table->build, &out, i ? ", " : "");
        characters_add(table->build, &out, cell_text(table, &value->items[i]));
    }
    /* Reading gives every line the same end. */
    for (const char *at = value->type == NODE_STRING ? value->text : ""; *at; at++) {
        if (*at != '\r' || at[1] != '\n') {
            *PUSH(table->build, &out, char) = (char)(*at == '\r' ? '\n' : *at);
        }
    }
    return characters_end(table->build, &out);
}

/* ---- Reading ---- */

static const char *letters_of(compiler *build, int position) {
    return scratch_format(build, "%s%c", position < 26 ? "" : letters_of(build, position / 26 - 1),
                          'A' + position % 26);
}

bool cell_refuse(const sheet *table, const column *which, const csv_cell *cell, const char *cause) {
    compile_error(table->build, cell->where, "column %s (%s): \"%s\" %s",
                  letters_of(table->build, which->position), which->header, cell->text, cause);
    return false;
}

/* Whether the text is the old one, with question marks for letters that an encoding lacked. */
static bool has_lost_letters(const char *text, const char *old) {
    bool has_lost = false;
    while (*text && *old) {
        uint32_t character = 0;
        size_t size = utf8_read(old, UTF8_SIZE_LIMIT, &character);
        if (size > 1 && *text == '?') {
            has_lost = true;
            text += size == UTF8_SIZE_LIMIT && text[1] == '?' ? 2 : 1;
            old += size;
        } else if (*text++ != *old++) {
            return false;
        }
    }
    return has_lost && !*text && !*old;
}

/* The plain character that autocorrection makes this one of, or else itself. */
static uint32_t plain_form(uint32_t character) {
    switch (character) {
    case 0xA0:
    case 0x202F:
        return ' ';
    case 0x2013:
    case 0x2014:
        return '-';
    case 0x2018:
    case 0x2019:
        return '\'';
    case 0x201C:
    case 0x201D:
    case 0x201E:
        return '"';
    default:
        return character;
    }
}

/* Whether the texts differ only in typographic marks. */
static bool looks_alike(const char *text, const char *old) {
    while (*text && *old) {
        uint32_t left = 0;
        uint32_t right = 0;
        text += utf8_read(text, UTF8_SIZE_LIMIT, &left);
        old += utf8_read(old, UTF8_SIZE_LIMIT, &right);
        if (plain_form(left) != plain_form(right)) {
            return false;
        }
    }
    return !*text && !*old;
}

/* What a spreadsheet may have done to a cell of any type, or NULL. */
static const char *find_damage(const char *written, const char *text, const char *old) {
    if (*written == '=') {
        return "is a formula; save its result, or put an apostrophe before text";
    }
    if (characters_among(written, ERROR_WORDS) || !strncmp(written, "###", 3) ||
        !strncmp(written, "Err:5", 5)) {
        return "is a spreadsheet's error, not a value";
    }
    if (!strcmp(text, NOT_FLAT)) {
        return "stands for a value that this definition does not have";
    }
    return has_lost_letters(text, old) ? "has lost letters; save the table as CSV in UTF-8" : NULL;
}

/* What people put in a column of numbers, and no expression looks like. */
static bool is_no_amount(const char *text) {
    return characters_among(text, "nan inf -inf infinity n/a na null - ") || strchr(text, '$') ||
           strstr(text, "€") || strstr(text, "£") || strstr(text, "¥") ||
           strchr("-%", text[strlen(text) - 1]);
}

/* Returns why the cell cannot be used, or NULL. Text that is no number is left as it is. */
static const char *read_number(const sheet *table, const node *old, node *value) {
    cell_number number = cell_number_read(value->text, table->options->decimal_mark);
    bool had_number = old && old->type == NODE_NUMBER;
    bool is_old = had_number && (old->value == number.value || (number.reading == READS_TWO_WAYS &&
                                                                old->value == number.grouped));
    char whole[FARO_NUMBER_TEXT_SIZE];
    switch (number.reading) {
    case READS_AS_TEXT:
        return is_no_amount(value->text) ? "is not a number; write one with no unit and any sign "
                                           "in front, or leave the cell empty"
                                         : NULL;
    case READS_AS_DATE:
        return "looks like a date or a time, which a spreadsheet may have made of a number; format "
               "the column as numbers and type it again";
    case READS_BRACKETED:
        return "may or may not be negative; write it with a minus sign, or without brackets";
    case READS_TOO_LARGE:
        return "is out of range";
    default:
        break;
    }
    if (!is_old && number.reading == READS_SHORTENED) {
        return "may have lost digits; format the column to show them all";
    }
    if (!is_old && number.reading == READS_TWO_WAYS) {
        return scratch_format(table->build,
                              "could be %s or %s; write one of those, or give --decimal point or "
                              "--decimal comma",
                              number_text(table, number.value),
                              faro_number_format(number.grouped, whole));
    }
    *value = (node){NODE_NUMBER, value->where, .value = is_old ? old->value : number.value};
    return NULL;
}

static void read_boolean(node *value, bool is_expected) {
    const char *text = value->text;
    bool is_true =
        characters_among(text, TRUE_WORDS) || (is_expected && characters_among(text, "1 yes y "));
    if (is_true || characters_among(text, FALSE_WORDS) ||
        (is_expected && characters_among(text, "0 no n "))) {
        *value = (node){NODE_BOOLEAN, value->where, .value = is_true};
    }
}

static void read_list(compiler *build, node *value, bool was_list) {
    vector items = {0};
    for (const char *at = value->text; *at; at += strspn(at, ",;\n")) {
        size_t length = strcspn(at, ",;\n");
        const char *text = characters_trim(build, at, length);
        if (*text) {
            *PUSH(build, &items, node) = (node){NODE_STRING, value->where, .text = text};
        }
        at += length;
    }
    *value = items.count == 1 && !was_list
                 ? *ITEMS(items, node)
                 : (node){NODE_ARRAY, value->where, .count = items.count, .items = items.items};
}

/* `value` starts as the cell's text, which it stays if it is a word or an expression. */
static const char *read_typed(const sheet *table, const column *which, const node *old,
                              node *value) {
    value_type type = column_type(table, which);
    node_type was = old ? old->type : NODE_NULL;
    faro_type base = was == NODE_NUMBER    ? FARO_TYPE_NUMBER
                     : was == NODE_BOOLEAN ? FARO_TYPE_BOOLEAN
                                           : type.base;
    if ((type.list || was == NODE_ARRAY) && base != FARO_TYPE_NUMBER) {
        if (!strpbrk(value->text, "([")) {
            read_list(table->build, value, was == NODE_ARRAY);
        }
        return NULL;
    }
    if (base == FARO_TYPE_BOOLEAN || base == FARO_TYPE_NONE) {
        read_boolean(value, base == FARO_TYPE_BOOLEAN);
    }
    bool may_be_number = base == FARO_TYPE_NUMBER || base == FARO_TYPE_NONE;
    return may_be_number && value->type == NODE_STRING ? read_number(table, old, value) : NULL;
}

bool cell_read(const sheet *table, const column *which, const csv_cell *cell, const node *old,
               const node **value) {
    compiler *build = table->build;
    *value = NULL;
    if (!old && !*cell->text) {
        return false;
    }
    const char *text = guard_remove(build, cell->text);
    const char *shown = cell_text(table, old);
    const char *trimmed = characters_trim(build, shown, strlen(shown));
    if (!strcmp(characters_trim(build, text, strlen(text)), trimmed) ||
        !strcmp(cell->text, trimmed)) {
        return false;
    }
    if (old && !is_flat(old)) {
        return *text &&
               cell_refuse(table, which, cell,
                           "would replace more than a cell can hold; edit that in the JSON file");
    }
    if (!*text) {
        return true;
    }
    node *read = scratch(build, sizeof *read);
    *read = (node){NODE_STRING, cell->where, .text = text};
    const char *cause = find_damage(cell->text, text, trimmed);
    cause = cause ? cause : read_typed(table, which, old, read);
    if (cause) {
        return cell_refuse(table, which, cell, cause);
    }
    if (read->type == NODE_STRING && looks_alike(text, trimmed)) {
        report_warning(build->report, cell->where,
                       "this %s changes only in the form of its quotes, dashes or spaces, "
                       "which the spreadsheet may have done by itself",
                       which->header);
    }
    *value = read;
    return !old || node_hash(old) != node_hash(read);
}
