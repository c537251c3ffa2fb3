#include "serve/view.h"

#include "faro/show.h"
#include "record/stored_file.h"
#include "serve/descriptions.h"
#include "serve/hosting.h"
#include "serve/sight.h"

static void write_stats(const request *asked, faro_entity shown, faro_id of) {
    const faro_game *game = asked->hosted->game;
    faro_id stat = 0;
    write_open(asked->reply, "stats", '{');
    for (int i = 0; (stat = faro_definition_stat_at(asked->content, of, i)); i++) {
        faro_value value = faro_entity_stat(game, shown, stat);
        if (value && faro_stat_is_shown(asked->content, stat, asked->viewer)) {
            write_seen(asked->reply, faro_full_name(asked->content, FARO_STAT, stat), game,
                       faro_stat_get(asked->content, stat).type, value, asked->viewer);
        }
    }
    write_close(asked->reply, '}');
}

static bool shows_slot(const request *asked, faro_entity shown) {
    const faro_game *game = asked->hosted->game;
    faro_zone lies_in = faro_entity_zone(game, shown);
    return faro_zone_get(asked->content, faro_zone_id(game, lies_in)).rows &&
           faro_zone_sight(game, lies_in, asked->viewer) == FARO_SEEN;
}

void view_write_entity(request *asked, const char *key, faro_entity shown, bool with_texts,
                       faro_entity target, const told_intent *told) {
    const faro_content *content = asked->content;
    const faro_game *game = asked->hosted->game;
    json_writer *reply = asked->reply;
    faro_id of = faro_entity_definition(game, shown);
    write_open(reply, key, '{');
    write_serial(reply, "serial", shown);
    write_full_name(reply, "definition", content, FARO_DEFINITION, of);
    write_full_name(reply, "kind", content, FARO_KIND, faro_definition_kind(content, of));
    write_whole(reply, "level", faro_entity_level(game, shown));
    if (shows_slot(asked, shown)) {
        write_whole(reply, "slot", faro_entity_position(game, shown));
    }
    write_stats(asked, shown, of);
    if (with_texts) {
        descriptions_write_entity(asked, shown, target, told);
    }
    write_open(reply, "attachments", '[');
    faro_entity each = faro_entity_first_attachment(game, shown);
    for (; each; each = faro_entity_next(game, each)) {
        if (asked->viewer == FARO_REFEREE ||
            !faro_definition_is_hidden(content, faro_entity_definition(game, each))) {
            view_write_entity(asked, NULL, each, with_texts, 0, NULL);
        }
    }
    write_close(reply, ']');
    write_close(reply, '}');
}

static void write_entities(request *asked, const faro_entity *entities, int count,
                           bool with_texts) {
    const told_intent *next = with_texts ? descriptions_tell_intents(asked, entities, count) : NULL;
    for (int i = 0; i < count; i++) {
        const told_intent *own = next && next->creature == entities[i] ? next++ : NULL;
        view_write_entity(asked, NULL, entities[i], with_texts, 0, own);
    }
}

static bool write_zone(request *asked, faro_zone shown, bool with_texts) {
    static const char *const sights[] = {
        [FARO_UNSEEN] = "unseen", [FARO_SEEN_UNORDERED] = "unordered", [FARO_SEEN] = "seen"};
    const faro_game *game = asked->hosted->game;
    json_writer *reply = asked->reply;
    faro_sight sight = faro_zone_sight(game, shown, asked->viewer);
    int count = faro_zone_count(game, shown);
    faro_entity *entities = request_allocate(asked, (size_t)count * sizeof *entities);
    if (!entities) {
        return false;
    }
    (void)faro_zone_view(game, shown, asked->viewer, entities, count);
    write_open(reply, NULL, '{');
    write_zone_members(reply, game, shown);
    write_whole(reply, "count", count);
    write_string(reply, "sight", sights[sight]);
    write_open(reply, "entities", '[');
    if (sight != FARO_UNSEEN) {
        write_entities(asked, entities, count, with_texts);
    }
    write_close(reply, ']');
    if (faro_zone_slot(game, shown, 0)) {
        write_open(reply, "slots", '[');
        for (int i = 0; faro_zone_slot(game, shown, i); i++) {
            write_serial(reply, NULL, faro_zone_slot(game, shown, i));
        }
        write_close(reply, ']');
    }
    write_close(reply, '}');
    return true;
}

static void write_zones(request *asked, bool with_texts) {
    const faro_game *game = asked->hosted->game;
    write_open(asked->reply, "zones", '[');
    for (faro_id id = 1; id <= faro_count(asked->content, FARO_ZONE); id++) {
        faro_zone_info info = faro_zone_get(asked->content, id);
        int seats = info.shared ? 1 : faro_game_seat_count(game);
        seats = info.hidden && asked->viewer != FARO_REFEREE ? 0 : seats;
        for (int seat = 0; seat < seats; seat++) {
            (void)write_zone(asked, faro_zone_of(game, id, seat), with_texts);
        }
    }
    write_close(asked->reply, ']');
}

static void write_metrics(const request *asked) {
    const faro_game *game = asked->hosted->game;
    faro_id played = faro_game_scenario(game);
    write_open(asked->reply, "metrics", '{');
    for (int i = 0; i < faro_metric_count(asked->content, played); i++) {
        write_number(asked->reply, faro_metric_name(asked->content, played, i),
                     faro_game_metric(game, i));
    }
    write_close(asked->reply, '}');
}

bool view_write(request *asked, bool with_texts) {
    const faro_game *game = asked->hosted->game;
    json_writer *reply = asked->reply;
    write_open(reply, "view", '{');
    write_seat(reply, "seat", asked->viewer);
    write_full_name(reply, "scenario", asked->content, FARO_SCENARIO, faro_game_scenario(game));
    write_whole(reply, "move_count", faro_game_move_count(game));
    if (asked->viewer == FARO_REFEREE) {
        write_unsigned(reply, "seed", faro_game_seed(game));
        write_hash(reply, "hash", faro_game_hash(game));
        write_metrics(asked);
    }
    view_write_entity(asked, "game", faro_game_entity(game), with_texts, 0, NULL);
    write_open(reply, "players", '[');
    for (int seat = 0; seat < faro_game_seat_count(game); seat++) {
        view_write_entity(asked, NULL, faro_game_player(game, seat), with_texts, 0, NULL);
    }
    write_close(reply, ']');
    write_zones(asked, with_texts);
    write_close(reply, '}');
    return !asked->failed;
}

static void write_choice(const request *asked, const faro_decision *decision) {
    const faro_game *game = asked->hosted->game;
    json_writer *reply = asked->reply;
    write_open(reply, "choice", '{');
    if (asked->viewer == FARO_REFEREE || asked->viewer == decision->seat) {
        write_string(reply, "prompt", decision->prompt);
        write_full_name(reply, "purpose", asked->content, FARO_WORD, decision->purpose);
        write_seen(reply, "cause", game, FARO_TYPE_ENTITY, decision->cause, asked->viewer);
        write_type(reply, decision->type);
        write_whole(reply, "minimum", decision->minimum);
        write_whole(reply, "maximum", decision->maximum);
        write_open(reply, "picked", '[');
        for (int i = 0; i < decision->picked_count; i++) {
            write_single(reply, NULL, game, decision->type, decision->picked[i]);
        }
        write_close(reply, ']');
    }
    write_close(reply, '}');
}

void view_write_standing(request *asked) {
    const faro_game *game = asked->hosted->game;
    json_writer *reply = asked->reply;
    faro_result result = faro_game_result(game);
    write_whole(reply, "game", asked->hosted->handle);
    if (result.over) {
        write_null(reply, "decision");
        write_open(reply, "result", '{');
        write_winners(reply, result.winners);
        write_boolean(reply, "faulted", result.faulted);
        write_metrics(asked);
        write_close(reply, '}');
        return;
    }
    faro_decision decision = faro_game_decision(game);
    write_open(reply, "decision", '{');
    write_whole(reply, "seat", decision.seat);
    write_full_name(reply, "scene", asked->content, FARO_SCENE, decision.scene);
    if (decision.is_choice) {
        write_choice(asked, &decision);
    } else {
        write_null(reply, "choice");
    }
    write_close(reply, '}');
    write_null(reply, "result");
}
