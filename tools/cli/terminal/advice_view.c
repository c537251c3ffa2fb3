#include "advice_view.h"

#include <string.h>

#include "faro/advice.h"
#include "faro/system.h"
#include "faro/tr.h"
#include "for_each.h"

static bool was_interrupted(void *unused) {
    (void)unused;
    return faro_was_interrupted();
}

static void add_numbers(text *line, const menu *choices, const faro_move *move) {
    FOR_EACH (const menu_entry, entry, choices->entries, choices->count) {
        for (int i = 0; i < entry->count && entry->number > 0; i++) {
            const faro_move *each = &entry->moves[i];
            if (each->id != move->id || memcmp(each->picks, move->picks, sizeof move->picks) != 0) {
                continue;
            }
            size_t start = line->length;
            text_add(line, "%d", entry->number);
            if (entry->count > 1) {
                text_add(line, " %d", i + 1);
            }
            /* Translators: the numbers that make a move, as in "Play Jab (type 2)" */
            text_frame(line, start, TR(" (type %s)"));
        }
    }
}

static void add_moves(text *line, const viewpoint *view, const menu *choices,
                      const faro_advice *advice) {
    add_move_label(line, view, advice->moves, FARO_MAX_PICKS);
    add_numbers(line, choices, advice->moves);
    for (int i = 1; i < advice->count; i++) {
        size_t start = line->length;
        add_move_label(line, view, &advice->moves[i], FARO_MAX_PICKS);
        /* Translators: a further move of a hint */
        text_frame(line, start, TR(", then %s"));
    }
    text_frame(line, 0, TR("Hint: %s."));
}

void add_advice(text *page, const viewpoint *view, const menu *choices) {
    faro_advice advice;
    faro_report *report = faro_report_create();
    faro_advice_options options = {.seconds = FARO_ADVICE_SECONDS, .stop = was_interrupted};
    text line = {0};
    if (faro_game_advise(view->game, &options, &advice, report) == FARO_OK) {
        add_moves(&line, view, choices, &advice);
    } else if (faro_report_get(report, 0)) {
        text_add(&line, "%s", faro_report_get(report, 0)->message);
    }
    add_lines(page, view, text_string(&line));
    text_free(&line);
    faro_report_destroy(report);
}
