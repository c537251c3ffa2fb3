#include "widgets/scroll.h"

#include "screen/theme.h"
#include "stage/advice_marks.h"

#include <math.h>

#define WHEEL_STEP 90.0F
#define FOCUS_MARGIN 14.0F

static float furthest(const scroll_area *area) {
    return fmaxf(0, area->content_height - area->rect.height);
}

static float within(const scroll_area *area, float offset) {
    return fminf(fmaxf(offset, 0), furthest(area));
}

static float thumb_height(const scroll_area *area) {
    return fmaxf(36, area->rect.height * area->rect.height / area->content_height);
}

static float thumb_top(const scroll_area *area) {
    return area->rect.y + (area->rect.height - thumb_height(area)) * area->offset / furthest(area);
}

/* Two areas of one view stand apart, so where a bar is tells whose it is. */
static region bar_of(const scroll_area *area) {
    faro_ui_rect rect = area->rect;
    rect.x += rect.width - SCROLL_BAR_WIDTH;
    rect.width = SCROLL_BAR_WIDTH;
    return (region){.name = "scroll_bar",
                    .value = (faro_value)(rect.x * SCREEN_HEIGHT + rect.y),
                    .rect = rect,
                    .unfocusable = true};
}

float scroll_begin(scroll_area *area, stage *host, faro_ui_rect rect, float content_height) {
    area->rect = rect;
    area->content_height = content_height;
    area->offset = within(area, area->offset);
    area->goal = within(area, area->goal);
    faro_ui_push_clip(host->ui, rect);
    host->clip = rect;
    return rect.y - roundf(area->offset);
}

bool scroll_needs(const scroll_area *area, faro_ui_rect rect) {
    float margin = rect.height + 60;
    float top = area->rect.y + fminf(0, area->goal - area->offset);
    float bottom = area->rect.y + area->rect.height + fmaxf(0, area->goal - area->offset);
    return rect.y + rect.height > top - margin && rect.y < bottom + margin;
}

static void reveal_if_own(scroll_area *area, const region *part) {
    if (part->clip.width > 0 && part->clip.x == area->rect.x && part->clip.y == area->rect.y) {
        float top = part->rect.y - area->rect.y + area->offset;
        scroll_reveal(area, top - FOCUS_MARGIN, part->rect.height + 2 * FOCUS_MARGIN);
        area->goal = within(area, area->goal);
    }
}

static void follow_advice(scroll_area *area, const stage *host) {
    advice_marks marks = advice_find_marks(host);
    for (int i = marks.count - 1; i >= 0; i--) {
        reveal_if_own(area, marks.items[i]);
    }
}

void scroll_end(scroll_area *area, stage *host) {
    faro_ui_pop_clip(host->ui);
    host->clip = (faro_ui_rect){0};
    if (furthest(area) <= 0) {
        return;
    }
    if (host->advice.is_new) {
        follow_advice(area, host);
    }
    region bar = bar_of(area);
    bool lit = stage_add_region(host, bar) || region_equals(&bar, &host->pressed);
    faro_ui_rect rect = {bar.rect.x + 7, bar.rect.y, 8, bar.rect.height};
    faro_ui_draw_shape(host->ui, &(faro_ui_shape){.radius = 4, .fill = COLOUR_INK}, rect, NULL);
    rect.y = thumb_top(area);
    rect.height = roundf(thumb_height(area));
    faro_ui_shape thumb = {.radius = 4, .fill = lit ? COLOUR_ACCENT : COLOUR_BRASS};
    faro_ui_draw_shape(host->ui, &thumb, rect, NULL);
}

static void drag(scroll_area *area, const faro_ui_event *event) {
    if (event->type == FARO_UI_POINTER_PRESSED) {
        area->grip = event->point.y - thumb_top(area);
        if (area->grip < 0 || area->grip > thumb_height(area)) {
            area->grip = thumb_height(area) / 2;
        }
    }
    float travel = fmaxf(1, area->rect.height - thumb_height(area));
    area->goal =
        within(area, (event->point.y - area->grip - area->rect.y) / travel * furthest(area));
    area->offset = area->goal;
}

static float distance_asked(const scroll_area *area, const faro_ui_event *event) {
    if (event->type == FARO_UI_WHEEL && faro_ui_rect_contains(area->rect, 0, event->point)) {
        return (float)event->steps * WHEEL_STEP;
    }
    switch (event->type == FARO_UI_KEY_PRESSED ? event->key : 0) {
    case FARO_UI_KEY_PAGE_UP:
        return -0.85F * area->rect.height;
    case FARO_UI_KEY_PAGE_DOWN:
        return 0.85F * area->rect.height;
    case FARO_UI_KEY_HOME:
        return -area->content_height;
    case FARO_UI_KEY_END:
        return area->content_height;
    default:
        return 0;
    }
}

bool scroll_handle(scroll_area *area, stage *host, const input *given) {
    if (furthest(area) <= 0) {
        return false;
    }
    region bar = bar_of(area);
    if (region_equals(&bar, &host->pressed)) {
        drag(area, &given->event);
        return true;
    }
    float distance = distance_asked(area, &given->event);
    area->goal = within(area, area->goal + distance);
    return distance != 0;
}

void scroll_reveal(scroll_area *area, float top, float height) {
    area->goal = fmaxf(0, fminf(fmaxf(area->goal, top + height - area->rect.height), top));
}

static void follow_focus(scroll_area *area, const stage *host) {
    const region *focus = &host->hovered;
    if (!host->by_keys || host->is_covered || region_equals(focus, &area->followed)) {
        return;
    }
    area->followed = *focus;
    reveal_if_own(area, focus);
}

bool scroll_update(scroll_area *area, const stage *host, float seconds) {
    follow_focus(area, host);
    float tolerance = host->settings.reduced_motion ? INFINITY : 0.5F;
    return faro_ui_approach(&area->offset, area->goal, 0.035F, tolerance, seconds);
}
