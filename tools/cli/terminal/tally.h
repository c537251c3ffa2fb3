/* A list of labels that counts repeats: "Penny x3, Hut, 2 hidden cards". */
#ifndef FARO_CLI_TALLY_H
#define FARO_CLI_TALLY_H

#include "text.h"

typedef struct tally_item {
    text label;
    int count;
} tally_item;

/* Zeroed, it is empty. */
typedef struct tally {
    tally_item *items;
    int count;
    int hidden;
} tally;

void tally_add(tally *list, const char *label);
void tally_write(const tally *list, text *line);
void tally_free(tally *list);

#endif
