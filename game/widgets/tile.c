#include "widgets/tile.h"

#include "match/wording.h"
#include "screen/theme.h"
#include "terminal/utf8.h"
#include "widgets/artwork.h"
#include "widgets/controls.h"

#include <math.h>
#include <string.h>

#define MARGIN 10.0F
#define TITLE_HEIGHT 24.0F
#define WIDEST 150.0F
#define LEAST_WIDTH_FOR_BADGES 40.0F
#define LEAST_WIDTH_FOR_TITLE 48.0F
#define LEAST_WIDTH_FOR_TEXT 96.0F
#define LONGEST_CHOSEN_WORD 10
#define BADGE_TEXT_SIZE 104
#define HOVER_ZOOM 1.07F
#define DEGREE 0.01745329F

/* ---- Reading ---- */

static bool has_stat(const match *played, faro_id definition, faro_id stat) {
    faro_id each = 0;
    for (int i = 0;
         (each = faro_definition_stat_at(played->content, definition, i)) != 0 && each != stat;) {
        i++;
    }
    return each != 0;
}

static badge read_badge(const match *played, faro_entity entity, faro_id definition, faro_id stat) {
    faro_value value = entity != 0 ? match_stat(played, entity, stat)
                                   : faro_definition_stat(played->content, definition, stat);
    if (faro_stat_get(played->content, stat).type != FARO_TYPE_WORD) {
        return (badge){stat, value, artwork_of_stat(played, stat, 0), NULL};
    }
    const char *art = artwork_of_stat(played, stat, (faro_id)value);
    bool is_pictured = strcmp(art, artwork_of_stat(played, stat, 0)) != 0;
    return (badge){stat, value, art,
                   is_pictured ? "" : faro_title(played->content, FARO_WORD, (faro_id)value)};
}

static size_t count_characters(const char *text) {
    size_t count = 0;
    for (; *text != '\0'; text++) {
        count += !utf8_is_continuation(*text);
    }
    return count;
}

/* A cost at the top left, and then from the bottom the game's own stats of one type that are set.
 * `used` counts the corners that those have taken. */
static void choose_badges(badge *badges, const match *played, faro_entity entity,
                          faro_id definition, faro_type type, size_t *used) {
    static const int corners[] = {2, 3, 1};
    faro_id stat = 0;
    for (int i = 0; (stat = faro_definition_stat_at(played->content, definition, i)) != 0; i++) {
        faro_stat_info info = faro_stat_get(played->content, stat);
        if (info.hidden || info.type != type) {
            continue;
        }
        badge found = read_badge(played, entity, definition, stat);
        bool is_telling = !name_is_built_in(played, FARO_STAT, stat) || stat == played->ids.hp ||
                          stat == played->ids.block;
        bool fits = found.word == NULL || count_characters(found.word) <= LONGEST_CHOSEN_WORD;
        if (found.word == NULL &&
            strcmp(faro_name(played->content, FARO_STAT, stat), "cost") == 0) {
            badges[0] = found;
        } else if (is_telling && fits && found.value != 0 &&
                   *used < sizeof corners / sizeof *corners) {
            badges[corners[(*used)++]] = found;
        }
    }
}

void tile_choose_badges(badge badges[FARO_MAX_BADGES], const match *played, faro_entity entity,
                        faro_id definition) {
    size_t used = 0;
    choose_badges(badges, played, entity, definition, FARO_TYPE_NUMBER, &used);
    choose_badges(badges, played, entity, definition, FARO_TYPE_WORD, &used);
}

bool tile_read_badges(badge badges[FARO_MAX_BADGES], const match *played, faro_id layout,
                      faro_entity entity, faro_id definition) {
    const faro_id *stats = faro_table_get(played->content, layout)->badges;
    bool are_given = false;
    for (int i = 0; i < FARO_MAX_BADGES; i++) {
        are_given |= stats[i] != 0;
        badge found = read_badge(played, entity, definition, stats[i]);
        if (has_stat(played, definition, stats[i]) &&
            ((i == 0 && found.word == NULL) || found.value != 0)) {
            badges[i] = found;
        }
    }
    return are_given;
}

void tile_read(tile *face, const match *played, faro_id layout, faro_entity entity,
               faro_id definition) {
    const faro_game *game = played->game;
    memset(face, 0, sizeof *face);
    entity = faro_entity_is_seen(game, entity, played->viewer) ? entity : 0;
    definition = entity != 0 ? faro_entity_definition(game, entity) : definition;
    if (definition == 0) {
        return;
    }
    faro_text text;
    if (entity != 0) {
        describe_entity(played, entity, 0, &text);
    } else {
        faro_definition_describe(played->content, definition, &text);
    }
    words_append(face->description, sizeof face->description, "", text.text);
    face->title = match_title(played, definition);
    face->art = faro_definition_art(played->content, definition);
    face->is_card = faro_definition_kind(played->content, definition) == played->ids.card;
    face->frame = faro_theme_frame(played->content, game, entity, definition);
    if (!tile_read_badges(face->badges, played, layout, entity, definition)) {
        tile_choose_badges(face->badges, played, entity, definition);
    }
    faro_entity attachments[TILE_MAX_MARKS];
    int count = shown_attachments(played, entity, attachments, TILE_MAX_MARKS);
    for (int i = 0; i < count && i < TILE_MAX_MARKS; i++) {
        face->marks[i] = faro_entity_definition(game, attachments[i]);
    }
}

/* ---- Drawing ---- */

bool tile_is_bare(const tile *face) {
    return face->frame.bare && face->art[0] != '\0';
}

float tile_width_within(float height) {
    return fmaxf(4, floorf(fminf(WIDEST, height / TILE_ASPECT)));
}

float tile_width_hovered(float width) {
    float limit = width < LEAST_WIDTH_FOR_TITLE ? LEAST_WIDTH_FOR_TITLE : LEAST_WIDTH_FOR_TEXT;
    return width < limit ? fminf(width * HOVER_ZOOM, limit - 1) : width * HOVER_ZOOM;
}

faro_ui_rect tile_rect(faro_ui_point centre, float width) {
    return faro_ui_rect_around(centre, width, width * TILE_ASPECT);
}

/* A layer is found in the cache by its bytes, so badges, which change often, are no part of it. */
typedef struct painting {
    tile face;
    float width;
    card_glow glow;
} painting;

/* A lit card also has a line around it, so that more than its colour tells it from the others. */
static void paint_frame(faro_ui *ui, const painting *of, faro_ui_rect body) {
    const faro_frame *frame = &of->face.frame;
    float radius = of->width / 13;
    faro_ui_colour halo = of->glow == CARD_CHOSEN ? COLOUR_ACCENT : COLOUR_GOOD;
    bool lit = of->glow != CARD_UNLIT;
    faro_ui_shape shade = {.radius = radius + 3, .fill = lit ? halo : COLOUR_SHADOW, .blur = 4};
    faro_ui_draw_shape(ui, &shade, faro_ui_rect_inset(body, lit ? -5 : -1), NULL);
    if (lit) {
        faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = radius + 2, .fill = COLOUR_TEXT},
                           faro_ui_rect_inset(body, -2.5F), NULL);
    }
    if (frame->image[0] != '\0') {
        faro_ui_draw_image(ui, &(faro_ui_image){.path = frame->image, .fit = FARO_UI_STRETCH}, body,
                           NULL);
        return;
    }
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = radius, .fill = COLOUR_INK}, body, NULL);
    faro_ui_shape plate = {.radius = radius - 1,
                           .fill = frame->top,
                           .fill_bottom = frame->bottom,
                           .border = frame->trim,
                           .border_width = 1.5F};
    faro_ui_draw_shape(ui, &plate, faro_ui_rect_inset(body, 1.5F), NULL);
}

static void paint_art(faro_ui *ui, const tile *face, faro_ui_rect rect) {
    float radius = rect.width / 20;
    faro_ui_shape ground = {
        .radius = radius, .fill = COLOUR_INK, .fill_bottom = face->frame.bottom};
    faro_ui_draw_shape(ui, &ground, rect, NULL);
    faro_ui_image art = {.path = face->art,
                         .fit = face->is_card ? FARO_UI_COVER : FARO_UI_CONTAIN,
                         .radius = radius};
    if (face->art[0] != '\0') {
        faro_ui_draw_image(ui, &art, rect, NULL);
    } else {
        artwork_draw_icon(ui, "", face->title, rect, NULL);
    }
    faro_ui_shape line = {.radius = radius, .border = COLOUR_INK, .border_width = 1.5F};
    faro_ui_draw_shape(ui, &line, faro_ui_rect_inset(rect, -0.5F), NULL);
}

/* Words that would be too small are left out: the enlarged card has them. */
static bool shows_title(float width) {
    return width >= LEAST_WIDTH_FOR_TITLE;
}

static bool shows_text(const tile *face, float width) {
    return width >= LEAST_WIDTH_FOR_TEXT && face->description[0] != '\0';
}

static faro_ui_rect room_of(float width) {
    return faro_ui_rect_inset((faro_ui_rect){MARGIN, MARGIN, width, width * TILE_ASPECT},
                              fmaxf(3, width / 20));
}

static faro_ui_text text_of(const tile *face) {
    return (faro_ui_text){.text = face->description, .size = 14, .colour = COLOUR_TEXT};
}

/* The picture gives way to a long text, up to a point. */
static faro_ui_rect art_of(faro_ui *ui, const tile *face, float width) {
    faro_ui_rect art = room_of(width);
    if (!shows_title(width) || tile_is_bare(face)) {
        return art;
    }
    if (!shows_text(face, width)) {
        art.height *= 0.68F;
        return art;
    }
    faro_ui_text text = text_of(face);
    float needed = faro_ui_text_area(ui, &text, faro_ui_rect_inset(art, 1)).height;
    float left = floorf(art.height - TITLE_HEIGHT - needed - 4);
    art.height = left < art.height * 0.28F ? art.height * 0.5F : fminf(left, art.height * 0.5F);
    return art;
}

static void paint(faro_ui *ui, const void *data) {
    const painting *of = data;
    const tile *face = &of->face;
    faro_ui_rect art = art_of(ui, face, of->width);
    paint_frame(ui, of, (faro_ui_rect){MARGIN, MARGIN, of->width, of->width * TILE_ASPECT});
    if (tile_is_bare(face)) {
        faro_ui_draw_image(ui, &(faro_ui_image){.path = face->art},
                           (faro_ui_rect){MARGIN, MARGIN, of->width, of->width * TILE_ASPECT},
                           NULL);
        return;
    }
    paint_art(ui, face, art);
    bool has_text = shows_text(face, of->width);
    faro_ui_rect rest = {art.x, art.y + art.height + 1, art.width,
                         room_of(of->width).height - art.height - 1};
    faro_ui_text title = {.text = shows_title(of->width) ? face->title : "",
                          .face = FARO_UI_TITLE,
                          .size = fmaxf(14, of->width / 8),
                          .minimum_size = 14,
                          .colour = COLOUR_TEXT,
                          .outline = COLOUR_SHADOW};
    faro_ui_draw_text(
        ui, &title,
        (faro_ui_rect){rest.x - 2, rest.y, rest.width + 4, has_text ? TITLE_HEIGHT : rest.height},
        NULL);
    if (has_text) {
        rest =
            (faro_ui_rect){rest.x, rest.y + TITLE_HEIGHT, rest.width, rest.height - TITLE_HEIGHT};
        faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 5, .fill = COLOUR_PANEL_BOTTOM}, rest,
                           NULL);
        faro_ui_text text = text_of(face);
        faro_ui_draw_text(ui, &text, faro_ui_rect_inset(rest, 1), NULL);
    }
}

/* A point of a card, given from its centre, once the card is turned and zoomed. */
static faro_ui_point point_on(faro_ui_rect rect, const faro_ui_look *look, float x, float y) {
    float zoom = look->zoom != 0 ? look->zoom : 1;
    float sine = sinf(look->angle * DEGREE) * zoom;
    float cosine = cosf(look->angle * DEGREE) * zoom;
    faro_ui_point centre = faro_ui_rect_centre(rect);
    return (faro_ui_point){centre.x + x * cosine - y * sine, centre.y + x * sine + y * cosine};
}

static float badge_letters(float size) {
    return fmaxf(14, size * 0.5F);
}

/* With no picture, the first letter of its stat tells one number from another. */
static void write_badge(const badge *shown, int corner, const match *played, char *text,
                        size_t size) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    text[0] = '\0';
    if (shown->word == NULL && shown->art[0] == '\0' && corner != 0) {
        const char *title = faro_title(played->content, FARO_STAT, shown->stat);
        words_append(text, (unsigned char)title[0] < 0x80 ? 2 : 4, "", title);
    }
    words_append(text, size, "",
                 shown->word != NULL ? shown->word : faro_number_format(shown->value, digits));
}

/* A number is never cut, and a word takes what `room` there is. */
static float badge_width(const badge *shown, int corner, faro_ui *ui, const match *played,
                         float size, float room) {
    char text[BADGE_TEXT_SIZE];
    write_badge(shown, corner, played, text, sizeof text);
    if (shown->word == NULL) {
        return fmaxf(size, (float)strlen(text) * badge_letters(size) * 0.72F + 8);
    }
    faro_ui_text word = {.text = text, .face = FARO_UI_BOLD, .size = badge_letters(size)};
    return fmaxf(size, fminf(room, ceilf(faro_ui_text_area(ui, &word, SCREEN_RECT).width) + 12));
}

static void draw_badge(const badge *shown, int corner, faro_ui *ui, const match *played,
                       faro_ui_point centre, float size, float width, const faro_ui_look *look) {
    char text[BADGE_TEXT_SIZE];
    write_badge(shown, corner, played, text, sizeof text);
    centre.x += (width - size) / (corner % 2 == 0 ? 2.0F : -2.0F);
    if (shown->art[0] != '\0') {
        bool is_long = count_characters(text) > 2;
        faro_ui_image art = {.path = shown->art,
                             .fit = is_long ? FARO_UI_STRETCH : FARO_UI_CONTAIN};
        faro_ui_draw_image(ui, &art,
                           faro_ui_rect_around(centre, is_long ? width : size * 1.2F, size * 1.2F),
                           look);
    } else {
        faro_ui_shape pill = {.radius = corner == 0 ? size : 6,
                              .fill = COLOUR_PANEL,
                              .fill_bottom = COLOUR_PANEL_BOTTOM,
                              .border = corner == 0 ? COLOUR_ACCENT : COLOUR_EDGE,
                              .border_width = 1.5F};
        faro_ui_draw_shape(ui, &pill, faro_ui_rect_around(centre, width, size * 0.9F), look);
    }
    label_draw(ui, text, centre, shown->word != NULL ? width - 4 : width + 8, badge_letters(size),
               COLOUR_TEXT, look);
}

/* The lower two stand `drop` below the card's top edge. */
static void draw_badges(const badge badges[FARO_MAX_BADGES], faro_ui *ui, const match *played,
                        faro_ui_rect rect, float drop, const faro_ui_look *look) {
    float size = floorf(fmaxf(22, fminf(42, rect.width * 0.27F)));
    faro_ui_look upright = {.zoom = look->zoom, .fade = look->fade};
    for (int i = 0; i < FARO_MAX_BADGES && rect.width >= LEAST_WIDTH_FOR_BADGES; i++) {
        float x = (rect.width / 2 - size * (i < 2 ? 0.36F : 0.5F)) * (i % 2 == 0 ? -1.0F : 1.0F);
        float y = (i < 2 ? size * 0.3F : drop - size * 0.45F) - rect.height / 2;
        if (badges[i].stat != 0) {
            const badge *beside = &badges[i ^ 1];
            float taken = beside->stat != 0
                              ? badge_width(beside, i ^ 1, ui, played, size, rect.width / 2)
                              : 0;
            float width = badge_width(&badges[i], i, ui, played, size, rect.width - taken);
            draw_badge(&badges[i], i, ui, played, point_on(rect, look, x, y), size, width,
                       &upright);
        }
    }
}

void tile_draw_badges(const badge badges[FARO_MAX_BADGES], faro_ui *ui, const match *played,
                      faro_ui_rect rect) {
    draw_badges(badges, ui, played, rect, rect.height, &(faro_ui_look){0});
}

void tile_draw(const tile *face, faro_ui *ui, const match *played, faro_ui_rect rect,
               card_glow glow, const faro_ui_look *look) {
    if (face->title == NULL) {
        card_face_draw(&(card_face){0}, ui, faro_ui_rect_centre(rect), rect.width / CARD_WIDTH,
                       look);
        return;
    }
    painting data;
    memset(&data, 0, sizeof data);
    memcpy(&data.face, face, sizeof *face);
    memset(data.face.badges, 0, sizeof data.face.badges);
    data.width = rect.width;
    data.glow = glow;
    faro_ui_layer layer = {paint, &data, sizeof data, rect.width + 2 * MARGIN};
    faro_ui_draw_layer(ui, &layer, faro_ui_rect_inset(rect, -MARGIN), look);
    faro_ui_rect art = art_of(ui, face, rect.width);
    draw_badges(face->badges, ui, played, rect, art.y + art.height - MARGIN, look);
    float size = fmaxf(18, rect.width / 5);
    for (int i = 0; i < TILE_MAX_MARKS && face->marks[i] != 0; i++) {
        faro_ui_point centre = point_on(rect, look, rect.width / 2 - size / 3,
                                        size * ((float)i + 1.7F) - rect.height / 2);
        artwork_draw_badge(ui, played, face->marks[i], faro_ui_rect_around(centre, size, size),
                           &(faro_ui_look){.fade = look->fade});
    }
}
