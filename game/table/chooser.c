#include "table/chooser.h"

#include "faro/tr.h"
#include "match/wording.h"
#include "screen/theme.h"
#include "stage/advice_marks.h"
#include "table/clearing.h"
#include "table/tabletop.h"
#include "widgets/controls.h"
#include "widgets/lettering.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KEYPAD_COLUMNS = 3, KEYPAD_ROWS = 6, SHORT_LABEL = 4 };

#define TILE_MARGIN 6.0F
#define PLACE_HEIGHT 34.0F
#define PADDING 14.0F
#define GAP 6.0F
#define HEADING_HEIGHT 44.0F
#define ROW_HEIGHT 42.0F
#define ROW_PITCH (ROW_HEIGHT + GAP)
#define CAPTION_HEIGHT 22.0F
#define FOOT_BUTTON_WIDTH 130.0F
#define LEAST_WIDTH (3 * FOOT_BUTTON_WIDTH + 2 * GAP)

/* Cards lie in one row, or if they are more, and the hand leaves room, smaller ones in two. */
typedef struct tiling {
    float width;
    int columns;
    int rows;
} tiling;

static const tiling one_row = {126, 8, 1};
static const tiling two_rows = {92, 10, 2};

static const struct keypad_key {
    const char *label;
    int key;
} keypad[] = {{"7", '7'},
              {"8", '8'},
              {"9", '9'},
              {"4", '4'},
              {"5", '5'},
              {"6", '6'},
              {"1", '1'},
              {"2", '2'},
              {"3", '3'},
              {"-", '-'},
              {"0", '0'},
              {".", '.'},
              {TR_NOOP("Erase"), FARO_UI_KEY_BACKSPACE}};

void chooser_free(chooser *panel) {
    map_sheet_close(&panel->map);
    gallery_close(&panel->rooms);
}

static void open_as(chooser *panel, chooser_kind kind, int count) {
    chooser_free(panel);
    panel->page_size = CHOOSER_PAGE;
    panel->kind = kind;
    panel->count = count;
    panel->has_tiles = false;
    panel->rect = (faro_ui_rect){0};
    panel->page = 0;
    panel->read_page = -1;
    panel->digits[0] = '\0';
}

void chooser_open_moves(chooser *panel, const faro_id *moves, int count, faro_entity subject) {
    open_as(panel, CHOOSER_OF_MOVES, count);
    memcpy(panel->moves, moves, (size_t)count * sizeof *moves);
    panel->subject = subject;
}

typedef struct sorted_option {
    int64_t key;
    faro_entity entity;
} sorted_option;

static int compare_options(const void *left, const void *right) {
    int64_t first = ((const sorted_option *)left)->key;
    int64_t second = ((const sorted_option *)right)->key;
    return (first > second) - (first < second);
}

/* The order in which entities are listed could tell where a card lies, or which a hidden one is. */
static void sort_entities(tabletop *table) {
    const faro_game *game = table->played->game;
    gesture *now = &table->gesture;
    sorted_option sorted[MAX_OPTIONS];
    for (int i = 0; i < now->option_count; i++) {
        faro_entity each = now->options[i];
        faro_zone zone = faro_entity_zone(game, each);
        bool by_age =
            zone == 0 || faro_zone_sight(game, zone, table->viewer) == FARO_SEEN_UNORDERED;
        int64_t rank =
            by_age ? (int64_t)faro_entity_serial(each) : faro_entity_position(game, each);
        sorted[i] = (sorted_option){(zone << 32) + rank, each};
    }
    qsort(sorted, (size_t)now->option_count, sizeof *sorted, compare_options);
    for (int i = 0; i < now->option_count; i++) {
        now->options[i] = sorted[i].entity;
    }
}

static bool offer_on_map(tabletop *table) {
    chooser *panel = &table->chooser;
    const gesture *now = &table->gesture;
    if (now->option_count == 0 || !is_room_of_map(table->played, now->options[0]) ||
        !gallery_open(&panel->rooms, FARO_TYPE_ENTITY, now->option_count)) {
        return false;
    }
    for (int i = 0; i < now->option_count; i++) {
        gallery_add(&panel->rooms, now->options[i], NULL);
    }
    return map_sheet_offer(&panel->map, table->played, &panel->rooms);
}

void chooser_open_values(tabletop *table, faro_type type) {
    chooser *panel = &table->chooser;
    open_as(panel, CHOOSER_OF_VALUES, table->gesture.option_count);
    panel->type = type;
    table->inspected = (region){0};
    if (type == FARO_TYPE_ENTITY && offer_on_map(table)) {
        panel->kind = CHOOSER_OF_ROOMS;
        return;
    }
    if (type == FARO_TYPE_ENTITY) {
        sort_entities(table);
    }
    panel->has_tiles = type == FARO_TYPE_DEFINITION;
    for (int i = 0; type == FARO_TYPE_ENTITY && i < panel->count; i++) {
        panel->has_tiles |= faro_entity_zone(table->played->game, table->gesture.options[i]) != 0;
    }
}

void chooser_open_number(chooser *panel) {
    open_as(panel, CHOOSER_OF_NUMBER, 0);
}

bool chooser_hides_table(const chooser *panel) {
    return panel->kind == CHOOSER_OF_ROOMS;
}

bool chooser_update(chooser *panel, stage *host, float seconds) {
    return panel->kind == CHOOSER_OF_ROOMS && scroll_update(&panel->map.scroll, host, seconds);
}

static int page_count(const chooser *panel) {
    return (panel->count + panel->page_size - 1) / panel->page_size;
}

static int cell_count(const chooser *panel) {
    int left = panel->count - panel->page * panel->page_size;
    return left < panel->page_size ? left : panel->page_size;
}

/* ---- Input ---- */

static void type_key(chooser *panel, int key) {
    size_t length = strlen(panel->digits);
    if (key == FARO_UI_KEY_BACKSPACE) {
        panel->digits[length > 0 ? length - 1 : 0] = '\0';
    } else if (length + 1 < sizeof panel->digits && (key != '-' || length == 0) &&
               (key != '.' || strchr(panel->digits, '.') == NULL)) {
        panel->digits[length] = (char)key;
        panel->digits[length + 1] = '\0';
    }
}

/* People write ".5", "5." and "007", which JSON does not. */
static bool read_number(const chooser *panel, faro_number *number) {
    const char *digits = panel->digits + (panel->digits[0] == '-');
    if (strpbrk(digits, "0123456789") == NULL) {
        return false;
    }
    digits += strspn(digits, "0");
    char text[2 * FARO_NUMBER_TEXT_SIZE];
    int length = snprintf(text, sizeof text, "%s%s%s%s", panel->digits[0] == '-' ? "-" : "",
                          *digits == '.' || *digits == '\0' ? "0" : "", digits,
                          strchr(digits, '.') != NULL ? "0" : "");
    return faro_number_parse(text, (size_t)length, number);
}

/* A refused number leaves the keypad open, so that it can be put right. */
static void enter_number(tabletop *table, stage *host) {
    const gesture *now = &table->gesture;
    faro_game *game = host->match->game;
    faro_move tried = now->move;
    bool is_last = faro_game_pick_type(game, tried.id, now->pick_count + 1) == FARO_TYPE_NONE;
    if (!read_number(&table->chooser, &tried.picks[now->pick_count])) {
        notice_show(&host->notice,
                    table->chooser.digits[0] == '\0' ? TR("Enter a number first.")
                                                     : TR("That number cannot be used."),
                    SCREEN_MIDDLE);
    } else if (is_last && !faro_game_is_legal(game, &tried)) {
        stage_show_reason(host, faro_game_error(game), SCREEN_MIDDLE);
    } else {
        gesture_pick(table, host, tried.picks[now->pick_count]);
    }
}

bool chooser_handle(tabletop *table, stage *host, const input *given) {
    chooser *panel = &table->chooser;
    if (panel->kind == CHOOSER_OF_ROOMS) {
        int room = map_sheet_handle(&panel->map, host, given);
        if (room != GALLERY_NONE) {
            gesture_pick(table, host, panel->rooms.items[room].value);
        }
        return true;
    }
    const region *part = &given->activated;
    int turn = given->event.type == FARO_UI_WHEEL ? given->event.steps : 0;
    turn = region_is(part, "page") ? (int)part->value : turn;
    if (turn != 0 && panel->count > 0) {
        panel->page = (panel->page + (turn > 0 ? 1 : page_count(panel) - 1)) % page_count(panel);
    } else if (region_is(part, "key")) {
        type_key(panel, (int)part->value);
    } else if (region_is(part, "confirm")) {
        enter_number(table, host);
    } else if (region_is(part, "option") && panel->kind == CHOOSER_OF_MOVES) {
        gesture_begin(table, host, panel->moves[part->value], panel->subject);
    } else if (region_is(part, "option")) {
        gesture_pick(table, host, table->gesture.options[part->value]);
    } else {
        return false;
    }
    return true;
}

/* ---- Drawing ---- */

static void read_cell(const tabletop *table, chooser_cell *cell, int index) {
    const chooser *panel = &table->chooser;
    const match *played = table->played;
    memset(cell, 0, sizeof *cell);
    if (panel->kind == CHOOSER_OF_MOVES) {
        words_append(cell->label, sizeof cell->label, "",
                     faro_title(played->content, FARO_MOVE, panel->moves[index]));
        return;
    }
    faro_value value = table->gesture.options[index];
    bool is_entity = panel->type == FARO_TYPE_ENTITY;
    value_in_words(played, panel->type, value, cell->label, sizeof cell->label);
    faro_move tried = table->gesture.move;
    tried.picks[table->gesture.pick_count] = value;
    cell->is_refused = faro_game_pick_type(played->game, tried.id, table->gesture.pick_count + 1) ==
                           FARO_TYPE_NONE &&
                       !faro_game_is_legal(played->game, &tried);
    if (!panel->has_tiles) {
        return;
    }
    tile_read(&cell->face, played, table->plan.layout, is_entity ? value : 0,
              is_entity ? 0 : (faro_id)value);
    faro_zone zone = is_entity ? faro_entity_zone(played->game, value) : 0;
    int seat = faro_zone_seat(played->game, zone);
    if (zone != 0 && seat != FARO_NO_SEAT && seat != table->viewer) {
        words_append(cell->place, sizeof cell->place, "", seat_name(played, seat));
    }
    words_append(cell->place, sizeof cell->place, ": ",
                 zone != 0 || !is_entity
                     ? faro_title(played->content, FARO_ZONE, faro_zone_id(played->game, zone))
                     : cell->label);
}

static void draw_cell(const tabletop *table, stage *host, const chooser_cell *cell, region part) {
    if (!table->chooser.has_tiles) {
        button_draw(host, part, BUTTON_PLAIN);
        return;
    }
    faro_ui_rect caption = {part.rect.x, part.rect.y + part.rect.height - PLACE_HEIGHT,
                            part.rect.width, PLACE_HEIGHT};
    float width = part.rect.width - 2 * TILE_MARGIN;
    part.rect =
        (faro_ui_rect){part.rect.x + TILE_MARGIN, part.rect.y + 2, width, width * TILE_ASPECT};
    bool is_hovered = stage_add_region(host, part);
    tile_draw(&cell->face, host->ui, table->played, part.rect,
              is_hovered ? CARD_CHOSEN : CARD_UNLIT,
              &(faro_ui_look){.tint = part.disabled ? COLOUR_DIMMED : 0,
                              .fade = part.disabled ? 0.4F : 0});
    faro_ui_text place = {.text = cell->place, .size = 14, .colour = COLOUR_QUIET};
    faro_ui_draw_text(host->ui, &place, caption, NULL);
}

static bool is_advised(const tabletop *table, const stage *host, int index) {
    const chooser *panel = &table->chooser;
    return panel->kind == CHOOSER_OF_MOVES
               ? panel->moves[index] == host->advice.given.moves->id
               : advice_picks(host, panel->type, table->gesture.options[index]);
}

/* As the panel opens, or the hint comes. After that the pages are the player's to turn. */
static void turn_to_advice(tabletop *table, const stage *host) {
    chooser *panel = &table->chooser;
    if (!advice_is_shown(host) || (panel->read_page >= 0 && !host->advice.is_new)) {
        return;
    }
    for (int i = 0; i < panel->count; i++) {
        if (is_advised(table, host, i)) {
            panel->page = i / panel->page_size;
            return;
        }
    }
}

static bool has_short_labels(const chooser *panel) {
    bool are_short = panel->type == FARO_TYPE_NUMBER || page_count(panel) == 1;
    for (int i = 0; i < cell_count(panel); i++) {
        are_short &= strlen(panel->cells[i].label) <= SHORT_LABEL;
    }
    return are_short;
}

static float foot_height(const chooser *panel) {
    return GAP + ROW_HEIGHT + (page_count(panel) > 1 ? CAPTION_HEIGHT : 0);
}

/* It keeps its size and its place while the pages are turned. */
static void place_around(tabletop *table, float width, float height) {
    chooser *panel = &table->chooser;
    panel->rect =
        clearing_find(&table->plan, table->played, fmaxf(width, LEAST_WIDTH) + 2 * PADDING,
                      HEADING_HEIGHT + height + foot_height(panel) + 2 * PADDING);
}

static void place_tiles(tabletop *table, tiling laid) {
    chooser *panel = &table->chooser;
    int across = (panel->count + laid.rows - 1) / laid.rows;
    panel->page_size = laid.columns * laid.rows;
    panel->cell_width = laid.width + 2 * TILE_MARGIN;
    panel->cell_height = ceilf(laid.width * TILE_ASPECT) + 4 + PLACE_HEIGHT;
    place_around(table,
                 (float)(across < laid.columns ? across : laid.columns) * (panel->cell_width + GAP),
                 (float)laid.rows * (panel->cell_height + GAP) - GAP);
}

static void place_cards(tabletop *table) {
    const chooser *panel = &table->chooser;
    place_tiles(table, panel->count > one_row.columns ? two_rows : one_row);
    if (!clearing_spares_hand(&table->plan, table->played, panel->rect)) {
        place_tiles(table, one_row);
    }
}

static void place_words(tabletop *table) {
    chooser *panel = &table->chooser;
    panel->cell_height = ROW_HEIGHT;
    int rows = KEYPAD_ROWS;
    float width = 0;
    if (panel->kind != CHOOSER_OF_NUMBER) {
        int count = panel->count < CHOOSER_PAGE ? panel->count : CHOOSER_PAGE;
        bool is_narrow = has_short_labels(panel);
        int columns = is_narrow ? 7 : 3;
        columns = count < columns ? count + (count == 0) : columns;
        rows = (count + columns - 1) / columns;
        panel->cell_width = is_narrow ? 72 : 260;
        width = (float)columns * (panel->cell_width + GAP);
    }
    place_around(table, width, (float)rows * ROW_PITCH);
}

static void read_page(tabletop *table, const stage *host) {
    chooser *panel = &table->chooser;
    turn_to_advice(table, host);
    for (int i = 0; panel->read_page != panel->page && i < cell_count(panel); i++) {
        read_cell(table, &panel->cells[i], panel->page * panel->page_size + i);
    }
    panel->read_page = panel->page;
}

/* A number has its own digit, lest 1 should choose a bid of 0. */
static int key_of(const chooser *panel, int index) {
    const char *label = panel->cells[index].label;
    if (panel->kind == CHOOSER_OF_VALUES && panel->type == FARO_TYPE_NUMBER) {
        return strlen(label) == 1 ? label[0] : 0;
    }
    return index < 9 ? '1' + index : 0;
}

static void draw_cells(tabletop *table, stage *host, faro_ui_rect room) {
    const chooser *panel = &table->chooser;
    int first = panel->page * panel->page_size;
    faro_ui_grid grid = {room, panel->cell_width, panel->cell_height, GAP};
    for (int i = 0; i < cell_count(panel); i++) {
        const chooser_cell *cell = &panel->cells[i];
        bool is_move = panel->kind == CHOOSER_OF_MOVES;
        draw_cell(table, host, cell,
                  (region){.name = "option",
                           .value = first + i,
                           .label = cell->label,
                           .rect = faro_ui_grid_cell(&grid, i, cell_count(panel)),
                           .key = key_of(panel, i),
                           .disabled = cell->is_refused,
                           .preferred = true,
                           .move = is_move ? panel->moves[first + i] : 0,
                           .pick_type = is_move ? FARO_TYPE_NONE : panel->type,
                           .pick = is_move ? 0 : table->gesture.options[first + i]});
    }
}

static void draw_foot(const chooser *panel, stage *host, faro_ui_rect foot) {
    faro_ui_rect button = {foot.x + (foot.width - FOOT_BUTTON_WIDTH) / 2, foot.y + GAP,
                           FOOT_BUTTON_WIDTH, ROW_HEIGHT};
    for (int side = -1; side <= 1 && page_count(panel) > 1; side += 2) {
        region turn = {.name = "page",
                       .value = side,
                       .label = side < 0 ? TR("Previous") : TR("Next"),
                       .rect = button,
                       .key = side < 0 ? FARO_UI_KEY_PAGE_UP : FARO_UI_KEY_PAGE_DOWN};
        turn.rect.x += (float)side * (FOOT_BUTTON_WIDTH + GAP);
        button_draw(host, turn, BUTTON_PLAIN);
    }
    button_draw(
        host,
        (region){
            .name = "cancel", .label = TR("Cancel"), .rect = button, .key = FARO_UI_KEY_ESCAPE},
        BUTTON_PLAIN);
    if (page_count(panel) > 1) {
        char text[128];
        faro_format(text, sizeof text, TR("Page %d of %d"), panel->page + 1, page_count(panel));
        caption_draw(host->ui, text,
                     (faro_ui_rect){foot.x, button.y + ROW_PITCH, foot.width, CAPTION_HEIGHT});
    }
}

static void draw_keypad(const chooser *panel, stage *host, faro_ui_rect room) {
    faro_ui_rect display = {room.x, room.y, room.width, ROW_HEIGHT};
    faro_ui_draw_shape(host->ui, &(faro_ui_shape){.radius = 8, .fill = COLOUR_INK}, display, NULL);
    heading_draw(host->ui, panel->digits, display);
    float pitch = (room.width + GAP) / KEYPAD_COLUMNS;
    faro_ui_rect rect = {0};
    for (int i = 0; i < (int)(sizeof keypad / sizeof *keypad); i++) {
        int row = 1 + i / KEYPAD_COLUMNS;
        rect = (faro_ui_rect){room.x + pitch * (float)(i % KEYPAD_COLUMNS),
                              room.y + ROW_PITCH * (float)row, pitch - GAP, ROW_HEIGHT};
        button_draw(host,
                    (region){.name = "key",
                             .value = keypad[i].key,
                             .label = TR(keypad[i].label),
                             .rect = rect,
                             .key = keypad[i].key},
                    BUTTON_PLAIN);
    }
    button_draw(host,
                (region){.name = "confirm",
                         .label = TR("Confirm"),
                         .rect = {rect.x + pitch, rect.y, 2 * pitch - GAP, ROW_HEIGHT},
                         .key = FARO_UI_KEY_ENTER,
                         .preferred = true},
                BUTTON_PRIMARY);
}

/* Beside a panel the table still answers to the pointer, but the keys and the hint's mark for a
 * move are the panel's. */
static void draw_ground(const chooser *panel, stage *host) {
    for (int i = 0; i < host->regions.count; i++) {
        region *part = &host->regions.items[i];
        part->key = 0;
        part->move = 0;
        part->unfocusable = true;
    }
    faro_ui_draw_shape(host->ui, &(faro_ui_shape){.radius = 14, .fill = COLOUR_SHADOW, .blur = 12},
                       faro_ui_rect_inset(panel->rect, -4), NULL);
    panel_draw_opaque(host->ui, panel->rect);
    stage_add_region(
        host,
        (region){.name = "panel", .rect = panel->rect, .unlisted = true, .unfocusable = true});
}

void chooser_draw(tabletop *table, stage *host) {
    const chooser *panel = &table->chooser;
    char heading[256] = "";
    if (panel->kind != CHOOSER_OF_MOVES) {
        gesture_prompt(table, heading, sizeof heading);
    } else if (panel->subject != 0) {
        value_in_words(table->played, FARO_TYPE_ENTITY, panel->subject, heading, sizeof heading);
    }
    if (panel->kind == CHOOSER_OF_ROOMS) {
        host->regions.count = 0;
        map_sheet_draw_aiming(&table->chooser.map, host,
                              faro_title(table->played->content, FARO_MOVE, table->gesture.move.id),
                              "cancel");
        return;
    }
    /* The size of a page of cards depends on the place, and the place of words on their length. */
    if (panel->rect.width <= 0 && panel->has_tiles) {
        place_cards(table);
    }
    read_page(table, host);
    if (panel->rect.width <= 0) {
        place_words(table);
    }
    draw_ground(panel, host);
    faro_ui_rect room = faro_ui_rect_inset(panel->rect, PADDING);
    lettering_title(host->ui, heading[0] != '\0' ? heading : TR("Moves"),
                    (faro_ui_rect){room.x, room.y - GAP, room.width, HEADING_HEIGHT}, 21,
                    COLOUR_ACCENT, FARO_UI_CENTRE);
    room.y += HEADING_HEIGHT;
    room.height -= HEADING_HEIGHT + foot_height(panel);
    if (panel->kind == CHOOSER_OF_NUMBER) {
        draw_keypad(panel, host, room);
    } else {
        draw_cells(table, host, room);
    }
    draw_foot(panel, host,
              (faro_ui_rect){room.x, room.y + room.height, room.width, foot_height(panel)});
}
