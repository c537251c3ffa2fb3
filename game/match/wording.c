#include "match/wording.h"

#include "faro/names.h"
#include "faro/show.h"
#include "faro/tr.h"
#include "terminal/utf8.h"

#include <stdio.h>
#include <string.h>

#include "for_each.h"
#include "seat_mention.h"

enum { MOST_ITEMS = 6 };

static void append(char *text, size_t size, const char *words) {
    size_t used = strlen(text);
    size_t length = 0;
    while (words[length] != '\0' && used + length + 1 < size) {
        length++;
    }
    while (length > 0 && utf8_is_continuation(words[length])) {
        length--;
    }
    memcpy(text + used, words, length);
    text[used + length] = '\0';
}

void words_append(char *text, size_t size, const char *separator, const char *words) {
    append(text, size, text[0] == '\0' ? "" : separator);
    append(text, size, words);
}

const char *seat_name(const match *played, int seat) {
    static const char *const bots[FARO_MAX_SEATS] = {
        TR_NOOP("Bot 1"), TR_NOOP("Bot 2"), TR_NOOP("Bot 3"), TR_NOOP("Bot 4"),
        TR_NOOP("Bot 5"), TR_NOOP("Bot 6"), TR_NOOP("Bot 7"), TR_NOOP("Bot 8")};
    if (seat < 0 || seat >= FARO_MAX_SEATS) {
        return TR("Game");
    }
    int alike = 0;
    for (int i = 0; i < faro_game_seat_count(played->game); i++) {
        alike += (played->bots[i] == NULL) == (played->bots[seat] == NULL);
    }
    if (played->bots[seat] != NULL) {
        return alike == 1 ? TR("Bot") : TR(bots[seat]);
    }
    return alike == 1 ? TR("You") : usual_seat_name(seat);
}

void name_seats(const match *played, faro_text *text) {
    int shift = 0;
    FOR_EACH (faro_span, each, text->spans, text->span_count) {
        each->start += shift;
        if (each->type != FARO_SPAN_SEAT) {
            continue;
        }
        const char *name = seat_name(played, each->seat);
        int length = (int)strlen(name);
        char *rest = text->text + each->start + each->length;
        if ((size_t)(each->start + length) + strlen(rest) < sizeof text->text) {
            memmove(text->text + each->start + length, rest, strlen(rest) + 1);
            memcpy(text->text + each->start, name, (size_t)length);
            shift += length - each->length;
            each->length = length;
        }
    }
}

void describe_entity(const match *played, faro_entity entity, faro_entity target, faro_text *text) {
    faro_game_describe(played->game, entity, target, text);
    name_seats(played, text);
}

void description_in_words(const match *played, const faro_text *description, char *text,
                          size_t size) {
    faro_text named = *description;
    name_seats(played, &named);
    append(text, size, named.text);
}

void reason_in_words(const match *played, const char *reason, char *text, size_t size) {
    size_t done = 0;
    text[0] = '\0';
    for (seat_mention found; find_seat_mention(played->game, reason, done, &found);
         done = found.start + found.length) {
        size_t end = strlen(text) + found.start - done + 1;
        append(text, end < size ? end : size, reason + done);
        append(text, size, seat_name(played, found.seat));
    }
    append(text, size, reason + done);
}

int seat_of_player(const match *played, faro_entity entity) {
    int seat = faro_game_seat_count(played->game) - 1;
    while (seat >= 0 && faro_game_player(played->game, seat) != entity) {
        seat--;
    }
    return seat;
}

faro_zone zone_of_slot(const match *played, faro_entity slot) {
    const faro_game *game = played->game;
    int seat = seat_of_player(played, faro_entity_owner(game, slot));
    int index = faro_entity_position(game, slot);
    for (faro_id id = 1; slot != 0 && id <= faro_count(played->content, FARO_ZONE); id++) {
        if (faro_zone_slot(game, faro_zone_of(game, id, seat), index) == slot) {
            return faro_zone_of(game, id, seat);
        }
    }
    return 0;
}

bool name_is_built_in(const match *played, faro_category category, faro_id id) {
    const char *name = faro_full_name(played->content, category, id);
    size_t length = strcspn(name, ":");
    for (int i = 0; i < faro_pack_count(played->content); i++) {
        const faro_pack_info *pack = faro_pack_get(played->content, i);
        if (strlen(pack->id) == length && strncmp(pack->id, name, length) == 0) {
            return pack->folder[0] == '\0' && pack != faro_pack_of_game(played->content);
        }
    }
    return false;
}

static void entity_in_words(const match *played, faro_entity entity, char *text, size_t size) {
    const faro_game *game = played->game;
    faro_zone zone = zone_of_slot(played, entity);
    int seat = seat_of_player(played, entity);
    if (zone != 0) {
        char number[16];
        (void)snprintf(number, sizeof number, " %d", faro_entity_position(game, entity) + 1);
        append(text, size, faro_title(played->content, FARO_ZONE, faro_zone_id(game, zone)));
        append(text, size, number);
    } else if (seat != FARO_NO_SEAT || entity == faro_game_entity(game)) {
        append(text, size, seat_name(played, seat));
    } else if (faro_entity_is_seen(game, entity, played->viewer)) {
        append(text, size, match_title(played, faro_entity_definition(game, entity)));
    } else {
        append(text, size, TR("a hidden card"));
    }
}

static void list_in_words(const match *played, faro_type type, faro_value list, char *text,
                          size_t size) {
    int count = 0;
    const faro_value *items = faro_list_items(played->game, list, &count);
    for (int i = 0; i < count && i < MOST_ITEMS; i++) {
        append(text, size, i > 0 ? ", " : "");
        value_in_words(played, type, items[i], text, size);
    }
    char rest[96];
    faro_format(rest, sizeof rest, TR(" and %d more"), count - MOST_ITEMS);
    append(text, size, count > MOST_ITEMS ? rest : "");
    append(text, size, count == 0 ? TR("none") : "");
}

void value_in_words(const match *played, faro_type type, faro_value value, char *text,
                    size_t size) {
    static const faro_category categories[] = {[FARO_TYPE_DEFINITION] = FARO_DEFINITION,
                                               [FARO_TYPE_WORD] = FARO_WORD,
                                               [FARO_TYPE_ZONE] = FARO_ZONE,
                                               [FARO_TYPE_STAT] = FARO_STAT,
                                               [FARO_TYPE_SCENE] = FARO_SCENE};
    char digits[FARO_NUMBER_TEXT_SIZE];
    if ((type & FARO_TYPE_LIST) != 0) {
        list_in_words(played, (faro_type)(type & ~(unsigned)FARO_TYPE_LIST), value, text, size);
    } else if (type == FARO_TYPE_NUMBER) {
        append(text, size, faro_number_format(value, digits));
    } else if (type == FARO_TYPE_BOOLEAN) {
        append(text, size, value != 0 ? TR("Yes") : TR("No"));
    } else if (value == 0) {
        append(text, size, "none");
    } else if (type == FARO_TYPE_ENTITY) {
        entity_in_words(played, value, text, size);
    } else {
        faro_id id = type == FARO_TYPE_ZONE ? faro_zone_id(played->game, value) : (faro_id)value;
        append(text, size, faro_title(played->content, categories[type], id));
    }
}

/* A no-break space keeps a title and its value on one line. */
static void stat_in_words(const match *played, faro_entity entity, faro_id stat, char *text,
                          size_t size) {
    faro_stat_info info = faro_stat_get(played->content, stat);
    append(text, size, faro_title(played->content, FARO_STAT, stat));
    append(text, size, "\xc2\xa0");
    value_in_words(played, info.type, match_stat(played, entity, stat), text, size);
    if (info.maximum != 0) {
        append(text, size, "/");
        value_in_words(played, info.type, match_stat(played, entity, info.maximum), text, size);
    }
}

static bool is_a_maximum(const match *played, faro_id definition, faro_id stat) {
    faro_id each = 0;
    for (int i = 0; (each = faro_definition_stat_at(played->content, definition, i)) != 0; i++) {
        faro_stat_info info = faro_stat_get(played->content, each);
        if (info.maximum == stat && !info.hidden) {
            return true;
        }
    }
    return false;
}

void stats_in_words(const match *played, faro_entity entity, const char *separator, char *text,
                    size_t size) {
    faro_id definition = faro_entity_definition(played->game, entity);
    bool is_in_a_zone = faro_entity_zone(played->game, entity) != 0;
    faro_id stat = 0;
    text[0] = '\0';
    for (int i = 0; (stat = faro_definition_stat_at(played->content, definition, i)) != 0; i++) {
        bool is_idle = match_stat(played, entity, stat) == 0 &&
                       (is_in_a_zone || name_is_built_in(played, FARO_STAT, stat));
        if (!faro_stat_get(played->content, stat).hidden && !is_idle &&
            !is_a_maximum(played, definition, stat)) {
            words_append(text, size, separator, "");
            stat_in_words(played, entity, stat, text, size);
        }
    }
}

/* Each pack's rules hang on the game, and deferred effects on whoever waits for them. */
int shown_attachments(const match *played, faro_entity host, faro_entity *found, int capacity) {
    const faro_content *content = played->content;
    int count = 0;
    faro_entity each = faro_entity_first_attachment(played->game, host);
    for (; each != 0; each = faro_entity_next(played->game, each)) {
        faro_id definition = faro_entity_definition(played->game, each);
        faro_id kind = faro_definition_kind(content, definition);
        if (kind != faro_find(content, FARO_KIND, FARO_KIND_GAME) &&
            kind != faro_find(content, FARO_KIND, FARO_KIND_EFFECT) &&
            !faro_definition_is_hidden(content, definition)) {
            if (count < capacity) {
                found[count] = each;
            }
            count++;
        }
    }
    return count;
}
