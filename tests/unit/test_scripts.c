/* Lua files give what data would, in play, forks, saves, previews and batches. */
#include <stdio.h>
#include <string.h>

#include "base/portable.h"
#include "core/rules.h"
#include "support/game_reading.h"
#include "support/saved_games.h"
#include "support/scripted_game.h"
#include "support/testing.h"

typedef struct trial {
    faro_content *content;
    faro_game *game;
} trial;

static trial begin_trial(const char *folder) {
    faro_content *content = load_valid(&(faro_load_options){.game = folder});
    return (trial){content, start_watched(content, "yard", 1)};
}

static void end_trial(trial of) {
    faro_game_destroy(of.game);
    faro_content_destroy(of.content);
}

/* The script checks itself, and the gold shows that it came to its end. */
static void check_claims(scratch_folder *folder, const char *before, const char *claims) {
    char body[3000];
    assert_true(snprintf(body, sizeof body, "%s\nplayer.gold = 777", claims) < (int)sizeof body);
    trial run = begin_trial(write_trial(folder, before, body));
    apply_text(run.game, "play trial");
    assert_int_equal(player_stat(run.game, 0, "gold"), 777);
    end_trial(run);
}

static void a_script_reads_the_game(void **state) {
    check_claims(*state, "",
                 "local foe = enemies[1]\n"
                 "assert(#hand == 3 and hand[4] == nil and hand[0] == nil and #enemies == 1)\n"
                 "assert(foe.hp == 40 and foe.id == 'rat' and foe.kind == 'enemy' and foe.exists)\n"
                 "assert(foe.definition == rat and rat.max_hp == 40 and foe.zone == enemies)\n"
                 "assert(self.owner == player and player.hand == hand and hp == 50)\n"
                 "assert(hand[2].position == 1 and foe.soaked == 0 and foe.cost == 0)\n"
                 "assert(call.threat(foe) == 9 and call.root_owner() == player)\n"
                 "assert(#call.definitions('card') == 3 and call.base(foe, 'max_hp') == 40)\n"
                 "assert(call.attached(foe, soaked) == nil and call.stat_of(foe, 'hp') == 40)");
}

static void a_script_sees_each_change_and_keeps_what_it_read(void **state) {
    check_claims(
        *state, "",
        "local foe, cards = enemies[1], {}\n"
        "local before = foe.hp\n"
        "local dealt, blocked, killed = act.attack(7, foe)\n"
        "assert(before == 40 and foe.hp == 33 and dealt == 7 and blocked == 0)\n"
        "assert(killed == false)\n"
        "local status = act.apply{'soaked', stacks = 2.9, target = foe}\n"
        "assert(status.stacks == 2 and foe.soaked == 2 and status.owner == foe)\n"
        "emit.paid{player, amount = 3} assert(gold == 3)\n"
        "player.seen = {1.5, 2} assert(seen[1] == 1.5 and #seen == 2)\n"
        "for i, card in ipairs(hand) do cards[i] = card run.play(card) act.discard(card) end\n"
        "assert(#cards == 3 and #hand == 0 and #discard == 3 and block == 2)\n"
        "local made = act.create({rock, 'pebble'}, hand) assert(#hand == 2)\n"
        "act.destroy(made) assert(not made.exists and act.attack(1, nil) == 0)\n"
        "assert(act.choose{rock} == rock and act.choose{5} == 5 and act.choose{} == nil)\n"
        "assert(#act.choose_many{cards, count = 3} == 3)");
}

static void a_long_function_finds_its_names(void **state) {
    check_claims(
        *state, "local kept = {most = 2}",
        after_many_constants(
            "local foe = enemies[1]\n"
            "assert(foe.hp == 40 and call.threat(foe) == 9 and math.floor(2.5) == kept.most)\n"
            "assert(('ab'):upper() == 'AB' and dice.random(3, 3) == 3)\n"
            "act.attack(7, foe) emit.paid{player, amount = 3} run.play(hand[1])\n"
            "assert(foe.hp == 33 and gold == 3)\n"
            "foe.block, player.hp = foe.hp > 1 and 4 or 5, act.attack(1, foe) or 2\n"
            "assert(foe.block == 4 and hp == 1)"));
    char body[3000];
    (void)snprintf(body, sizeof body, "local _ = {'act', 'draw'} %s",
                   after_many_constants("act.block(2) emit['paid'](player, 1) act.draw(0)"));
    check_claims(*state, "", body);
}

/* Lua keeps a string of more than 40 bytes out of its instructions, as it does a late constant. */
static void a_long_name_is_found(void **state) {
#define LONG "_with_a_name_that_goes_on_for_more_than_forty_bytes"
    trial run = begin_trial(write_scripted_game(
        *state, "return {stats = {stat" LONG " = 0}, functions = {value" LONG " = '5'},\n"
                "actions = {deed" LONG " = {['do'] = {add = 'gold'}}},\n"
                "cards = {trial = {cost = 0, play = function()\n"
                "player.stat" LONG " = call.value" LONG "()\n"
                "for _ = 1, stat" LONG " do act.deed" LONG "() end end}}}"));
    apply_text(run.game, "play trial");
    assert_int_equal(player_stat(run.game, 0, "gold"), 5);
    end_trial(run);
}

static void numbers_cross_by_the_decimal_rule(void **state) {
    check_claims(*state, "local function through(x) player.gold = x return gold end",
                 "assert(through(0.1 + 0.2) == 0.3 and through(2 / 3) == 0.666667)\n"
                 "assert(through(-2 / 3) == -0.666667 and through(1 / 128) == 0.007813)\n"
                 "assert(math.type(through(2.0)) == 'integer' and through(0 / 0) == 0)\n"
                 "assert(through(9000000000000) == 9000000000000)\n"
                 "assert(through(math.huge) == through(math.maxinteger) and gold > 9.2e12)\n"
                 "assert(through(math.mininteger) == through(-1e300) and gold < -9.2e12)\n"
                 "assert(math.floor(100 * 1.15) == 115 and math.ceil(100 * 1.1) == 110)\n"
                 "assert(math.round(-2.5) == -3 and math.floor(-0.5) == -1)\n"
                 "assert(math.pow(1.1, 2) == 1.21 and act.block(100 * 1.15) == 115)");
}

static void order_and_text_do_not_depend_on_addresses(void **state) {
    check_claims(
        *state, "local FIXED = {d = 1, b = 1, [2] = 1, [-1.5] = 1, c = 1, [true] = 1, a = 1}",
        "local keys, stepped, by_card, last = {}, {}, {}, 0\n"
        "for key in pairs(FIXED) do keys[#keys + 1] = tostring(key) end\n"
        "for key in next, FIXED do stepped[#stepped + 1] = tostring(key) end\n"
        "assert(table.concat(keys, ' ') == 'true -1.5 2 a b c d')\n"
        "assert(table.concat(stepped, ' ') == table.concat(keys, ' '))\n"
        "for _, card in pairs(hand) do by_card[card] = true end keys = {}\n"
        "for card in pairs(by_card) do keys[#keys + 1] = card.id end\n"
        "assert(table.concat(keys, ' ') == 'pebble pebble rock')\n"
        "local items = {} for i = 1, 333 do items[i] = {i * 7 % 5, i} end\n"
        "table.sort(items, function(a, b) return a[1] < b[1] end)\n"
        "for _, item in ipairs(items) do\n"
        "  assert(item[1] * 1000 + item[2] > last) last = item[1] * 1000 + item[2] end\n"
        "assert(tostring({}) == 'table' and ('%s %s'):format(ipairs, hand) == 'function hand')\n"
        "assert(('a.c'):find('.') == 2 and ('^'):len() == 1)");
}

static void what_an_iterator_hides_does_not_last(void **state) {
    trial run = begin_trial(write_trial(*state, "local step = pairs({5, 6, 7})",
                                        "local _, value = step() player.gold = gold + value\n"
                                        "act.create(trial, hand)"));
    apply_text(run.game, "play trial");
    apply_text(run.game, "play trial");
    assert_int_equal(player_stat(run.game, 0, "gold"), 10);
    end_trial(run);
}

static uint64_t hash_after_trial(const char *folder) {
    trial run = begin_trial(folder);
    apply_text(run.game, "play trial");
    uint64_t hash = faro_game_hash(run.game);
    end_trial(run);
    return hash;
}

static void dice_are_those_of_the_game_and_roll_once(void **state) {
    uint64_t scripted = hash_after_trial(
        write_trial(*state, "",
                    "act.block(dice.random(1, 1000)) act.block(dice.chance(0.5) and 1 or 0)\n"
                    "act.block(dice.random(1, 1000, 'loot')) act.discard(dice.pick(hand))"));
    uint64_t written = hash_after_trial(write_scripted_game(
        *state, "return {cards = {trial = {cost = 0, play = {{block = 'random(1, 1000)'},"
                "{block = 'chance(0.5)'}, {block = 'random(1, 1000, loot)'},"
                "{discard = 'hand[random(0, 2)]'}}}}}"));
    assert_int_equal(scripted, written);
}

static void parameters_keep_the_values_that_they_started_with(void **state) {
    trial run = begin_trial(write_scripted_game(
        *state, "return {cards = {trial = {play = {{set = 'seen', to = {1, 2, 3}}, {repeat_ = 2,"
                "do_ = function(seen, gold) player.seen = {7, 7, 7} player.seen = {10, 20, 30}"
                " player.gold = 1000 player.gold = gold + seen[1] + seen[3] end},"
                "{defer = function(self) player.gold = gold + #self.id end}}}}}"));
    apply_text(run.game, "play trial");
    assert_int_equal(player_stat(run.game, 0, "gold"), 4 + 40 + 5);
    end_trial(run);
}

static void an_outline_of_a_loop_that_waits_for_its_effect_ends(void **state) {
    trial run = begin_trial(
        write_scripted_game(*state, "return {enemies = {leech = {moves = {drain = {do_ = function()"
                                    " while player.hp > 45 do act.attack(1, player) end end}}}},"
                                    "cards = {trial = {play = function() act.summon(leech)"
                                    " player.gold = call.threat(enemies[2]) end}}}"));
    apply_text(run.game, "play trial");
    assert_int_equal(player_stat(run.game, 0, "gold"), 64);
    end_trial(run);
}

static void a_mod_in_lua_can_patch_the_game(void **state) {
    const char *game = write_trial(*state, "", "act.block(1)");
    const char *mod = write_pack(*state, "mod", ", `requires`: {`game`: `*`}", NULL);
    (void)scratch_folder_write(
        *state, "mod/patch.LUA",
        "return {statuses = {lucky = {}}, cards = {blank = {tags = {}, values = {}, play = {}}},"
        "patches = {{card = 'trial', append = {play = function(cost) act.apply(lucky, 4)"
        " player.gold = player.lucky + block + cost end}}}}");
    trial run = {load_with_mod(game, mod), NULL};
    run.game = start_watched(run.content, "yard", 1);
    apply_text(run.game, "play trial");
    assert_int_equal(player_stat(run.game, 0, "gold"), 5);
    end_trial(run);
}

static const char CHOOSER[] =
    "local total = dice.random(1, 1000)\n"
    "for _, size in ipairs(dice.shuffle{1, 2}) do\n"
    "  local card = act.choose{hand, prompt = 'Which?'}\n"
    "  total = total + size * (card and card.cost or 0) act.discard(card)\n"
    "end\n"
    "act.attack(act.choose{3, 30}, enemies[1]) player.gold = total";

static void a_choice_survives_a_fork_and_a_save(void **state) {
    static const char *const REST[] = {"pick pebble", "pick 30", NULL};
    trial run = begin_trial(write_trial(*state, "", CHOOSER));
    trial loaded = begin_trial(write_trial(*state, "", CHOOSER));
    faro_game *fork = start_watched(run.content, "yard", 2);
    apply_texts(run.game, (const char *const[]){"play trial", "pick rock", NULL});
    faro_game_fork(fork, run.game);
    char *text = save_text(run.game);
    faro_report_destroy(load_text(loaded.game, text, FARO_OK));
    faro_game *games[] = {run.game, fork, loaded.game};
    for (int i = 0; i < COUNT_OF(games); i++) {
        apply_texts(games[i], REST);
        assert_true(player_stat(games[i], 0, "gold") > 0);
        assert_int_equal(faro_game_hash(games[i]), faro_game_hash(run.game));
    }
    faro_free(text);
    faro_game_destroy(fork);
    end_trial(loaded);
    end_trial(run);
}

static faro_entity find_trial(const faro_game *game) {
    faro_id wanted = find_known(faro_game_content(game), FARO_DEFINITION, "trial");
    uint32_t serial = 1;
    while (faro_entity_definition(game, faro_game_find_serial(game, serial)) != wanted) {
        assert_in_range(serial++, 1, 1000);
    }
    return faro_game_find_serial(game, serial);
}

static void a_preview_lists_what_a_script_does_and_changes_nothing(void **state) {
    trial run = begin_trial(write_trial(
        *state, "", "for _ = 1, 3 do act.attack(2, enemies[1]) end act.block(dice.random(4, 6))"));
    uint64_t before = faro_game_hash(run.game);
    faro_entity card = find_trial(run.game);
    faro_preview previews[4];
    assert_int_equal(faro_game_preview(run.game, card, faro_entity_definition(run.game, card),
                                       find_known(run.content, FARO_FIELD, "play"), 0, previews, 4),
                     2);
    assert_int_equal(previews[0].times, 3);
    assert_int_equal(previews[0].low, 2 * FARO_ONE);
    assert_int_equal(previews[1].low, 4 * FARO_ONE);
    assert_int_equal(previews[1].high, 6 * FARO_ONE);
    assert_int_equal(previews[1].certainty, FARO_EXACT);
    assert_true(read_everything(run.game) > 0);
    assert_int_equal(faro_game_hash(run.game), before);
    end_trial(run);
}

static faro_batch_result play_batch(const faro_content *content, int threads,
                                    faro_coverage *coverage) {
    faro_batch_options options = {.scenario = faro_default_scenario(content),
                                  .bots = (const char *const[]){"random"},
                                  .bot_count = 1,
                                  .games = 200,
                                  .threads = threads,
                                  .coverage = coverage};
    faro_batch_result result;
    assert_int_equal(faro_batch_run(content, &options, &result, NULL), FARO_OK);
    assert_int_equal(result.faults, 0);
    return result;
}

static void threads_and_coverage_do_not_change_a_batch(void **state) {
    const char *folder = write_trial(*state, "", CHOOSER);
    faro_content *content = load_valid(&(faro_load_options){.game = folder});
    faro_content *probed = load_valid(&(faro_load_options){.game = folder, .coverage = true});
    faro_coverage *coverage = faro_coverage_create(probed, NULL);
    faro_batch_result alone = play_batch(content, 1, NULL);
    assert_in_range(alone.wins[0], 1, 199);
    assert_int_equal(play_batch(content, 4, NULL).digest, alone.digest);
    assert_int_equal(play_batch(probed, 4, coverage).digest, alone.digest);
    int reached = 0;
    for (int i = faro_coverage_list(coverage) - 1; i >= 0; i--) {
        const faro_coverage_item *item = faro_coverage_get(coverage, i);
        reached += item->reached && item->code && strstr(item->file, "script.lua");
    }
    assert_int_equal(reached, 1);
    faro_coverage_destroy(coverage);
    faro_content_destroy(probed);
    faro_content_destroy(content);
}

static uint64_t hash_of_pack(const char *folder) {
    faro_content *content = load_valid(&(faro_load_options){.game = folder});
    uint64_t hash = faro_pack_of_game(content)->hash;
    faro_content_destroy(content);
    return hash;
}

static void code_counts_in_the_hash_and_layout_does_not(void **state) {
    uint64_t plain = hash_of_pack(write_trial(*state, "local n = 1", "act.block(n)"));
    assert_int_not_equal(hash_of_pack(write_trial(*state, "local n = 2", "act.block(n)")), plain);
    assert_int_equal(
        hash_of_pack(write_trial(*state, "\xEF\xBB\xBF-- a ^ note\r\nlocal n=1 --[=[\r\n]]]=]",
                                 "act.block( n )")),
        plain);
}

static void a_game_without_scripts_has_no_lua(void **state) {
    (void)state;
    faro_content *content = load_with_mod(FIGHTS_FOLDER, NULL);
    assert_null(content->modules);
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_script_reads_the_game),
        SCRATCH_TEST(a_script_sees_each_change_and_keeps_what_it_read),
        SCRATCH_TEST(a_long_function_finds_its_names),
        SCRATCH_TEST(a_long_name_is_found),
        SCRATCH_TEST(numbers_cross_by_the_decimal_rule),
        SCRATCH_TEST(order_and_text_do_not_depend_on_addresses),
        SCRATCH_TEST(what_an_iterator_hides_does_not_last),
        SCRATCH_TEST(dice_are_those_of_the_game_and_roll_once),
        SCRATCH_TEST(parameters_keep_the_values_that_they_started_with),
        SCRATCH_TEST(an_outline_of_a_loop_that_waits_for_its_effect_ends),
        SCRATCH_TEST(a_mod_in_lua_can_patch_the_game),
        SCRATCH_TEST(a_choice_survives_a_fork_and_a_save),
        SCRATCH_TEST(a_preview_lists_what_a_script_does_and_changes_nothing),
        SCRATCH_TEST(threads_and_coverage_do_not_change_a_batch),
        SCRATCH_TEST(code_counts_in_the_hash_and_layout_does_not),
        cmocka_unit_test(a_game_without_scripts_has_no_lua),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
