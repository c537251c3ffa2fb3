/* A profile's file. Each merge reads it again under a lock, so that programs can share it. */
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "faro/record.h"
#include "loops/for_each.h"
#include "packs/pack_version.h"
#include "record/profile.h"
#include "record/renaming.h"
#include "system/durable_file.h"

static const stored_format profile_format = {"faro-profile", "profile", 1};

/* ---- Reading ---- */

static bool is_of_this_game(const faro_profile *profile, const node *root, faro_report *report) {
    const node *game = read_member(root, "game", NODE_STRING, report);
    const char *id = faro_pack_of_game(profile->content)->id;
    bool same = game && !strcmp(game->text, id);
    if (game && !same) {
        report_error(report, game->where, "this is a profile of the game \"%s\", not of \"%s\"",
                     game->text, id);
    }
    return same;
}

static bool apply_renames(const faro_profile *profile, profile_contents *parsed,
                          faro_report *report) {
    renaming names = renaming_for(profile->content, parsed->root, &parsed->memory);
    parsed->root = rename_tree(&names, parsed->root);
    if (names.out_of_memory) {
        report_out_of_memory(report);
    }
    return !names.out_of_memory;
}

/* Returns false after reporting. */
static bool parse(const faro_profile *profile, const char *path, const char *bytes, size_t size,
                  profile_contents *parsed, faro_report *report) {
    *parsed = (profile_contents){.memory.host = faro_content_host(profile->content),
                                 .text_hash = hash_text(bytes, size)};
    const node *root = read_tree(&parsed->memory, path, 1, bytes, size, report);
    parsed->root = root;
    bool sound = root && check_format(root, &profile_format, report) &&
                 verify_checksum(root, &profile_format, report) &&
                 is_of_this_game(profile, root, report) && apply_renames(profile, parsed, report) &&
                 profile_view(parsed, profile->content, report);
    if (!sound && !report_ran_out(report) && !is_of_newer_format(root, &profile_format)) {
        bool has_previous = file_inspect(profile->previous_path).error == FILE_OK;
        report_error(report, (location){.file = path},
                     "this profile cannot be used, and is left as it is; mend it, %s%s%smove it "
                     "away to start afresh",
                     has_previous ? "copy " : "or ", has_previous ? profile->previous_path : "",
                     has_previous ? " over it to go back one step, or " : "");
    }
    if (!sound) {
        arena_free(&parsed->memory);
    }
    return sound;
}

static void adopt(faro_profile *profile, const profile_contents *contents) {
    arena_free(&profile->contents.memory);
    profile->contents = *contents;
}

static faro_status adopt_empty(faro_profile *profile, faro_report *report) {
    static const node EMPTY = {.type = NODE_OBJECT};
    profile_contents empty = {.memory.host = faro_content_host(profile->content), .root = &EMPTY};
    if (!profile_view(&empty, profile->content, report)) {
        return FARO_NO_MEMORY;
    }
    adopt(profile, &empty);
    return FARO_OK;
}

static faro_status report_file(file_error error, const char *verb, const char *path,
                               faro_report *report) {
    report_error(report, (location){.file = path}, "cannot %s the profile: %s", verb,
                 file_error_text(error));
    return error == FILE_NO_MEMORY ? FARO_NO_MEMORY : FARO_BAD_INPUT;
}

/* A missing file with a draft beside it was being replaced; without one, it was removed. */
static const char *path_to_read(const faro_profile *profile) {
    bool interrupted = file_inspect(profile->path).error == FILE_MISSING &&
                       file_inspect(profile->draft_path).error == FILE_OK;
    return interrupted ? profile->previous_path : profile->path;
}

static faro_status refresh(faro_profile *profile, faro_report *report) {
    const char *path = path_to_read(profile);
    char *bytes = NULL;
    size_t size = 0;
    file_error error =
        file_read(faro_content_host(profile->content), path, JSON_SIZE_LIMIT, &bytes, &size);
    if (error) {
        return error == FILE_MISSING ? adopt_empty(profile, report)
                                     : report_file(error, "read", path, report);
    }
    profile_contents parsed;
    bool known = profile->contents.root && profile->contents.text_hash == hash_text(bytes, size);
    bool sound = known || parse(profile, path, bytes, size, &parsed, report);
    if (sound && !known) {
        adopt(profile, &parsed);
    }
    faro_free(bytes);
    return sound ? FARO_OK : FARO_BAD_INPUT;
}

static const char *joined(faro_profile *profile, const char *folder, const char *rest) {
    size_t size = strlen(folder) + strlen(rest) + 1;
    char *path = arena_allocate(&profile->memory, size);
    if (path) {
        (void)snprintf(path, size, "%s%s", folder, rest);
    }
    return path;
}

static faro_profile *create_in(const faro_content *content, const char *folder,
                               faro_report *report) {
    faro_profile *profile = memory_allocate(faro_content_host(content), 1, sizeof *profile);
    if (profile) {
        profile->content = content;
        profile->memory.host = faro_content_host(content);
        profile->folder = joined(profile, folder, "");
        profile->path = joined(profile, folder, "/profile.json");
        profile->draft_path = joined(profile, folder, "/profile.json" DRAFT_SUFFIX);
        profile->previous_path = joined(profile, folder, "/profile.previous.json");
    }
    if (!profile || !profile->folder || !profile->path || !profile->draft_path ||
        !profile->previous_path) {
        report_out_of_memory(report);
    } else if (refresh(profile, report) == FARO_OK) {
        return profile;
    }
    faro_profile_destroy(profile);
    return NULL;
}

faro_profile *faro_profile_open(const faro_content *content, const char *folder,
                                faro_report *report) {
    if (folder) {
        return create_in(content, *folder ? folder : ".", report);
    }
    char *usual = faro_data_folder(content, report);
    faro_profile *profile = usual ? create_in(content, usual, report) : NULL;
    faro_free(usual);
    return profile;
}

void faro_profile_destroy(faro_profile *profile) {
    if (profile) {
        arena_free(&profile->contents.memory);
        arena_free(&profile->memory);
        faro_free(profile);
    }
}

const char *faro_profile_path(const faro_profile *profile) {
    return profile->path;
}

/* ---- Writing ---- */

static void write_pack(json_writer *writer, const char *id, const char *version) {
    write_open(writer, NULL, '{');
    write_string(writer, "id", id);
    write_string(writer, "version", version);
    write_close(writer, '}');
}

/* The highest version of every pack that has been played with, so that a rename applies once. */
static void write_packs(json_writer *writer, const faro_content *content, const node *root) {
    write_open(writer, "packs", '[');
    for (int i = 0; i < faro_pack_count(content); i++) {
        const faro_pack_info *pack = faro_pack_get(content, i);
        const char *stored = stored_pack_version(root, "packs", pack->id);
        write_pack(writer, pack->id,
                   stored && version_order(stored, pack->version) > 0 ? stored : pack->version);
    }
    node packs = member_or_empty(root, "packs", NODE_ARRAY);
    for (int i = 0; i < packs.count; i++) {
        if (!find_loaded_pack(content, member_or_empty(&packs.items[i], "id", NODE_STRING).text)) {
            write_node(writer, NULL, &packs.items[i]);
        }
    }
    write_close(writer, ']');
}

static void write_profile(json_writer *writer, const faro_content *content, const node *root) {
    static const char *const REWRITTEN[] = {"format", "version", "engine",
                                            "game",   "packs",   "checksum"};
    write_open(writer, NULL, '{');
    write_format(writer, &profile_format, content);
    write_packs(writer, content, root);
    FOR_EACH (const node, member, root->items, root->count) {
        bool kept = true;
        for (int i = 0; i < COUNT_OF(REWRITTEN); i++) {
            kept &= strcmp(member->key, REWRITTEN[i]) != 0;
        }
        if (kept) {
            write_node(writer, member->key, member);
        }
    }
    write_checksum(writer);
    write_close(writer, '}');
}

/* The text is read back first, so that a file that could not be opened is never written. */
static faro_status store(faro_profile *profile, const folder_lock *lock, const node *root,
                         faro_report *report) {
    json_writer writer = {.host = faro_content_host(profile->content), .tall_depth = 2};
    write_profile(&writer, profile->content, root);
    profile_contents parsed = {0};
    file_error error = FILE_NO_MEMORY;
    faro_report *unheard = report_create(writer.host);
    if (unheard && !writer.out_of_memory) {
        error = parse(profile, profile->path, writer.text, writer.length, &parsed, unheard)
                    ? file_replace(faro_content_host(profile->content), lock, profile->path,
                                   profile->previous_path, writer.text, writer.length)
                : report_ran_out(unheard) ? FILE_NO_MEMORY
                                          : FILE_TOO_LARGE;
    }
    faro_report_destroy(unheard);
    faro_free(writer.text);
    if (error) {
        arena_free(&parsed.memory);
        return report_file(error, "write", profile->path, report);
    }
    adopt(profile, &parsed);
    return FARO_OK;
}

/* `lock` is NULL to find out, by FARO_REFUSED, whether there is anything to store. */
static faro_status take_in(faro_profile *profile, const folder_lock *lock, const node *game,
                           faro_report *report) {
    faro_status status = refresh(profile, report);
    if (status != FARO_OK) {
        return status;
    }
    tree_editor edit = {.memory.host = faro_content_host(profile->content)};
    node merged = profile_merged(&edit, profile->content, *profile->contents.root, game);
    if (edit.out_of_memory) {
        status = report_file(FILE_NO_MEMORY, "write", profile->path, report);
    } else if (!nodes_equal(&merged, profile->contents.root)) {
        status = lock ? store(profile, lock, &merged, report) : FARO_REFUSED;
    }
    arena_free(&edit.memory);
    return status;
}

static faro_status merge_tree(faro_profile *profile, const node *game, faro_report *report) {
    faro_status status = take_in(profile, NULL, game, report);
    if (status != FARO_REFUSED) {
        return status;
    }
    folder_lock lock;
    file_error error = folder_make(faro_content_host(profile->content), profile->folder);
    error = error ? error : folder_lock_take(profile->folder, &lock);
    if (error) {
        return report_file(error, "write", profile->path, report);
    }
    status = take_in(profile, &lock, game, report);
    folder_lock_release(&lock);
    return status;
}

static bool can_merge(const faro_profile *profile, const faro_game *game, int seat,
                      faro_report *report) {
    if (faro_game_content(game) != profile->content || !faro_game_identity(game)) {
        report_error(report, (location){0},
                     "this game was not started with the profile, so it does not count in it");
        return false;
    }
    if (seat < 0 || seat >= faro_game_seat_count(game)) {
        report_error(report, (location){0}, "this game has no seat %d", seat);
        return false;
    }
    return true;
}

faro_status faro_profile_merge(faro_profile *profile, const faro_game *game,
                               const faro_profile_merge_options *options, faro_report *report) {
    faro_profile_merge_options given = options ? *options : (faro_profile_merge_options){0};
    if (!can_merge(profile, game, given.seat, report)) {
        return FARO_REFUSED;
    }
    uint64_t hash = profile_game_hash(game, &given);
    if (hash == profile->merged) {
        return FARO_OK;
    }
    json_writer writer = {.host = faro_content_host(profile->content)};
    write_profile_game(&writer, game, &given);
    arena memory = {.host = faro_content_host(profile->content)};
    const node *tree = writer.out_of_memory
                           ? NULL
                           : read_tree(&memory, profile->path, 1, writer.text, writer.length, NULL);
    faro_status status = tree ? merge_tree(profile, tree, report)
                              : report_file(FILE_NO_MEMORY, "write", profile->path, report);
    profile->merged = status == FARO_OK ? hash : 0;
    arena_free(&memory);
    faro_free(writer.text);
    return status;
}
