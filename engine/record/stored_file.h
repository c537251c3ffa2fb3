/* What saves, replays and decks share: strict reading of their values, and the heading that says
 * which format a file has and which content wrote it. */
#ifndef FARO_RECORD_STORED_FILE_H
#define FARO_RECORD_STORED_FILE_H

#include "faro/game.h"
#include "system/output_file.h"
#include "json/json_writer.h"

typedef struct stored_format {
    const char *name; /* the value of "format" */
    const char *noun; /* for messages */
    int version;      /* the one that is written, and the newest that can be read */
} stored_format;

extern const stored_format replay_format;
extern const stored_format save_format;

/* Each of these reports what is wrong, and then returns NULL or false. */

/* Like json_read, but any error, such as a repeated key, leaves no tree. `file` may be one line of
 * a longer text, and then `line` is its number; else `line` is 1. */
const node *read_tree(arena *memory, const char *file, int line, const char *bytes, size_t size,
                      faro_report *report);
/* The same for many small texts: `own` is an empty report, which stays so unless this fails. */
const node *read_tree_with(faro_report *own, arena *memory, const char *file, int line,
                           const char *bytes, size_t size, faro_report *report);
bool expect_node(const node *value, node_type type, faro_report *report);
const node *read_member(const node *object, const char *key, node_type type, faro_report *report);
bool expect_whole(const node *value, int64_t low, int64_t high, int64_t *number,
                  faro_report *report);
bool read_whole_number(const node *object, const char *key, int64_t low, int64_t high,
                       int64_t *number, faro_report *report);
/* The strings that write_unsigned and write_hash make. */
bool expect_unsigned(const node *value, uint64_t *number, faro_report *report);
bool read_hash(const node *object, const char *key, uint64_t *hash, faro_report *report);

/* The member "winners": a list of seats. */
void write_winners(json_writer *writer, uint32_t winners);
bool read_winners(const node *object, int seat_count, uint32_t *winners, faro_report *report);

/* The member "checksum", which is written last in the outermost object and covers all the others.
 * A file without one passes. */
void write_checksum(json_writer *writer);
bool verify_checksum(const node *root, const stored_format *format, faro_report *report);

/* The members format, version, engine and game. */
void write_format(json_writer *writer, const stored_format *format, const faro_content *content);
void write_format_of_game(json_writer *writer, const stored_format *format, const char *game_id);
/* The member "packs": each that can change a game, with its version and hash. */
void write_pack_hashes(json_writer *writer, const faro_content *content);
bool check_format(const node *root, const stored_format *format, faro_report *report);
bool is_of_newer_format(const node *root, const stored_format *format);

typedef struct heading {
    const node *scenario_name;
    faro_id scenario; /* 0 if the content has none of that name */
    uint64_t seed;
    const node *options; /* NULL if there are none */
    uint64_t identity;
    const node *packs;
    bool is_reload;    /* set by the caller: that a pack has changed is no news */
    bool same_content; /* no pack was added, changed or removed */
} heading;

/* Adds the members format, version, engine, game, scenario, seed, options and packs to an open
 * object. */
void write_heading(json_writer *writer, const stored_format *format, const faro_game *game);
/* Also warns of each pack that was added, changed or removed since. */
bool read_heading(const node *root, const stored_format *format, const faro_content *content,
                  heading *read, faro_report *report);

/* Whether the file was made with a pack as it is now. */
bool heading_has_same_pack(const heading *read, const faro_pack_info *loaded);
/* NULL if no pack has that id. */
const faro_pack_info *find_loaded_pack(const faro_content *content, const char *id);

/* Passes over white space, and the lines of a replay that are only a comment. */
const char *skip_comments(const char *text);

/* Returns NULL after reporting. */
output_file *begin_file(const faro_host *host, const char *path, faro_report *report);
/* The same, with output_file_open_whole. */
output_file *begin_whole_file(const faro_host *host, const char *path, faro_report *report);
/* Closes a file whose text came from `writer`, and frees that text. */
faro_status finish_file(output_file *file, const char *path, json_writer *writer,
                        faro_report *report);

#endif
