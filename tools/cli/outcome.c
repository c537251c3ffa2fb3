#include "outcome.h"

#include "json_output.h"

void describe_outcome(text *line, faro_result result) {
    if (!result.over) {
        text_add(line, "play stopped before the end");
        return;
    }
    if (result.winners == 0) {
        text_add(line, "%s", result.faulted ? "the game ended in a fault" : "no seat won");
        return;
    }
    int count = 0;
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        if (result.winners >> seat & 1) {
            text_add(line, "%sseat %d", count++ > 0 ? " and " : "", seat);
        }
    }
    text_add(line, " %s", count == 1 ? "won" : "tied");
}

void json_add_outcome(text *json, faro_result result) {
    json_add_boolean(json, "over", result.over);
    json_open(json, "winners", '[');
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        if (result.winners >> seat & 1) {
            json_add_whole(json, NULL, seat);
        }
    }
    json_close(json, ']');
}
