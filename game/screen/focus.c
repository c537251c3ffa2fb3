#include "screen/focus.h"

#include <math.h>

/* How much more a step to the side costs than one ahead. */
#define SIDEWAYS_WEIGHT 3.0F

static bool can_focus(const region *part) {
    return !part->unlisted && !part->unfocusable;
}

static float distance(faro_ui_rect left, faro_ui_rect right) {
    faro_ui_point from = faro_ui_rect_centre(left);
    faro_ui_point to = faro_ui_rect_centre(right);
    return hypotf(to.x - from.x, to.y - from.y);
}

/* The lowest is the best. */
static float cost_to_start(const region *part, const region *focus) {
    if (focus->rect.width > 0) {
        return distance(focus->rect, part->rect) + (region_is(part, focus->name) ? 0 : 2000.0F);
    }
    float unusable = part->disabled ? 4.0F : 0;
    if (part->preferred) {
        return unusable;
    }
    /* What lies along the top is a bar, and not what the view is about. */
    float in_bar = part->rect.y + part->rect.height < 100 ? 8.0F : 0;
    return unusable + in_bar + (part->key == FARO_UI_KEY_ENTER ? 1.0F : 2.0F);
}

region focus_find(const region_list *list, const region *focus) {
    region best = {0};
    float lowest = INFINITY;
    for (int i = 0; i < list->count; i++) {
        const region *part = &list->items[i];
        if (!can_focus(part)) {
            continue;
        }
        if (region_equals(part, focus)) {
            return *part;
        }
        if (cost_to_start(part, focus) < lowest) {
            lowest = cost_to_start(part, focus);
            best = *part;
        }
    }
    return best;
}

/* Turns a rectangle so that the direction of the key becomes that of growing x. */
static faro_ui_rect turned(faro_ui_rect rect, int key) {
    if (key == FARO_UI_KEY_UP || key == FARO_UI_KEY_DOWN) {
        rect = (faro_ui_rect){rect.y, rect.x, rect.height, rect.width};
    }
    if (key == FARO_UI_KEY_UP || key == FARO_UI_KEY_LEFT) {
        rect.x = -rect.x - rect.width;
    }
    return rect;
}

static float cost_to_step(faro_ui_rect from, faro_ui_rect to) {
    faro_ui_point start = faro_ui_rect_centre(from);
    faro_ui_point end = faro_ui_rect_centre(to);
    float ahead = end.x - start.x;
    float aside = fabsf(end.y - start.y);
    float gap_ahead = to.x - from.x - from.width;
    float gap_aside = aside - (from.height + to.height) / 2;
    /* What is mostly alongside belongs to the other pair of arrows. */
    bool alongside =
        gap_ahead < 0 && aside / (from.height + to.height) > ahead / (from.width + to.width);
    if (ahead < 1 || alongside) {
        return INFINITY;
    }
    return fmaxf(0, gap_ahead) + SIDEWAYS_WEIGHT * fmaxf(0, gap_aside) + 0.1F * (ahead + aside);
}

/* The focus leaves a scrolling area only at its end, and enters one only at what is in sight. */
static float cost_to_cross(const region *from, const region *to) {
    if (from->clip.x == to->clip.x && from->clip.y == to->clip.y) {
        return 0;
    }
    if (to->clip.width > 0 && !faro_ui_rect_contains(to->clip, 0, faro_ui_rect_centre(to->rect))) {
        return INFINITY;
    }
    return from->clip.width > 0 ? 1000.0F : 0;
}

region focus_step(const region_list *list, const region *from, int key) {
    region best = *from;
    float lowest = INFINITY;
    for (int i = 0; i < list->count; i++) {
        const region *part = &list->items[i];
        float cost = cost_to_step(turned(from->rect, key), turned(part->rect, key)) +
                     cost_to_cross(from, part);
        if (can_focus(part) && !region_equals(part, from) && cost < lowest) {
            lowest = cost;
            best = *part;
        }
    }
    return best;
}
