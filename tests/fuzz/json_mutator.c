#include "fuzz/json_mutator.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/bundle.h"
#include "json/json_reader.h"

enum { MAX_VALUES = 8192, DONOR_TRIES = 12, STRING_ROOM = 512 };

static const char *const ODD_VALUES[] = {"null",
                                         "true",
                                         "false",
                                         "0",
                                         "1",
                                         "-1",
                                         "0.5",
                                         "2",
                                         "7",
                                         "8",
                                         "17",
                                         "255",
                                         "256",
                                         "4096",
                                         "65535",
                                         "65536",
                                         "1e-7",
                                         "1999999999",
                                         "2147483647",
                                         "4294967297",
                                         "9223372036854.775807",
                                         "1e30",
                                         "[]",
                                         "{}",
                                         "[[]]",
                                         "[{}]",
                                         "[null]",
                                         "-9223372036854.775807",
                                         "\"\"",
                                         "\" \"",
                                         "\"0\"",
                                         "\"%s%n\"",
                                         "\"a:b.c\"",
                                         "\"../..\"",
                                         "\"18446744073709551615\"",
                                         "\"\\u001b[2J\"",
                                         "\"e\\u0301\"",
                                         "\"\\ud83c\\udca1\"",
                                         "\"9223372036854775807\"",
                                         "\"\\u009b\""};

/* Offsets into a text. An item has no key, and begins where its value does. */
typedef struct value {
    size_t begin;
    size_t key_end;
    size_t start;
    size_t end;
    const struct value *parent;
} value;

typedef struct outline {
    text source;
    value values[MAX_VALUES];
    size_t count;
} outline;

typedef struct mutation {
    const outline *own;
    const outline *donor;
    const value *chosen; /* of `own` */
    const material *parts;
    byte_mutator *mutate_bytes;
    faro_rng *rng;
} mutation;

static size_t token_end(text source, size_t at) {
    if (source.bytes[at] != '"') {
        return at + 1 + strcspn(source.bytes + at + 1, " \n,:[]{}\"");
    }
    for (at++; at < source.size && source.bytes[at] != '"' && source.bytes[at] != '\n'; at++) {
        at += source.bytes[at] == '\\';
    }
    return at < source.size ? at + 1 : source.size;
}

/* `key` is empty for an item. A container becomes the open one. Returns where to go on. */
static size_t add_value(outline *found, value key, size_t at, value **open) {
    value *made = &found->values[found->count++];
    key = key.key_end ? key : (value){at, at};
    *made = (value){key.begin, key.key_end, at, found->source.size, *open};
    if (strchr("[{", found->source.bytes[at])) {
        *open = made;
        return at + 1;
    }
    made->end = token_end(found->source, at);
    return made->end;
}

static void outline_text(outline *found, text source) {
    value *open = NULL;
    value key = {0};
    found->source = source;
    found->count = 0;
    for (size_t at = 0; at < source.size && found->count < MAX_VALUES;) {
        const char *here = source.bytes + at;
        if (!strncmp(here, "//", 2) || !strncmp(here, BUNDLE_MARK, strlen(BUNDLE_MARK))) {
            at += strcspn(here, "\n");
        } else if (strchr(" \n,:]}", *here)) {
            at++;
            if (open && (*here == ']' || *here == '}')) {
                open->end = at;
                open = (value *)open->parent;
            }
        } else if (*here == '"' && source.bytes[token_end(source, at)] == ':') {
            key = (value){at, token_end(source, at)};
            at = key.key_end;
        } else {
            at = add_value(found, key, at, &open);
            key = (value){0};
        }
    }
}

static size_t below(const mutation *job, size_t bound) {
    return (size_t)faro_rng_below(job->rng, bound);
}

static text piece(const outline *of, size_t start, size_t end) {
    return (text){of->source.bytes + start, end - start};
}

/* An item goes by the key of its list. */
static text key_of(const outline *in, const value *of) {
    while (of && of->begin == of->key_end) {
        of = of->parent;
    }
    return of ? piece(in, of->begin, of->key_end) : piece(in, 0, 0);
}

static bool is_member(const value *of) {
    return of->begin != of->key_end;
}

/* A value of the donor that stands where `like` does, or whose container does; else any. */
static const value *find_alike(const mutation *job, const value *like, bool by_container) {
    const outline *donor = job->donor;
    text wanted = key_of(job->own, by_container ? like->parent : like);
    size_t first = below(job, donor->count);
    for (size_t i = 0; i < donor->count; i++) {
        const value *each = &donor->values[(first + i * 7919) % donor->count];
        if (each != like && is_member(each) == is_member(like) && !each->parent == !like->parent &&
            text_equal(key_of(donor, by_container ? each->parent : each), wanted)) {
            return each;
        }
    }
    return &donor->values[first];
}

static text splice(const mutation *job, size_t start, size_t end, text between) {
    text made = text_copy(job->own->source.bytes, start);
    text_append(&made, between.bytes, between.size);
    text_append(&made, job->own->source.bytes + end, job->own->source.size - end);
    return made;
}

static text splice_and_free(const mutation *job, size_t start, size_t end, text between) {
    text made = splice(job, start, end, between);
    free(between.bytes);
    return made;
}

static text put_odd_value(const mutation *job) {
    return splice_and_free(job, job->chosen->start, job->chosen->end,
                           text_of(ODD_VALUES[below(job, (size_t)COUNT_OF(ODD_VALUES))]));
}

static text put_foreign_value(const mutation *job) {
    const value *other = &job->donor->values[below(job, job->donor->count)];
    return splice(job, job->chosen->start, job->chosen->end,
                  piece(job->donor, other->start, other->end));
}

static text put_similar_value(const mutation *job) {
    const value *other = find_alike(job, job->chosen, false);
    return splice(job, job->chosen->start, job->chosen->end,
                  piece(job->donor, other->start, other->end));
}

static size_t end_of_pair(const outline *in, const value *first) {
    const value *next = first + 1;
    return next < in->values + in->count && next->parent == first->parent ? next->end : first->end;
}

/* For members that go together, such as "id" and "kind". */
static text put_similar_pair(const mutation *job) {
    const value *other = find_alike(job, job->chosen, false);
    return splice(job, job->chosen->begin, end_of_pair(job->own, job->chosen),
                  piece(job->donor, other->begin, end_of_pair(job->donor, other)));
}

static text put_sibling(const mutation *job) {
    const value *other = find_alike(job, job->chosen, true);
    return splice(job, job->chosen->begin, job->chosen->end,
                  piece(job->donor, other->begin, other->end));
}

static text insert_before(const mutation *job, text item, size_t times) {
    text items = text_of("");
    for (; times > 0 && items.size < 1 << 16; times--) {
        text_append(&items, item.bytes, item.size);
        text_append(&items, job->chosen->parent ? "," : "\n", 1);
    }
    return splice_and_free(job, job->chosen->begin, job->chosen->begin, items);
}

static text add_sibling(const mutation *job) {
    const value *other = find_alike(job, job->chosen, true);
    return insert_before(job, piece(job->donor, other->begin, other->end), 1);
}

static text repeat_item(const mutation *job) {
    if (is_member(job->chosen)) {
        return add_sibling(job);
    }
    return insert_before(job, piece(job->own, job->chosen->begin, job->chosen->end),
                         below(job, 4) ? 1 : (size_t)2 << below(job, 9));
}

static text remove_value(const mutation *job) {
    size_t end = job->chosen->end;
    return splice(job, job->chosen->begin, end + (job->own->source.bytes[end] == ','),
                  piece(job->own, 0, 0));
}

/* Once, or to about the greatest depth that is read. */
static text wrap_value(const mutation *job) {
    size_t depth = below(job, 2) ? 1 : NODE_DEPTH_LIMIT - below(job, 8);
    text wrapped = {0};
    for (size_t i = 0; i <= 2 * depth; i++) {
        text own = piece(job->own, job->chosen->start, job->chosen->end);
        text_append(&wrapped,
                    i < depth   ? "["
                    : i > depth ? "]"
                                : own.bytes,
                    i == depth ? own.size : 1);
    }
    return splice_and_free(job, job->chosen->start, job->chosen->end, wrapped);
}

static text nudge_number(const mutation *job) {
    const char *bytes = job->own->source.bytes;
    size_t start = job->chosen->start + strcspn(bytes + job->chosen->start, "0123456789");
    uint64_t number = strtoull(bytes + start, NULL, 10);
    text digits = {0};
    text_print(&digits, "%" PRIu64, below(job, 2) ? below(job, 24) : number + below(job, 5) - 2);
    return splice_and_free(job, start, start + strspn(bytes + start, "0123456789"), digits);
}

/* The inside of the chosen value if that is a string, or of its key. */
static value choose_string(const mutation *job) {
    const value *chosen = job->chosen;
    bool is_string = job->own->source.bytes[chosen->start] == '"';
    if (is_member(chosen) && (!is_string || !below(job, 4))) {
        return (value){.start = chosen->begin + 1, .end = chosen->key_end - 1};
    }
    size_t quotes = is_string && chosen->end - chosen->start > 1;
    return (value){.start = chosen->start + quotes, .end = chosen->end - quotes};
}

static text swap_word(const mutation *job) {
    static const char BREAKS[] = " .,()[]{}#\"";
    value inside = choose_string(job);
    if (inside.end > inside.start && below(job, 2)) {
        const char *bytes = job->own->source.bytes;
        size_t at = inside.start + below(job, inside.end - inside.start);
        while (at > inside.start && !strchr(BREAKS, bytes[at - 1])) {
            at--;
        }
        inside = (value){.start = at, .end = at + strcspn(bytes + at, BREAKS)};
    }
    const text_list *words = &job->parts->words;
    return splice(job, inside.start, inside.end, words->items[below(job, words->count)]);
}

static text mutate_string(const mutation *job) {
    value inside = choose_string(job);
    char room[STRING_ROOM];
    size_t size = inside.end - inside.start;
    if (!size || size > sizeof room) {
        return swap_word(job);
    }
    memcpy(room, job->own->source.bytes + inside.start, size);
    size = job->mutate_bytes((uint8_t *)room, size, sizeof room);
    return splice(job, inside.start, inside.end, (text){room, size});
}

static size_t shared_start(text left, text right) {
    size_t size = 0;
    while (size < left.size && size < right.size && left.bytes[size] == right.bytes[size]) {
        size++;
    }
    return size;
}

/* The input itself, or mostly a text that begins as it does, and so is of the same game. */
static text choose_donor(const mutation *job, text input) {
    const material *parts = job->parts;
    size_t way = below(job, 5);
    const text_list *list = way == 1 && parts->donors.count ? &parts->donors : &parts->seeds;
    text best = way ? list->items[below(job, list->count)] : input;
    for (int i = 0; way && way < 4 && i < DONOR_TRIES; i++) {
        text other = list->items[below(job, list->count)];
        best = shared_start(other, input) > shared_start(best, input) ? other : best;
    }
    return best;
}

text mutate_json(text input, const material *parts, byte_mutator *mutate_bytes, faro_rng *rng) {
    static text (*const WAYS[])(const mutation *) = {
        put_odd_value,    put_odd_value, put_foreign_value, put_similar_value, put_similar_value,
        put_similar_pair, put_sibling,   add_sibling,       add_sibling,       repeat_item,
        remove_value,     wrap_value,    nudge_number,      nudge_number,      swap_word,
        swap_word,        mutate_string};
    static outline own;
    static outline donor;
    mutation job = {&own, &donor, NULL, parts, mutate_bytes, rng};
    outline_text(&own, input);
    outline_text(&donor, choose_donor(&job, input));
    if (!own.count || !donor.count) {
        return text_copy(donor.source.bytes, donor.source.size);
    }
    job.chosen = &own.values[below(&job, own.count)];
    return WAYS[below(&job, (size_t)COUNT_OF(WAYS))](&job);
}
