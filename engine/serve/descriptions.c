#include "serve/descriptions.h"

#include <inttypes.h>

#include "base/text_encoding.h"
#include "core/rules.h"
#include "loops/for_each.h"
#include "serve/hosting.h"
#include "serve/sight.h"
#include "serve/view.h"

enum { MOST_PREVIEWS = 64 };

void descriptions_write_text(const request *asked, faro_id definition_id, const faro_text *text) {
    static const char *const types[] = {[FARO_SPAN_NUMBER] = "number",
                                        [FARO_SPAN_RAISED] = "raised",
                                        [FARO_SPAN_LOWERED] = "lowered",
                                        [FARO_SPAN_KEYWORD] = "keyword",
                                        [FARO_SPAN_SEAT] = "seat"};
    json_writer *reply = asked->reply;
    write_string(reply, "title", faro_title(asked->content, FARO_DEFINITION, definition_id));
    write_string(reply, "text", text->text);
    write_open(reply, "spans", '[');
    for (int i = 0; i < text->span_count; i++) {
        const faro_span *each = &text->spans[i];
        write_open(reply, NULL, '{');
        write_string(reply, "type", types[each->type]);
        write_whole(reply, "start", utf8_count(text->text, (size_t)each->start));
        write_whole(reply, "length", utf8_count(text->text + each->start, (size_t)each->length));
        if (each->type == FARO_SPAN_KEYWORD) {
            write_full_name(reply, "definition", asked->content, FARO_DEFINITION, each->definition);
        } else if (each->type == FARO_SPAN_SEAT) {
            write_whole(reply, "seat", each->seat);
        }
        write_close(reply, '}');
    }
    write_close(reply, ']');
    write_string(reply, "art", faro_definition_art(asked->content, definition_id));
}

static void write_previews(request *asked, const faro_preview *previews, int count) {
    static const char *const certainties[] = {
        [FARO_EXACT] = "exact", [FARO_SEARCHED] = "searched", [FARO_UNKNOWN] = "unknown"};
    json_writer *reply = asked->reply;
    count = count < MOST_PREVIEWS ? count : MOST_PREVIEWS;
    write_open(reply, "preview", '[');
    FOR_EACH (const faro_preview, each, previews, count) {
        write_open(reply, NULL, '{');
        write_full_name(reply, "action", asked->content, FARO_ACTION, each->action);
        write_seen(reply, "target", hosting_game_as_known(asked), FARO_TYPE_ENTITY, each->target,
                   asked->viewer);
        write_full_name(reply, "definition", asked->content, FARO_DEFINITION, each->definition);
        write_number(reply, "base", each->base);
        write_number(reply, "low", each->low);
        write_number(reply, "high", each->high);
        write_whole(reply, "times", each->times);
        write_whole(reply, "least_times", each->least_times);
        write_boolean(reply, "cancelled", each->cancelled);
        write_string(reply, "certainty", certainties[each->certainty]);
        write_close(reply, '}');
    }
    write_close(reply, ']');
}

static faro_id intended_move(const faro_game *known, faro_entity creature) {
    faro_id stat = faro_find(faro_game_content(known), FARO_STAT, "battler:intent");
    return stat ? (faro_id)faro_entity_stat(known, creature, stat) : 0;
}

const told_intent *descriptions_tell_intents(request *asked, const faro_entity *entities,
                                             int count) {
    static const told_intent NO_INTENT = {0};
    const faro_game *known = hosting_game_as_known(asked);
    size_t found = 0;
    for (int i = 0; i < count; i++) {
        found += intended_move(known, entities[i]) != 0;
    }
    if (!found) {
        return &NO_INTENT;
    }
    told_intent *told = request_allocate(asked, (found + 1) * sizeof *told);
    faro_entity *creatures = request_allocate(asked, found * sizeof *creatures);
    faro_intent *intents = request_allocate(asked, found * sizeof *intents);
    faro_preview *previews = request_allocate(asked, found * MOST_PREVIEWS * sizeof *previews);
    faro_text *texts = request_allocate(asked, found * sizeof *texts);
    if (asked->failed) {
        return &NO_INTENT;
    }
    size_t next = 0;
    for (int i = 0; i < count; i++) {
        if (intended_move(known, entities[i])) {
            creatures[next] = entities[i];
            intents[next] =
                (faro_intent){entities[i], previews + next * MOST_PREVIEWS, MOST_PREVIEWS};
            told[next] = (told_intent){entities[i], &intents[next], &texts[next]};
            next++;
        }
    }
    faro_battler_intents(known, intents, (int)found);
    faro_battler_describe_intents(known, creatures, texts, (int)found);
    return told;
}

static void write_intent(request *asked, const faro_game *known, const told_intent *told) {
    faro_id intended = intended_move(known, told->creature);
    write_open(asked->reply, "intent", '{');
    write_full_name(asked->reply, "definition", asked->content, FARO_DEFINITION, intended);
    descriptions_write_text(asked, intended, told->text);
    write_previews(asked, told->steps->previews, told->steps->count);
    write_close(asked->reply, '}');
}

void descriptions_write_entity(request *asked, faro_entity shown, faro_entity target,
                               const told_intent *told) {
    const faro_game *known = hosting_game_as_known(asked);
    faro_text text;
    faro_game_describe(known, shown, target, &text);
    descriptions_write_text(asked, faro_entity_definition(known, shown), &text);
    told = told ? told : descriptions_tell_intents(asked, &shown, 1);
    if (told->creature) {
        write_intent(asked, known, told);
    }
}

/* One that is hidden gets the same answer as one that does not exist. */
static bool read_entity(request *asked, const char *name, faro_entity *found) {
    const faro_game *game = asked->hosted->game;
    int64_t serial = 0;
    if (!request_whole(asked, name, 1, INT32_MAX, &serial)) {
        return false;
    }
    *found = serial ? faro_game_find_serial(game, (uint32_t)serial) : 0;
    return !serial || faro_entity_is_shown(game, *found, asked->viewer) ||
           request_fail(asked, FAILURE_BAD_FIELD, "no entity in sight has the serial %" PRId64,
                        serial);
}

static bool describe(request *asked) {
    faro_entity shown = 0;
    faro_entity target = 0;
    faro_id script_field = 0;
    if (!read_entity(asked, "entity", &shown) || !read_entity(asked, "target", &target) ||
        !request_name(asked, "preview", FARO_FIELD, &script_field)) {
        return false;
    }
    if (script_field && field_at(asked->content, script_field)->form != FIELD_SCRIPT) {
        return request_fail(asked, FAILURE_BAD_FIELD,
                            "the field \"%s\" holds no actions to preview",
                            faro_full_name(asked->content, FARO_FIELD, script_field));
    }
    view_write_entity(asked, "entity", shown, true, target, NULL);
    if (script_field) {
        const faro_game *known = hosting_game_as_known(asked);
        faro_preview previews[MOST_PREVIEWS];
        write_previews(asked, previews,
                       faro_game_preview(known, shown, faro_entity_definition(known, shown),
                                         script_field, target, previews, MOST_PREVIEWS));
    }
    return true;
}

const request_op describe_operation = {
    .name = "describe",
    .fields = FIELDS(GAME_FIELD, SEAT_FIELD, {"entity", TAKES(NUMBER), FIELD_REQUIRED},
                     {"target", TAKES(NUMBER), 0}, {"preview", TAKES(STRING), 0}),
    .answer = describe,
};
