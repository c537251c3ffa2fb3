/* Which picture a definition gets. */
#include "faro/content.h"
#include "support/scratch_folder.h"
#include "support/testing.h"
#include "support/written_game.h"

static const char *art_of(const faro_content *content, const char *name) {
    faro_id id = faro_find(content, FARO_DEFINITION, name);
    assert_int_not_equal(id, 0);
    return faro_definition_art(content, id);
}

static void a_picture_is_found_by_kind_and_id_unless_one_is_named(void **state) {
    scratch_folder *folder = *state;
    scratch_folder_write(
        folder, "pack.json",
        "{\"id\": \"g\", \"version\": \"1.0.0\", \"requires\": {\"runs\": \"*\"}}");
    scratch_folder_write(
        folder, "cards.json",
        "{\"cards\": {\"jab\": {}, \"hook\": {\"art\": \"own.png\"}, \"bare\": {}}}");
    const char *jab = scratch_folder_write(folder, "art/cards/jab.png", "");
    const char *own = scratch_folder_write(folder, "own.png", "");
    const char *room = scratch_folder_write(folder, "art/rooms/elite.svg", "");
    scratch_folder_write(folder, "art/cards/hook.svg", "");
    scratch_folder_write(folder, "art/relics/bare.svg", "");
    faro_content *content =
        faro_content_load(&(faro_load_options){.game = scratch_folder_path(folder, "")}, NULL);
    assert_non_null(content);
    assert_string_equal(art_of(content, "g:jab"), jab);
    assert_string_equal(art_of(content, "g:hook"), own);
    assert_string_equal(art_of(content, "g:bare"), "");
    assert_string_equal(art_of(content, "runs:elite"), room);
    faro_content_destroy(content);
}

static void a_mod_replaces_a_picture_only_by_naming_its_pack(void **state) {
    scratch_folder *folder = *state;
    const char *game =
        write_pack(folder, "g", "",
                   "{`cards`: {`jab`: {}, `hook`: {`art`: `own.png`}, `bare`: {}, `kick`: {}}}");
    const char *mod = write_pack(folder, "m", ", `requires`: {`g`: `*`}",
                                 "{`patches`: {`card`: `bare`, `set`: {`art`: `own.png`}}}");
    scratch_folder_write(folder, "g/art/cards/jab.svg", "");
    scratch_folder_write(folder, "g/own.png", "");
    scratch_folder_write(folder, "m/art/cards/kick.svg", "");
    const char *kick = scratch_folder_write(folder, "g/art/cards/kick.svg", "");
    const char *jab = scratch_folder_write(folder, "m/replace/g/art/cards/jab.png", "");
    const char *hook = scratch_folder_write(folder, "m/replace/g/own.svg", "");
    const char *bare = scratch_folder_write(folder, "m/own.png", "");
    faro_content *content =
        load_valid(&(faro_load_options){.game = game, .mods = &mod, .mod_count = 1});
    assert_string_equal(art_of(content, "g:jab"), jab);
    assert_string_equal(art_of(content, "g:hook"), hook);
    assert_string_equal(art_of(content, "g:bare"), bare);
    assert_string_equal(art_of(content, "g:kick"), kick);
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_mod_replaces_a_picture_only_by_naming_its_pack),
        SCRATCH_TEST(a_picture_is_found_by_kind_and_id_unless_one_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
