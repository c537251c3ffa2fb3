/* Reads options as a person types them. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/spelling.h"
#include "core/options.h"

enum { ITEM_SIZE = 320, LISTED_SIZE = 240 };

typedef struct option_reader {
    const faro_content *content;
    const stat_rule *stat;
    char *error;
} option_reader;

typedef struct span {
    const char *start;
    size_t length;
} span;

static bool reject(const option_reader *read, const char *format, ...) PRINTF_LIKE(2, 3);

static bool reject(const option_reader *read, const char *format, ...) {
    int length =
        read->stat ? snprintf(read->error, ERROR_SIZE, "the option \"%s\" ", read->stat->entry.name)
                   : 0;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(read->error + length, (size_t)(ERROR_SIZE - length), format, arguments);
    va_end(arguments);
    return false;
}

static span trimmed(span text) {
    while (text.length && strchr(" \t\r\n", text.start[0])) {
        text = (span){text.start + 1, text.length - 1};
    }
    while (text.length && strchr(" \t\r\n", text.start[text.length - 1])) {
        text.length--;
    }
    return text;
}

static span unwrapped(span text, char opening, char closing) {
    text = trimmed(text);
    bool wrapped =
        text.length > 1 && text.start[0] == opening && text.start[text.length - 1] == closing;
    return wrapped ? trimmed((span){text.start + 1, text.length - 2}) : text;
}

static bool copy_item(const option_reader *read, span text, char item[ITEM_SIZE]) {
    if (text.length >= ITEM_SIZE) {
        return reject(read, "%s longer than %d bytes",
                      read->stat ? "has a value" : "the name of an option is", ITEM_SIZE - 1);
    }
    memcpy(item, text.start, text.length);
    item[text.length] = '\0';
    return true;
}

/* ---- Names ---- */

/* What a name may stand for, and what it has been found to. */
typedef struct name_search {
    const char *name;
    spelling near;
    const entry *found;
    const entry *rival;
    char listed[LISTED_SIZE];
} name_search;

static void consider(name_search *search, const entry *candidate) {
    bool in_full = candidate->category != FARO_WORD && strchr(search->name, ':');
    const char *name = in_full ? candidate->full_name : candidate->name;
    if (!strcmp(name, search->name)) {
        *(search->found ? &search->rival : &search->found) = candidate;
    }
    spelling_consider(&search->near, name);
}

static void list_candidate(name_search *search, const entry *candidate) {
    size_t used = strlen(search->listed);
    bool fits = used + strlen(candidate->name) + sizeof ", , ..." < LISTED_SIZE;
    if (!strstr(search->listed, "...")) {
        (void)snprintf(search->listed + used, LISTED_SIZE - used, "%s%s", used ? ", " : "",
                       fits ? candidate->name : "...");
    }
}

static bool reject_unknown(const option_reader *read, const name_search *search) {
    const char *verdict = read->stat ? "cannot be" : "there is no option";
    if (search->near.nearest) {
        return reject(read, "%s \"%.100s\"; did you mean \"%s\"?", verdict, search->name,
                      search->near.nearest);
    }
    const char *offer = !search->listed[0] ? "" : read->stat ? "; it takes " : "; the game has ";
    return reject(read, "%s \"%.100s\"%s%s", verdict, search->name, offer, search->listed);
}

static const stat_rule *find_option(const option_reader *read, const char *typed) {
    char name[ITEM_SIZE];
    if (!copy_item(read, trimmed((span){typed, strlen(typed)}), name)) {
        return NULL;
    }
    name_search search = {.name = name, .near = spelling_begin(name)};
    for (faro_id id = 1; id <= faro_count(read->content, FARO_STAT); id++) {
        const stat_rule *each = stat_at(read->content, id);
        if (each->option) {
            consider(&search, &each->entry);
        }
        if (each->option && !each->profile) {
            list_candidate(&search, &each->entry);
        }
    }
    if (search.rival) {
        (void)reject(read, "the option \"%s\" could mean \"%s\" or \"%s\"", name,
                     search.found->full_name, search.rival->full_name);
    } else if (!search.found && faro_find(read->content, FARO_STAT, name)) {
        (void)reject(read, "the stat \"%s\" is not an option", name);
    } else if (!search.found) {
        (void)reject_unknown(read, &search);
    }
    return search.rival ? NULL : (const stat_rule *)search.found;
}

/* ---- Values ---- */

static bool read_number(const option_reader *read, const char *item, faro_value *value) {
    const stat_rule *stat = read->stat;
    const char *digits = item + (item[0] == '+' && item[1] != '-');
    bool whole = stat->type.round != ROUND_NONE;
    if (!faro_number_parse(digits, strlen(digits), value) || (whole && *value % FARO_ONE)) {
        return reject(read, "takes a %s, not \"%.100s\"",
                      whole ? "whole number" : "number, such as 2 or 1.5", item);
    }
    faro_value least = stat->type.list && stat->type.round == ROUND_COUNT ? 0 : stat->minimum;
    if (*value < least || *value > stat->maximum) {
        char limit[FARO_NUMBER_TEXT_SIZE];
        return reject(read, "is at %s %s, not %.100s", *value < least ? "least" : "most",
                      faro_number_format(*value < least ? least : stat->maximum, limit), item);
    }
    return true;
}

static bool read_boolean(const option_reader *read, const char *item, faro_value *value) {
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (!compare_ignoring_case(item, WORDS[i])) {
            *value = i % 2;
            return true;
        }
    }
    return reject(read, "takes true or false, not \"%.100s\"", item);
}

static void search_words(const option_reader *read, name_search *search) {
    value_type type = read->stat->type;
    int count = type.word_count ? type.word_count : faro_count(read->content, FARO_WORD);
    for (int i = 0; i < count; i++) {
        const entry *each =
            entry_at(read->content, FARO_WORD, type.word_count ? type.words[i] : i + 1);
        consider(search, each);
        if (type.word_count) {
            list_candidate(search, each);
        }
    }
}

/* "card plating" tells a card from a status of the same name. */
static void search_definitions(const option_reader *read, name_search *search, char *item) {
    kind_set kinds = read->stat->type.kinds;
    char *space = strchr(item, ' ');
    if (space) {
        *space = '\0';
        faro_id named = faro_find(read->content, FARO_KIND, item);
        *space = ' ';
        kinds &= named ? kind_bit(named) : kinds;
        search->name = named ? space + 1 : item;
    }
    for (faro_id id = 1; id <= faro_count(read->content, FARO_DEFINITION); id++) {
        const entry *each = entry_at(read->content, FARO_DEFINITION, id);
        if (option_offers(read->content, kinds, each)) {
            consider(search, each);
            list_candidate(search, each);
        }
    }
}

static bool read_name(const option_reader *read, char *item, faro_value *value) {
    name_search search = {.name = item, .near = spelling_begin(item)};
    if (read->stat->type.base == FARO_TYPE_WORD) {
        search_words(read, &search);
    } else {
        search_definitions(read, &search, item);
    }
    if (search.rival && search.rival != search.found) {
        return reject(
            read, "has \"%.100s\", which could mean \"%s %s\" or \"%s %s\"", item,
            faro_name(read->content, FARO_KIND, search.found->kind), search.found->full_name,
            faro_name(read->content, FARO_KIND, search.rival->kind), search.rival->full_name);
    }
    *value = search.found ? search.found->id : 0;
    bool is_none = !read->stat->type.list && !strcmp(item, "none");
    return search.found || is_none || reject_unknown(read, &search);
}

static bool read_item(const option_reader *read, span text, option_list *list) {
    char item[ITEM_SIZE] = "";
    faro_value value = 0;
    faro_type type = read->stat->type.base;
    if (!copy_item(read, unwrapped(unwrapped(text, '"', '"'), '\'', '\''), item)) {
        return false;
    }
    bool valid = type == FARO_TYPE_NUMBER    ? read_number(read, item, &value)
                 : type == FARO_TYPE_BOOLEAN ? read_boolean(read, item, &value)
                                             : read_name(read, item, &value);
    options_push(list, value);
    return valid;
}

static bool read_items(const option_reader *read, span text, option_list *list) {
    text = unwrapped(text, '[', ']');
    if (text.length == strlen("none") && !strncmp(text.start, "none", text.length)) {
        return true;
    }
    while (text.length && list->size <= list->capacity) {
        const char *comma = memchr(text.start, ',', text.length);
        size_t length = comma ? (size_t)(comma - text.start) : text.length;
        if (!read_item(read, (span){text.start, length}, list)) {
            return false;
        }
        length += comma != NULL;
        text = trimmed((span){text.start + length, text.length - length});
    }
    return true;
}

static bool read_option(option_reader read, const faro_option *options, int index,
                        option_list *list) {
    const faro_option *given = &options[index];
    const stat_rule *stat = find_option(&read, given->name ? given->name : "");
    for (int i = 0; stat && i < index; i++) {
        if (find_option(&read, options[i].name) == stat) {
            return reject(&read, "the option \"%s\" is given twice", stat->entry.name);
        }
    }
    if (!stat) {
        return false;
    }
    read.stat = stat;
    options_open(list, stat);
    span text = given->value ? (span){given->value, strlen(given->value)} : (span){"", 0};
    return stat->type.list ? read_items(&read, text, list) : read_item(&read, text, list);
}

bool options_parse(const faro_content *content, const faro_option *options, int count,
                   option_list *list, char error[ERROR_SIZE]) {
    option_reader read = {.content = content};
    read.error = error;
    for (int i = 0; i < count; i++) {
        if (!read_option(read, options, i, list)) {
            return false;
        }
    }
    return list->size <= list->capacity || reject(&read, OPTIONS_TOO_LONG);
}

bool faro_options_check(const faro_content *content, const faro_option *options, int count,
                        char *reason, size_t size) {
    char error[ERROR_SIZE] = "";
    option_list measured = {.capacity = options_capacity(content)};
    bool valid = options_parse(content, options, count, &measured, error);
    (void)snprintf(reason, size, "%s", error);
    return valid;
}
