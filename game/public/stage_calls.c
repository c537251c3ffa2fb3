#include "show/show.h"
#include "stage/stage.h"

bool faro_region_is(const faro_region *part, const char *name) {
    return region_is(part, name);
}

faro_ui *faro_stage_ui(const faro_stage *host) {
    return host->ui;
}

const faro_content *faro_stage_content(const faro_stage *host) {
    return host->match->content;
}

faro_game *faro_stage_game(const faro_stage *host) {
    return host->is_at_title ? NULL : host->match->game;
}

int faro_stage_viewer(const faro_stage *host) {
    return host->match->viewer;
}

const faro_profile *faro_stage_profile(const faro_stage *host) {
    return host->match->profile;
}

faro_value faro_stage_opened_with(const faro_stage *host) {
    return host->opened_with;
}

bool faro_stage_reduces_motion(const faro_stage *host) {
    return host->settings.reduced_motion;
}

bool faro_stage_apply(faro_stage *host, const faro_move *move) {
    return stage_apply(host, move);
}

bool faro_stage_open(faro_stage *host, const char *name, faro_value value) {
    return stage_open_named(host, name, value);
}

void faro_stage_close(faro_stage *host) {
    stage_close(host);
}

void faro_stage_focus(faro_stage *host, const char *name, faro_value value) {
    stage_focus(host, name, value);
}

void faro_stage_tell(faro_stage *host, const char *title, const char *text) {
    stage_tell(host, title, text);
}

void faro_stage_toast(faro_stage *host, const char *title, const char *text) {
    stage_toast(host, title, text, NULL);
}

void faro_stage_sound(faro_stage *host, const char *name) {
    stage_sound(host, name);
}

float faro_stage_show_event(faro_stage *host, const faro_event *event) {
    return show_event(host, event);
}

void faro_stage_show_draw(faro_stage *host, faro_locator *locate, void *self) {
    show_draw(host, locate, self);
}

void faro_stage_new_game(faro_stage *host) {
    stage_new_game(host);
}

void faro_stage_restart(faro_stage *host, uint64_t seed) {
    stage_restart(host, seed);
}

bool faro_stage_load(faro_stage *host, const char *name) {
    return stage_load(host, name);
}

void faro_stage_quit_to_title(faro_stage *host) {
    stage_quit_to_title(host);
}

void faro_stage_quit(faro_stage *host) {
    stage_quit(host);
}

bool faro_stage_add_region(faro_stage *host, faro_region part) {
    return stage_add_region(host, part);
}
