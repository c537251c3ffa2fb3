/* From the top: the opponents, what is shared, the viewer's zones and the viewer's hand, each a
 * band across the table. The log and the buttons stand to their right. */
#include "table/automatic_plan.h"

#include "match/wording.h"
#include "widgets/tile.h"

#include <math.h>
#include <string.h>

#include "for_each.h"
#include "match/omissions.h"

#define GAP 10.0F
#define PLATE_WIDTH 196.0F
#define TAB_HEIGHT 64.0F
#define TALLEST_BAND 214.0F
#define LEAST_ZONE_WIDTH 78.0F
/* A grid that is so many times as long as it is high, as a track is, has a line to itself. */
#define LONG_GRID 8.0F

enum { MAX_BAND_ZONES = 64, MOST_SORTS_IN_A_ROW = 24, MOST_UNGROUPED = 8 };
enum { OPPONENT_BAND, SHARED_BAND, OWN_BAND, HAND_BAND, BAND_COUNT };

static const faro_ui_rect field = {12, 60, 1012, 650};
static const faro_ui_rect side = {1038, 60, 230, 650};

typedef struct band {
    int seat;
    bool has_plate;
    faro_widget zones[MAX_BAND_ZONES];
    float wants[MAX_BAND_ZONES]; /* in widths of a card */
    int count;
    float weight;
} band;

static bool is_named_among(const char *name, const char *const *names) {
    while (*names != NULL && strcmp(*names, name) != 0) {
        names++;
    }
    return *names != NULL;
}

/* How many definitions a zone's cards are of, as far as one more than a row shows. */
static int sort_count(const faro_game *game, faro_zone zone) {
    faro_id sorts[MOST_SORTS_IN_A_ROW + 1];
    int count = 0;
    faro_entity each = faro_zone_first(game, zone);
    for (; each != 0 && count <= MOST_SORTS_IN_A_ROW; each = faro_entity_next(game, each)) {
        int index = 0;
        sorts[count] = faro_entity_definition(game, each);
        while (sorts[index] != sorts[count]) {
            index++;
        }
        count += index == count;
    }
    return count;
}

static faro_widget_style style_of(const match *played, faro_id id, int seat) {
    static const char *const stacks[] = {"draw", "discard", "exhaust", NULL};
    const char *name = faro_name(played->content, FARO_ZONE, id);
    faro_zone zone = faro_zone_of(played->game, id, seat);
    if (faro_zone_get(played->content, id).rows > 0) {
        return FARO_AS_GRID;
    }
    if (strcmp(name, "hand") == 0) {
        return seat == played->viewer ? FARO_AS_FAN : FARO_AS_ROW;
    }
    bool is_stack = is_named_among(name, stacks) ||
                    sort_count(played->game, zone) > MOST_SORTS_IN_A_ROW ||
                    faro_zone_sight(played->game, zone, played->viewer) != FARO_SEEN;
    return is_stack ? FARO_AS_STACK : FARO_AS_ROW;
}

static void add_zone(band *to, const match *played, faro_id id, faro_widget_style style) {
    faro_zone_info info = faro_zone_get(played->content, id);
    faro_zone zone = faro_zone_of(played->game, id, to->seat);
    int count = faro_zone_count(played->game, zone);
    if (to->count == MAX_BAND_ZONES) {
        omission_note(played, OMITTED_WIDGETS);
        return;
    }
    bool is_unseen = faro_zone_sight(played->game, zone, played->viewer) == FARO_UNSEEN;
    bool groups = style == FARO_AS_ROW && count > MOST_UNGROUPED;
    count = groups && !is_unseen ? sort_count(played->game, zone) : count;
    float want = style == FARO_AS_STACK ? 1 : fmaxf(1, fminf((float)count, 10));
    if (style == FARO_AS_GRID) {
        want = fmaxf(1, (float)info.columns / (float)info.rows);
        to->weight = fmaxf(to->weight, info.rows > 1 ? 1.5F : 1);
    } else if (style == FARO_AS_FAN) {
        want = fmaxf(want, 5);
    } else if (is_unseen) {
        want = fminf(want, 2);
    }
    to->wants[to->count] = want;
    to->zones[to->count++] =
        (faro_widget){.type = FARO_WIDGET_ZONE, .id = id, .style = style, .groups = groups};
}

/* What the engine's own packs declare is left out while it is empty, since few games use it all. */
static bool is_shown(const match *played, faro_id id, int seat) {
    faro_zone_info info = faro_zone_get(played->content, id);
    return !info.hidden && info.shared == (seat == FARO_NO_SEAT) &&
           (!name_is_built_in(played, FARO_ZONE, id) ||
            faro_zone_count(played->game, faro_zone_of(played->game, id, seat)) > 0);
}

/* `low` takes stacks and the fan, and `high` the rest. They may be one band. */
static void gather_zones(band *high, band *low, const match *played) {
    static const faro_widget_style order[] = {FARO_AS_GRID, FARO_AS_FAN, FARO_AS_ROW,
                                              FARO_AS_STACK};
    for (size_t i = 0; i < sizeof order / sizeof *order; i++) {
        band *to = order[i] == FARO_AS_FAN || order[i] == FARO_AS_STACK ? low : high;
        for (faro_id id = 1; id <= faro_count(played->content, FARO_ZONE); id++) {
            if (is_shown(played, id, to->seat) && style_of(played, id, to->seat) == order[i]) {
                add_zone(to, played, id, order[i]);
            }
        }
    }
}

/* Each zone gets the least width, and they share the rest by how many cards they want to show. */
static void place_line(plan *to, const match *played, const band *of, int first, int end,
                       faro_ui_rect rect) {
    float card = tile_width_within(rect.height - ZONE_CAPTION_HEIGHT) + GAP;
    float least = fminf(card + GAP, rect.width / (float)(end - first) - GAP);
    float wanted = 0;
    for (int i = first; i < end; i++) {
        wanted += of->wants[i] - 1;
    }
    float spare = rect.width + GAP - (least + GAP) * (float)(end - first);
    if (spare < wanted * card / 2) {
        least = fmaxf(fminf(least, LEAST_ZONE_WIDTH),
                      least - (wanted * card / 2 - spare) / (float)(end - first));
        spare = rect.width + GAP - (least + GAP) * (float)(end - first);
    }
    float share = wanted > 0 ? fminf(card, spare / wanted) : 0;
    float x = rect.x + (spare - share * wanted) / 2;
    for (int i = first; i < end; i++) {
        float width = least + share * (of->wants[i] - 1);
        plan_add(to, played, of->zones[i], of->seat, (faro_ui_rect){x, rect.y, width, rect.height});
        x += width + GAP;
    }
}

static bool is_long_grid(const band *of, int index) {
    return of->zones[index].style == FARO_AS_GRID && of->wants[index] >= LONG_GRID;
}

static int long_grid_count(const band *of) {
    int count = 0;
    for (int i = 0; i < of->count; i++) {
        count += is_long_grid(of, i);
    }
    return count;
}

/* Takes them out of the band, and returns the room that is left below them. */
static faro_ui_rect place_long_grids(plan *to, const match *played, band *of, faro_ui_rect rect) {
    int grids = long_grid_count(of);
    int lines = grids + (of->count > grids || of->has_plate);
    float step = (rect.height + GAP) / (float)lines;
    int kept = 0;
    for (int i = 0; i < of->count; i++) {
        if (is_long_grid(of, i)) {
            plan_add(to, played, of->zones[i], of->seat,
                     (faro_ui_rect){rect.x, rect.y, rect.width, step - GAP});
            rect.y += step;
            rect.height -= step;
        } else {
            of->wants[kept] = of->wants[i];
            of->zones[kept++] = of->zones[i];
        }
    }
    of->count = kept;
    return rect;
}

static void place_band(plan *to, const match *played, band *of, faro_ui_rect rect) {
    rect = place_long_grids(to, played, of, rect);
    if (of->has_plate) {
        plan_add(to, played, (faro_widget){.type = FARO_WIDGET_SEAT}, of->seat,
                 (faro_ui_rect){rect.x, rect.y, PLATE_WIDTH, rect.height});
        rect.x += PLATE_WIDTH + GAP;
        rect.width -= PLATE_WIDTH + GAP;
    }
    int most = (int)((rect.width + GAP) / (LEAST_ZONE_WIDTH + GAP));
    int lines = (of->count + most - 1) / most;
    for (int i = 0; i < lines; i++) {
        float step = (rect.height + GAP) / (float)lines;
        place_line(to, played, of, of->count * i / lines, of->count * (i + 1) / lines,
                   (faro_ui_rect){rect.x, rect.y + step * (float)i, rect.width, step - GAP});
    }
}

/* With several opponents each has a small plate, and the band below is that of the watched one. */
static void place_tabs(plan *to, const match *played, faro_ui_rect *room) {
    int seats = faro_game_seat_count(played->game);
    float step = (room->width + GAP) / (float)(seats - 1);
    for (int i = 1; i < seats; i++) {
        faro_ui_rect rect = {room->x + step * (float)(i - 1), room->y, step - GAP, TAB_HEIGHT};
        plan_add(to, played, (faro_widget){.type = FARO_WIDGET_SEAT}, (played->viewer + i) % seats,
                 rect);
    }
    room->y += TAB_HEIGHT + GAP;
    room->height -= TAB_HEIGHT + GAP;
}

static bool game_has_news(const match *played) {
    char stats[8];
    faro_entity attachment = 0;
    faro_entity game = faro_game_entity(played->game);
    stats_in_words(played, game, "", stats, sizeof stats);
    return stats[0] != '\0' || shown_attachments(played, game, &attachment, 1) > 0;
}

static void place_side(plan *to, const match *played) {
    int moves = 0;
    while (faro_scene_move(played->content, to->scene, moves) != 0) {
        moves++;
    }
    float height = fminf((float)moves * 56, 440);
    plan_add(to, played, (faro_widget){.type = FARO_WIDGET_PROMPT}, played->viewer,
             (faro_ui_rect){field.x, 8, field.width, 44});
    plan_add(to, played, (faro_widget){.type = FARO_WIDGET_LOG}, played->viewer,
             (faro_ui_rect){side.x, side.y, side.width, fminf(side.height - height - GAP, 320)});
    plan_add(to, played, (faro_widget){.type = FARO_WIDGET_MOVES}, played->viewer,
             (faro_ui_rect){side.x, side.y + side.height - height, side.width, height});
}

void automatic_plan_make(plan *made, const match *played, int watched) {
    int seats = faro_game_seat_count(played->game);
    band bands[BAND_COUNT] = {
        [OPPONENT_BAND] = {.seat = watched, .has_plate = seats == 2, .weight = 0.8F},
        [SHARED_BAND] = {.seat = FARO_NO_SEAT, .has_plate = game_has_news(played), .weight = 1},
        [OWN_BAND] = {.seat = played->viewer, .weight = 0.9F},
        [HAND_BAND] = {.seat = played->viewer, .has_plate = true, .weight = 1.2F}};
    faro_ui_rect room = field;
    if (seats > 2) {
        place_tabs(made, played, &room);
    }
    if (seats > 1) {
        gather_zones(&bands[OPPONENT_BAND], &bands[OPPONENT_BAND], played);
    }
    gather_zones(&bands[SHARED_BAND], &bands[SHARED_BAND], played);
    gather_zones(&bands[OWN_BAND], &bands[HAND_BAND], played);
    float total = 0;
    FOR_EACH (band, each, bands, BAND_COUNT) {
        each->weight = each->count > 0 || each->has_plate ? each->weight : 0;
        each->weight += long_grid_count(each) > 0 && each->count > 1 ? 0.7F : 0;
        total += each->weight;
    }
    float unit = fminf((room.height + GAP) / total, TALLEST_BAND);
    float y = room.y + (room.height + GAP - unit * total) / 2;
    FOR_EACH (band, each, bands, BAND_COUNT) {
        if (each->weight > 0) {
            place_band(made, played, each,
                       (faro_ui_rect){room.x, y, room.width, unit * each->weight - GAP});
        }
        y += unit * each->weight;
    }
    place_side(made, played);
}
