#include "faro/seat.h"

#include <string.h>

#include "base/c_strings.h"
#include "core/choice.h"
#include "core/evaluation.h"

static bool is_on_offer(const faro_game *game, faro_entity entity_handle, int viewer) {
    if (!game->state.choice || faro_game_seat(game) != viewer) {
        return false;
    }
    choice open = choice_get(game);
    for (int i = 0; open.type == FARO_TYPE_ENTITY && i < open.count; i++) {
        if (open.candidates[i] == entity_handle) {
            return true;
        }
    }
    return false;
}

bool faro_entity_is_shown(const faro_game *game, faro_entity entity_handle, int viewer) {
    return faro_entity_is_seen(game, entity_handle, viewer) ||
           (faro_entity_exists(game, entity_handle) && is_on_offer(game, entity_handle, viewer));
}

bool faro_stat_is_shown(const faro_content *content, faro_id stat, int viewer) {
    static const char *const built_in[] = {"faro:", "battler:", "counters:", "runs:"};
    bool shown = viewer == FARO_REFEREE || !faro_stat_get(content, stat).hidden;
    for (int i = 0; !shown && i < COUNT_OF(built_in); i++) {
        const char *name = faro_full_name(content, FARO_STAT, stat);
        shown = has_prefix(name, built_in[i]);
    }
    return shown;
}

faro_number faro_game_evaluation(faro_game *game, int seat) {
    bool is_seated = seat >= 0 && seat < game->state.seat_count;
    return is_seated ? evaluation_score(game, evaluation_of(game), seat) : 0;
}
