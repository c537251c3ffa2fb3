#include "combat/steering.h"

#include "combat/grip.h"

typedef enum row { ROW_NONE, ROW_HAND, ROW_FIGHTERS, ROW_STATUSES } row;

static row row_of(const region *part) {
    if (region_is(part, "card") || region_is(part, "end_turn")) {
        return ROW_HAND;
    }
    if (region_is(part, "status") || region_is(part, "statuses")) {
        return ROW_STATUSES;
    }
    return region_is_fighter(part) ? ROW_FIGHTERS : ROW_NONE;
}

/* Each row is listed from left to right. End Turn ends the hand's. */
void steering_survey(steering *rows, const stage *host) {
    row wanted = row_of(&host->hovered);
    if (region_is(&host->hovered, "card") && !region_equals(&rows->here, &host->hovered)) {
        stage_sound(host, "hover");
    }
    *rows = (steering){.here = host->hovered};
    bool passed = false;
    for (int i = 0; i < host->regions.count && wanted != ROW_NONE && rows->right.name == NULL;
         i++) {
        const region *part = &host->regions.items[i];
        if (part->unlisted || row_of(part) != wanted) {
            continue;
        }
        if (region_equals(part, &rows->here)) {
            passed = true;
        } else {
            *(passed ? &rows->right : &rows->left) = *part;
        }
    }
}

void steering_focus(stage *host, region part) {
    stage_focus(host, part.name, part.value);
    if (host->by_keys) {
        host->hovered = part;
    }
}

bool steering_takes_key(const steering *rows, int key) {
    return (key == FARO_UI_KEY_LEFT && rows->left.name != NULL) ||
           (key == FARO_UI_KEY_RIGHT && rows->right.name != NULL);
}

bool steering_handle(const steering *rows, stage *host, const input *given) {
    int key = given->event.key;
    if (given->event.type != FARO_UI_KEY_PRESSED || !steering_takes_key(rows, key)) {
        return false;
    }
    steering_focus(host, key == FARO_UI_KEY_LEFT ? rows->left : rows->right);
    return true;
}
