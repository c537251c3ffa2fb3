#include "record/stored_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "packs/pack_manifest.h"
#include "packs/pack_version.h"
#include "record/stored_options.h"

enum { HASH_DIGITS = 16, STORED_PACK_LIMIT = 2 * PACK_COUNT_LIMIT };

const stored_format replay_format = {"faro-replay", "replay", 1};
const stored_format save_format = {"faro-save", "save", 1};

static void shift_lines(node *value, int lines) {
    value->where.line += lines;
    value->key_where.line += lines;
    for (int i = 0; i < value->count; i++) {
        shift_lines(&value->items[i], lines);
    }
}

const node *read_tree_with(faro_report *own, arena *memory, const char *file, int line,
                           const char *bytes, size_t size, faro_report *report) {
    node *root = (node *)json_read_verbatim(memory, file, bytes, size, own);
    if (report_ran_out(own)) {
        report_out_of_memory(report);
        return NULL;
    }
    for (int i = 0; i < faro_report_count(own); i++) {
        const faro_diagnostic *found = faro_report_get(own, i);
        report_error(report, (location){file, found->line + line - 1, found->column}, "%s",
                     found->message);
        root = NULL;
    }
    if (root) {
        shift_lines(root, line - 1);
    }
    return root;
}

const node *read_tree(arena *memory, const char *file, int line, const char *bytes, size_t size,
                      faro_report *report) {
    faro_report *own = report_create(memory->host);
    if (!own) {
        report_out_of_memory(report);
        return NULL;
    }
    const node *root = read_tree_with(own, memory, file, line, bytes, size, report);
    faro_report_destroy(own);
    return root;
}

bool expect_node(const node *value, node_type type, faro_report *report) {
    if (value->type == type) {
        return true;
    }
    if (value->key) {
        report_error(report, value->where, "\"%s\" should be %s, not %s", value->key,
                     node_type_name(type), node_type_name(value->type));
    } else {
        report_error(report, value->where, "expected %s, not %s", node_type_name(type),
                     node_type_name(value->type));
    }
    return false;
}

const node *read_member(const node *object, const char *key, node_type type, faro_report *report) {
    if (!expect_node(object, NODE_OBJECT, report)) {
        return NULL;
    }
    const node *member = node_get(object, key);
    if (!member) {
        report_error(report, object->where, "\"%s\" is missing here", key);
    }
    return member && expect_node(member, type, report) ? member : NULL;
}

bool expect_whole(const node *value, int64_t low, int64_t high, int64_t *number,
                  faro_report *report) {
    if (!expect_node(value, NODE_NUMBER, report)) {
        return false;
    }
    *number = value->value / FARO_ONE;
    if (value->value % FARO_ONE != 0 || *number < low || *number > high) {
        report_error(report, value->where,
                     "expected a whole number from %" PRId64 " to %" PRId64 ", not %s", low, high,
                     value->text);
        return false;
    }
    return true;
}

bool read_whole_number(const node *object, const char *key, int64_t low, int64_t high,
                       int64_t *number, faro_report *report) {
    const node *member = read_member(object, key, NODE_NUMBER, report);
    return member && expect_whole(member, low, high, number, report);
}

bool expect_unsigned(const node *value, uint64_t *number, faro_report *report) {
    if (!expect_node(value, NODE_STRING, report)) {
        return false;
    }
    size_t digits = strspn(value->text, "0123456789");
    errno = 0;
    *number = strtoull(value->text, NULL, 10);
    if (digits == 0 || value->text[digits] != '\0' || errno != 0) {
        report_error(report, value->where, "expected the digits of a number below 2^64, not \"%s\"",
                     value->text);
        return false;
    }
    return true;
}

bool read_hash(const node *object, const char *key, uint64_t *hash, faro_report *report) {
    const node *member = read_member(object, key, NODE_STRING, report);
    if (!member) {
        return false;
    }
    if (strspn(member->text, "0123456789abcdefABCDEF") != HASH_DIGITS ||
        member->text[HASH_DIGITS] != '\0') {
        report_error(report, member->where, "a hash is %d hexadecimal digits, not \"%s\"",
                     HASH_DIGITS, member->text);
        return false;
    }
    *hash = strtoull(member->text, NULL, 16);
    return true;
}

void write_winners(json_writer *writer, uint32_t winners) {
    write_open(writer, "winners", '[');
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        if (winners >> seat & 1) {
            write_whole(writer, NULL, seat);
        }
    }
    write_close(writer, ']');
}

bool read_winners(const node *object, int seat_count, uint32_t *winners, faro_report *report) {
    const node *seats = read_member(object, "winners", NODE_ARRAY, report);
    for (int i = 0; seats && i < seats->count; i++) {
        int64_t seat = 0;
        if (!expect_whole(&seats->items[i], 0, seat_count - 1, &seat, report)) {
            return false;
        }
        *winners |= UINT32_C(1) << seat;
    }
    return seats != NULL;
}

void write_format(json_writer *writer, const stored_format *format, const faro_content *content) {
    write_format_of_game(writer, format, faro_pack_of_game(content)->id);
}

void write_format_of_game(json_writer *writer, const stored_format *format, const char *game_id) {
    write_string(writer, "format", format->name);
    write_whole(writer, "version", format->version);
    write_string(writer, "engine", FARO_VERSION);
    write_string(writer, "game", game_id);
}

void write_heading(json_writer *writer, const stored_format *format, const faro_game *game) {
    const faro_content *content = faro_game_content(game);
    write_format(writer, format, content);
    write_string(writer, "scenario",
                 faro_full_name(content, FARO_SCENARIO, faro_game_scenario(game)));
    write_unsigned(writer, "seed", faro_game_seed(game));
    write_options(writer, game);
    /* Two replays of the same moves are the same file. */
    if (format != &replay_format && faro_game_identity(game)) {
        write_hash(writer, "identity", faro_game_identity(game));
    }
    write_pack_hashes(writer, content);
}

void write_pack_hashes(json_writer *writer, const faro_content *content) {
    write_open(writer, "packs", '[');
    for (int i = 0; i < faro_pack_count(content); i++) {
        const faro_pack_info *pack = faro_pack_get(content, i);
        if (pack->only_translates) {
            continue;
        }
        write_open(writer, NULL, '{');
        write_string(writer, "id", pack->id);
        write_string(writer, "version", pack->version);
        write_hash(writer, "hash", pack->hash);
        write_close(writer, '}');
    }
    write_close(writer, ']');
}

bool check_format(const node *root, const stored_format *format, faro_report *report) {
    const node *name = node_get(root, "format");
    if (!name || name->type != NODE_STRING || strcmp(name->text, format->name) != 0) {
        report_error(report, name ? name->where : root->where,
                     "this is not a %s, which begins with {\"format\": \"%s\"", format->noun,
                     format->name);
        return false;
    }
    int64_t version = 0;
    if (!read_whole_number(root, "version", 1, INT32_MAX, &version, report)) {
        return false;
    }
    if (version > format->version) {
        report_error(report, node_get(root, "version")->where,
                     "this %s has format version %" PRId64 ", and Faro %s reads up to version %d; "
                     "open it with a newer Faro",
                     format->noun, version, FARO_VERSION, format->version);
        return false;
    }
    return true;
}

bool is_of_newer_format(const node *root, const stored_format *format) {
    const node *name = node_get(root, "format");
    int64_t version = 0;
    return name && name->type == NODE_STRING && strcmp(name->text, format->name) == 0 &&
           read_whole_number(root, "version", format->version + 1, INT32_MAX, &version, NULL);
}

void write_checksum(json_writer *writer) {
    write_hash(writer, "checksum", writer->checksum);
}

bool verify_checksum(const node *root, const stored_format *format, faro_report *report) {
    const node *stored = node_get(root, "checksum");
    uint64_t checksum = 0;
    if (!stored) {
        return true;
    }
    if (!read_hash(root, "checksum", &checksum, report)) {
        return false;
    }
    json_writer again = {.checksum_only = true};
    write_open(&again, NULL, '{');
    for (int i = 0; i < root->count; i++) {
        if (&root->items[i] != stored) {
            write_node(&again, root->items[i].key, &root->items[i]);
        }
    }
    if (again.checksum != checksum) {
        report_error(report, stored->where,
                     "the %s is damaged: it does not match this checksum (if it was edited on "
                     "purpose, remove the checksum)",
                     format->noun);
        return false;
    }
    return true;
}

const faro_pack_info *find_loaded_pack(const faro_content *content, const char *id) {
    for (int i = 0; i < faro_pack_count(content); i++) {
        if (strcmp(faro_pack_get(content, i)->id, id) == 0) {
            return faro_pack_get(content, i);
        }
    }
    return NULL;
}

static bool compare_pack(heading *read, const node *stored, const faro_content *content,
                         const char *noun, faro_report *report) {
    const node *id = read_member(stored, "id", NODE_STRING, report);
    const node *version = id ? read_member(stored, "version", NODE_STRING, report) : NULL;
    uint64_t hash = 0;
    if (!version || !read_hash(stored, "hash", &hash, report)) {
        return false;
    }
    const faro_pack_info *loaded = find_loaded_pack(content, id->text);
    location file = {.file = stored->where.file};
    /* A later release of Faro plays what an earlier one stored, so that is no news. */
    if (loaded && loaded->is_built_in && version_is_valid(version->text) &&
        version_order(loaded->version, version->text) >= 0) {
        return true;
    }
    read->same_content &= loaded && loaded->hash == hash && !strcmp(loaded->version, version->text);
    if (loaded && read->is_reload) {
        return true;
    }
    if (!loaded && noun == replay_format.noun) {
        report_warning(report, file,
                       "the replay was made with the pack \"%s\" %s, which is not loaded; if it is "
                       "a mod, add --mod %s",
                       id->text, version->text, id->text);
    } else if (!loaded) {
        report_warning(report, file, "the %s was made with the pack \"%s\" %s, which is not loaded",
                       noun, id->text, version->text);
    } else if (strcmp(loaded->version, version->text) != 0) {
        report_warning(report, file,
                       "the pack \"%s\" has changed since the %s was made, from version %s to %s",
                       id->text, noun, version->text, loaded->version);
    } else if (loaded->hash != hash) {
        report_warning(report, file, "the pack \"%s\" has changed since the %s was made", id->text,
                       noun);
    }
    return true;
}

static const node *find_stored_pack(const heading *read, const char *id) {
    for (int i = 0; i < read->packs->count; i++) {
        if (strcmp(node_get(&read->packs->items[i], "id")->text, id) == 0) {
            return &read->packs->items[i];
        }
    }
    return NULL;
}

bool heading_has_same_pack(const heading *read, const faro_pack_info *loaded) {
    const node *stored = find_stored_pack(read, loaded->id);
    uint64_t hash = 0;
    return stored && read_hash(stored, "hash", &hash, NULL) && hash == loaded->hash;
}

static bool compare_packs(heading *read, const faro_content *content, const char *noun,
                          faro_report *report) {
    if (read->packs->count > STORED_PACK_LIMIT) {
        report_error(report, read->packs->where, "a %s names at most %d packs", noun,
                     STORED_PACK_LIMIT);
        return false;
    }
    read->same_content = true;
    for (int i = 0; i < read->packs->count; i++) {
        if (!compare_pack(read, &read->packs->items[i], content, noun, report)) {
            return false;
        }
    }
    for (int i = 0; i < faro_pack_count(content); i++) {
        const char *id = faro_pack_get(content, i)->id;
        if (!faro_pack_get(content, i)->only_translates && !find_stored_pack(read, id)) {
            read->same_content = false;
            report_warning(report, (location){.file = read->packs->where.file},
                           "the pack \"%s\" was not loaded when the %s was made", id, noun);
        }
    }
    return true;
}

bool read_heading(const node *root, const stored_format *format, const faro_content *content,
                  heading *read, faro_report *report) {
    if (!check_format(root, format, report)) {
        return false;
    }
    const node *game = read_member(root, "game", NODE_STRING, report);
    const node *seed = read_member(root, "seed", NODE_STRING, report);
    read->packs = read_member(root, "packs", NODE_ARRAY, report);
    read->scenario_name = read_member(root, "scenario", NODE_STRING, report);
    if (!game || !seed || !read->packs || !read->scenario_name ||
        !expect_unsigned(seed, &read->seed, report) || !read_options(root, read, report)) {
        return false;
    }
    if (!find_loaded_pack(content, game->text)) {
        report_error(report, game->where, "this is a %s of the game \"%s\", not of \"%s\"",
                     format->noun, game->text, faro_pack_of_game(content)->id);
        return false;
    }
    read->scenario = faro_find(content, FARO_SCENARIO, read->scenario_name->text);
    return compare_packs(read, content, format->noun, report);
}

static void report_unwritable(faro_report *report, const char *path, const char *problem) {
    report_error(report, (location){.file = path}, "cannot write this file: %s", problem);
}

const char *skip_comments(const char *text) {
    text += strspn(text, " \t\n");
    while (strncmp(text, "//", 2) == 0) {
        text += strcspn(text, "\n");
        text += strspn(text, " \t\n");
    }
    return text;
}

output_file *begin_file(const faro_host *host, const char *path, faro_report *report) {
    const char *problem = NULL;
    output_file *file = output_file_open(host, path, &problem);
    if (!file) {
        report_unwritable(report, path, problem);
    }
    return file;
}

output_file *begin_whole_file(const faro_host *host, const char *path, faro_report *report) {
    const char *problem = NULL;
    output_file *file = output_file_open_whole(host, path, &problem);
    if (!file) {
        report_unwritable(report, path, problem);
    }
    return file;
}

faro_status finish_file(output_file *file, const char *path, json_writer *writer,
                        faro_report *report) {
    faro_free(writer->text);
    if (writer->out_of_memory) {
        output_file_abandon(file);
        report_out_of_memory(report);
        return FARO_NO_MEMORY;
    }
    const char *problem = output_file_close(file);
    if (problem) {
        report_unwritable(report, path, problem);
    }
    return problem ? FARO_BAD_INPUT : FARO_OK;
}
