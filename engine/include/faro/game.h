/* Playing: ask who is to move and what is legal, apply a move, read the events and the state.
 * Nothing here allocates but faro_game_create. */
#ifndef FARO_GAME_H
#define FARO_GAME_H

#include "faro/content.h"

#ifdef __cplusplus
extern "C" {
#endif

#define FARO_MAX_SEATS 8
#define FARO_MAX_PICKS 3
#define FARO_MAX_FIELDS 8
#define FARO_NO_SEAT (-1)
/* A viewer from whom nothing is hidden. */
#define FARO_REFEREE (-1)

typedef struct faro_game_options {
    bool events; /* keep the events of each move */
    /* Keep no checkpoint: for batches and searches. Such a game ends at a fault instead of going
     * back, ends at the pack's limit on moves, and cannot be saved in the middle of a choice. */
    bool disposable;
} faro_game_options;

/* Allocates all that a game needs; the caller destroys it. Options may be NULL. Returns NULL if
 * memory runs out. The game is over until it is started. */
faro_game *faro_game_create(const faro_content *content, const faro_game_options *options);
/* Frees the game, which may be NULL. */
void faro_game_destroy(faro_game *game);
/* The content that it was created with. */
const faro_content *faro_game_content(const faro_game *game);

/* Sets up a scenario and runs it to the first decision; any earlier game is dropped. Gives
 * FARO_REFUSED for an unknown scenario, and FARO_FAULT (the game is then over) if set-up faults. */
faro_status faro_game_start(faro_game *game, faro_id scenario, uint64_t seed);

typedef struct faro_start_options {
    faro_id scenario; /* the default one if 0 */
    uint64_t seed;
    /* Stats of the game get these values before the set-up, and before anything listens. */
    const faro_option *options;
    int option_count;
    /* Tells this game from others with the same seed. Saves and forks keep it, and no rule reads
     * it. faro_profile_start gives each game one. */
    uint64_t identity;
} faro_start_options;

/* The same as faro_game_start, with options. FARO_REFUSED, for a wrong one, changes nothing. */
faro_status faro_game_start_with(faro_game *game, const faro_start_options *start);
/* The scenario that it was started with. */
faro_id faro_game_scenario(const faro_game *game);
/* The seed that it was started with. */
uint64_t faro_game_seed(const faro_game *game);
/* The `identity` of its faro_start_options, or 0. A console move makes it 0. */
uint64_t faro_game_identity(const faro_game *game);
/* Whether the game was started with a value for this stat. If so `value` is that; else it is 0. */
bool faro_game_option(const faro_game *game, faro_id stat, faro_value *value);

/* Makes `fork` a copy that goes on as `game` would. Both must be of the same content. */
void faro_game_fork(faro_game *fork, const faro_game *game);
/* A fork in which what `seat` may not see is dealt afresh from `seed`, as are all dice to come: it
 * tells nothing of the true order, seed or dice. Hidden cards may trade serials. docs/seats.md has
 * the rules. For FARO_REFEREE only the dice change. `fork` may be `game`, and has no past to undo.
 * FARO_REFUSED, with the reason in the fork, means that there is no such seat. */
faro_status faro_game_fork_for_seat(faro_game *fork, const faro_game *game, int seat,
                                    uint64_t seed);
/* For showing what an upgrade would do: a fork in which `entity` is one level higher, and nothing
 * has heard of it. Read it, but do not play it. Returns false if the entity has no level left. */
bool faro_game_fork_upgraded(faro_game *fork, const faro_game *game, faro_entity entity);

/* Covers what differs from the definitions, by name. It is the same on every machine. */
uint64_t faro_game_hash(const faro_game *game);

/* Why the last call was refused, or what faulted. Valid until the next such call. */
const char *faro_game_error(const faro_game *game);

/* ---- Decisions and moves ---- */

typedef struct faro_move {
    faro_id id;                       /* of FARO_MOVE */
    faro_value picks[FARO_MAX_PICKS]; /* unused and skipped picks are 0 */
} faro_move;

typedef struct faro_decision {
    int seat; /* FARO_NO_SEAT when the game is over */
    faro_id scene;
    /* A choice in the middle of an effect offers the moves "faro:pick" and "faro:confirm". */
    bool is_choice;
    const char *prompt; /* filled in, so only for `seat` to see; valid until the game changes */
    faro_entity cause;  /* what asks */
    faro_type type;     /* of the candidates */
    int minimum;
    int maximum;
    int picked_count;
    const faro_value *picked; /* valid until the next move */
    faro_id purpose;          /* a word that the choice was given, such as "upgrade", or 0 */
    /* Differs after a move that entered a scene or came back to one, even if it is the same one.
     * Only compare it: saves do not keep it. */
    int visit;
} faro_decision;

/* Whose decision it is, in which scene, and what an open choice asks for. */
faro_decision faro_game_decision(const faro_game *game);
/* Whose decision it is, or FARO_NO_SEAT when the game is over. */
int faro_game_seat(const faro_game *game);

/* The legal moves, in a fixed order, valid until the game changes. Commands, which take free
 * arguments, are not listed. Once every move has faulted, the only one is "faro:recover". */
const faro_move *faro_game_moves(faro_game *game, int *count);

/* Applies a move and runs to the next decision. FARO_REFUSED changes nothing. After FARO_FAULT
 * the game is as it was before the move, or over if it is disposable. See faro_game_error. */
faro_status faro_game_apply(faro_game *game, const faro_move *move);

/* Says whether a move is legal, without applying it; faro_game_error then gives the reason. If
 * its later picks are 0, the reason is the one that rules out the picks that are given. */
bool faro_game_is_legal(faro_game *game, const faro_move *move);

/* The type of a move's pick at this decision. */
faro_type faro_game_pick_type(const faro_game *game, faro_id move, int index);

#define FARO_ANY_NUMBER (-1)

/* What a pick of a scene's move is taken from, given the move's earlier picks and before any of its
 * requirements. A pick that is skipped has the one candidate 0. Fills at most `capacity`, and
 * returns how many there are, or FARO_ANY_NUMBER for a command's free number. */
int faro_game_candidates(faro_game *game, const faro_move *move, int index, faro_value *candidates,
                         int capacity);

#define FARO_MOVE_TEXT_SIZE 512

/* Writes the stored form of a move at this decision: "play jab#12 maw#3". Returns `text`. */
const char *faro_move_format(const faro_game *game, const faro_move *move, char *text, size_t size);
/* Reads that form, or a looser one: "jab" is the first candidate of that name, "maw@2" the
 * second, and a pick with one candidate may be left out. Gives FARO_REFUSED, with the reason in
 * faro_game_error, unless the text names a legal move. */
faro_status faro_move_parse(faro_game *game, const char *text, faro_move *move);
/* Writes a value as content or a move would name it: 1.5, true, jab#12, [jab#12, guard#4]. */
const char *faro_value_format(const faro_game *game, faro_type type, faro_value value, char *text,
                              size_t size);

/* Something under way or waiting, for a developer to look at. */
typedef struct faro_queued {
    faro_entity entity; /* that it runs as */
    const char *file;   /* where it stands; empty if unknown */
    int line;
    int depth;          /* 0 for what began a move, and for what waits for a signal */
    faro_id action;     /* 0 for a list of actions */
    faro_id definition; /* whose code it is, if any */
    faro_id signal;     /* that it waits for, if it was made by "later" */
    bool has_started;
} faro_queued;

/* The actions that an open choice holds up, outermost first, and then the effects that wait for a
 * signal. Nothing is hidden. Fills at most `capacity`, and returns how many there are. */
int faro_game_queue(const faro_game *game, faro_queued *queued, int capacity);

/* ---- The result ---- */

typedef struct faro_result {
    bool over;
    bool faulted;     /* ended by a fault, or by the pack's limit on moves */
    uint32_t winners; /* a bit for each seat; several bits are a tie, none is a loss for all */
} faro_result;

/* Whether the game is over, and who won. */
faro_result faro_game_result(const faro_game *game);
/* How many moves have been made since the start, less those that were undone. */
int faro_game_move_count(const faro_game *game);
/* A metric of the scenario, as it stands now. */
faro_number faro_game_metric(const faro_game *game, int index);

/* ---- Events: the signals of the last move or start, in order ---- */

typedef struct faro_event {
    faro_id signal;
    faro_id definition; /* of the subject, which may be gone by now */
    faro_entity cause;  /* the card, status or other entity whose action this was */
    faro_id cause_definition;
    faro_value fields[FARO_MAX_FIELDS]; /* see faro_parameter_get; a subject comes first */
    /* Of each field that is an entity, as it was then; 0 for any other, and for a hidden one. */
    faro_id field_definitions[FARO_MAX_FIELDS];
} faro_event;

/* How many events there are. Always 0 unless the game was created with `events`. */
int faro_game_event_count(const faro_game *game);
/* Whether the move raised more events than the pack's limit, so that the last are missing. */
bool faro_game_events_truncated(const faro_game *game);
/* Gives an event as a seat may see it: entities hidden from the viewer are 0. Returns false if
 * the whole event is hidden or the index is out of range. Events about the cards of a pile whose
 * order is hidden from the viewer come in the order of their serials. */
bool faro_game_event(const faro_game *game, int index, int viewer, faro_event *event);

typedef void faro_subscriber(const faro_game *game, const faro_event *event, void *user);

/* Calls back with each event of a signal (0 for all) once its move has finished. Refused without
 * `events`, and past 32 subscriptions. */
faro_status faro_game_subscribe(faro_game *game, faro_id signal, faro_subscriber *callback,
                                void *user);
/* Ends every subscription that has this callback and this `user`. */
void faro_game_unsubscribe(faro_game *game, faro_subscriber *callback, void *user);

/* ---- Entities. A stale handle reads as no entity, whose every value is 0. ---- */

/* How many players the game has. Seats are numbered from 0. */
int faro_game_seat_count(const faro_game *game);
/* The entity that holds a seat's stats, or 0 if there is no such seat. */
faro_entity faro_game_player(const faro_game *game, int seat);
/* The entity that holds the game's own stats. */
faro_entity faro_game_entity(const faro_game *game);
/* The entity with that serial number, or 0. It looks through them all. */
faro_entity faro_game_find_serial(const faro_game *game, uint32_t serial);

/* False for 0 and for a stale handle. */
bool faro_entity_exists(const faro_game *game, faro_entity entity);
/* The number that names the entity in moves and saves. It also works on a stale handle. */
uint32_t faro_entity_serial(faro_entity entity);
/* What it is an instance of: an id of FARO_DEFINITION. */
faro_id faro_entity_definition(const faro_game *game, faro_entity entity);
/* What owns it, such as a player. An entity that nothing owns is its own owner. */
faro_entity faro_entity_owner(const faro_game *game, faro_entity entity);
/* The zone that it lies in; 0 for an attachment, a player and the game. */
faro_zone faro_entity_zone(const faro_game *game, faro_entity entity);
/* Its index in a pile or among its owner's attachments, or its slot. */
int faro_entity_position(const faro_game *game, faro_entity entity);
/* Its level, which is 1 until it is upgraded. */
int faro_entity_level(const faro_game *game, faro_entity entity);
/* Whether it has a tag, which is an id of FARO_WORD. */
bool faro_entity_has_tag(const faro_game *game, faro_entity entity, faro_id word);
/* The stat with every modifier applied. */
faro_value faro_entity_stat(const faro_game *game, faro_entity entity, faro_id stat);
/* The stat as it is stored, before any modifier. */
faro_value faro_entity_base_stat(const faro_game *game, faro_entity entity, faro_id stat);
/* Statuses and enchantments, oldest first: take the first, then the next until it is 0. */
faro_entity faro_entity_first_attachment(const faro_game *game, faro_entity entity);
/* The one after it, in its zone or among its owner's attachments. */
faro_entity faro_entity_next(const faro_game *game, faro_entity entity);

/* The items of a list value, valid until the game changes. */
const faro_value *faro_list_items(const faro_game *game, faro_value list, int *count);

/* ---- Zones ---- */

/* A seat's zone of that id. The seat is ignored for a shared zone. Gives 0 if there is no such zone
 * or seat. */
faro_zone faro_zone_of(const faro_game *game, faro_id zone, int seat);
/* Its id of FARO_ZONE. */
faro_id faro_zone_id(const faro_game *game, faro_zone zone);
/* The seat whose zone it is, or FARO_NO_SEAT for a shared one. */
int faro_zone_seat(const faro_game *game, faro_zone zone);
/* How many entities lie in it, whoever may see them. */
int faro_zone_count(const faro_game *game, faro_zone zone);
/* The top of a pile, whoever may see it. */
faro_entity faro_zone_first(const faro_game *game, faro_zone zone);
/* What a viewer may know of a zone. A hidden entity is 0, and if the order is hidden they come
 * sorted by name. Fills at most `capacity`, and returns the zone's count. */
int faro_zone_view(const faro_game *game, faro_zone zone, int viewer, faro_entity *entities,
                   int capacity);

typedef enum faro_sight { FARO_UNSEEN, FARO_SEEN_UNORDERED, FARO_SEEN } faro_sight;

/* Whether a viewer may see what is in a zone, and in which order. */
faro_sight faro_zone_sight(const faro_game *game, faro_zone zone, int viewer);
/* Whether the viewer may see the zone that the entity, or its host, is in. */
bool faro_entity_is_seen(const faro_game *game, faro_entity entity, int viewer);
/* The entity that stands for a slot, counted from 0 along the rows; 0 if there is no such slot. */
faro_entity faro_zone_slot(const faro_game *game, faro_zone zone, int index);

/* ---- Explaining numbers. None of this changes the game or rolls its dice. ---- */

typedef enum faro_stat_step_type {
    FARO_STEP_BASE,
    FARO_STEP_FLAT,
    FARO_STEP_ADDITIVE,
    FARO_STEP_MULTIPLICATIVE,
    FARO_STEP_SET,
    FARO_STEP_LIMIT
} faro_stat_step_type;

typedef struct faro_stat_step {
    faro_stat_step_type type;
    faro_entity source; /* 0 for the base and for the stat's own limits */
    faro_value operand;
    faro_value before;
    faro_value after;
} faro_stat_step;

/* The steps of a stat's recompute. Fills at most `capacity`, and returns how many there are. */
int faro_entity_explain(const faro_game *game, faro_entity entity, faro_id stat,
                        faro_stat_step *steps, int capacity);

/* A preview resolves a script in a copy of the game, for each way that dice, choices and cards
 * hidden from its owner could go. docs/text.md has the rules. Native actions and functions may not
 * ask for previews or descriptions: see faro_outline_script. */

typedef enum faro_certainty {
    FARO_EXACT,    /* every way was tried */
    FARO_SEARCHED, /* there were too many, so the range is the widest that a search found */
    FARO_UNKNOWN   /* the resolution faults or takes too long, or there is no game to ask */
} faro_certainty;

/* One action that would be performed now, or several that are alike. */
typedef struct faro_preview {
    faro_entity target; /* its first entity; 0 if it has none, or one that is yet to be created */
    faro_id action;
    faro_id definition; /* what it applies or creates, if anything, and if that is certain */
    faro_number base;   /* the least amount before interceptors */
    /* The amount that arrives, or how many are created. `high` differs if that is uncertain. */
    faro_number low;
    faro_number high;
    int times;
    int least_times; /* below `times` if some of them may not happen */
    bool cancelled;  /* an interceptor stops it, or its script is kept from running */
    faro_certainty certainty;
} faro_preview;

/* Lists what `self` would do if the script in a field of a definition were resolved now, aimed at
 * `target`, which may be 0. Fills at most `capacity`, and returns how many there are. */
int faro_game_preview(const faro_game *game, faro_entity self, faro_id definition, faro_id field,
                      faro_entity target, faro_preview *previews, int capacity);

typedef enum faro_span_type {
    FARO_SPAN_NUMBER,
    FARO_SPAN_RAISED, /* a number above its definition's */
    FARO_SPAN_LOWERED,
    FARO_SPAN_KEYWORD,
    FARO_SPAN_SEAT /* "Player 2", for a program to put its own name for that seat */
} faro_span_type;

typedef struct faro_span {
    faro_span_type type;
    int start; /* in bytes */
    int length;
    faro_id definition; /* what a keyword names */
    faro_entity cause;  /* whose description it is in: the entity, or one of its attachments */
    /* A number. Its `action` is 0 unless it is a previewed amount. `times` counts the targets whose
     * first hits it covers, and is 0 for an action that would be skipped just now. */
    faro_preview number;
    int seat; /* of FARO_SPAN_SEAT */
} faro_span;

typedef struct faro_text {
    char text[2048];
    faro_span spans[32];
    int span_count;
} faro_text;

/* An entity's description, with its numbers as they would land on `target`, which may be 0. Those
 * of its attachments that have a "host" follow, a line each. */
void faro_game_describe(const faro_game *game, faro_entity entity, faro_entity target,
                        faro_text *text);
/* The same for a definition whose code runs as `self`, such as a creature's move. */
void faro_game_describe_part(const faro_game *game, faro_entity self, faro_id definition,
                             faro_entity target, faro_text *text);
/* A scene's description as the seat `viewer` reads it, with `?` for what that seat cannot know.
 * It is empty if there is no such seat. */
void faro_game_describe_scene(const faro_game *game, faro_id scene, int viewer, faro_text *text);
/* The prompt of the open choice, as in faro_decision but with its spans; empty if there is none. It
 * may name what is hidden, so it is only for the seat that chooses. */
void faro_game_describe_choice(const faro_game *game, faro_text *text);
/* The description of a definition with no instance, at level 1. */
void faro_definition_describe(const faro_content *content, faro_id definition, faro_text *text);
/* The same at another level, which is held within the definition's. */
void faro_definition_describe_level(const faro_content *content, faro_id definition, int level,
                                    faro_text *text);

#ifdef __cplusplus
}
#endif
#endif
