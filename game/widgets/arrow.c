#include "widgets/arrow.h"

#include "screen/theme.h"
#include "widgets/icons.h"

#include <math.h>

#define DEGREES_PER_RADIAN 57.29578F
#define SAMPLES 400
#define LINK_SPACING 25.0F
#define HEAD_SIZE 54.0F

typedef struct curve {
    faro_ui_point from;
    faro_ui_point bend;
    faro_ui_point to;
} curve;

static faro_ui_point point_on(const curve *path, float along) {
    float back = 1 - along;
    return (faro_ui_point){
        back * back * path->from.x + 2 * back * along * path->bend.x + along * along * path->to.x,
        back * back * path->from.y + 2 * back * along * path->bend.y + along * along * path->to.y};
}

/* Walks back from the tip, so that the links stay evenly spaced behind the head. */
void arrow_draw_in(faro_ui *ui, faro_ui_point from, faro_ui_point to, faro_ui_colour colour) {
    float reach = hypotf(to.x - from.x, to.y - from.y);
    /* It arches up from the hand, and swings out from anywhere higher. */
    faro_ui_point bend = {from.x + (to.x - from.x) * 0.3F, fminf(from.y, to.y) - reach * 0.25F};
    if (from.y < FIELD_TOP || to.y > from.y + 60) {
        bend = (faro_ui_point){from.x, to.y};
    }
    curve path = {from, bend, to};
    faro_ui_look look = {.tint = colour};
    faro_ui_point ahead = to;
    float until_next = HEAD_SIZE * 0.42F;
    bool has_head = false;
    for (int sample = SAMPLES - 1; sample >= 0; sample--) {
        float along = (float)sample / SAMPLES;
        faro_ui_point here = point_on(&path, along);
        until_next -= hypotf(ahead.x - here.x, ahead.y - here.y);
        if (until_next <= 0) {
            look.angle = atan2f(ahead.y - here.y, ahead.x - here.x) * DEGREES_PER_RADIAN;
            float size = has_head ? 18 + 2 * floorf(along * 7) : HEAD_SIZE;
            icon_draw(ui, has_head ? ICON_ARROW_LINK : ICON_ARROW_HEAD, here, size, &look);
            until_next += has_head ? LINK_SPACING : LINK_SPACING + 4;
            has_head = true;
        }
        ahead = here;
    }
}

void arrow_draw(faro_ui *ui, faro_ui_point from, faro_ui_point to, bool on_target) {
    arrow_draw_in(ui, from, to, on_target ? COLOUR_ACCENT : COLOUR_TEXT);
}

void arrow_draw_brackets(faro_ui *ui, faro_ui_rect around, bool aimed) {
    faro_ui_look look = {.tint = aimed ? COLOUR_ACCENT : COLOUR_QUIET, .fade = aimed ? 0 : 0.3F};
    for (int corner = 0; corner < 4; corner++) {
        faro_ui_point at = {around.x + (corner == 1 || corner == 2 ? around.width : 0),
                            around.y + (corner >= 2 ? around.height : 0)};
        look.angle = 90 * (float)corner;
        icon_draw(ui, ICON_CORNER, at, aimed ? 34 : 22, &look);
    }
}
