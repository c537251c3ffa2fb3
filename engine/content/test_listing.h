/* What the packs' tests/ folders hold, whether or not it was compiled. */
#ifndef FARO_CONTENT_TEST_LISTING_H
#define FARO_CONTENT_TEST_LISTING_H

#include "content/compiler.h"
#include "faro/suite.h"

/* How a golden replay is recorded. It holds names, since it is played with other content. */
typedef struct golden_recipe {
    location where;
    const char *scenario; /* NULL for the default one */
    uint64_t seed;
    const faro_option *options;
    int option_count;
    const char *const *bots; /* none for "eager", one for every seat, or one for each */
    int bot_count;
    const char *const *mods;
    int mod_count;
    int move_limit; /* 0 for a whole game */
} golden_recipe;

typedef struct listed_test {
    faro_test_info info;
    int compiled;                /* the index of a rule test in the content; -1 if it has none */
    const char *companion;       /* the ID of the folder tests/with/ID that it is or lies in */
    const golden_recipe *recipe; /* NULL for a replay that no file declares */
} listed_test;

typedef struct listed_pack {
    const char *path; /* NULL for a native pack */
    bool is_zip;
    bool is_mod;
    int built_on_by; /* the last pack that requires it or, for the game, the last mod; else 0 */
} listed_pack;

/* It lives as long as the content. */
typedef struct test_listing {
    listed_test *tests;
    int count;
    listed_pack *packs;
    const bool *is_test_scenario; /* by id: it is declared in tests/content/ */
    int first_compiled_pack;      /* it has patches, so the rule tests before it are not compiled */
} test_listing;

/* The tests in a file: one, a list of them, or those under "tests". */
const node *test_specs_of(const node *root, int *count);
uint64_t read_test_seed(compiler *build, const node *spec);
/* Where a file of the pack that is being compiled can be read, even if that pack is a zip. */
const char *path_on_disk(compiler *build, const char *path);
/* Whether it is declared in tests/content/. */
bool is_test_content(compiler *build, const entry *of);
/* Reports what is wrong with the declarations of golden replays, in every pack. */
void check_golden_recipes(compiler *build);
/* A compiler_visitor, whose `user` is a test_listing. */
void list_tests(compiler *build, void *user);

#endif
