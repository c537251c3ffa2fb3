#include "profile_json.h"

#include <string.h>

#include "faro/names.h"

faro_id next_achievement(const faro_content *content, faro_id after) {
    faro_id kind = faro_find(content, FARO_KIND, FARO_KIND_ACHIEVEMENT);
    for (faro_id id = after + 1; id <= faro_count(content, FARO_DEFINITION); id++) {
        if (faro_definition_kind(content, id) == kind) {
            return id;
        }
    }
    return 0;
}

bool is_secret(const faro_content *content, faro_id achievement) {
    return faro_definition_stat(content, achievement,
                                faro_find(content, FARO_STAT, FARO_STAT_SECRET));
}

static void add_items(text *json, const char *key, const faro_profile_item *items);

static void add_item(text *json, const char *key, const faro_profile_item *item) {
    if (item->type == FARO_TYPE_NUMBER || item->type == FARO_TYPE_BOOLEAN) {
        json_add_literal(json, key, item->name);
    } else if (item->type == FARO_TYPE_NONE && strcmp(item->name, "none") == 0) {
        json_add_literal(json, key, "null");
    } else if (item->level == 0) {
        json_add_string(json, key, item->name);
    } else {
        json_open(json, key, '{');
        json_add_string(json, "id", item->name);
        json_add_whole(json, "level", item->level);
        add_items(json, "attachments", item->attachments);
        json_close(json, '}');
    }
}

static void add_items(text *json, const char *key, const faro_profile_item *items) {
    json_open(json, key, '[');
    for (; items; items = items->next) {
        add_item(json, NULL, items);
    }
    json_close(json, ']');
}

static void add_value(text *json, const char *key, const faro_profile_entry *entry) {
    (entry->is_list ? add_items : add_item)(json, key, entry->items);
}

static void add_entries(text *json, const char *key, const faro_profile_entry *entries) {
    json_open(json, key, '{');
    for (; entries; entries = entries->next) {
        add_value(json, entries->name, entries);
    }
    json_close(json, '}');
}

static void add_group(text *json, const faro_statistics *group) {
    json_open(json, NULL, '{');
    if (group->of) {
        json_add_string(json, "by", group->of->name);
        add_value(json, "value", group->of);
    }
    json_add_whole(json, "games", group->games);
    json_add_whole(json, "wins", group->wins);
    json_add_whole(json, "losses", group->losses);
    json_add_whole(json, "ties", group->ties);
    json_add_whole(json, "abandoned", group->abandoned);
    json_add_whole(json, "streak", group->streak);
    json_add_whole(json, "best_streak", group->best_streak);
    json_close(json, '}');
}

static void add_game(text *json, const faro_past_game *game) {
    json_open(json, NULL, '{');
    json_add_whole(json, "date", game->date);
    json_add_string(json, "scenario", game->scenario->name);
    json_add_seed(json, "seed", game->seed);
    json_add_string(json, "outcome", faro_outcome_name(game->outcome));
    add_entries(json, "options", game->options);
    add_entries(json, "metrics", game->metrics);
    add_entries(json, "details", game->details);
    json_close(json, '}');
}

void json_add_profile(text *json, const faro_content *content, const faro_profile *profile,
                      int64_t most) {
    json_add_string(json, "file", faro_profile_path(profile));
    json_open(json, "statistics", '[');
    for (const faro_statistics *each = faro_profile_statistics(profile); each; each = each->next) {
        add_group(json, each);
    }
    json_close(json, ']');
    json_open(json, "achievements", '[');
    for (faro_id id = next_achievement(content, 0); id; id = next_achievement(content, id)) {
        json_open(json, NULL, '{');
        json_add_string(json, "id", faro_full_name(content, FARO_DEFINITION, id));
        json_add_boolean(json, "achieved", faro_profile_achieved(profile, id));
        json_add_boolean(json, "secret", is_secret(content, id));
        json_close(json, '}');
    }
    json_close(json, ']');
    add_entries(json, "variables", faro_profile_variables(profile));
    json_open(json, "history", '[');
    for (const faro_past_game *game = faro_profile_history(profile); game && most-- > 0;
         game = game->next) {
        add_game(json, game);
    }
    json_close(json, ']');
}
