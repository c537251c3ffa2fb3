#include "program/steps.h"

#include "program/stage_frame.h"
#include "program/stage_input.h"
#include "stage/stage_layers.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    int key;
} key_names[] = {
    {"enter", FARO_UI_KEY_ENTER}, {"escape", FARO_UI_KEY_ESCAPE}, {"space", FARO_UI_KEY_SPACE},
    {"left", FARO_UI_KEY_LEFT},   {"right", FARO_UI_KEY_RIGHT},   {"up", FARO_UI_KEY_UP},
    {"down", FARO_UI_KEY_DOWN},   {"tab", FARO_UI_KEY_TAB},
};

static bool press_key(stage *host, const char *name) {
    int key = name[1] == '\0' ? name[0] : 0;
    for (size_t i = 0; i < sizeof key_names / sizeof *key_names; i++) {
        key = strcmp(key_names[i].name, name) == 0 ? key_names[i].key : key;
    }
    if (key == 0) {
        console_say("--key takes one character, enter, escape, space, tab or an arrow, not \"%s\"",
                    name);
        return false;
    }
    stage_handle_event(
        host, &(faro_ui_event){.type = FARO_UI_KEY_PRESSED, .key = key, .point = host->pointer});
    return true;
}

/* A number, a zone of the viewer, or a definition. */
static bool read_value(const match *played, const char *text, faro_value *value) {
    char *end = NULL;
    *value = strtoll(text, &end, 10);
    if (*end == '\0') {
        return true;
    }
    faro_id zone = faro_find(played->content, FARO_ZONE, text);
    *value =
        zone != 0 ? match_zone(played, zone) : faro_find(played->content, FARO_DEFINITION, text);
    if (*value == 0) {
        console_say("--open: \"%s\" is no number, zone or definition", text);
    }
    return *value != 0;
}

static bool open_view(stage *host, const char *text) {
    char name[64];
    const char *rest = arguments_split(text, name, sizeof name);
    faro_value value = 0;
    if (!read_value(host->match, rest, &value)) {
        return false;
    }
    if (!stage_open_named(host, name, value)) {
        console_say("--open: there is no view \"%s\"", name);
        return false;
    }
    return true;
}

static bool read_point(const stage *host, const char *text, faro_ui_point *point) {
    char *end = NULL;
    point->x = strtof(text, &end);
    if (end != text && *end == ',') {
        point->y = strtof(end + 1, &end);
        if (*end == '\0' && end[-1] != ',') {
            return true;
        }
    }
    char name[64];
    const char *rest = arguments_split(text, name, sizeof name);
    long left = rest[0] == '\0' ? 1 : strtol(rest, NULL, 10);
    for (int i = 0; i < host->regions.count; i++) {
        const region *part = &host->regions.items[i];
        if (region_is(part, name) && !part->unlisted && left > 0 && --left == 0 &&
            regions_find_exposed_point(&host->regions, part, point)) {
            return true;
        }
    }
    console_say("\"%s\" is neither X,Y nor a region on the screen; --regions lists those", text);
    return false;
}

static bool use_pointer(stage *host, const command_step *next) {
    faro_ui_event event = {.type = FARO_UI_POINTER_MOVED};
    if (!read_point(host, next->text, &event.point)) {
        return false;
    }
    stage_handle_event(host, &event);
    if (next->type == STEP_CLICK) {
        event.type = FARO_UI_POINTER_PRESSED;
        stage_handle_event(host, &event);
        event.type = FARO_UI_POINTER_RELEASED;
        stage_handle_event(host, &event);
    }
    return true;
}

static bool take(stage *host, const command_step *next) {
    if (next->type == STEP_OPEN) {
        return open_view(host, next->text);
    }
    return next->type == STEP_KEY ? press_key(host, next->text) : use_pointer(host, next);
}

void steps_take(stage *host, const command_step *steps, int count) {
    for (int i = 0; i < count; i++) {
        stage_settle(host);
        if (!stage_is_stopping(host) && !take(host, &steps[i])) {
            stage_stop(host, EXIT_USAGE);
        }
    }
}
