#include "divergence_output.h"

const char *change_name(faro_change change) {
    static const char *const names[] = {
        [FARO_CHANGED] = "changed", [FARO_ADDED] = "added", [FARO_REMOVED] = "removed"};
    return names[change];
}

static void add_differences(text *json, const char *key, const faro_difference *all, int count,
                            const char *const sides[2]) {
    json_open(json, key, '[');
    for (int i = 0; i < count; i++) {
        json_open(json, NULL, '{');
        json_add_string(json, "name", all[i].name);
        if (all[i].before) {
            json_add_string(json, "before", all[i].before);
        }
        for (int side = 0; side < 2; side++) {
            if (all[i].values[side]) {
                json_add_string(json, sides[side], all[i].values[side]);
            } else {
                json_add_literal(json, sides[side], "null");
            }
        }
        json_close(json, '}');
    }
    json_close(json, ']');
}

void json_add_divergence(text *json, const faro_divergence_info *found,
                         const char *const sides[2]) {
    static const char *const involvements[] = {[FARO_INVOLVED_IN_STEP] = "in_step",
                                               [FARO_INVOLVED_EARLIER] = "earlier",
                                               [FARO_NOT_SEEN_INVOLVED] = "not_seen"};
    add_differences(json, "fields", found->fields, found->field_count, sides);
    add_differences(json, "events", found->events, found->event_count, sides);
    json_open(json, "changed", '[');
    for (int i = 0; i < found->rule_count; i++) {
        const faro_changed_rule *each = &found->rules[i];
        json_open(json, NULL, '{');
        json_add_string(json, "sort", each->sort);
        json_add_string(json, "name", each->name);
        json_add_string(json, "change", change_name(each->change));
        json_add_string(json, "involved", involvements[each->involvement]);
        if (*each->file) {
            json_add_string(json, "file", each->file);
            json_add_whole(json, "line", each->line);
        }
        json_close(json, '}');
    }
    json_close(json, ']');
    json_add_whole(json, "unused_changes", found->unused_count);
}
