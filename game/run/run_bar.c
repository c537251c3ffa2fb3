#include "run/run_bar.h"

void run_bar_draw(stage *host, const run_bar_options *options) {
    (void)host;
    (void)options;
}

void run_bar_draw_tooltip(stage *host) {
    (void)host;
}

bool run_bar_handle(stage *host, const input *given) {
    (void)host;
    (void)given;
    return false;
}

faro_entity run_bar_take_aim(stage *host) {
    (void)host;
    return 0;
}

bool run_bar_locate(const stage *host, faro_entity item, faro_ui_rect *rect) {
    (void)host;
    (void)item;
    (void)rect;
    return false;
}

void run_bar_pulse(stage *host, faro_entity item) {
    (void)host;
    (void)item;
}
