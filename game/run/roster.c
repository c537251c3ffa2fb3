#include "run/roster.h"

#include "run/scenery.h"
#include "screen/theme.h"
#include "widgets/lettering.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LEAST_WIDTH 196.0F
#define ROW_HEIGHT 38.0F
#define HEADING_HEIGHT 28.0F
#define GAP 6.0F

static void add(roster *list, const exhibit *shown) {
    list->total++;
    for (int i = 0; i < list->count; i++) {
        const exhibit *other = &list->entries[i].shown;
        if (other->definition == shown->definition && strcmp(other->title, shown->title) == 0 &&
            strcmp(other->face.description.text, shown->face.description.text) == 0) {
            list->entries[i].times++;
            return;
        }
    }
    roster_entry *entries = realloc(list->entries, ((size_t)list->count + 1) * sizeof *entries);
    if (entries != NULL) {
        list->entries = entries;
        entries[list->count++] = (roster_entry){*shown, 1};
    }
}

void roster_add_definition(roster *list, const match *played, faro_id definition) {
    exhibit shown;
    exhibit_of_definition(&shown, played, definition);
    add(list, &shown);
}

static bool is_as_printed(const match *played, faro_entity card) {
    faro_id definition = faro_entity_definition(played->game, card);
    int level = faro_entity_level(played->game, card);
    faro_id stat = 0;
    for (int i = 0; (stat = faro_definition_stat_at(played->content, definition, i)) != 0; i++) {
        if (faro_stat_get(played->content, stat).type == FARO_TYPE_NUMBER &&
            faro_entity_base_stat(played->game, card, stat) !=
                faro_definition_stat_at_level(played->content, definition, level, stat)) {
            return false;
        }
    }
    return faro_entity_first_attachment(played->game, card) == 0;
}

void roster_add_zone(roster *list, const match *played, faro_zone zone) {
    for (faro_entity entity = faro_zone_first(played->game, zone); entity != 0;
         entity = faro_entity_next(played->game, entity)) {
        exhibit shown;
        exhibit_of_entity(&shown, played, entity);
        /* The statuses of a fight that was lost are no part of the deck. */
        if (shown.form == EXHIBIT_CARD && is_as_printed(played, entity)) {
            card_face_of_level(&shown.face, played, shown.definition,
                               faro_entity_level(played->game, entity));
        }
        add(list, &shown);
    }
}

void roster_free(roster *list) {
    free(list->entries);
    *list = (roster){0};
}

static void draw_entry(const roster_entry *entry, stage *host, faro_ui_rect rect) {
    float picture_width = entry->shown.form == EXHIBIT_CARD ? 42 : 32;
    exhibit_draw_badge(&entry->shown, host,
                       (faro_ui_rect){rect.x + 3, rect.y + 3, picture_width, 32}, NULL);
    rect.x += picture_width + 10;
    rect.width -= picture_width + 17;
    if (entry->times > 1) {
        char times[16];
        (void)snprintf(times, sizeof times, "\xc3\x97%d", entry->times);
        lettering_figure(host->ui, times, faro_ui_rect_inset(rect, 2), 16, COLOUR_ACCENT,
                         FARO_UI_RIGHT);
        rect.width -= (entry->times > 9 ? 40.0F : 30.0F) * faro_ui_text_scale(host->ui);
    }
    lettering_line(host->ui, entry->shown.title, rect, 16, COLOUR_TEXT, FARO_UI_LEFT);
}

float roster_draw(const roster *list, stage *host, const char *name, const char *heading,
                  faro_ui_rect room, roster_spot *lit) {
    if (list->count == 0) {
        return 0;
    }
    scenery_draw_rule(host, heading, (faro_ui_rect){room.x, room.y, room.width, HEADING_HEIGHT});
    int columns = (int)fmaxf(1, (room.width + GAP) / (LEAST_WIDTH + GAP));
    float width = floorf((room.width + GAP) / (float)columns) - GAP;
    region part = {.name = name};
    for (int i = 0; i < list->count; i++) {
        int row = i / columns;
        part.value = i;
        part.label = list->entries[i].shown.title;
        part.rect = (faro_ui_rect){room.x + (float)(i % columns) * (width + GAP),
                                   room.y + HEADING_HEIGHT + 8 + (float)row * (ROW_HEIGHT + GAP),
                                   width, ROW_HEIGHT};
        if (part.rect.y < -2 * ROW_HEIGHT || part.rect.y > SCREEN_HEIGHT + ROW_HEIGHT) {
            continue;
        }
        if (row_draw(host, part, false)) {
            *lit = (roster_spot){&list->entries[i].shown, part.rect};
        }
        draw_entry(&list->entries[i], host, part.rect);
    }
    return part.rect.y + ROW_HEIGHT + 14 - room.y;
}

void roster_draw_tooltip(const roster_spot *lit, stage *host) {
    if (lit->shown != NULL) {
        exhibit_draw_tooltip(lit->shown, host, lit->rect, true);
    }
}
