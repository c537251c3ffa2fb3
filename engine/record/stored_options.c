#include "record/stored_options.h"

#include "core/game.h"
#include "core/recompute.h"
#include "record/stored_value.h"

void write_option(json_writer *writer, const faro_content *content, option_value option) {
    const stat_rule *stat = option.stat;
    if (!stat->type.list) {
        write_value(writer, stat->entry.full_name, content, stat->type.base, option.items[0]);
        return;
    }
    write_open(writer, stat->entry.full_name, '[');
    for (int i = 0; i < option.count; i++) {
        write_value(writer, NULL, content, stat->type.base, option.items[i]);
    }
    write_close(writer, ']');
}

void write_options(json_writer *writer, const faro_game *game) {
    option_list list = options_of(game);
    if (!list.size) {
        return;
    }
    write_open(writer, "options", '{');
    for (int cursor = 0; cursor < list.size;) {
        write_option(writer, game->content, options_next(game->content, &list, &cursor));
    }
    write_close(writer, '}');
}

bool read_options(const node *root, heading *read, faro_report *report) {
    read->options = node_get(root, "options");
    read->identity = 0;
    return (!read->options || expect_node(read->options, NODE_OBJECT, report)) &&
           (!node_get(root, "identity") || read_hash(root, "identity", &read->identity, report));
}

const stat_rule *read_option_stat(const faro_content *content, const char *name) {
    const stat_rule *stat = stat_at(content, faro_find(content, FARO_STAT, name));
    return stat->option ? stat : NULL;
}

bool add_stored_option(const faro_content *content, const node *stored, option_list *list) {
    const stat_rule *stat = read_option_stat(content, stored->key);
    faro_value value = 0;
    if (!stat || (stat->type.list ? stored->type != NODE_ARRAY
                                  : !read_value(content, stat->type, stored, &value))) {
        return false;
    }
    options_open(list, stat);
    if (!stat->type.list) {
        options_push(list, stat_hold(stat, value));
        return true;
    }
    bool whole = true;
    for (int i = 0; i < stored->count; i++) {
        if (read_value(content, stat->type, &stored->items[i], &value)) {
            options_push(list, value);
        } else {
            whole = false;
        }
    }
    return whole;
}

/* Whether another member has the option's full name. `stat` may be NULL. */
static bool is_given_in_full(const node *options, const node *member, const stat_rule *stat) {
    const node *in_full = stat ? node_get(options, stat->entry.full_name) : NULL;
    return in_full && in_full != member;
}

static option_list list_options(faro_game *game, const heading *read, faro_report *report) {
    option_list list = options_draft(game);
    for (int i = 0; read->options && i < read->options->count; i++) {
        const node *stored = &read->options->items[i];
        const stat_rule *stat = read_option_stat(game->content, stored->key);
        if (is_given_in_full(read->options, stored, stat)) {
            report_warning(report, stored->key_where,
                           "the option \"%s\" is skipped: it is also given as \"%s\"", stored->key,
                           stat->entry.full_name);
        } else if (!add_stored_option(game->content, stored, &list)) {
            report_warning(report, stored->key_where,
                           "the option \"%s\" is skipped, or some of its items: the game no longer "
                           "takes what is stored",
                           stored->key);
        }
    }
    return list;
}

faro_status start_from_heading(faro_game *game, const heading *read, faro_report *report) {
    option_list list = list_options(game, read, report);
    return game_start_with(game, read->scenario, read->seed, &list, read->identity);
}

void keep_options_of_heading(faro_game *game, const heading *read) {
    option_list list = list_options(game, read, NULL);
    list.size = list.size <= list.capacity ? list.size : list.newest;
    options_keep(game, &list, read->identity);
}
