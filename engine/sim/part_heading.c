/* What a part says that its batch is played with: all that its results depend on. */
#include <stdio.h>
#include <string.h>

#include "loops/for_each.h"
#include "record/stored_file.h"
#include "record/stored_value.h"
#include "sim/bot.h"
#include "sim/part.h"
#include "json/tree_edit.h"

enum { VALUE_TEXT_SIZE = 256 };

typedef struct heading_member {
    const char *key;
    node_type type;
    const char *words; /* for a difference in it; NULL if it has a comparison of its own */
} heading_member;

static const heading_member MEMBERS[] = {
    {"engine", NODE_STRING, "the version of Faro is"},
    {"game", NODE_STRING, "the game is"},
    {"packs", NODE_ARRAY, NULL},
    {"scenario", NODE_STRING, "the scenario is"},
    {"bots", NODE_ARRAY, "the bots are"},
    {"options", NODE_OBJECT, "the options are"},
    {"seed", NODE_STRING, "the first seed is"},
    {"games", NODE_STRING, "the number of games is"},
    {"metrics", NODE_ARRAY, "the metrics are"},
};

/* One name for each bot, however it was asked for. */
static void write_bot(json_writer *writer, const batch *work, int seat) {
    const char *name = work->options.bots[seat];
    char search_name[sizeof "search:" + FARO_NUMBER_TEXT_SIZE];
    if (work->bots[seat]->style == BOT_PRIORITY_LIST) {
        name = faro_full_name(work->content, FARO_BOT, work->bots[seat]->list);
    } else if (work->bots[seat]->style == BOT_SEARCH) {
        (void)snprintf(search_name, sizeof search_name, "search:%d", work->bots[seat]->playouts);
        name = search_name;
    }
    write_string(writer, NULL, name);
}

/* A number is a string, since it may have more digits than a double holds. */
static void write_item(json_writer *writer, const char *key, const faro_content *content,
                       faro_type type, faro_value value) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    if (type == FARO_TYPE_NUMBER) {
        write_string(writer, key, faro_number_format(value, digits));
    } else {
        write_value(writer, key, content, type, value);
    }
}

/* In the order of the content, not that in which they were given. */
static void write_start(json_writer *writer, const batch *work) {
    const faro_content *content = work->content;
    write_open(writer, "options", '{');
    for (faro_id id = 1; id <= faro_count(content, FARO_STAT); id++) {
        option_value option = options_find(content, &work->start, stat_at(content, id));
        const stat_rule *stat = option.stat;
        if (stat && stat->type.list) {
            write_open(writer, stat->entry.full_name, '[');
            for (int i = 0; i < option.count; i++) {
                write_item(writer, NULL, content, stat->type.base, option.items[i]);
            }
            write_close(writer, ']');
        } else if (stat) {
            write_item(writer, stat->entry.full_name, content, stat->type.base, option.items[0]);
        }
    }
    write_close(writer, '}');
}

void part_write_heading_of(json_writer *writer, const batch *work) {
    const faro_batch_options *options = &work->options;
    write_string(writer, "engine", FARO_VERSION);
    write_string(writer, "game", faro_pack_of_game(work->content)->id);
    write_pack_hashes(writer, work->content);
    write_string(writer, "scenario",
                 faro_full_name(work->content, FARO_SCENARIO, options->scenario));
    write_open(writer, "bots", '[');
    for (int seat = 0; seat < options->bot_count; seat++) {
        write_bot(writer, work, seat);
    }
    write_close(writer, ']');
    write_start(writer, work);
    write_unsigned(writer, "seed", options->seed);
    write_unsigned(writer, "games", (uint64_t)options->games);
    write_open(writer, "metrics", '[');
    for (int i = 0; i < work->metric_count; i++) {
        write_string(writer, NULL, faro_metric_name(work->content, options->scenario, i));
    }
    write_close(writer, ']');
}

void part_write_heading(json_writer *writer, const faro_part *part) {
    for (int i = 0; i < COUNT_OF(MEMBERS); i++) {
        write_node(writer, MEMBERS[i].key, node_get(part->heading, MEMBERS[i].key));
    }
}

static bool expect_names(const node *list, int most, faro_report *report) {
    if (list->count < 1 || list->count > most) {
        report_error(report, list->where, "\"%s\" should have 1 to %d names, not %d", list->key,
                     most, list->count);
        return false;
    }
    for (int i = 0; i < list->count; i++) {
        if (!expect_node(&list->items[i], NODE_STRING, report)) {
            return false;
        }
    }
    return true;
}

static bool expect_packs(const node *packs, faro_report *report) {
    for (int i = 0; i < packs->count; i++) {
        uint64_t hash = 0;
        if (!read_member(&packs->items[i], "id", NODE_STRING, report) ||
            !read_member(&packs->items[i], "version", NODE_STRING, report) ||
            !read_hash(&packs->items[i], "hash", &hash, report)) {
            return false;
        }
    }
    return true;
}

bool part_read_heading(faro_part *part, const node *root, faro_report *report) {
    for (int i = 0; i < COUNT_OF(MEMBERS); i++) {
        if (!read_member(root, MEMBERS[i].key, MEMBERS[i].type, report)) {
            return false;
        }
    }
    const node *bots = node_get(root, "bots");
    part->heading = root;
    part->metric_names = node_get(root, "metrics");
    if (!expect_packs(node_get(root, "packs"), report) ||
        !expect_names(bots, FARO_MAX_SEATS, report) ||
        !expect_names(part->metric_names, FARO_MAX_METRICS, report) ||
        !read_seed(root, "seed", &part->info.seed, report) ||
        !expect_count(node_get(root, "games"), 1, INT64_MAX, &part->info.games, report)) {
        return false;
    }
    part->info.scenario = node_get(root, "scenario")->text;
    part->info.bot_count = bots->count;
    for (int seat = 0; seat < bots->count; seat++) {
        part->info.bots[seat] = bots->items[seat].text;
    }
    return true;
}

typedef struct comparison {
    const char *file; /* of the part that differs */
    const char *name; /* what messages call the one that it differs from */
    faro_report *report;
} comparison;

static void report_difference(const comparison *both, const char *words, const char *found,
                              const char *wanted) {
    report_error(both->report, (location){.file = both->file},
                 "this is a part of another batch than %s: %s %s, not %s", both->name, words, found,
                 wanted);
}

static const char *format_value(const faro_part *part, const node *value,
                                char text[VALUE_TEXT_SIZE]) {
    if (value->type == NODE_STRING) {
        return value->text;
    }
    json_writer writer = {.host = part->memory.host};
    write_node(&writer, NULL, value);
    const char *written = writer.out_of_memory ? "..." : writer.text;
    (void)snprintf(text, VALUE_TEXT_SIZE, "%.*s", (int)strcspn(written, "\n"), written);
    faro_free(writer.text);
    return value->count > 0 ? text : "none";
}

static const char *pack_field(const node *packs, int index, const char *key) {
    return node_get(&packs->items[index], key)->text;
}

static const char *format_pack_ids(const node *packs, char text[VALUE_TEXT_SIZE]) {
    size_t length = 0;
    text[0] = '\0';
    for (int i = 0; i < packs->count && length < VALUE_TEXT_SIZE; i++) {
        length += (size_t)snprintf(text + length, VALUE_TEXT_SIZE - length, "%s%s", i ? " + " : "",
                                   pack_field(packs, i, "id"));
    }
    return text;
}

static void report_packs(const comparison *both, const node *found, const node *wanted) {
    char texts[3][VALUE_TEXT_SIZE];
    bool same_ids = found->count == wanted->count;
    for (int i = 0; same_ids && i < found->count; i++) {
        same_ids = strcmp(pack_field(found, i, "id"), pack_field(wanted, i, "id")) == 0;
    }
    if (!same_ids) {
        report_difference(both, "the packs are", format_pack_ids(found, texts[0]),
                          format_pack_ids(wanted, texts[1]));
        return;
    }
    for (int i = 0; i < found->count; i++) {
        if (nodes_equal(&found->items[i], &wanted->items[i])) {
            continue;
        }
        bool same_version =
            strcmp(pack_field(found, i, "version"), pack_field(wanted, i, "version")) == 0;
        const char *key = same_version ? "hash" : "version";
        (void)snprintf(texts[2], VALUE_TEXT_SIZE, "the pack \"%s\" has %s",
                       pack_field(found, i, "id"),
                       same_version ? "other content, with the hash" : "the version");
        report_difference(both, texts[2], pack_field(found, i, key), pack_field(wanted, i, key));
    }
}

bool part_is_of_same_batch(const faro_part *model, const faro_part *part, faro_report *report) {
    comparison both = {part->file, model->file ? model->file : "the one asked for", report};
    bool same = true;
    FOR_EACH (const heading_member, each, MEMBERS, COUNT_OF(MEMBERS)) {
        const node *found = node_get(part->heading, each->key);
        const node *wanted = node_get(model->heading, each->key);
        if (nodes_equal(found, wanted)) {
            continue;
        }
        char texts[2][VALUE_TEXT_SIZE];
        if (each->words) {
            report_difference(&both, each->words, format_value(part, found, texts[0]),
                              format_value(model, wanted, texts[1]));
        } else {
            report_packs(&both, found, wanted);
        }
        same = false;
        if (strcmp(each->key, "game") == 0) {
            break; /* all the rest follows */
        }
    }
    return same;
}
