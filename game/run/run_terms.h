/* The panel of a new run that sets its difficulty and its modifiers. */
#ifndef PLAY_RUN_RUN_TERMS_H
#define PLAY_RUN_RUN_TERMS_H

#include "run/reading.h"
#include "widgets/exhibit.h"
#include "widgets/scroll.h"

typedef struct term {
    faro_move move; /* that chooses it */
    exhibit shown;
    char heading[160];
    int difficulty; /* or TERM_MODIFIER */
    bool applies;
    char refusal[REFUSAL_SIZE];
} term;

#define TERM_MODIFIER (-1)

typedef struct run_terms {
    term *items; /* the difficulties in order, and then the modifiers */
    int count;
    int difficulty_count;
    int tab;
    char tab_labels[2][96];
    scroll_area scroll;
    const term *lit;
    faro_ui_rect lit_rect;
} run_terms;

/* The next definition of a kind whose `if` holds, locked or not; 0 after the last. */
faro_id run_terms_next_offer(const match *played, const char *kind, faro_id after);

/* Reads them, for the first time or again. Returns false if memory runs out. */
bool run_terms_read(run_terms *terms, const match *played);
void run_terms_free(run_terms *terms);
/* Writes the moves that set a fresh game to the same terms, up to `capacity`, and returns how many
 * there are. */
int run_terms_plan(const run_terms *terms, faro_move *moves, int capacity);
/* Returns whether the input was the panel's. */
bool run_terms_handle(run_terms *terms, stage *host, const input *given);
void run_terms_draw(run_terms *terms, stage *host, faro_ui_rect rect);

#endif
