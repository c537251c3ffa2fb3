/* The small files of a player: the profile, settings and hints, the list of mods, and decks. */
#include <stdlib.h>
#include <string.h>

#include "base/portable.h"
#include "faro/mods.h"
#include "faro/profile.h"
#include "faro/record.h"
#include "faro/show.h"
#include "fuzz/oracles.h"
#include "fuzz/target.h"
#include "fuzz/workbench.h"

static void require_left_alone(const char *path, text input) {
    text now = text_of_file(path);
    require(text_equal(now, input), "a file that is refused has been changed");
    free(now.bytes);
}

static void read_items(const faro_profile_item *item) {
    for (; item; item = item->next) {
        require_utf8("a name", item->name);
        require_utf8("a title", item->title);
        read_items(item->attachments);
    }
}

static void read_entries(const faro_profile_entry *entry) {
    for (; entry; entry = entry->next) {
        require_utf8("a name", entry->name);
        require_utf8("a title", entry->title);
        require(entry->is_list || (entry->items && !entry->items->next),
                "\"%s\" is no list, and has not exactly one item", entry->name);
        read_items(entry->items);
    }
}

static faro_profile *open_profile(void) {
    faro_report *report = workbench_report();
    faro_profile *profile =
        faro_profile_open(workbench_content(CAREER), workbench_path("player"), report);
    if (!judge_report(report, profile != NULL)) {
        return NULL;
    }
    read_entries(faro_profile_variables(profile));
    for (const faro_past_game *past = faro_profile_history(profile); past; past = past->next) {
        require_message("an outcome", faro_outcome_name(past->outcome));
        read_items(past->scenario);
        read_entries(past->options);
        read_entries(past->metrics);
        read_entries(past->details);
    }
    for (const faro_statistics *each = faro_profile_statistics(profile); each; each = each->next) {
        read_entries(each->of);
    }
    return profile;
}

static void play_with(faro_profile *profile, uint64_t seed, bool abandoned) {
    faro_game *game = create_game(workbench_content(CAREER));
    faro_rng rng = faro_rng_stream(seed, "profile");
    faro_start_options start = {.seed = seed, .identity = 1 + seed % 4};
    require(faro_profile_start(profile, game, &start) == FARO_OK,
            "no game starts with the profile: %s", faro_game_error(game));
    play_on(game, 3, &rng);
    faro_report *report = workbench_report();
    const faro_profile_merge_options options = {.date = 1, .abandoned = abandoned};
    require(judge_report(report, faro_profile_merge(profile, game, &options, report) == FARO_OK),
            "the profile takes no game");
    faro_game_destroy(game);
}

static bool run_profile(text input) {
    const char *path = workbench_write("player/profile.json", input);
    faro_profile *profile = open_profile();
    if (!profile) {
        require_left_alone(path, input);
        return false;
    }
    play_with(profile, input.size, input.size % 2);
    faro_profile_destroy(profile);
    profile = open_profile();
    require(profile, "a merge writes a profile that is refused");
    faro_profile_destroy(profile);
    return true;
}

static void gather_profiles(material *found) {
    text_list_add(&found->seeds, text_of_file(OLD_FORMATS "/version_1/profile.json"));
    (void)workbench_empty_folder("player");
    faro_profile *profile = open_profile();
    for (uint64_t seed = 0; seed < 3; seed++) {
        play_with(profile, seed, seed != 1);
        text_list_add(&found->seeds, text_of_file(faro_profile_path(profile)));
    }
    faro_profile_destroy(profile);
    for (size_t i = 0; i < found->seeds.count; i++) {
        text_replace(&found->seeds.items[i], "\"checksum\"", "\"x\"");
    }
}

const fuzz_target profile_target = {"profile", run_profile, gather_profiles, true, 1 << 14};

/* ---- Settings and hints ---- */

static bool use_settings(bool writes) {
    char word[8] = "";
    faro_setting settings[] = {
        {"speed", FARO_TYPE_NUMBER, FARO_ONE, FARO_ONE, 4 * FARO_ONE},
        {"hints", FARO_TYPE_BOOLEAN},
        {"language", FARO_TYPE_WORD, .text = word, .text_size = sizeof word}};
    const faro_content *content = workbench_content(CARAVAN_WITH_FERRY);
    const char *folder = workbench_path("player");
    faro_report *report = workbench_report();
    faro_status status =
        writes ? faro_settings_write(content, folder, settings, COUNT_OF(settings), report)
               : faro_settings_read(content, folder, settings, COUNT_OF(settings), report);
    require(settings[0].value >= settings[0].minimum && settings[0].value <= settings[0].maximum,
            "a setting is out of its range");
    require_utf8("a setting", word);
    return judge_report(report, status == FARO_OK);
}

static bool take_hint(void) {
    faro_report *report = workbench_report();
    const faro_content *content = workbench_content(CARAVAN_WITH_FERRY);
    bool is_new = faro_hint_take(content, workbench_path("player"), 1, report);
    return judge_report(report, faro_report_error_count(report) == 0) && is_new;
}

static bool run_settings(text input) {
    if (strstr(input.bytes, "faro-hints")) {
        (void)workbench_write("player/hints.json", input);
        bool is_new = take_hint();
        require(!is_new || !take_hint(), "a hint is new twice");
        return is_new;
    }
    const char *path = workbench_write("player/settings.json", input);
    bool accepted = use_settings(false);
    if (use_settings(true)) {
        require(use_settings(false), "the settings that were written are refused");
    } else {
        require(!accepted, "the settings are read, but cannot be written");
        require_left_alone(path, input);
    }
    return accepted;
}

static void gather_settings(material *found) {
    text_list_add(&found->seeds, text_of_file(OLD_FORMATS "/version_1/settings.json"));
    (void)workbench_empty_folder("player");
    require(use_settings(true) && take_hint(), "cannot write a seed");
    text_list_add(&found->seeds, text_of_file(workbench_path("player/settings.json")));
    text_list_add(&found->seeds, text_of_file(workbench_path("player/hints.json")));
}

const fuzz_target settings_target = {"settings", run_settings, gather_settings, true, 1 << 12};

/* ---- The list of mods ---- */

static faro_mods *open_mods(bool *is_sound) {
    const faro_mods_options options = {.load = {.game = OLD_FORMATS "/caravan",
                                                .external = workbench_path("external"),
                                                .host = workbench_host()},
                                       .folder = workbench_path("player")};
    faro_report *report = workbench_report();
    faro_mods *mods = faro_mods_open(&options, report);
    require(mods, "a list keeps the game from being found");
    *is_sound = judge_report(report, faro_report_error_count(report) == 0);
    return mods;
}

static bool run_mod_list(text input) {
    text manifest =
        text_of("{\"id\": \"camels\", \"version\": \"1.0.0\", \"requires\": {\"caravan\": \"*\"}}");
    (void)workbench_write("player/mods/camels/pack.json", manifest);
    free(manifest.bytes);
    const char *path = workbench_write("player/mods.json", input);
    bool accepted = false;
    faro_mods *mods = open_mods(&accepted);
    bool on = !faro_mods_find(mods, "camels")->on;
    faro_report *report = workbench_report();
    bool switched = judge_report(report, faro_mods_switch(mods, "camels", on, report) == FARO_OK);
    require(switched == accepted, "a list is read otherwise when it is changed");
    faro_mods_destroy(mods);
    if (!accepted) {
        require_left_alone(path, input);
        return false;
    }
    mods = open_mods(&accepted);
    require(accepted && faro_mods_find(mods, "camels")->on == on, "a switch is not kept");
    faro_mods_destroy(mods);
    return true;
}

static void gather_mod_lists(material *found) {
    text_list_add(&found->seeds, text_of_file(OLD_FORMATS "/version_1/mods.json"));
}

const fuzz_target mod_list_target = {"mod_list", run_mod_list, gather_mod_lists, true, 1 << 12};

/* ---- Stored decks ---- */

/* It writes the deck back. Returns false if the file is refused. */
static bool take_deck(const char *path) {
    const faro_content *content = workbench_content(UPGRADES);
    faro_report *report = workbench_report();
    faro_deck *deck = faro_deck_read(path, report);
    if (!judge_report(report, deck != NULL)) {
        return false;
    }
    faro_game *game = create_game(content);
    (void)faro_game_start(game, faro_find(content, FARO_SCENARIO, "faro:upgrades"), 0);
    report = workbench_report();
    bool accepted = judge_report(report, faro_deck_take(deck, game, report) == FARO_OK);
    require(faro_deck_write(deck, game, path, NULL) == FARO_OK, "the deck cannot be written");
    faro_game_destroy(game);
    faro_deck_destroy(deck);
    return accepted;
}

static bool run_deck(text input) {
    const char *path = workbench_write("deck.json", input);
    bool accepted = take_deck(path);
    require(!accepted || take_deck(path), "the deck that was written is refused");
    return accepted;
}

static void gather_decks(material *found) {
    const faro_content *content = workbench_content(UPGRADES);
    text seed = text_of("{\"tavern:hot_soup\": 1");
    for (faro_id id = 1; id <= faro_count(content, FARO_DEFINITION); id++) {
        text_list_add(&found->words, text_of(faro_full_name(content, FARO_DEFINITION, id)));
        if (faro_definition_kind(content, id) == faro_find(content, FARO_KIND, "card")) {
            text_print(&seed, ", \"%s\": 2", faro_name(content, FARO_DEFINITION, id));
        }
    }
    text_print(&seed, "}\n");
    text_list_add(&found->seeds, text_in_utf16(seed));
    text_list_add(&found->seeds, seed);
}

const fuzz_target deck_target = {"deck", run_deck, gather_decks, true, 1 << 12};
