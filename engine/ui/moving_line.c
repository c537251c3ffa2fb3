/* A line that changes shape, laid from copies of one short piece, so that nothing is rendered. */
#include "faro/ui.h"

#include <math.h>

#define PIECE_LENGTH 12.0F
#define MAX_PIECES 512
#define SAMPLES_TO_A_PIECE 8
#define DEGREES_TO_A_RADIAN 57.29578F

static float distance_between(faro_ui_point from, faro_ui_point to) {
    return hypotf(to.x - from.x, to.y - from.y);
}

/* The piece ends at `to`, and overlaps what lies before `from` if that is nearer than its length.
 */
static void lay_piece(faro_ui *ui, const faro_ui_line *line, faro_ui_point from, faro_ui_point to) {
    float angle = atan2f(to.y - from.y, to.x - from.x);
    float half = PIECE_LENGTH / 2;
    faro_ui_point centre = {to.x - half * cosf(angle), to.y - half * sinf(angle)};
    faro_ui_line piece = {.from = {centre.x - half, centre.y},
                          .to = {centre.x + half, centre.y},
                          .width = line->width,
                          .colour = line->colour};
    faro_ui_draw_line(ui, &piece, &(faro_ui_look){.angle = angle * DEGREES_TO_A_RADIAN});
}

void faro_ui_draw_moving_line(faro_ui *ui, const faro_ui_line *line) {
    float most = distance_between(line->from, line->to) +
                 2 * hypotf(line->from_handle.x, line->from_handle.y) +
                 2 * hypotf(line->to_handle.x, line->to_handle.y);
    if (!(most > PIECE_LENGTH && most < MAX_PIECES * PIECE_LENGTH)) {
        faro_ui_draw_line(ui, line, NULL);
        return;
    }
    int samples = (int)(most / PIECE_LENGTH * SAMPLES_TO_A_PIECE);
    faro_ui_point from = line->from;
    for (int i = 1; i < samples; i++) {
        faro_ui_point next = faro_ui_line_point(line, (float)(i + 1) / (float)samples);
        if (distance_between(from, next) > PIECE_LENGTH) {
            faro_ui_point to = faro_ui_line_point(line, (float)i / (float)samples);
            lay_piece(ui, line, from, to);
            from = to;
        }
    }
    lay_piece(ui, line, from, line->to);
}
