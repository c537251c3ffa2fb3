#include "seating.h"

#include <string.h>

#include "faro/names.h"

static const char *const person = "human";

static faro_id require_default_scenario(invocation *call) {
    faro_id scenario = faro_default_scenario(call->content);
    if (scenario != 0) {
        return scenario;
    }
    const faro_pack_info *beneath = game_beneath(call->content);
    if (beneath) {
        fail_usage(call, "\"%s\" is a mod; name its game, as in: faro %s %s --mod %s",
                   faro_pack_of_game(call->content)->id, call->command->name, beneath->id,
                   call->game);
        return 0;
    }
    text names = {0};
    for (faro_id id = 1; id <= faro_count(call->content, FARO_SCENARIO); id++) {
        const char *name = faro_name(call->content, FARO_SCENARIO, id);
        if (id != faro_find(call->content, FARO_SCENARIO, FARO_SCENARIO_UPGRADES)) {
            text_separate(&names, ", ");
            text_add(&names, "%s", name);
        }
    }
    const char *game = faro_pack_of_game(call->content)->id;
    if (names.length == 0) {
        fail_usage(call, "the game \"%s\" has no scenario to play", game);
    } else {
        fail_usage(call, "the game \"%s\" has no default scenario; give --scenario one of: %s",
                   game, text_string(&names));
    }
    text_free(&names);
    return 0;
}

/* Returns 0 after a usage error. */
static faro_id choose_scenario(invocation *call) {
    const char *name = argument_value(call, OPTION_SCENARIO);
    return name ? require_name(call, FARO_SCENARIO, name) : require_default_scenario(call);
}

/* A game's own bot knows how to play it. */
static const char *usual_bot(const faro_content *content) {
    return faro_count(content, FARO_BOT) > 0 ? faro_name(content, FARO_BOT, 1) : "eager";
}

bool name_bots(invocation *call, faro_id scenario, const char *names[FARO_MAX_SEATS]) {
    int given = argument_values(call, OPTION_BOT, names, FARO_MAX_SEATS);
    int seats = faro_scenario_seat_count(call->content, scenario);
    if (given > 1 && given != seats) {
        fail_usage(call, "the scenario \"%s\" has %d seat%s, so give --bot once%s, not %d times",
                   faro_name(call->content, FARO_SCENARIO, scenario), seats, plural(seats),
                   seats > 1 ? " for all or once for each" : "", given);
        return false;
    }
    for (int seat = 1; given <= 1 && seat < seats; seat++) {
        names[seat] = names[0];
    }
    return true;
}

static bool choose_names(seating *seats, invocation *call, faro_id scenario, bool people) {
    if (!people || find_argument(call, OPTION_BOT)) {
        return name_bots(call, scenario, seats->names);
    }
    for (int seat = 0; seat < seats->count; seat++) {
        seats->names[seat] = seat == 0 ? person : usual_bot(call->content);
    }
    return true;
}

static bool fill_seat(seating *seats, invocation *call, int seat, bool people) {
    const char *name = seats->names[seat];
    if (people && strcmp(name, person) == 0) {
        return true;
    }
    if (strcmp(name, person) == 0) {
        fail_usage(call, "only bots play in faro %s; to play yourself, use faro play%s",
                   call->command->name,
                   call->command == &record_command ? " with --record FILE" : "");
        return false;
    }
    bool near_person = people && faro_nearest_name(name, &person, 1);
    seats->bots[seat] = faro_bot_create(call->content, name, near_person ? NULL : call->report);
    if (!seats->bots[seat] && near_person) {
        fail_usage(call, "there is no bot \"%s\"; did you mean \"%s\"?", name, person);
    }
    return seats->bots[seat] != NULL;
}

bool seating_fill(seating *seats, invocation *call, faro_id scenario, bool people) {
    *seats = (seating){.count = faro_scenario_seat_count(call->content, scenario)};
    bool seated = choose_names(seats, call, scenario, people);
    for (int seat = 0; seated && seat < seats->count; seat++) {
        seated = fill_seat(seats, call, seat, people);
    }
    return seated;
}

void seating_free(seating *seats) {
    for (int seat = 0; seat < seats->count; seat++) {
        faro_bot_destroy(seats->bots[seat]);
    }
}

exit_status seat_and_run(invocation *call, bool people, seated_command *command) {
    if (!load_content(call, false)) {
        return STATUS_FAILURE;
    }
    faro_id scenario = choose_scenario(call);
    seating seats = {0};
    bool seated =
        scenario != 0 && check_game_options(call) && seating_fill(&seats, call, scenario, people);
    exit_status status = seated ? command(call, scenario, &seats) : STATUS_USAGE;
    seating_free(&seats);
    return status;
}

void seating_reset(const seating *seats, uint64_t seed) {
    for (int seat = 0; seat < seats->count; seat++) {
        if (seats->bots[seat]) {
            faro_bot_reset(seats->bots[seat], seed, seat);
        }
    }
}
