/* Finding the name that a misspelt one was meant to be. */
#ifndef FARO_BASE_SPELLING_H
#define FARO_BASE_SPELLING_H

typedef struct spelling {
    const char *written;
    const char *nearest; /* NULL while no candidate is near enough to suggest */
    int distance;
} spelling;

spelling spelling_begin(const char *written);
/* The candidate must outlive the search. The result does not depend on the order of calls. */
void spelling_consider(spelling *search, const char *candidate);

/* "a" or "an", for a message. */
const char *spelling_article(const char *noun);

#endif
