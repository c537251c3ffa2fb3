#include "update_report.h"

#include "json_output.h"
#include "outcome.h"

static void add_game(text *page, int steps, faro_result result) {
    text_add(page, "%d step%s, and ", steps, plural(steps));
    describe_outcome(page, result);
}

static void add_changes(text *page, const faro_golden_update *update) {
    for (int i = 0; i < faro_report_count(update->differences); i++) {
        text_add(page, "\n      %s", faro_report_get(update->differences, i)->message);
    }
    text_add(page, "\n      kept %d of its %d move%s%s%s", update->kept_steps, update->old_steps,
             plural(update->old_steps), *update->refusal ? "; " : "", update->refusal);
    int added = update->steps - update->kept_steps;
    if (added > 0) {
        text_add(page, "\n      bots made %d more", added);
    }
    text_add(page, "\n      before: ");
    add_game(page, update->old_steps, update->old_result);
    text_add(page, "\n      now:    ");
    add_game(page, update->steps, update->result);
}

void print_update(const char *path, const faro_golden_update *update) {
    text page = {0};
    switch (update->change) {
    case FARO_GOLDEN_SAME:
        text_add(&page, "ok    %s", path);
        break;
    case FARO_GOLDEN_RENEWED:
        text_add(&page, "ok    %s: the same game, written again for today's packs", path);
        break;
    case FARO_GOLDEN_CHANGED:
        text_add(&page, "DIFF  %s: recorded again", path);
        add_changes(&page, update);
        break;
    case FARO_GOLDEN_NEW:
        text_add(&page, "NEW   %s: ", path);
        add_game(&page, update->steps, update->result);
        break;
    }
    text_add(&page, "\n");
    print_and_free(&page);
}

void json_add_update(text *json, const faro_golden_update *update) {
    static const char *const CHANGES[] = {[FARO_GOLDEN_SAME] = "same",
                                          [FARO_GOLDEN_RENEWED] = "renewed",
                                          [FARO_GOLDEN_CHANGED] = "changed",
                                          [FARO_GOLDEN_NEW] = "new"};
    json_open(json, "update", '{');
    json_add_string(json, "change", CHANGES[update->change]);
    json_add_whole(json, "old_steps", update->old_steps);
    json_add_whole(json, "kept_steps", update->kept_steps);
    json_add_whole(json, "steps", update->steps);
    json_add_string(json, "refusal", update->refusal);
    json_add_outcome(json, update->result);
    json_open(json, "differences", '[');
    for (int i = 0; i < faro_report_count(update->differences); i++) {
        json_add_string(json, NULL, faro_report_get(update->differences, i)->message);
    }
    json_close(json, ']');
    json_close(json, '}');
}
