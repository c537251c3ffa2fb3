/* Loading packs, and looking up what they declare. Returned strings live as long as the content.
 * An id that is out of range reads as none: an empty string, 0 or false. */
#ifndef FARO_CONTENT_H
#define FARO_CONTENT_H

#include "faro/base.h"

#ifdef __cplusplus
extern "C" {
#endif

struct faro_host;
struct faro_native_pack;

/* Zero means the default for every field, in this and every other options struct. */
typedef struct faro_load_options {
    const char *game;        /* a folder, or the id of a game in external/games */
    const char *const *mods; /* folders */
    int mod_count;
    const char *external; /* overrides FARO_EXTERNAL and the search for external/ */
    /* The program's own C packs. The core and the battler kit are always on offer. */
    const struct faro_native_pack *const *native_packs;
    int native_pack_count;
    bool tests;    /* also compile the rule tests in each pack's tests/ folder */
    bool coverage; /* for faro_coverage_create. Games are slower, and end the same */
    /* A code such as "pt_BR", or several with colons between, the best first: see faro/language.h.
     * It changes only text. */
    const char *language;
    const struct faro_host *host; /* an allocator, a log and file sources: see faro/host.h */
} faro_load_options;

/* Loads, checks and compiles a game with its mods. Returns NULL if there was any error. Errors
 * and warnings go to the report. The caller destroys the result, after all its games. */
faro_content *faro_content_load(const faro_load_options *options, faro_report *report);
/* Frees the content, which may be NULL. Destroy all that was made from it first. */
void faro_content_destroy(faro_content *content);

typedef struct faro_pack_info {
    const char *id;
    const char *version;
    const char *title;
    const char *folder;   /* empty for a native pack */
    uint64_t hash;        /* of what its files say, whatever their names, layout and encoding */
    bool only_translates; /* it cannot change a game, so stored files do not name it */
    bool is_built_in;     /* the core, or a part of the kit: see docs/compatibility.md */
} faro_pack_info;

/* How many packs were loaded, with the native ones. */
int faro_pack_count(const faro_content *content);
/* Packs are numbered from 0, in load order. Returns NULL past the last one. */
const faro_pack_info *faro_pack_get(const faro_content *content, int index);
/* The pack that was loaded as the game. */
const faro_pack_info *faro_pack_of_game(const faro_content *content);

/* The full path of a picture, sound or font in any loaded pack, or an empty string. `path` is the
 * end of its path, with or without the extension: "art/scenes/title" or "scenes/title.svg". Later
 * packs come first. It reads no disk, so it is cheap enough for every frame. */
const char *faro_find_asset(const faro_content *content, const char *path);

/* ---- The registry: every name that content declares ---- */

typedef enum faro_category {
    FARO_KIND,
    FARO_DEFINITION,
    FARO_STAT,
    FARO_FIELD,
    FARO_ZONE,
    FARO_SIGNAL,
    FARO_ACTION,
    FARO_POINT, /* a place where an action can be intercepted */
    FARO_FUNCTION,
    FARO_SCENE,
    FARO_MOVE,
    FARO_SCENARIO,
    FARO_BOT,
    FARO_TABLE,
    FARO_STREAM,
    FARO_WORD,
    FARO_INVARIANT,
    FARO_COLOUR, /* from here to the hints, see faro/show.h */
    FARO_SOUND,
    FARO_MUSIC,
    FARO_ANIMATION,
    FARO_ICON,
    FARO_HINT,
    FARO_STUDY, /* of the balance lab */
    FARO_CATEGORY_COUNT
} faro_category;

/* The singular word for a category, such as "signal". */
const char *faro_category_name(faro_category category);
/* How many names the category has. Its ids run from 1 to this count. */
int faro_count(const faro_content *content, faro_category category);
/* Takes "pack:name", or a bare name if only one pack has it. Returns 0 otherwise. The constants
 * of faro/names.h are the names that the core and the kit declare. */
faro_id faro_find(const faro_content *content, faro_category category, const char *name);
/* The same among the definitions of one kind, since a card and a status may share a name. */
faro_id faro_find_definition(const faro_content *content, faro_id kind_id, const char *name);
/* Says why faro_find gave 0, with the nearest name or the candidates. `kind_id` narrows
 * definitions, and is otherwise 0. Returns `text`. */
const char *faro_explain_missing(const faro_content *content, faro_category category,
                                 faro_id kind_id, const char *name, char *text, size_t size);
/* The bare name, without its pack. */
const char *faro_name(const faro_content *content, faro_category category, faro_id id);
/* "pack:name": the form for stored files. */
const char *faro_full_name(const faro_content *content, faro_category category, faro_id id);
/* The title for players. It defaults to the name, capitalised. */
const char *faro_title(const faro_content *content, faro_category category, faro_id id);
/* The description as written. faro_game_describe fills in a definition's numbers. */
const char *faro_description(const faro_content *content, faro_category category, faro_id id);

/* The parameters of an action or function, the fields of a signal, or the picks of a move. */
typedef struct faro_parameter_info {
    const char *name;
    faro_type type;
    const char *declaration; /* as declared: "target: entity = owner" */
    const char *description;
    const char *title; /* what players are told that a pick is; NULL if its name says that */
} faro_parameter_info;

/* One of those, by index from 0. Returns NULL past the last one. */
const faro_parameter_info *faro_parameter_get(const faro_content *content, faro_category category,
                                              faro_id id, int index);
/* The same for an action's results. */
const faro_parameter_info *faro_action_result_get(const faro_content *content, faro_id action,
                                                  int index);

typedef struct faro_kind_info {
    const char *codex; /* the heading that a codex lists its definitions under; empty for none */
} faro_kind_info;

/* What was declared of a kind. */
faro_kind_info faro_kind_get(const faro_content *content, faro_id kind_id);

/* Its kind, such as card: an id of FARO_KIND. */
faro_id faro_definition_kind(const faro_content *content, faro_id definition);
/* The full path of its picture, or an empty string. */
const char *faro_definition_art(const faro_content *content, faro_id definition);
/* A stat as the definition gives it, at its first level. */
faro_value faro_definition_stat(const faro_content *content, faro_id definition, faro_id stat);
/* The same at another level, which is held within 1 and faro_definition_max_level. */
faro_value faro_definition_stat_at_level(const faro_content *content, faro_id definition, int level,
                                         faro_id stat);
/* The highest level that its instances can have. */
int faro_definition_max_level(const faro_content *content, faro_id definition);
/* The stats that its instances have, by index from 0. Returns 0 past the last one. */
faro_id faro_definition_stat_at(const faro_content *content, faro_id definition, int index);

/* How the value that a game leaves in a stat goes into the player's profile. */
typedef enum faro_profile_rule {
    FARO_PROFILE_NONE,
    FARO_PROFILE_SUM,
    FARO_PROFILE_MAX,
    FARO_PROFILE_MIN,
    FARO_PROFILE_LATEST,
    FARO_PROFILE_UNION
} faro_profile_rule;

typedef struct faro_stat_info {
    faro_type type;
    faro_id maximum; /* for a bar, the stat that is its maximum */
    bool hidden;     /* bookkeeping, not for players' eyes */
    bool option;     /* a game can be started with a value for it; so can any with a `profile` */
    faro_profile_rule profile;
} faro_stat_info;

/* What was declared of a stat. */
faro_stat_info faro_stat_get(const faro_content *content, faro_id stat);

/* A value for a stat that is an option, as a person types it: "3", "true", "lantern", or for a list
 * "lantern, flint". */
typedef struct faro_option {
    const char *name;
    const char *value;
} faro_option;

/* Whether a game can be started with these. If not, `reason` says why, with the nearest name. */
bool faro_options_check(const faro_content *content, const faro_option *options, int count,
                        char *reason, size_t size);

/* What a menu needs of an option that is no list, besides faro_stat_get. */
typedef struct faro_option_info {
    faro_value usual; /* 0 if it is worked out for each game */
    faro_number minimum;
    faro_number maximum;
    bool whole;
} faro_option_info;

/* The usual value and the range of a stat that is an option. */
faro_option_info faro_option_get(const faro_content *content, faro_id stat);
/* The definitions, or the listed words, that an option or its items can be, by index from 0.
 * Returns 0 past the last one. */
faro_id faro_option_choice(const faro_content *content, faro_id stat, int index);

typedef struct faro_zone_info {
    bool shared; /* one for the game, not one for each seat */
    bool hidden; /* bookkeeping, not for players' eyes */
    int rows;    /* rows and columns of slots; 0 for a pile */
    int columns;
} faro_zone_info;

/* What was declared of a zone. */
faro_zone_info faro_zone_get(const faro_content *content, faro_id zone);

typedef struct faro_move_info {
    bool pass; /* gives up the turn or the chance to act */
    bool free; /* costs nothing and can be repeated, such as reordering */
    /* For developers, in any scene. A host that takes moves from players refuses it. */
    bool console;
} faro_move_info;

/* What was declared of a move. */
faro_move_info faro_move_get(const faro_content *content, faro_id move);
/* The moves that a scene can offer, with its commands, by index from 0. Returns 0 past the last
 * one. */
faro_id faro_scene_move(const faro_content *content, faro_id scene, int index);
/* Whether the scene's move takes a free argument, so that it is never listed. */
bool faro_scene_move_is_command(const faro_content *content, faro_id scene, faro_id move);

/* The limit "moves": after so many, a game that only bots play is given up. */
int64_t faro_move_limit(const faro_content *content);

/* The scenario that pack.json names, else the game's only one, else 0. */
faro_id faro_default_scenario(const faro_content *content);
/* How many players the scenario seats. */
int faro_scenario_seat_count(const faro_content *content, faro_id scenario);
/* How many metrics the scenario has. */
int faro_metric_count(const faro_content *content, faro_id scenario);
/* Metrics are numbered from 0, which is always "moves". Empty past the last one. */
const char *faro_metric_name(const faro_content *content, faro_id scenario, int index);

#ifdef __cplusplus
}
#endif
#endif
