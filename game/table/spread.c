#include "table/spread.h"

#include <math.h>

#include "for_each.h"

#define GAP 12.0F
#define SLOT_GAP 6.0F
/* The least that shows of a card that another overlaps, and the least size of one that is clicked.
 */
#define LEAST_STEP 20.0F
#define LEAST_CLICKED_WIDTH 24.0F
#define LEAST_GRID_WIDTH 48.0F
#define FAN_DROOP 14.0F
#define RAISE 26.0F

faro_ui_rect spread_room(const plot *of) {
    faro_ui_rect room = of->rect;
    bool has_caption = of->widget.title == NULL || of->widget.title[0] != '\0';
    room.height = fmaxf(4, room.height - (has_caption ? ZONE_CAPTION_HEIGHT : 0));
    return room;
}

static float width_in_grid(faro_ui_rect room, int rows, int columns, float gap) {
    return floorf(fmaxf(4, fminf(tile_width_within((room.height + gap) / (float)rows - gap),
                                 (room.width + gap) / (float)columns - gap)));
}

/* `in_row` is how many cells the cell's own row has. */
static faro_ui_point cell_centre(faro_ui_rect room, float width, float gap, int row, int rows,
                                 int column, int in_row) {
    faro_ui_point centre = faro_ui_rect_centre(room);
    centre.x += ((float)column - (float)(in_row - 1) / 2) * (width + gap);
    centre.y += ((float)row - (float)(rows - 1) / 2) * (width * TILE_ASPECT + gap);
    return centre;
}

faro_ui_rect spread_slot(const plot *of, const match *played, int slot) {
    faro_zone_info info = faro_zone_get(played->content, of->widget.id);
    faro_ui_rect room = spread_room(of);
    float gap = fminf(SLOT_GAP,
                      fminf(room.height / (float)info.rows, room.width / (float)info.columns) / 8);
    float width = width_in_grid(room, info.rows, info.columns, gap);
    return tile_rect(cell_centre(room, width, gap, slot / info.columns, info.rows,
                                 slot % info.columns, info.columns),
                     width);
}

typedef struct spreading {
    piece_set *set;
    plot *plot;
    const int *members;
    int heaps;   /* that they make, with like cards together */
    int skipped; /* heaps at the start, for which there is no room */
    int columns;
} spreading;

/* The first of each heap lies on top, so that it stays where it is when more arrive. */
static void make_heaps(spreading *work) {
    piece *items = work->set->items;
    for (int i = 0; i < work->plot->count; i++) {
        piece *each = &items[work->members[i]];
        each->leader = work->members[i];
        for (int j = 0; work->plot->widget.groups && j < i; j++) {
            if (items[work->members[j]].likeness == each->likeness) {
                each->leader = work->members[j];
                break;
            }
        }
        work->heaps += items[each->leader].copies++ == 0;
    }
}

static void measure(spreading *work) {
    faro_ui_rect room = spread_room(work->plot);
    bool is_fan = work->plot->widget.style == FARO_AS_FAN;
    room.height -= is_fan ? FAN_DROOP : 0;
    float width = width_in_grid(room, 1, 1, 0);
    int most = (int)((room.width - width) / LEAST_STEP) + 1;
    if (work->plot->widget.style == FARO_AS_GRID) {
        float least = fminf(width, LEAST_GRID_WIDTH);
        most = (int)((room.width + GAP) / (least + GAP)) *
               (int)fmaxf(1, (room.height + GAP) / (least * TILE_ASPECT + GAP));
        int shown = work->heaps < most ? work->heaps : most;
        width = shown > 0 ? 0 : width;
        for (int rows = 1; rows <= shown; rows++) {
            int columns = (shown + rows - 1) / rows;
            if (width_in_grid(room, rows, columns, GAP) > width) {
                width = width_in_grid(room, rows, columns, GAP);
                work->columns = columns;
            }
        }
    }
    work->plot->card_width = width;
    work->skipped = work->heaps > most ? work->heaps - most : 0;
    work->plot->overflows = work->skipped > 0;
}

static pose pose_of_heap(const spreading *work, int heap) {
    faro_ui_rect room = spread_room(work->plot);
    float width = work->plot->card_width;
    int count = work->heaps - work->skipped;
    int index = heap > work->skipped ? heap - work->skipped : 0;
    pose found = {.width = width, .presence = heap >= work->skipped ? 1 : 0};
    if (work->plot->widget.style == FARO_AS_GRID) {
        int columns = work->columns > 0 ? work->columns : 1;
        int rows = (count + columns - 1) / columns;
        int in_row = index / columns == rows - 1 ? count - (rows - 1) * columns : columns;
        found.centre =
            cell_centre(room, width, GAP, index / columns, rows, index % columns, in_row);
        return found;
    }
    faro_ui_fan fan = {.centre = faro_ui_rect_centre(room),
                       .width = fmaxf(1, room.width - width),
                       .spacing = width + GAP};
    if (work->plot->widget.style == FARO_AS_FAN) {
        fan.centre.y -= FAN_DROOP / 2;
        fan.width = fmaxf(1, fan.width - width / 5);
        fan.spacing = width + 2;
        fan.angle = 7;
        fan.droop = FAN_DROOP * 0.7F;
    }
    found.centre = faro_ui_fan_place(&fan, index, count, &found.angle);
    return found;
}

static void spread_heaps(spreading *work, const match *played) {
    make_heaps(work);
    measure(work);
    int heap = 0;
    for (int i = 0; i < work->plot->count; i++) {
        piece *each = &work->set->items[work->members[i]];
        each->goal =
            each->copies > 0 ? pose_of_heap(work, heap++) : work->set->items[each->leader].goal;
        if (each->copies > 0 && match_stat(played, each->entity, work->plot->widget.raised) != 0) {
            each->goal.centre.y -= RAISE;
        }
        each->leader = each->goal.presence > 0 ? each->leader : -1;
    }
}

static void spread_in_place(spreading *work, const match *played) {
    plot *on = work->plot;
    bool is_stack = on->widget.style == FARO_AS_STACK;
    faro_ui_rect room = spread_room(on);
    on->card_width = is_stack ? width_in_grid(faro_ui_rect_inset(room, 2), 1, 1, 0)
                              : spread_slot(on, played, 0).width;
    for (int i = 0; i < on->count; i++) {
        piece *each = &work->set->items[work->members[i]];
        each->goal =
            (pose){faro_ui_rect_centre(is_stack ? room : spread_slot(on, played, each->slot)),
                   on->card_width, 0, 1};
        each->copies = 1;
        each->leader = is_stack || on->card_width < LEAST_CLICKED_WIDTH ? -1 : work->members[i];
    }
}

/* What is in no plot lies unseen under the plate of its seat, or else stays where it was. */
static void put_aside(piece *each, const plan *over, const match *played) {
    int seat = faro_zone_seat(played->game, each->zone);
    const plot *plate = plan_find_plate(over, faro_game_player(played->game, seat));
    each->goal = each->now;
    each->goal.presence = 0;
    if (plate != NULL && seat != played->viewer) {
        each->goal = (pose){faro_ui_rect_centre(plate->rect), 40, 0, 0};
    }
}

void spread_pieces(piece_set *set, plan *over, const match *played) {
    for (int i = 0; i < set->count; i++) {
        set->items[i].leader = -1;
        set->items[i].copies = 0;
        if (plan_find_zone(over, set->items[i].zone) == NULL) {
            put_aside(&set->items[i], over, played);
        }
    }
    int used = 0;
    FOR_EACH (plot, each, over->plots, over->count) {
        each->first = used;
        bool holds = each->zone != 0 && plan_find_zone(over, each->zone) == each;
        for (int i = 0; holds && i < set->count; i++) {
            if (set->items[i].zone == each->zone) {
                set->order[used++] = i;
            }
        }
        each->count = used - each->first;
        spreading work = {set, each, each->count > 0 ? set->order + each->first : NULL};
        if (each->widget.style == FARO_AS_STACK ||
            faro_zone_slot(played->game, each->zone, 0) != 0) {
            spread_in_place(&work, played);
        } else if (each->zone != 0) {
            spread_heaps(&work, played);
        }
    }
    FOR_EACH (piece, each, set->items, set->count) {
        if (!each->is_placed && each->goal.width > 0) {
            each->now = each->goal;
            each->is_placed = true;
        }
    }
}
