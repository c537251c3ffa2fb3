#include "support/game_reading.h"

#include "support/testing.h"

enum { CAPACITY = 8 };

const faro_move *any_move(faro_game *game, faro_rng *rng) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    return count ? &moves[faro_rng_below(rng, (uint64_t)count)] : NULL;
}

static void visit_with_attachments(const faro_game *game, faro_entity entity, entity_visitor *visit,
                                   void *user) {
    visit(game, entity, user);
    for (faro_entity each = faro_entity_first_attachment(game, entity); each;
         each = faro_entity_next(game, each)) {
        visit_with_attachments(game, each, visit, user);
    }
}

static void visit_zone(const faro_game *game, faro_zone zone, entity_visitor *visit, void *user) {
    int count = 0;
    for (faro_entity each = faro_zone_first(game, zone); each;
         each = faro_entity_next(game, each)) {
        assert_int_equal(faro_entity_zone(game, each), zone);
        assert_true(++count <= faro_zone_count(game, zone));
        visit_with_attachments(game, each, visit, user);
    }
    assert_int_equal(count, faro_zone_count(game, zone));
}

void for_each_entity(const faro_game *game, entity_visitor *visit, void *user) {
    const faro_content *content = faro_game_content(game);
    visit_with_attachments(game, faro_game_entity(game), visit, user);
    for (int seat = 0; seat < faro_game_seat_count(game); seat++) {
        visit_with_attachments(game, faro_game_player(game, seat), visit, user);
        for (faro_id zone = 1; zone <= faro_count(content, FARO_ZONE); zone++) {
            if (seat == 0 || !faro_zone_get(content, zone).shared) {
                visit_zone(game, faro_zone_of(game, zone, seat), visit, user);
            }
        }
    }
}

static void read_entity(const faro_game *game, faro_entity entity, void *user) {
    int *seen = user;
    const faro_content *content = faro_game_content(game);
    faro_id definition = faro_entity_definition(game, entity);
    faro_entity target = faro_game_player(game, 0);
    faro_id stat;
    for (int i = 0; (stat = faro_definition_stat_at(content, definition, i)); i++) {
        faro_stat_step steps[CAPACITY];
        char value[32];
        *seen += faro_entity_explain(game, entity, stat, steps, CAPACITY);
        faro_value_format(game, faro_stat_get(content, stat).type,
                          faro_entity_stat(game, entity, stat), value, sizeof value);
    }
    for (faro_id field = 1; field <= faro_count(content, FARO_FIELD); field++) {
        faro_preview previews[CAPACITY];
        *seen += faro_game_preview(game, entity, definition, field, target, previews, CAPACITY);
    }
    faro_text text;
    faro_game_describe(game, entity, target, &text);
    faro_definition_describe(content, definition, &text);
}

int read_everything(const faro_game *game) {
    const faro_content *content = faro_game_content(game);
    int seen = 0;
    for_each_entity(game, read_entity, &seen);
    for (faro_id zone = 1; zone <= faro_count(content, FARO_ZONE); zone++) {
        faro_entity entities[CAPACITY];
        (void)faro_zone_view(game, faro_zone_of(game, zone, 0), 0, entities, CAPACITY);
    }
    for (int i = 0; i < faro_game_event_count(game); i++) {
        faro_event event;
        (void)faro_game_event(game, i, 0, &event);
    }
    for (int i = 0; i < faro_metric_count(content, faro_game_scenario(game)); i++) {
        (void)faro_game_metric(game, i);
    }
    return seen;
}
