/* The checks "zones" and "stats": what the state keeps twice must agree. */
#include <string.h>

#include "core/abilities.h"
#include "core/recompute.h"
#include "sim/checker.h"

enum { MAX_STEPS = 32 };

void census_begin(faro_checker *checker) {
    memset(checker->census, 0,
           ((size_t)checker->content->limits.entities + 1) * sizeof *checker->census);
    checker->last_serial = 0;
}

static bool is_misplaced(faro_checker *checker, faro_entity handle, const char *how) {
    char name[NAME_SIZE];
    return violate(checker, FARO_CHECK_ZONES, "%s %s", entity_text(checker->game, handle, name),
                   how);
}

static bool find_with_attachments(faro_checker *checker, faro_entity handle) {
    const faro_game *game = checker->game;
    if (!faro_entity_exists(game, handle)) {
        return is_misplaced(checker, handle, "is gone, but still lies somewhere");
    }
    census_line *line = &checker->census[entity_index(entity_at(game, handle))];
    if (line->is_found) {
        return is_misplaced(checker, handle, "is in two places");
    }
    line->is_found = true;
    for (faro_entity each = faro_entity_first_attachment(game, handle); each;
         each = faro_entity_next(game, each)) {
        if (!find_with_attachments(checker, each)) {
            return false;
        }
        if (faro_entity_owner(game, each) != handle || faro_entity_zone(game, each)) {
            return is_misplaced(checker, each,
                                "hangs on one entity, but says that it is elsewhere");
        }
    }
    return true;
}

static bool search_zone(faro_checker *checker, faro_zone where) {
    const faro_game *game = checker->game;
    int count = 0;
    for (faro_entity each = faro_zone_first(game, where); each;
         each = faro_entity_next(game, each), count++) {
        if (!find_with_attachments(checker, each)) {
            return false;
        }
        if (faro_entity_zone(game, each) != where) {
            return is_misplaced(checker, each, "lies in one zone, but says that it is in another");
        }
        if (!(game->content->places[where].holds & kind_bit(entity_at(game, each)->kind))) {
            return is_misplaced(checker, each, "lies in a zone that does not hold its kind");
        }
    }
    for (int slot = 0; faro_zone_slot(game, where, slot); slot++) {
        if (!find_with_attachments(checker, faro_zone_slot(game, where, slot))) {
            return false;
        }
    }
    return count == faro_zone_count(game, where) ||
           violate(checker, FARO_CHECK_ZONES, "the zone \"%s\" holds %d, but counts %d",
                   faro_name(game->content, FARO_ZONE, faro_zone_id(game, where)), count,
                   faro_zone_count(game, where));
}

/* A handle is read when it goes stale, and again when its record is taken by another. */
static bool count_record(faro_checker *checker, int index) {
    const faro_game *game = checker->game;
    census_line *line = &checker->census[index];
    const entity *record = &game->entities[index];
    faro_entity present = entity_exists(record) ? record->handle : 0;
    if (present && !line->is_found) {
        return is_misplaced(checker, present, "is in no zone, and hangs on nothing");
    }
    if (present == line->present) {
        return true;
    }
    uint32_t serial = faro_entity_serial(present);
    if (present &&
        (serial <= checker->last_serial || faro_game_find_serial(game, serial) != present)) {
        return is_misplaced(checker, present, "has a serial number that was given before");
    }
    line->gone = line->present ? line->present : line->gone;
    line->present = present;
    return !line->gone || reads_as_nothing(game, line->gone) ||
           is_misplaced(checker, line->gone, "is gone, but can still be read");
}

bool check_zones(faro_checker *checker) {
    const faro_game *game = checker->game;
    for (int index = 1; index < game->state.entity_top; index++) {
        checker->census[index].is_found = false;
    }
    bool holds = find_with_attachments(checker, faro_game_entity(game));
    for (int seat = 0; holds && seat < faro_game_seat_count(game); seat++) {
        holds = find_with_attachments(checker, faro_game_player(game, seat));
    }
    for (faro_zone where = 1; holds && where < game->content->place_count; where++) {
        holds = search_zone(checker, where);
    }
    for (int index = 1; holds && index < game->state.entity_top; index++) {
        holds = count_record(checker, index);
    }
    checker->last_serial = game->state.serial;
    checker->cases[FARO_CHECK_ZONES]++;
    return holds;
}

/* ---- Stats ---- */

/* Makes `fresh` the game with every ability put into play anew, and no short cut open. */
static void rebuild(faro_game *fresh, const faro_game *game) {
    faro_game_fork(fresh, game);
    for (int index = 1; index < game->state.entity_top; index++) {
        abilities_remove(fresh, &fresh->entities[index]);
    }
    for (int index = 1; index < game->state.entity_top; index++) {
        entity *each = &fresh->entities[index];
        if (entity_exists(each) && !entity_is_attached(each)) {
            abilities_update(fresh, each, false);
        }
    }
    for (int index = 1; index < game->state.entity_top; index++) {
        fresh->entities[index].arrival = game->entities[index].arrival;
    }
    fresh->state.suppression = true;
}

static faro_value last_signalled(const faro_game *game, const entity *of, const stat_rule *stat) {
    for (uint32_t i = 0; i < game->state.ledger_count; i++) {
        const ledger_line *line = &game->ledger[i];
        if (line->entity == entity_index(of) && line->stat == (uint32_t)stat->entry.id) {
            return line->value;
        }
    }
    return entity_base(game, of, stat);
}

static bool stat_differs(faro_checker *checker, const entity *of, const stat_rule *stat,
                         const char *source, faro_value other) {
    const faro_game *game = checker->game;
    faro_type type = public_type(stat->type);
    char texts[3][NAME_SIZE];
    faro_value value = faro_entity_stat(game, of->handle, stat->entry.id);
    return violate(checker, FARO_CHECK_STATS, "the stat \"%s\" of %s is %s, but %s %s",
                   stat->entry.name, entity_text(game, of->handle, texts[0]),
                   faro_value_format(game, type, value, texts[1], NAME_SIZE), source,
                   faro_value_format(game, type, other, texts[2], NAME_SIZE));
}

static bool check_stat(faro_checker *checker, const entity *of, const stat_rule *stat) {
    const faro_game *game = checker->game;
    faro_value value = faro_entity_stat(game, of->handle, stat->entry.id);
    checker->cases[FARO_CHECK_STATS]++;
    if (stat->channel) {
        faro_stat_step steps[MAX_STEPS];
        int count =
            faro_entity_explain(checker->scratch, of->handle, stat->entry.id, steps, MAX_STEPS);
        faro_value fresh = faro_entity_stat(checker->scratch, of->handle, stat->entry.id);
        if (fresh != value) {
            return stat_differs(checker, of, stat, "worked out afresh it is", fresh);
        }
        if (count > 1 && count <= MAX_STEPS && steps[count - 1].after != value) {
            return stat_differs(checker, of, stat, "its steps end at", steps[count - 1].after);
        }
    }
    if (stat->watched && last_signalled(game, of, stat) != value) {
        return stat_differs(checker, of, stat, "it was last signalled as",
                            last_signalled(game, of, stat));
    }
    if (!stat->bar_maximum) {
        return true;
    }
    faro_value most = faro_entity_stat(game, of->handle, stat->bar_maximum->entry.id);
    return entity_base(game, of, stat) <= stat_hold(stat, most) ||
           stat_differs(checker, of, stat, "its maximum is", most);
}

static bool check_stats_of(faro_checker *checker, const entity *of) {
    char name[NAME_SIZE];
    if (of->live != checker->scratch->entities[entity_index(of)].live) {
        return violate(checker, FARO_CHECK_STATS,
                       "the abilities of %s that are in play are not those that work where it is",
                       entity_text(checker->game, of->handle, name));
    }
    const definition *source = entity_definition(checker->game, of);
    for (int slot = 1; slot < source->slot_count; slot++) {
        const stat_rule *stat = definition_stat(checker->content, source, slot);
        bool is_derived = stat->channel || stat->watched || stat->bar_maximum;
        if (is_derived && !stat->type.list && !check_stat(checker, of, stat)) {
            return false;
        }
    }
    return true;
}

bool check_stats(faro_checker *checker) {
    const faro_game *game = checker->game;
    /* An effect that is held up, or that ended the game, has not settled. */
    if (game->state.choice || game->state.over) {
        return true;
    }
    rebuild(checker->scratch, game);
    for (int index = 1; index < game->state.entity_top; index++) {
        const entity *each = &game->entities[index];
        if (entity_exists(each) && !check_stats_of(checker, each)) {
            return false;
        }
    }
    return true;
}
