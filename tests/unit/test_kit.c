/* What programs ask of the battler kit, which the rule tests of tests/games/kit cannot reach. */
#include <stdio.h>
#include <string.h>

#include "faro/battler.h"
#include "support/testing.h"
#include "support/written_game.h"

typedef struct ring {
    faro_content *content;
    faro_game *game;
} ring;

static const char AMBUSH[] =
    "{`scenarios`: {`ambush`: {`scene`: `combat`, `players`: [`tester`], `setup`: ["
    "{`summon`: `ogre`}, {`summon`: `wall`}, {`create`: [`opener`, `opener`], `to`: `hand`}]}}}";

static ring start_ambush(scratch_folder *folder) {
    const char *mod = write_pack(folder, "ambush", ", `requires`: {`kit`: `*`}", AMBUSH);
    faro_content *content = load_with_mod(KIT_FOLDER, mod);
    return (ring){content, start_named(content, "ambush", 1)};
}

static void leave(ring in) {
    faro_game_destroy(in.game);
    faro_content_destroy(in.content);
}

static faro_entity first_in(ring in, const char *zone_name) {
    faro_entity first = 0;
    faro_zone zone = faro_zone_of(in.game, find_known(in.content, FARO_ZONE, zone_name), 0);
    (void)faro_zone_view(in.game, zone, FARO_REFEREE, &first, 1);
    assert_int_not_equal(first, 0);
    return first;
}

static void the_foe_is_the_guard_for_as_long_as_it_lives(void **state) {
    ring in = start_ambush(*state);
    faro_entity ogre = first_in(in, "enemies");
    faro_entity wall = first_in(in, "allies");
    assert_int_equal(faro_battler_foe(in.game, ogre), wall);
    assert_int_equal(faro_battler_foe(in.game, wall), ogre);
    apply_text(in.game, "end_turn");
    assert_int_equal(faro_battler_foe(in.game, ogre), faro_game_player(in.game, 0));
    assert_int_equal(faro_battler_foe(in.game, wall), 0);
    leave(in);
}

static void a_card_glows_while_its_condition_holds(void **state) {
    ring in = start_ambush(*state);
    assert_true(faro_battler_glows(in.game, first_in(in, "hand")));
    assert_false(faro_battler_glows(in.game, first_in(in, "enemies")));
    apply_text(in.game, "play opener");
    assert_false(faro_battler_glows(in.game, first_in(in, "hand")));
    leave(in);
}

static void each_move_of_beacons_enemies_has_a_text(void **state) {
    (void)state;
    faro_content *content =
        load_valid(&(faro_load_options){.game = FARO_SOURCE_DIR "/external/games/beacon"});
    faro_id enemy = find_known(content, FARO_KIND, "battler:enemy");
    int count = 0;
    for (faro_id id = 1; id <= faro_count(content, FARO_DEFINITION); id++) {
        const char *name = faro_full_name(content, FARO_DEFINITION, id);
        char parent[256];
        (void)snprintf(parent, sizeof parent, "%.*s", (int)strcspn(name, "."), name);
        if (strchr(name, '.') &&
            faro_definition_kind(content, faro_find(content, FARO_DEFINITION, parent)) == enemy) {
            faro_text text;
            faro_definition_describe(content, id, &text);
            assert_true(text.text[0] != '\0');
            assert_null(strpbrk(text.text, "{[?"));
            count++;
        }
    }
    assert_true(count > 90);
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_foe_is_the_guard_for_as_long_as_it_lives),
        SCRATCH_TEST(a_card_glows_while_its_condition_holds),
        cmocka_unit_test(each_move_of_beacons_enemies_has_a_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
