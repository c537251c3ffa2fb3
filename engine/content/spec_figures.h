/* The numbers that a definition is written with, each with the words that it stands among. */
#ifndef FARO_CONTENT_SPEC_FIGURES_H
#define FARO_CONTENT_SPEC_FIGURES_H

#include "content/text_tokens.h"

enum { MOST_FIGURES = 256, MOST_FIGURE_NAMES = 8 };

typedef enum figure_sort {
    FIGURE_AMOUNT, /* a whole argument in its code, or a value or stat that is given as one */
    FIGURE_VALUE,  /* any other of its values */
    FIGURE_TERM,   /* a number within an expression that is an argument */
    FIGURE_STAT,   /* a stat that its code does not take as an amount */
    FIGURE_ASIDE   /* in a condition, a weight or a nested definition */
} figure_sort;

typedef struct figure {
    figure_sort sort;
    faro_number number;  /* with no sign */
    const node *written; /* for an amount that is left at its default, the action */
    const char *key;
    const node *upgrades; /* of its definition, if it is a value or a stat; may be NULL */
    text_token names[MOST_FIGURE_NAMES];
    int name_count;
    int uses;         /* as a whole argument, if it is a value or a stat */
    bool is_shown;    /* by a placeholder */
    bool is_factor;   /* it may multiply another: a count of times, or part of an expression */
    bool reads_level; /* it is part of an expression that does */
} figure;

typedef struct figures {
    figure items[MOST_FIGURES];
    int count;
} figures;

/* Takes its work from `steps_left`. Returns false if that runs out, or if there are too many. */
bool read_figures(compiler *build, const declaration *of, const char *description, figures *found,
                  int64_t *steps_left);
/* The member that one of a definition's upgrades gives a value or a stat, or NULL. */
const node *figure_upgraded(const figure *of, const node *upgrade);
/* The spec of a definition, an action or the like; NULL if it has none. */
const node *spec_of_entry(const compiler *build, const entry *of);

#endif
