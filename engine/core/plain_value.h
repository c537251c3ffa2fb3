/* The values of a description that stand for no statement: as they are now, or as defined. */
#ifndef FARO_CORE_PLAIN_VALUE_H
#define FARO_CORE_PLAIN_VALUE_H

#include "core/entities.h"
#include "core/expression.h"
#include "core/text.h"

enum { MAX_TITLES = 40 };

/* Whose description it is. For a definition with no instance, `game` and `self` are NULL. */
typedef struct text_source {
    const faro_content *content;
    faro_game *game;
    const definition *of;
    entity *self;
    int level;
    faro_entity target;
    const uint8_t *audience; /* as in a cue */
    scope *live;             /* if given, values are read in it as they are, with its locals */
} text_source;

/* Fills in a text of no definition, with no previews. The source needs no definition or level. */
void describe_worded(text_source source, const worded_text *words, faro_text *text);

typedef struct plain_value {
    bool is_open; /* it depends on how the thing is played, or on a game when there is none */
    faro_certainty certainty;
    faro_value low; /* for titles, a digest: the two differ if the titles are uncertain */
    faro_value high;
    int count;
    /* A zone is given as its id, and but for PIECE_QUOTES an entity as its definition, or as
     * -1 - seat if it is one of several players with that definition. */
    faro_value items[MAX_TITLES];
} plain_value;

void plain_value_read(const text_source *source, const text_piece *piece, plain_value *value);
/* The item that stands for an entity, which may be gone. */
faro_value plain_entity(const faro_game *game, faro_entity handle, faro_id definition_id);

/* The least that a number is by its definition's "values" alone. Leaves `usual` if it reads more.
 */
void find_usual_value(const text_source *source, const expression *code, faro_number *usual);

/* Whether it reads a local other than a target that is given. `parameters` may be NULL. */
bool reads_arguments(const expression *code, const signature *parameters, faro_entity target);

#endif
