/* Where each feature and action of an encoder lies. encoder_layout.c works that out once,
 * encoder_actions.c turns actions into moves, and encoder_features.c fills observations. */
#ifndef FARO_SIM_ENCODER_H
#define FARO_SIM_ENCODER_H

#include "base/arena.h"
#include "core/entities.h"
#include "faro/encoder.h"

enum {
    ORDINAL_COUNT = 16, /* the first actions. The one after them turns the page */
    NEXT_PAGE = ORDINAL_COUNT,
    ROW_ATTACHMENTS = 4,
    NOT_LAID_OUT = -1
};

/* A run of features or actions, one for each definition of some kinds. */
typedef struct bag {
    kind_set kinds;
    int first[MAX_KINDS];
} bag;

typedef struct column {
    const stat_rule *stat;
    int total;         /* the feature that sums it, or NOT_LAID_OUT */
    const bag *values; /* for a stat that names a definition; may be NULL */
} column;

/* The features of the game, of one player or of one zone. */
typedef struct section {
    const zone *zone; /* NULL for the game and the players */
    int seat_offset;  /* from the viewer's; FARO_NO_SEAT if it is nobody's */
    int count;
    bag held;
    bag attached;
    column *columns;
    int column_count;
    /* Each is a definition, a level, the columns, and pairs of an attachment and its counter. */
    int first_row;
    int row_count;
} section;

/* The features that say what is being asked. */
typedef struct decision_features {
    int seats;
    int to_move;
    int scenes;
    int choice; /* whether one is open; then its minimum, maximum, picks so far and purpose */
    bag cause;
    int moves;
    bag picked;
    int ordinals; /* pairs of a value and a level */
} decision_features;

/* The actions of one pick of a move. */
typedef struct pick_actions {
    int none;
    int other; /* for what has no action of its own; NOT_LAID_OUT if the move has no such pick */
    int first_word;
    bag definitions;
} pick_actions;

typedef struct move_actions {
    int plain; /* for where it has no picks */
    pick_actions picks[FARO_MAX_PICKS];
} move_actions;

typedef struct alternative {
    faro_value value;
    int64_t order;
} alternative;

struct faro_encoder {
    arena memory;
    const faro_content *content;
    int seat_count;
    bool free_moves;
    int *rank_in_kind; /* by definition */
    faro_feature *features;
    int feature_count;
    decision_features asked;
    section *sections;
    int section_count;
    const char **action_names;
    int action_count;
    move_actions **moves;      /* by id; NULL for one that is never listed */
    alternative *alternatives; /* room for one for each legal move */
};

/* The feature or action of a definition, or NOT_LAID_OUT. */
static inline int bag_place(const faro_encoder *encoder, const bag *in, const definition *of) {
    bool has_it = of->entry.id && in->kinds & kind_bit(of->entry.kind);
    return has_it ? in->first[of->entry.kind] + encoder->rank_in_kind[of->entry.id] : NOT_LAID_OUT;
}

static inline int row_size(const section *of) {
    return 2 + of->column_count + 2 * ROW_ATTACHMENTS;
}

bool encoder_fits(const faro_encoder *encoder, const faro_game *game);
/* Whether it is one that faro_encoder_take could have left unfinished. */
bool draft_is_open(const faro_encoder *encoder, const faro_draft *draft);
/* Lists the picks that the draft's last action leaves to be told apart, in `alternatives`. */
int encoder_list_alternatives(faro_encoder *encoder, faro_game *game, const faro_draft *draft);
/* The definition that a value names or is an instance of, or the blank one if the viewer may not
 * know it. */
const definition *shown_definition(const faro_game *game, faro_type type, faro_value value,
                                   int viewer);
/* The first attachment, from this one on, that players are shown, or 0. */
faro_entity shown_attachment(const faro_game *game, faro_entity from);

#endif
