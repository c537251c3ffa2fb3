#include "widgets/exhibit.h"

#include "faro/battler.h"
#include "faro/tr.h"
#include "match/wording.h"
#include "screen/theme.h"
#include "widgets/artwork.h"
#include "widgets/controls.h"
#include "widgets/description.h"
#include "widgets/icons.h"
#include "widgets/lettering.h"

#include <string.h>

/* "Jab", "Jab+", "Jab+2". */
static void entitle(exhibit *shown, const match *played, int level) {
    (void)snprintf(shown->title, sizeof shown->title, "%s%s%.0d",
                   match_title(played, shown->definition), level > 1 ? "+" : "",
                   level > 2 ? level - 1 : 0);
}

static void begin(exhibit *shown, const match *played, faro_id definition) {
    const faro_content *content = played->content;
    memset(shown, 0, sizeof *shown);
    shown->definition = definition;
    entitle(shown, played, 1);
    if (definition != 0 && faro_definition_kind(content, definition) != played->ids.card) {
        bool fights = faro_definition_stat(content, definition, played->ids.max_hp) != 0;
        shown->form = fights ? EXHIBIT_FIGURE : EXHIBIT_BADGE;
    }
}

static void read_badges(exhibit *shown, const match *played, faro_entity entity) {
    if (played->game != NULL) {
        faro_id layout =
            faro_table_of_scene(played->content, faro_game_decision(played->game).scene);
        /* The kit's cards have their numbers in their faces. */
        if (!tile_read_badges(shown->badges, played, layout, entity, shown->definition) &&
            !faro_battler_is_loaded(played->content)) {
            tile_choose_badges(shown->badges, played, entity, shown->definition);
        }
    }
}

/* Health is what tells two of a kind apart. */
static void describe_health(faro_text *text, const match *played, faro_entity fighter) {
    char health[FARO_NUMBER_TEXT_SIZE];
    char maximum[FARO_NUMBER_TEXT_SIZE];
    (void)snprintf(text->text, sizeof text->text, "%s / %s",
                   faro_number_format(match_stat(played, fighter, played->ids.hp), health),
                   faro_number_format(match_stat(played, fighter, played->ids.max_hp), maximum));
}

void exhibit_of_entity(exhibit *shown, const match *played, faro_entity entity) {
    begin(shown, played, faro_entity_definition(played->game, entity));
    if (shown->form == EXHIBIT_CARD) {
        card_face_of_entity(&shown->face, played, entity, 0);
        read_badges(shown, played, entity);
    } else if (shown->form == EXHIBIT_FIGURE) {
        describe_health(&shown->face.description, played, entity);
    } else {
        describe_entity(played, entity, 0, &shown->face.description);
    }
    entitle(shown, played, faro_entity_level(played->game, entity));
}

void exhibit_of_definition(exhibit *shown, const match *played, faro_id definition) {
    begin(shown, played, definition);
    if (shown->form == EXHIBIT_CARD) {
        card_face_of_definition(&shown->face, played, definition);
        read_badges(shown, played, 0);
    } else {
        faro_definition_describe(played->content, definition, &shown->face.description);
    }
}

/* NULL for a value that has no title, such as a number. */
static const char *title_of(const match *played, faro_type type, faro_value value) {
    switch (type) {
    case FARO_TYPE_WORD:
        return faro_title(played->content, FARO_WORD, (faro_id)value);
    case FARO_TYPE_STAT:
        return faro_title(played->content, FARO_STAT, (faro_id)value);
    case FARO_TYPE_SCENE:
        return faro_title(played->content, FARO_SCENE, (faro_id)value);
    case FARO_TYPE_ZONE:
        return faro_title(played->content, FARO_ZONE, faro_zone_id(played->game, value));
    case FARO_TYPE_BOOLEAN:
        return value != 0 ? TR("Yes") : TR("No");
    default:
        return NULL;
    }
}

void exhibit_of_value(exhibit *shown, const match *played, faro_type type, faro_value value) {
    if (type == FARO_TYPE_ENTITY) {
        exhibit_of_entity(shown, played, value);
        return;
    }
    if (type == FARO_TYPE_DEFINITION) {
        exhibit_of_definition(shown, played, (faro_id)value);
        return;
    }
    begin(shown, played, 0);
    shown->form = EXHIBIT_WORDS;
    const char *title = title_of(played, type, value);
    if (title != NULL) {
        (void)snprintf(shown->title, sizeof shown->title, "%s", title);
    } else {
        faro_value_format(played->game, type, value, shown->title, sizeof shown->title);
    }
}

void exhibit_of_upgrade(exhibit *shown, const match *played, faro_entity entity) {
    exhibit_of_entity(shown, played, entity);
    int level = faro_entity_level(played->game, entity);
    if (level >= faro_definition_max_level(played->content, shown->definition)) {
        return;
    }
    entitle(shown, played, level + 1);
    if (shown->form == EXHIBIT_CARD) {
        card_face_of_upgrade(&shown->face, played, entity);
    } else {
        faro_definition_describe_level(played->content, shown->definition, level + 1,
                                       &shown->face.description);
    }
}

void exhibit_draw_badge(const exhibit *shown, stage *host, faro_ui_rect rect,
                        const faro_ui_look *look) {
    const char *art = faro_definition_art(host->match->content, shown->definition);
    if (shown->form == EXHIBIT_FIGURE) {
        faro_ui_image figure = artwork_figure(host->match, shown->definition);
        faro_ui_draw_image(host->ui, &figure, rect, look);
    } else if (shown->form != EXHIBIT_CARD) {
        artwork_draw_badge(host->ui, host->match, shown->definition, rect, look);
    } else if (art[0] != '\0') {
        faro_ui_image picture = {.path = art, .fit = FARO_UI_COVER, .radius = 6};
        faro_ui_draw_image(host->ui, &picture, rect, look);
    } else {
        icon_draw(host->ui, ICON_DRAW_PILE, faro_ui_rect_centre(rect), rect.height, look);
    }
}

static void draw_plaque(const exhibit *shown, stage *host, faro_ui_rect rect) {
    float scale = rect.width / CARD_WIDTH;
    faro_ui_rect room = faro_ui_rect_inset(rect, 10 * scale);
    faro_ui_rect line = room;
    line.height = (shown->form == EXHIBIT_FIGURE ? 170.0F : 84.0F) * scale;
    faro_ui_rect picture =
        shown->form == EXHIBIT_FIGURE
            ? line
            : faro_ui_rect_around(faro_ui_rect_centre(line), 76 * scale, 76 * scale);
    exhibit_draw_badge(shown, host, picture, NULL);
    line.y += line.height;
    line.height = 44 * scale;
    lettering_title(host->ui, shown->title, line, 18 * scale, COLOUR_ACCENT, FARO_UI_CENTRE);
    line.y += line.height;
    line.height = room.y + room.height - line.y;
    lettering_prose(host->ui, &shown->face.description, line, 17, FARO_UI_CENTRE);
}

void exhibit_draw(const exhibit *shown, stage *host, faro_ui_rect rect, bool chosen) {
    if (shown->form == EXHIBIT_CARD) {
        card_face face;
        memcpy(&face, &shown->face, sizeof face);
        face.glow = chosen ? CARD_CHOSEN : CARD_UNLIT;
        card_face_draw(&face, host->ui, faro_ui_rect_centre(rect), rect.width / CARD_WIDTH, NULL);
        tile_draw_badges(shown->badges, host->ui, host->match, rect);
        return;
    }
    if (chosen) {
        faro_ui_shape glow = {.radius = 14, .fill = COLOUR_ACCENT, .blur = 8};
        faro_ui_draw_shape(host->ui, &glow, faro_ui_rect_inset(rect, -3), NULL);
    }
    panel_draw(host->ui, rect);
    if (shown->form == EXHIBIT_WORDS) {
        lettering_title(host->ui, shown->title, faro_ui_rect_inset(rect, 10), 24, COLOUR_TEXT,
                        FARO_UI_CENTRE);
    } else {
        draw_plaque(shown, host, rect);
    }
}

/* The first card that a text names, or 0. */
static faro_id card_named_in(const faro_text *text, const match *played) {
    for (int i = 0; i < text->span_count; i++) {
        faro_id named = text->spans[i].type == FARO_SPAN_KEYWORD ? text->spans[i].definition : 0;
        if (named != 0 && faro_definition_kind(played->content, named) == played->ids.card) {
            return named;
        }
    }
    return 0;
}

/* Stands a card beside the tooltip's anchor, so that the tooltip goes beyond both. */
static void draw_card_beside(const card_face *face, stage *host, tooltip *tip) {
    faro_ui_rect anchor = faro_ui_rect_inset(tip->anchor, -18);
    faro_ui_rect rect =
        faro_ui_place_beside(anchor, CARD_WIDTH, CARD_HEIGHT, faro_ui_rect_inset(SCREEN_RECT, 16));
    card_face_draw(face, host->ui, faro_ui_rect_centre(rect), 1, NULL);
    bool on_the_right = rect.x > anchor.x;
    tip->anchor.width = on_the_right ? rect.x + rect.width - tip->anchor.x
                                     : tip->anchor.x + tip->anchor.width - rect.x;
    tip->anchor.x = on_the_right ? tip->anchor.x : rect.x;
    tip->anchor.y = rect.y;
}

static void leave_out(tooltip *tip, faro_id definition) {
    int kept = 0;
    for (int i = 0; i < tip->count; i++) {
        if (tip->entries[i].definition != definition) {
            tip->entries[kept++] = tip->entries[i];
        }
    }
    tip->count = kept;
}

void exhibit_draw_tooltip(const exhibit *shown, stage *host, faro_ui_rect anchor, bool whole) {
    const match *played = host->match;
    const faro_text *text = &shown->face.description;
    tooltip tip = {.anchor = anchor};
    if (shown->form == EXHIBIT_CARD) {
        card_face_explain(&shown->face, played, &tip);
    } else if (whole) {
        tooltip_add_described(&tip, played, shown->definition, text);
    } else {
        tooltip_add_keywords(&tip, played, text);
    }
    /* Beside other cards, it would be taken for one of them. */
    faro_id named = whole || shown->form == EXHIBIT_CARD ? 0 : card_named_in(text, played);
    if (whole && shown->form == EXHIBIT_CARD) {
        draw_card_beside(&shown->face, host, &tip);
    } else if (named != 0) {
        card_face face;
        card_face_of_definition(&face, played, named);
        leave_out(&tip, named);
        card_face_explain(&face, played, &tip);
        draw_card_beside(&face, host, &tip);
    }
    tooltip_draw(&tip, host->ui);
}
