/* faro profile */
#include "faro/profile.h"

#include <inttypes.h>
#include <string.h>

#include "faro/names.h"
#include "host.h"
#include "profile_json.h"

enum { USUAL_GAMES = 10, GROUP_COLUMN = 30, VALUE_COLUMN = 28 };

static void add_item(text *words, const faro_profile_item *item) {
    text_add(words, "%s", item->title);
    if (item->level > 1) {
        text_add(words, item->level == 2 ? "+" : "+%d", item->level - 1);
    }
    for (const faro_profile_item *each = item->attachments; each; each = each->next) {
        text_add(words, "%s", each == item->attachments ? " (" : ", ");
        add_item(words, each);
        text_add(words, "%s", each->next ? "" : ")");
    }
}

static bool reads_as(const faro_profile_item *item, const text *words) {
    text own = {0};
    add_item(&own, item);
    bool same = strcmp(text_string(&own), text_string(words)) == 0;
    text_free(&own);
    return same;
}

/* Definitions that read alike are given once, with their number. */
static void add_value(text *words, const faro_profile_entry *entry) {
    text_add(words, "%s", entry->items ? "" : "none");
    for (const faro_profile_item *item = entry->items; item; item = item->next) {
        text own = {0};
        add_item(&own, item);
        int count = 0;
        bool passed = false;
        bool is_first = true;
        for (const faro_profile_item *other = entry->items;
             other && is_first && item->type == FARO_TYPE_DEFINITION; other = other->next) {
            passed |= other == item;
            count += reads_as(other, &own);
            is_first = passed || count == 0;
        }
        if (is_first) {
            text_add(words, "%s%s", item == entry->items ? "" : ", ", text_string(&own));
        }
        if (is_first && count > 1) {
            text_add(words, " x%d", count);
        }
        text_free(&own);
    }
}

static void add_line(text *page, int indent, const char *label, const char *words) {
    text_add(page, "%*s%s ", indent, "", label);
    text_pad(page, VALUE_COLUMN);
    text_add_wrapped(page, words, host_columns() - 1);
    text_add(page, "\n");
}

static void add_entry(text *page, int indent, const faro_profile_entry *entry) {
    text words = {0};
    add_value(&words, entry);
    add_line(page, indent, entry->title, text_string(&words));
    text_free(&words);
}

/* An option that every game had the same value of tells nothing new. */
static void add_statistics(text *page, const faro_statistics *all) {
    text_add(page, "\n%-*s  games   wins  streak   best\n", GROUP_COLUMN, "Statistics");
    for (const faro_statistics *group = all; group; group = group->next) {
        if (group->of && group->games == all->games) {
            continue;
        }
        text_add(page, "  %s", group->of ? group->of->title : "All games");
        if (group->of) {
            text_add(page, ": ");
            add_value(page, group->of);
        }
        text_pad(page, GROUP_COLUMN);
        text_add(page, " %6" PRId64 " %6" PRId64 "  %6" PRId64 " %6" PRId64 "\n", group->games,
                 group->wins, group->streak, group->best_streak);
    }
}

static void add_achievements(text *page, const faro_content *content, const faro_profile *profile) {
    text lines = {0};
    int total = 0;
    int achieved = 0;
    for (faro_id id = next_achievement(content, 0); id; id = next_achievement(content, id)) {
        bool has = faro_profile_achieved(profile, id);
        faro_text about = {.text = "A secret."};
        bool shown = has || !is_secret(content, id);
        if (shown) {
            faro_definition_describe(content, id, &about);
        }
        text_add(&lines, "  [%c] ", has ? 'x' : ' ');
        add_line(&lines, 0, shown ? faro_title(content, FARO_DEFINITION, id) : "?", about.text);
        total++;
        achieved += has;
    }
    if (total > 0) {
        text_add(page, "\nAchievements: %d of %d\n%s", achieved, total, text_string(&lines));
    }
    text_free(&lines);
}

static void add_variables(text *page, const faro_profile *profile) {
    const char *heading = "\nVariables\n";
    for (const faro_profile_entry *each = faro_profile_variables(profile); each;
         each = each->next) {
        if (strcmp(each->name, FARO_STAT_ACHIEVEMENTS) != 0) {
            text_add(page, "%s", heading);
            add_entry(page, 2, each);
            heading = "";
        }
    }
}

static bool is_usual(const faro_content *content, const faro_profile_entry *entry) {
    if (entry->is_list || !entry->stat) {
        return !entry->items;
    }
    return entry->items->value == faro_option_get(content, entry->stat).usual;
}

/* `content` is NULL to leave none out. */
static void add_summary(text *page, const char *label, const faro_profile_entry *entries,
                        const faro_content *content) {
    text words = {0};
    for (const faro_profile_entry *each = entries; each; each = each->next) {
        if (!content || !is_usual(content, each)) {
            text_separate(&words, "; ");
            text_add(&words, "%s: ", each->title);
            add_value(&words, each);
        }
    }
    if (words.length > 0) {
        add_line(page, 4, label, text_string(&words));
    }
    text_free(&words);
}

static void add_game(text *page, const faro_content *content, const faro_past_game *game) {
    char code[FARO_SEED_TEXT_SIZE];
    text_add(page, "  ");
    if (game->date > 0) {
        char date[HOST_DATE_SIZE];
        text_add(page, "%s  ", host_format_date(game->date, true, date));
    }
    text_add(page, "%s, %s, seed %s\n", game->scenario->title, faro_outcome_name(game->outcome),
             faro_seed_format(game->seed, code));
    add_summary(page, "Options", game->options, content);
    add_summary(page, "Metrics", game->metrics, NULL);
    for (const faro_profile_entry *each = game->details; each; each = each->next) {
        add_entry(page, 4, each);
    }
}

static void print_profile(const faro_content *content, const faro_profile *profile, int64_t most) {
    text page = {0};
    text_add(&page, "%s: %s\n", faro_pack_of_game(content)->title, faro_profile_path(profile));
    const faro_past_game *game = faro_profile_history(profile);
    if (faro_profile_statistics(profile)->games > 0) {
        add_statistics(&page, faro_profile_statistics(profile));
    } else {
        text_add(&page, "\nNo game has been finished yet.\n");
    }
    add_achievements(&page, content, profile);
    add_variables(&page, profile);
    text_add(&page, "%s", game ? "\nHistory, newest first\n" : "");
    for (; game && most > 0; game = game->next, most--) {
        add_game(&page, content, game);
    }
    text_add(&page, "%s", game ? "  There are earlier games: --last N shows more.\n" : "");
    print_and_free(&page);
}

static exit_status run_profile(invocation *call) {
    faro_profile *profile =
        load_content(call, false) ? faro_profile_open(call->content, NULL, call->report) : NULL;
    if (!profile) {
        return STATUS_FAILURE;
    }
    const argument *last = find_argument(call, OPTION_LAST);
    flush_report(call);
    if (call->wants_json) {
        json_add_profile(&call->json, call->content, profile, last ? last->number : INT64_MAX);
    } else {
        print_profile(call->content, profile, last ? last->number : USUAL_GAMES);
    }
    faro_profile_destroy(profile);
    return STATUS_SUCCESS;
}

const command_info profile_command = {
    .name = "profile",
    .summary = "Show your statistics, achievements and past games",
    .description =
        "Prints the profile that playing a game has left in your data folder. It changes nothing.",
    .example = "faro profile beacon --last 3",
    .optional = OPTIONS(OPTION_LAST, OPTION_NO_MODS, OPTION_JSON),
    .run = run_profile,
};
