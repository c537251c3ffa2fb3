#include "reading.h"

#include <stdio.h>
#include <string.h>

/* The full name is still the game's own when a mod has declared the same bare one. */
faro_id id_of(const faro_content *content, faro_category category, const char *name) {
    char full_name[128];
    (void)snprintf(full_name, sizeof full_name, "angler:%s", name);
    faro_id id = faro_find(content, category, full_name);
    return id != 0 ? id : faro_find(content, category, name);
}

faro_value value_of(const faro_game *game, faro_entity entity, const char *stat) {
    return faro_entity_stat(game, entity, id_of(faro_game_content(game), FARO_STAT, stat));
}

float number_of(const faro_game *game, faro_entity entity, const char *stat) {
    return (float)faro_number_to_double(value_of(game, entity, stat));
}

bool has_word(const faro_game *game, faro_entity entity, const char *stat, const char *word) {
    faro_id held = (faro_id)value_of(game, entity, stat);
    return strcmp(faro_name(faro_game_content(game), FARO_WORD, held), word) == 0;
}

float own_number(const faro_game *game, const char *stat) {
    return number_of(game, faro_game_player(game, 0), stat);
}

bool rod_is(const faro_game *game, const char *word) {
    return has_word(game, faro_game_player(game, 0), "rod", word);
}

faro_entity first_in(const faro_game *game, const char *zone) {
    faro_id id = id_of(faro_game_content(game), FARO_ZONE, zone);
    return faro_zone_first(game, faro_zone_of(game, id, 0));
}
