/* The recompute pass runs only when something stirs it. That must give the same games as running it
 * between every two actions, which a modifier that reads `scene_depth` brings about. The observer's
 * pass works out only what is in doubt. That must give the same events as working out everything,
 * which a modifier of `silenced` brings about. */
#include <stdio.h>

#include "core/state.h"
#include "loops/for_each.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { GAMES = 12, MOVES = 120, RULES_SIZE = 8192 };

/* Each move changes one sort of input, between two ticks. The log takes in when each change
 * was signalled. */
static const char RULES[] =
    "{`kinds`: {`charm`: {}, `mark`: {`counter`: `size`}, `beast`: {}},"
    " `zones`: {`shelf`: {`holds`: `charm`, `in_play`: true},"
    "           `mantel`: {`holds`: `charm`, `in_play`: true},"
    "           `field`: {`holds`: `beast`, `in_play`: true, `shared`: true},"
    "           `pen`: {`holds`: `beast`, `limit`: 3, `overflow`: [`tick`, {`destroy`: "
    "`pen[0]`}]}},"
    " `stats`: {`power`: 0, `gold`: 5, `notes`: {`type`: `list of number`}, `worth`: {`of`: "
    "`beast`},"
    "           `size`: {`of`: [`charm`, `mark`], `default`: 1},"
    "           `shine`: {`of`: `charm`}, `pet`: {`type`: `charm`},"
    "           `hoard`: {`type`: `list of charm`},"
    "           `clock`: {`of`: `game`}, `luck`: {`of`: `game`}, `log`: {`of`: `game`}},"
    " `functions`: {`heft`: {`parameters`: [`who: player`], `value`: `sum(who.shelf, size)`}},"
    " `actions`: {`tick`: {`do`: {`add`: `clock`}},"
    "             `note`: {`parameters`: [`number`],"
    "                      `do`: {`set`: `log`, `to`: `(log * 31 + number * 7 + clock) %% "
    "1000003`}}},"
    " `charms`: {`bead`: {`max_level`: 9, `modify`: {%s}}}, `marks`: {`scar`: {`modify`: {%s}}},"
    " `beasts`: {`hare`: {}},"
    " `players`: {`plain`: {}, `rich`: {`gold`: 50}},"
    " `game`: {`modify`: {%s}%s},"
    " `scenes`: {`nap`: {`moves`: {`id`: `wake`, `do`: [`tick`, `pop_scene`]}},"
    "            `play`: {`moves`: ["
    "   {`id`: `doze`, `do`: [`tick`, {`push_scene`: `nap`}]},"
    "   {`id`: `keep`, `do`: [`tick`, {`set`: `pet`, `to`: `pick(shelf)`}, `tick`,"
    "                         {`set`: `hoard`, `to`: `shelf`}, `tick`]},"
    "   {`id`: `rub`, `do`: [`tick`, {`add`: `pick(shelf).shine`}, `tick`]},"
    "   {`id`: `gild`, `do`: [`tick`, {`attach`: `scar`, `to`: `pick(shelf)`}, `tick`]},"
    "   {`id`: `twin`, `do`: [`tick`, {`copy`: `pick(shelf)`, `to`: `mantel`}, `tick`]},"
    "   {`id`: `lend`, `do`: [`tick`, {`move`: `pick(shelf)`, `to`: `opponent.shelf`}, `tick`]},"
    "   {`id`: `heap`, `do`: {`if`: `chance(0.1)`, `do`: [`tick`,"
    "                         {`create`: {`bead`: 40}, `to`: `mantel`}, `tick`,"
    "                         {`destroy`: `mantel`}, `tick`]}},"
    "   {`id`: `earn`, `do`: [`tick`, {`add`: `gold`}, `tick`, {`add`: `gold`, `amount`: -2}, "
    "`tick`]},"
    "   {`id`: `jot`, `do`: [`tick`, {`set`: `notes`, `to`: `notes + [clock]`}, `tick`]},"
    "   {`id`: `make`, `do`: [`tick`, {`create`: [`bead`, `bead`], `to`: `shelf`}, `tick`]},"
    "   {`id`: `grow`, `do`: [`tick`, {`add`: `pick(shelf).size`}, `tick`]},"
    "   {`id`: `raise`, `do`: [`tick`, {`upgrade`: `pick(shelf)`}, `tick`]},"
    "   {`id`: `lose`, `do`: [`tick`, {`destroy`: `pick(shelf)`}, `tick`]},"
    "   {`id`: `lift`, `do`: [`tick`, {`move`: `pick(shelf)`, `to`: `mantel`}, `tick`]},"
    "   {`id`: `mix`, `do`: [`tick`, {`shuffle`: `shelf`}, `tick`]},"
    "   {`id`: `hurt`, `do`: [`tick`, {`attach`: `scar`, `to`: `player`}, `tick`]},"
    "   {`id`: `mend`, `do`: [`tick`, {`destroy`: `pick(player.attachments)`}, `tick`]},"
    "   {`id`: `breed`, `do`: [`tick`, {`create`: `hare`, `to`: `pen`}, `tick`]},"
    "   {`id`: `free`, `do`: [`tick`, {`move`: `pick(pen)`, `to`: `field`}, `tick`]},"
    "   {`id`: `give`, `do`: [`tick`, {`move`: `pick(pen)`, `to`: `opponent.pen`}, `tick`]},"
    "   {`id`: `change`, `do`: [`tick`, {`transform`: `player`, `into`: `rich`}, `tick`]},"
    "   {`id`: `pass`, `do`: [`tick`, {`activate`: `opponent`}, `tick`]}]}},"
    " `scenarios`: {`pair`: {`players`: [`plain`, `plain`], `scene`: `play`}}}";

/* With these the modified stats are watched. Without them only the observer hears of their changes.
 */
static const char LISTENERS[] =
    ", `on`: {`stat_changed`: [{`stat`: `power`, `of`: `any`, `do`: {`note`: `after`}},"
    "                         {`stat`: `luck`, `do`: {`note`: `after`}},"
    "                         {`stat`: `worth`, `of`: `any`, `do`: {`note`: `after`}}]}";

/* The hash tells whether the game's entity has an ability in play, so it always has. */
static const char BYSTANDER[] = ", `on`: {`shuffled`: `tick`}";

typedef enum bearer { ON_GAME, ON_BEAD, ON_SCAR, BEARER_COUNT } bearer;

typedef struct input {
    const char *stat;
    const char *of;
    const char *amount;
    bearer borne_by;
    const char *step; /* "add" if NULL */
} input;

static const input INPUTS[] = {
    {"power", "any", "subject.gold"},
    {"power", "any", "sum(subject.notes)"},
    {"power", "any", "heft(subject)"},
    {"power", "any", "sum(subject.shelf, level)"},
    {"power", "any", "subject.shelf[0].size"},
    {"power", "any", "count(subject.attachments)"},
    {"power", "any", "subject.scar"},
    {"power", "any", "if(subject == active, 1, 0)"},
    {"power", "any", "if(subject.definition == rich, 1, 0)"},
    {"power", "any", "count(field)"},
    {"worth", "any", "3"},
    {"worth", "any", "subject.owner.gold"},
    {"worth", "field", "2"},
    {"luck", "self", "active.gold"},
};

/* Those that only the observer follows, or that it follows for each entity by itself. */
static const input OBSERVED_INPUTS[] = {
    {"power", "any", "subject.pet.size"},
    {"power", "any", "if(subject.pet.owner == subject, 1, 0)"},
    {"power", "any", "count(subject.hoard)"},
    {"power", "any", "if(scene == 'nap', 1, 0)"},
    {"shine", "shelf", "1"},
    {"shine", "shelf where size > 1", "1"},
    {"shine", "shelf where sum(shelf, size) > 2 * size", "1"},
    {"shine", "self", "size", ON_BEAD},
    {"shine", "self", "level + owner.gold", ON_BEAD},
    {"shine", "self", "count(self.attachments)", ON_BEAD},
    {"shine", "owned", "1", ON_BEAD},
    {"power", "owner", "size", ON_BEAD},
    {"power", "owner", "size + level", ON_BEAD, "set"},
    {"shine", "owner", "subject.size", ON_SCAR},
    {"shine", "owner", "root_owner.gold", ON_SCAR},
};

typedef enum pass { STIRRED, RESTLESS, WHOLE } pass;

static int count_restless(const faro_content *content, faro_id definition_id) {
    const definition *of = definition_at(content, definition_id);
    int restless = 0;
    for (int i = 0; i < of->ability_count; i++) {
        restless += of->abilities[i]->restless;
    }
    return restless;
}

static faro_content *load_rules(scratch_folder *folder, const input *read, pass wanted,
                                bool is_watched) {
    char modifiers[BEARER_COUNT][256] = {""};
    char of_game[512];
    char rules[RULES_SIZE];
    (void)snprintf(modifiers[read->borne_by], sizeof *modifiers, "`%s`: {`of`: `%s`, `%s`: `%s%s`}",
                   read->stat, read->of, read->step ? read->step : "add", read->amount,
                   wanted == RESTLESS ? " + 0 * scene_depth" : "");
    (void)snprintf(of_game, sizeof of_game, "%s%s%s", modifiers[ON_GAME],
                   wanted == WHOLE && read->borne_by == ON_GAME ? ", " : "",
                   wanted == WHOLE ? "`silenced`: {`of`: `self`, `set`: false}" : "");
    assert_true(snprintf(rules, sizeof rules, RULES, modifiers[ON_BEAD], modifiers[ON_SCAR],
                         of_game, is_watched ? LISTENERS : BYSTANDER) < RULES_SIZE);
    faro_content *content =
        load_valid(&(faro_load_options){.game = write_pack(folder, "den", "", rules)});
    assert_int_equal(count_restless(content, content->game_rules[0]->entry.id) +
                         count_restless(content, find_known(content, FARO_DEFINITION, "bead")) +
                         count_restless(content, find_known(content, FARO_DEFINITION, "scar")),
                     wanted == RESTLESS);
    return content;
}

/* Returns how many are changes of the stat. */
static int compare_events(const faro_game *stirred, const faro_game *restless, faro_id stat) {
    int changes = 0;
    assert_int_equal(faro_game_event_count(stirred), faro_game_event_count(restless));
    for (int i = 0; i < faro_game_event_count(stirred); i++) {
        faro_event one;
        faro_event other;
        assert_true(faro_game_event(stirred, i, FARO_REFEREE, &one));
        assert_true(faro_game_event(restless, i, FARO_REFEREE, &other));
        assert_int_equal(one.signal, other.signal);
        assert_memory_equal(one.fields, other.fields, sizeof one.fields);
        changes +=
            one.signal == stirred->content->core.stat_changed->entry.id && one.fields[1] == stat;
    }
    return changes;
}

/* Returns whether any change was signalled. */
static bool play_both(faro_game *stirred, faro_game *restless, faro_id stat, uint64_t seed) {
    faro_id pair = find_known(stirred->content, FARO_SCENARIO, "pair");
    faro_rng rolls = faro_rng_stream(seed, "moves");
    int changes = 0;
    assert_int_equal(faro_game_start(stirred, pair, seed), FARO_OK);
    assert_int_equal(faro_game_start(restless, pair, seed), FARO_OK);
    for (int i = 0; i < MOVES; i++) {
        faro_move move = pick_any_move(stirred, &rolls);
        assert_int_equal(faro_game_apply(stirred, &move), FARO_OK);
        assert_int_equal(faro_game_apply(restless, &move), FARO_OK);
        assert_int_equal(faro_game_hash(stirred), faro_game_hash(restless));
        assert_false(stirred->state.attention & ATTEND_UNSETTLED);
        changes += compare_events(stirred, restless, stat);
    }
    faro_id log = find_known(stirred->content, FARO_STAT, "log");
    return changes || faro_entity_stat(stirred, faro_game_entity(stirred), log);
}

static void compare(scratch_folder *folder, const input *read, pass one, pass other,
                    bool is_watched) {
    const faro_game_options options = {.events = !is_watched, .disposable = true};
    print_message("%s of %s: %s\n", read->stat, read->of, read->amount);
    faro_content *followed = load_rules(folder, read, one, is_watched);
    faro_content *unknown = load_rules(folder, read, other, is_watched);
    faro_game *stirred = faro_game_create(followed, &options);
    faro_game *restless = faro_game_create(unknown, &options);
    assert_true(stirred && restless);
    int with_changes = 0;
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        with_changes +=
            play_both(stirred, restless, find_known(followed, FARO_STAT, read->stat), seed);
    }
    assert_true(with_changes >= GAMES / 2);
    faro_game_destroy(stirred);
    faro_game_destroy(restless);
    faro_content_destroy(followed);
    faro_content_destroy(unknown);
}

static void
rules_hear_of_each_change_when_they_would_with_a_pass_after_every_action(void **fixture) {
    FOR_EACH (const input, read, INPUTS, COUNT_OF(INPUTS)) {
        compare(*fixture, read, STIRRED, RESTLESS, true);
    }
}

static void compare_with_whole_passes(scratch_folder *folder, const input *inputs, int count) {
    FOR_EACH (const input, read, inputs, count) {
        compare(folder, read, STIRRED, WHOLE, false);
        compare(folder, read, RESTLESS, WHOLE, false);
    }
}

static void the_observer_gets_the_same_events_in_the_same_order(void **fixture) {
    compare_with_whole_passes(*fixture, INPUTS, COUNT_OF(INPUTS));
    compare_with_whole_passes(*fixture, OBSERVED_INPUTS, COUNT_OF(OBSERVED_INPUTS));
}

static void assert_picks(faro_game *game, const int expected[3]) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    assert_int_equal(count, 3);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(moves[i].picks[0], expected[i] * FARO_ONE);
    }
}

/* Each of the two stats needs the other, and so has another value within it. */
static void what_listing_moves_remembers_is_right_for_each_stat_player_and_decision(void **unused) {
    (void)unused;
    faro_content *content = load_written(
        "memo",
        "{`stats`: {`reach`: 0, `span`: 0},"
        "`players`: {`p`: {`modify`: {`reach`: `10 * span + 1`, `span`: `reach + 2`}}},"
        "`scenes`: {`main`: {`moves`: {`go`: {`pick`: {`name`: `n`, `from`: `range(0, 99)`},"
        "  `require`: {`else`: `No.`, `if`: `n == reach or n == span or n == 50 + "
        "last(players).reach`},"
        "  `do`: {`add`: `reach`}}}}},"
        "`scenarios`: {`s`: {`players`: [`p`, `p`], `scene`: `main`}}}");
    faro_game *game = start_named(content, "s", 1);
    assert_picks(game, (int[]){3, 21, 71});
    apply_text(game, "go 3");
    assert_picks(game, (int[]){4, 32, 71});
    faro_game_destroy(game);
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(rules_hear_of_each_change_when_they_would_with_a_pass_after_every_action),
        SCRATCH_TEST(the_observer_gets_the_same_events_in_the_same_order),
        cmocka_unit_test(what_listing_moves_remembers_is_right_for_each_stat_player_and_decision),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
