#include "screen/regions.h"

#include <string.h>

bool region_is(const region *part, const char *name) {
    return part->name != NULL && name != NULL && strcmp(part->name, name) == 0;
}

bool region_equals(const region *left, const region *right) {
    if (left->name == NULL) {
        return right->name == NULL;
    }
    return region_is(left, right->name) && left->value == right->value;
}

void regions_add(region_list *list, region part) {
    if (list->count < MAX_REGIONS) {
        list->items[list->count++] = part;
    }
}

region regions_at(const region_list *list, faro_ui_point point) {
    for (int i = list->count - 1; i >= 0; i--) {
        const region *part = &list->items[i];
        if (faro_ui_rect_contains(part->rect, part->angle, point) &&
            (part->clip.width <= 0 || faro_ui_rect_contains(part->clip, 0, point))) {
            return *part;
        }
    }
    return (region){0};
}

region regions_with_key(const region_list *list, int key) {
    for (int i = list->count - 1; i >= 0; i--) {
        if (list->items[i].key == key) {
            return list->items[i];
        }
    }
    return (region){0};
}

static bool is_on(const region_list *list, const region *part, float x, float y) {
    region found = regions_at(list, (faro_ui_point){x, y});
    return region_equals(&found, part);
}

bool regions_find_exposed_point(const region_list *list, const region *part, faro_ui_point *point) {
    static const float offsets[] = {0, -0.25F, 0.25F, -0.38F, 0.38F, -0.46F, 0.46F};
    const float margin = 3;
    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
        *point = faro_ui_rect_centre(part->rect);
        point->x += offsets[i] * part->rect.width;
        if (is_on(list, part, point->x - margin, point->y) &&
            is_on(list, part, point->x + margin, point->y)) {
            return true;
        }
    }
    return false;
}
