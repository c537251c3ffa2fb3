/* Assets by partial path, and the theme. */
#include "faro/names.h"
#include "faro/show.h"
#include "support/report_checks.h"
#include "support/testing.h"
#include "support/written_game.h"

#define RUNS ", `requires`: {`runs`: `*`}"
#define MOD ", `requires`: {`g`: `*`}"

static faro_content *load_game(scratch_folder *folder, const char *game, const char *mod) {
    const char *mods[] = {mod ? write_pack(folder, "m", MOD, mod) : NULL};
    return load_valid(&(faro_load_options){
        .game = write_pack(folder, "g", RUNS, game), .mods = mods, .mod_count = mod != NULL});
}

static faro_colour colour_of(const faro_content *content, const char *name) {
    return faro_theme_colour(content, find_known(content, FARO_COLOUR, name));
}

static faro_sound sound_of(const faro_content *content, const char *name, unsigned take) {
    return faro_theme_sound(content, find_known(content, FARO_SOUND, name), take);
}

static faro_frame frame_of(const faro_content *content, const char *card) {
    return faro_theme_frame(content, NULL, 0, find_known(content, FARO_DEFINITION, card));
}

static void an_asset_is_found_by_whole_parts_of_the_end_of_its_path(void **state) {
    const char *drawn = scratch_folder_write(*state, "g/art/scenes/title.svg", "");
    const char *painted = scratch_folder_write(*state, "g/art/scenes/title.png", "");
    const char *dotted = scratch_folder_write(*state, "g/art/maw.phase2.JPG", "");
    const char *near = scratch_folder_write(*state, "g/art/gem.png", "");
    scratch_folder_write(*state, "g/art/old/gem.svg", "");
    scratch_folder_write(*state, "secret.png", "");
    faro_content *content = load_game(*state, NULL, NULL);
    assert_string_equal(faro_find_asset(content, "art/scenes/title"), drawn);
    assert_string_equal(faro_find_asset(content, "title"), drawn);
    assert_string_equal(faro_find_asset(content, "scenes/title.png"), painted);
    assert_string_equal(faro_find_asset(content, "maw.phase2"), dotted);
    assert_string_equal(faro_find_asset(content, "gem"), near);
    static const char *const MISSES[] = {"cenes/title", "art/title", "title.jpg",
                                         "maw",         "../secret", "g/art/gem",
                                         "pack.json",   "",          NULL};
    for (size_t i = 0; i < sizeof MISSES / sizeof *MISSES; i++) {
        assert_string_equal(faro_find_asset(content, MISSES[i]), "");
    }
    faro_content_destroy(content);
}

static void a_mod_replaces_a_file_by_having_one_of_that_name(void **state) {
    scratch_folder_write(*state, "g/art/scenes/title.svg", "");
    scratch_folder_write(*state, "g/thump.ogg", "");
    const char *title = scratch_folder_write(*state, "m/new/art/scenes/title.jpg", "");
    const char *hit = scratch_folder_write(*state, "m/sounds/hit.wav", "");
    faro_content *content = load_game(*state, "{`theme`: {`sounds`: {`hit`: `thump`}}}", "{}");
    assert_string_equal(faro_find_asset(content, "scenes/title"), title);
    assert_string_equal(sound_of(content, "hit", 0).path, hit);
    faro_content_destroy(content);
}

static void a_game_needs_no_theme(void **state) {
    faro_content *content = load_game(*state, "{`cards`: {`a`: {`type`: `odd`}}}", NULL);
    for (faro_id id = 1; id <= faro_count(content, FARO_COLOUR); id++) {
        assert_int_not_equal(faro_theme_colour(content, id) & 0xff, 0);
    }
    assert_int_not_equal(frame_of(content, "a").top, 0);
    assert_int_not_equal(faro_theme_card_back(content).trim, 0);
    assert_string_equal(sound_of(content, FARO_SOUND_CLICK, 0).path, "");
    assert_null(faro_theme_font(content, FARO_FACE_BODY, 0));
    faro_content_destroy(content);
}

static void a_later_pack_changes_only_what_it_names(void **state) {
    const char *first = scratch_folder_write(*state, "g/a.ogg", "");
    const char *second = scratch_folder_write(*state, "g/b.ogg", "");
    const char *font = scratch_folder_write(*state, "g/fonts/plain.ttf", "");
    scratch_folder_write(*state, "g/sounds/click.ogg", "");
    faro_content *content =
        load_game(*state,
                  "{`theme`: {`colours`: {`text`: `#102030`, `rust`: `#aa000080`},"
                  " `sounds`: {`hit`: [`a`, `b`]}, `card_back`: {`top`: `rust`},"
                  " `fonts`: {`title`: `plain.ttf`, `fallback`: `Old`}}}",
                  "{`theme`: {`colours`: {`rust`: `#BB0000`}, `fonts`: {`fallback`: `Some Sans`},"
                  " `sounds`: {`hit`: {`volume`: 0.5}, `click`: null}}}");
    assert_int_equal(colour_of(content, "text"), 0x102030ff);
    assert_int_equal(faro_theme_card_back(content).top, 0xbb0000ff);
    assert_int_equal(faro_theme_card_back(content).trim, colour_of(content, "brass"));
    assert_string_equal(sound_of(content, "hit", 2).path, first);
    assert_string_equal(sound_of(content, "hit", 3).path, second);
    assert_int_equal(sound_of(content, "hit", 0).volume, FARO_ONE / 2);
    assert_string_equal(sound_of(content, "click", 0).path, "");
    assert_string_equal(faro_theme_font(content, FARO_FACE_TITLE, 0), font);
    assert_string_equal(faro_theme_font(content, FARO_FACE_TITLE, 1), "Some Sans");
    assert_null(faro_theme_font(content, FARO_FACE_TITLE, 2));
    faro_content_destroy(content);
}

static void a_short_colour_has_each_digit_twice(void **state) {
    faro_content *content = load_game(*state,
                                      "{`theme`: {`colours`: {`text`: `#b33`, `brass`: `#0A18`},"
                                      " `card_back`: {`top`: `#b33f`}}}",
                                      NULL);
    assert_int_equal(colour_of(content, "text"), 0xbb3333ff);
    assert_int_equal(colour_of(content, "brass"), 0x00aa1188);
    assert_int_equal(faro_theme_card_back(content).top, 0xbb3333ff);
    faro_content_destroy(content);
}

static void transparent_black_is_not_taken_for_no_colour(void **state) {
    faro_content *content = load_game(*state,
                                      "{`theme`: {`colours`: {`text`: `#00000000`}, `card_back`: "
                                      "{`top`: `#0000`, `trim`: `text`}}}",
                                      NULL);
    faro_frame back = faro_theme_card_back(content);
    assert_int_not_equal(colour_of(content, "text"), 0);
    assert_int_equal((colour_of(content, "text") | back.top | back.trim) & 0xff, 0);
    faro_content_destroy(content);
}

static void every_frame_that_suits_a_card_adds_its_parts(void **state) {
    faro_content *content = load_game(
        *state,
        "{`pools`: {`red`: {}, `blue`: {}}, `cards`: {`plain`: {`type`: `attack`},"
        " `gilt`: {`type`: `attack`, `rarity`: `rare`, `pools`: [`red`, `blue`]},"
        " `other`: {`rarity`: `rare`, `pools`: `red`}},"
        " `theme`: {`frames`: [{`for`: {`type`: `attack`}, `top`: `#010101`, `trim`: `#020202`},"
        " {`for`: {`rarity`: `rare`, `type`: `attack`}, `trim`: `#030303`},"
        " {`for`: {`rarity`: [`common`, `rare`]}, `bottom`: `#050505`},"
        " {`for`: {`pools`: `blue`}, `band`: `#040404`}]}}",
        NULL);
    faro_frame gilt = frame_of(content, "gilt");
    assert_int_equal(gilt.top, 0x010101ff);
    assert_int_equal(gilt.trim, 0x030303ff);
    assert_int_equal(gilt.band, 0x040404ff);
    assert_int_equal(gilt.bottom, 0x050505ff);
    assert_int_not_equal(frame_of(content, "plain").bottom, 0x050505ff);
    assert_int_equal(frame_of(content, "plain").trim, 0x020202ff);
    assert_int_not_equal(frame_of(content, "g:other").trim, 0x030303ff);
    assert_int_equal(frame_of(content, "g:other").band, 0);
    faro_content_destroy(content);
}

static void a_sheet_lasts_as_long_as_its_frames(void **state) {
    const char *sheet = scratch_folder_write(*state, "g/art/animations/puff.png", "");
    faro_content *content = load_game(
        *state,
        "{`theme`: {`animations`: {`puff`: {`columns`: 4, `rows`: 2, `frames`: 6, `fps`: 12}}}}",
        "{`theme`: {`animations`: {`puff`: {`sound`: `hit`}}}}");
    faro_animation puff =
        faro_theme_animation(content, find_known(content, FARO_ANIMATION, "puff"));
    assert_string_equal(puff.path, sheet);
    assert_int_equal(puff.frames, 6);
    assert_int_equal(puff.seconds, FARO_ONE / 2);
    assert_int_equal(puff.sound, find_known(content, FARO_SOUND, "hit"));
    faro_content_destroy(content);
}

static void an_act_or_an_encounter_swaps_the_music(void **state) {
    scratch_folder_write(*state, "g/music/drums.ogg", "");
    faro_content *content = load_game(
        *state,
        "{`theme`: {`music`: {`drums`: {}}}, `acts`: {`deep`: {`music`: {`combat`: `drums`}}},"
        " `encounters`: {`duel`: {`music`: `drums`}}}",
        NULL);
    faro_id deep = find_known(content, FARO_DEFINITION, "deep");
    faro_id duel = find_known(content, FARO_DEFINITION, "duel");
    faro_id drums = find_known(content, FARO_MUSIC, "drums");
    faro_id map = find_known(content, FARO_MUSIC, "map");
    assert_int_equal(
        faro_definition_music(content, deep, find_known(content, FARO_MUSIC, "combat")), drums);
    assert_int_equal(faro_definition_music(content, deep, map), 0);
    assert_int_equal(faro_definition_music(content, duel, map), drums);
    faro_content_destroy(content);
}

static void each_slip_gets_one_located_message(void **state) {
    static const char *const SLIPS[][2] = {
        {"{`theme`: {`colours`: {`text`: `#12345`}}}",
         "rules.json:1:32: error: expected a colour as"},
        {"{`theme`: {`colours`: {`text`: `red`}}}", "error: expected a colour as"},
        {"{`theme`: {`colours`: {`acent`: `#123456`}}}",
         "1:24: warning: this makes a new colour \"acent\", which nothing uses; did you mean "
         "\"accent\"?"},
        {"{`theme`: {`colors`: {}}}", "did you mean \"colours\"?"},
        {"{`theme`: []}", "must be an object"},
        {"{`theme`: {`sounds`: {`hit`: `sounds/bel`}}}",
         "1:30: warning: no pack has a sound file (Ogg or WAV) whose path ends in \"sounds/bel\"; "
         "did you mean \"sounds/bell\"?"},
        {"{`theme`: {`sounds`: {`hit`: `../bell`}}}", "error: expected the end of a path within"},
        {"{`theme`: {`sounds`: {`gong`: {}}}}", "warning: the sound \"gong\" has no \"file\""},
        {"{`theme`: {`sounds`: {`hit`: {`volume`: 2}}}}", "at most 1, not 2"},
        {"{`theme`: {`icons`: {`atack`: `x`}}}",
         "there is no icon \"atack\"; did you mean \"attack\"?"},
        {"{`theme`: {`icons`: {`attack`: `bell`}}}", "warning: no pack has a picture"},
        {"{`theme`: {`fonts`: {`body`: `gone.ttf`}}}", "warning: no pack has a font file"},
        {"{`theme`: {`frames`: {`for`: {`rarety`: `rare`}}}}", "did you mean \"rarity\"?"},
        {"{`theme`: {`frames`: {`for`: {`rarity`: `rar`}}}}", "did you mean \"rare\"?"},
        {"{`theme`: {`frames`: {`top`: `acent`}}}", "there is no colour \"acent\""},
        {"{`theme`: {`animations`: {`slash`: {`columns`: 2, `frames`: 3}}}}", "from 1 to 2, not 3"},
        {"{`theme`: {`music`: {`map`: null}}}", "gives \"map\" twice; the other is at"},
        {"{`hints`: {`a`: {}}}", "a hint needs \"description\""},
        {"{`cards`: {`a`: {`play`: {`sound`: `bel`}}}}",
         "there is no sound \"bel\"; did you mean \"bell\"?"},
        {"{`cards`: {`a`: {`play`: {`say`: []}}}}", "needs at least one line"},
        {"{`cards`: {`a`: {`play`: {`say`: `Hm`, `if`: `chance(0.5)`}}}}", "a cue"},
        {"{`cards`: {`a`: {`play`: {`defer`: {`say`: `Hm`, `if`: `x`}}}}}",
         "runs later, a cue can use only"},
        {"{`cards`: {`a`: {`play`: {`emit`: `cue`, `target`: `self`}}}}",
         "only an action such as \"sound\""},
        {"{`cards`: {`a`: {`on`: {`cue`: {`draw`: 1}}}}}", "no rule can listen to \"cue\""},
        {"{`cards`: {`a`: {`on`: {`drawn`: {`sound`: `hit`}}}}}", "warning: a listener is a rule"},
        {"{`cards`: {`a`: {`cues`: {`drawn`: {`draw`: 1}}}}}", "\"cues\" takes only"},
        {"{`cards`: {`a`: {`cuse`: {}}}}", "did you mean \"cues\"?"},
        {"{`statuses`: {`a`: {`bar_layer`: {`amount`: 1, `colour`: `bad`, `bar`: `block`}}}}",
         "\"block\" is no bar"},
        {"{`statuses`: {`a`: {`bar_layer`: {`amount`: 1}}}}", "a bar layer needs \"colour\""},
    };
    scratch_folder_write(*state, "g/sounds/bell.ogg", "");
    write_json(*state, "g/more.json",
               "{`theme`: {`sounds`: {`bell`: {}}, `music`: {`map`: null}}}");
    for (size_t i = 0; i < sizeof SLIPS / sizeof *SLIPS; i++) {
        faro_report *report = faro_report_create();
        faro_load_options options = {.game = write_pack(*state, "g", RUNS, SLIPS[i][0])};
        faro_content_destroy(faro_content_load(&options, report));
        assert_only_reported(report, SLIPS[i][1]);
        faro_report_destroy(report);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_asset_is_found_by_whole_parts_of_the_end_of_its_path),
        SCRATCH_TEST(a_mod_replaces_a_file_by_having_one_of_that_name),
        SCRATCH_TEST(a_game_needs_no_theme),
        SCRATCH_TEST(a_later_pack_changes_only_what_it_names),
        SCRATCH_TEST(a_short_colour_has_each_digit_twice),
        SCRATCH_TEST(transparent_black_is_not_taken_for_no_colour),
        SCRATCH_TEST(every_frame_that_suits_a_card_adds_its_parts),
        SCRATCH_TEST(a_sheet_lasts_as_long_as_its_frames),
        SCRATCH_TEST(an_act_or_an_encounter_swaps_the_music),
        SCRATCH_TEST(each_slip_gets_one_located_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
