/* Values, numbers and diagnostics: what every other header builds on. */
#ifndef FARO_BASE_H
#define FARO_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The version of these headers. docs/library.md says which releases go together. */
#define FARO_VERSION "0.1.0"

/* The version of the library that the program runs with, in the same form. */
const char *faro_version(void);

/* Checked and compiled packs. Immutable, so threads may share it. */
typedef struct faro_content faro_content;

/* One game in progress. One thread at a time may use it, even to read. */
typedef struct faro_game faro_game;

typedef enum faro_status {
    FARO_OK,
    FARO_REFUSED,   /* an illegal move or request, or wrong options; nothing changed */
    FARO_FAULT,     /* content ran past a limit */
    FARO_BAD_INPUT, /* a file or text could not be used; the report says why */
    FARO_NO_MEMORY
} faro_status;

/* Anything that content can compute. Its type is known from where it came. Zero is the empty
 * value of every type: 0, false, no entity, no definition, an empty list. */
typedef int64_t faro_value;

/* A decimal, counted in millionths. */
typedef faro_value faro_number;

/* A handle to a card, player or other instance. It goes stale when the entity is destroyed, and
 * then reads as no entity. Store its serial number, never the handle. */
typedef faro_value faro_entity;

/* One zone of one seat: see faro_zone_of. */
typedef faro_value faro_zone;

/* The index of a name in one loaded content, from 1; 0 is none. Mods shift ids: store names. */
typedef int32_t faro_id;

typedef enum faro_type {
    FARO_TYPE_NONE,
    FARO_TYPE_NUMBER,
    FARO_TYPE_BOOLEAN, /* 0 or 1 */
    FARO_TYPE_ENTITY,
    FARO_TYPE_DEFINITION, /* an id of FARO_DEFINITION */
    FARO_TYPE_WORD,       /* an id of FARO_WORD */
    FARO_TYPE_ZONE,
    FARO_TYPE_STAT,     /* an id of FARO_STAT */
    FARO_TYPE_SCENE,    /* an id of FARO_SCENE */
    FARO_TYPE_LIST = 16 /* a flag, added to the type of the items */
} faro_type;

/* ---- Numbers. Results saturate at +-FARO_NUMBER_MAX; halves round away from zero. ---- */

#define FARO_ONE INT64_C(1000000)
#define FARO_NUMBER_MAX INT64_MAX
#define FARO_NUMBER_TEXT_SIZE 24

/* The number for a whole one: 3 gives 3 * FARO_ONE. */
faro_number faro_number_from_whole(int64_t whole);
/* The whole number at or below it. */
int64_t faro_number_to_whole(faro_number number);
/* For showing and for statistics. Rules should not compute with doubles. */
double faro_number_to_double(faro_number number);
/* The sum. */
faro_number faro_number_add(faro_number left, faro_number right);
/* `left` less `right`. */
faro_number faro_number_subtract(faro_number left, faro_number right);
/* The product, rounded to six places. */
faro_number faro_number_multiply(faro_number left, faro_number right);
/* The quotient, rounded to six places. Division by zero gives zero. */
faro_number faro_number_divide(faro_number left, faro_number right);
/* The whole number at or below it, still counted in millionths. */
faro_number faro_number_floor(faro_number number);
/* Reads a number as JSON writes one, in any locale, rounded to six places. Returns false if the
 * text is no number or is out of range. */
bool faro_number_parse(const char *text, size_t length, faro_number *number);
/* Writes the shortest exact form, such as "1.5", and returns `text`. */
const char *faro_number_format(faro_number number, char text[FARO_NUMBER_TEXT_SIZE]);

/* ---- Random numbers for bots and looks. Rules use a game's streams instead. ---- */

typedef struct faro_rng {
    uint64_t key;
    uint64_t count; /* numbers drawn so far */
} faro_rng;

/* A generator at the start of a stream. Those of one seed with different names are independent. */
faro_rng faro_rng_stream(uint64_t seed, const char *name);
/* Draws 64 random bits. */
uint64_t faro_rng_next(faro_rng *rng);
/* An unbiased number from 0 to bound - 1. A bound of 0 or 1 gives 0 and draws nothing. */
uint64_t faro_rng_below(faro_rng *rng, uint64_t bound);
/* An index, with a chance in proportion to its weight, or -1 if no weight is above 0. It draws
 * nothing unless two are. */
int faro_rng_weighted(faro_rng *rng, const faro_number *weights, int count);

/* ---- Seeds as people type and share them ---- */

#define FARO_SEED_TEXT_SIZE 24

/* Digits that fit 64 bits stand for themselves. A code stands for its seed, whatever its case,
 * spaces and dashes. Any other text is hashed, without regard to case or the spaces around it. */
uint64_t faro_seed_from_text(const char *text);
/* Writes the seed's code, such as "K7QM-2XPD", and returns `text`. */
const char *faro_seed_format(uint64_t seed, char text[FARO_SEED_TEXT_SIZE]);
/* A seed with a code of 8 symbols, from a number that differs each time, such as the clock. */
uint64_t faro_seed_fresh(uint64_t entropy);

/* For searches: whether UTF-8 text has `sought` in it, whatever the case of the Latin, Greek and
 * Cyrillic letters of either. */
bool faro_text_contains(const char *text, const char *sought);

/* ---- Diagnostics ---- */

typedef enum faro_severity { FARO_ERROR, FARO_WARNING } faro_severity;

typedef struct faro_diagnostic {
    faro_severity severity;
    const char *file; /* empty if no file is involved */
    int line;         /* from 1; 0 if the whole file is meant */
    int column;       /* from 1, in characters; 0 if the whole line is meant */
    const char *message;
    const char *text; /* all of the above: "file:line:column: error: message" */
} faro_diagnostic;

/* A list of diagnostics. Every function that takes one accepts NULL, and then reports nothing. */
typedef struct faro_report faro_report;

/* An empty report, which the caller destroys. Returns NULL if memory runs out. */
faro_report *faro_report_create(void);
/* Frees the report and its diagnostics. */
void faro_report_destroy(faro_report *report);
/* How many diagnostics it has, errors and warnings alike. */
int faro_report_count(const faro_report *report);
/* How many of them are errors. */
int faro_report_error_count(const faro_report *report);
/* A diagnostic, from 0. The report owns it. Returns NULL if the index is out of range. */
const faro_diagnostic *faro_report_get(const faro_report *report, int index);

/* The candidate that `name` is most likely a misspelling of, or NULL if none is near. */
const char *faro_nearest_name(const char *name, const char *const *candidates, int count);

/* Frees text that a Faro function handed to the caller. */
void faro_free(void *text);

#ifdef __cplusplus
}
#endif
#endif
