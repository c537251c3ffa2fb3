#include "fuzz/workbench.h"

#include <stdlib.h>
#include <string.h>

#include "base/fences.h"
#include "base/number.h"
#include "core/rules.h"
#include "fuzz/oracles.h"
#include "support/scratch_folder.h"
#include "system/disk.h"

enum { SOILED_SIZE = 1 << 16, LARGE_SIZE = 1 << 14, MAX_SPARES = 96, MAX_PATHS = 64 };

typedef struct spare {
    void *block;
    size_t size;
} spare;

static const struct {
    const char *last_pack;
    const char *game;
    const char *mod;
} SMALL_GAMES[SMALL_GAME_COUNT] = {
    [CARAVAN_WITH_FERRY] = {"\"ferry\"", OLD_FORMATS "/caravan", FERRY_FOLDER},
    [CARAVAN] = {"\"caravan\"", OLD_FORMATS "/caravan"},
    [LANGUAGE] = {"\"language\"", TEST_GAMES "/language"},
    [TAKEBACK] = {"\"takeback\"", TEST_GAMES "/takeback"},
    [CAREER] = {"\"career\"", TEST_GAMES "/career"},
    [UPGRADES] = {"\"upgrades\"", TEST_GAMES "/upgrades"},
    [KIT] = {"\"kit\"", TEST_GAMES "/kit"},
    [TREK] = {"\"trek_mod\"", OLD_FORMATS "/trek", OLD_FORMATS "/trek_mod"},
    [BOUT] = {"\"bout\"", OLD_FORMATS "/bout"},
};

static struct {
    spare spares[MAX_SPARES];
    int spare_count;
    size_t held;
    size_t lasting;
    size_t allowed;
    faro_file_source source;
    scratch_folder *folder;
    struct {
        char *name;
        const char *path;
    } paths[MAX_PATHS];
    faro_content *contents[SMALL_GAME_COUNT];
} bench = {.allowed = SIZE_MAX};

/* The sanitizer maps each large block afresh, which would take most of a run's time. So they are
 * used again, the longest unused first, and fenced off meanwhile. */
static void *take_spare(size_t size) {
    for (int i = 0; i < bench.spare_count; i++) {
        spare found = bench.spares[i];
        if (found.size == size) {
            memmove(&bench.spares[i], &bench.spares[i + 1],
                    (size_t)(--bench.spare_count - i) * sizeof found);
            FENCE_REMOVE(found.block, size);
            return found.block;
        }
    }
    return NULL;
}

static void keep_spare(void *block, size_t size) {
    if (bench.spare_count == MAX_SPARES) {
        free(take_spare(bench.spares[0].size));
    }
    FENCE_OFF(block, size);
    bench.spares[bench.spare_count++] = (spare){block, size};
}

static void *allocate(void *user, size_t size) {
    (void)user;
    bench.held += size;
    require(bench.held <= bench.allowed, "%zu MiB of memory are asked for", bench.held >> 20);
    void *block = size >= LARGE_SIZE ? take_spare(size) : NULL;
    block = block ? block : malloc(size);
    return block ? memset(block, 0xA5, size < SOILED_SIZE ? size : SOILED_SIZE) : NULL;
}

static void release(void *user, void *block, size_t size) {
    (void)user;
    bench.held -= size;
    if (size >= LARGE_SIZE) {
        keep_spare(block, size);
    } else {
        free(block);
    }
}

const faro_host *workbench_host(void) {
    static const faro_host host = {
        .allocate = allocate, .release = release, .sources = &bench.source, .source_count = 1};
    if (!bench.source.root) {
        workbench_offer_files(NULL);
    }
    return &host;
}

void workbench_begin_input(size_t memory_allowed) {
    bench.lasting = bench.held;
    bench.allowed = bench.held + memory_allowed;
}

void workbench_end_input(void) {
    require(bench.held == bench.lasting, "%zu bytes are never freed", bench.held - bench.lasting);
}

void workbench_offer_files(const faro_memory_file *files) {
    static const faro_memory_file none[1];
    bench.source = faro_memory_source(MEMORY_ROOT, files ? files : none);
}

faro_report *workbench_report(void) {
    faro_report *report = faro_report_create_with(workbench_host());
    require(report, "out of memory");
    return report;
}

static void remove_folder(void) {
    scratch_folder_remove(bench.folder);
}

const char *workbench_path(const char *name) {
    if (!bench.folder) {
        bench.folder = scratch_folder_create();
        require(atexit(remove_folder) == 0 &&
                    setenv("FARO_DATA", scratch_folder_path(bench.folder, "data"), 1) == 0 &&
                    faro_folder_make(scratch_folder_path(bench.folder, "external")),
                "cannot set up the scratch folder");
    }
    int index = 0;
    while (bench.paths[index].name && strcmp(bench.paths[index].name, name) != 0) {
        require(++index < MAX_PATHS, "the scratch folder has too many paths");
    }
    if (!bench.paths[index].name) {
        bench.paths[index].name = text_of(name).bytes;
        bench.paths[index].path = scratch_folder_path(bench.folder, name);
    }
    return bench.paths[index].path;
}

const char *workbench_write(const char *name, text bytes) {
    const char *path = workbench_path(name);
    text folder = text_copy(path, (size_t)(strrchr(path, '/') - path));
    FILE *file = faro_folder_make(folder.bytes) ? faro_file_open(path, "wb") : NULL;
    require(file && fwrite(bytes.bytes, 1, bytes.size, file) == bytes.size && fclose(file) == 0,
            "cannot write %s", path);
    free(folder.bytes);
    return path;
}

const char *workbench_empty_folder(const char *name) {
    const char *path = workbench_path(name);
    require(faro_folder_make(path) && disk_empty_folder(path), "cannot empty %s", path);
    return path;
}

static void lower_limits(limits *of) {
    of->entities = number_min(of->entities, 400);
    of->cells = number_min(of->cells, 8192);
    of->depth = number_min(of->depth, 256);
    of->steps = number_min(of->steps, 4000);
    of->moves = number_min(of->moves, 200);
    of->options = number_min(of->options, 256);
    of->events = number_min(of->events, 256);
}

faro_content *workbench_load(faro_load_options options) {
    faro_report *report = workbench_report();
    options.host = workbench_host();
    options.external = workbench_path("external");
    faro_content *content = faro_content_load(&options, report);
    judge_report(report, content != NULL);
    if (content) {
        lower_limits(&content->limits);
    }
    return content;
}

const faro_content *workbench_content(small_game which) {
    if (!bench.contents[which]) {
        size_t before = bench.held;
        bench.contents[which] =
            workbench_load((faro_load_options){.game = SMALL_GAMES[which].game,
                                               .mods = &SMALL_GAMES[which].mod,
                                               .mod_count = SMALL_GAMES[which].mod != NULL});
        require(bench.contents[which], "%s does not load", SMALL_GAMES[which].game);
        bench.lasting += bench.held - before;
    }
    return bench.contents[which];
}

const faro_content *workbench_content_named_in(text input) {
    for (int which = 0; which < SMALL_GAME_COUNT; which++) {
        if (strstr(input.bytes, SMALL_GAMES[which].last_pack)) {
            return workbench_content((small_game)which);
        }
    }
    return workbench_content(CARAVAN);
}
