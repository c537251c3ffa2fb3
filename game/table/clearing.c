#include "table/clearing.h"

#include "screen/theme.h"

#include <math.h>

enum { STEP = 8 };

/* Menu, Moves, Hint and Undo. */
static const faro_ui_rect corner = {1048, 0, 232, 50};

/* How much it matters to a decision, for each unit of its area. */
static float worth_of(const plot *widget, const match *played) {
    switch (widget->widget.type) {
    case FARO_WIDGET_ZONE:
        if (widget->count == 0 || widget->sight == FARO_UNSEEN) {
            return 0.02F;
        }
        if (plot_is_hand(widget, played)) {
            return 4000;
        }
        return widget->seat == played->viewer ? 40 : 3;
    case FARO_WIDGET_IMAGE:
    case FARO_WIDGET_BLANK:
    case FARO_WIDGET_MOVES:
        return 0;
    case FARO_WIDGET_LOG:
    case FARO_WIDGET_BUTTON:
        return 1;
    default:
        return 3;
    }
}

static float overlap(faro_ui_rect one, faro_ui_rect other) {
    float width = fminf(one.x + one.width, other.x + other.width) - fmaxf(one.x, other.x);
    float height = fminf(one.y + one.height, other.y + other.height) - fmaxf(one.y, other.y);
    return fmaxf(0, width) * fmaxf(0, height);
}

static float cost_of(faro_ui_rect rect, const plan *over, const float *worths) {
    faro_ui_point centre = faro_ui_rect_centre(rect);
    float cost = hypotf(centre.x - SCREEN_WIDTH / 2.0F, centre.y - SCREEN_HEIGHT / 2.0F) * 10 +
                 overlap(rect, corner) * 10;
    for (int i = 0; i < over->count; i++) {
        cost += overlap(rect, over->plots[i].rect) * worths[i];
    }
    return cost;
}

faro_ui_rect clearing_find(const plan *over, const match *played, float width, float height) {
    float worths[MAX_PLOTS];
    for (int i = 0; i < over->count; i++) {
        worths[i] = worth_of(&over->plots[i], played);
    }
    faro_ui_rect best = {STEP, STEP, width, height};
    float least = INFINITY;
    for (int y = STEP; (float)(y + STEP) + height <= SCREEN_HEIGHT; y += STEP) {
        for (int x = STEP; (float)(x + STEP) + width <= SCREEN_WIDTH; x += STEP) {
            faro_ui_rect rect = {(float)x, (float)y, width, height};
            float cost = cost_of(faro_ui_rect_inset(rect, -STEP), over, worths);
            if (cost < least) {
                least = cost;
                best = rect;
            }
        }
    }
    return best;
}

bool clearing_spares_hand(const plan *over, const match *played, faro_ui_rect rect) {
    return overlap(rect, plan_hand_area(over, played)) <= 0;
}
