/* Plays every battler game at random. At sampled decisions it makes each legal move in a fork, and
 * holds what was previewed against what happened. `test_preview_truth COUNT FIRST_SEED` plays more.
 */
#include <stdio.h>
#include <string.h>

#include "faro/battler.h"
#include "support/counting_host.h"
#include "support/testing.h"
#include "support/witnesses.h"

enum { CAPACITY = 128, MAX_ENEMIES = 20, MAX_CROWD = 64, MAX_SHOWN = 60 };
enum { MAX_MOVES = 1500, MAX_JUMBLED_MOVES = 120, SAMPLE_ODDS = 4 };

static struct {
    uint64_t count;
    uint64_t first_seed;
} wanted = {2, 1};

typedef struct totals {
    int numbers;
    int changed; /* numbers that are raised or lowered */
    int ranges;
    int actions;
    int intents;
    int misses;
} totals;

typedef struct trial {
    scratch_folder *folder;
    watched_content watched;
    faro_game *game;
    faro_game *fork;
    faro_rng dice;
    testimony told;
    char place[256];
    totals total;
} trial;

/* What is said of some actions of one entity. */
typedef struct claim {
    faro_entity cause;
    faro_preview preview;
    faro_id move; /* for an intent */
} claim;

static void miss(trial *run, const claim *said, const char *what, faro_number actual) {
    const faro_content *content = run->watched.content;
    faro_id of = said->move ? said->move : faro_entity_definition(run->game, said->cause);
    if (run->total.misses++ < MAX_SHOWN) {
        print_error("%s, move %d: %s shows %s %g-%g x%d-%d (certainty %d), but %s %g\n", run->place,
                    faro_game_move_count(run->game), faro_name(content, FARO_DEFINITION, of),
                    faro_name(content, FARO_ACTION, said->preview.action),
                    (double)said->preview.low / FARO_ONE, (double)said->preview.high / FARO_ONE,
                    said->preview.least_times, said->preview.times, said->preview.certainty, what,
                    (double)actual / FARO_ONE);
    }
}

static bool is_about(const claim *said, const witness *seen) {
    const faro_preview *shown = &said->preview;
    return seen->action == shown->action && seen->cause == said->cause &&
           (!said->move || seen->move == said->move) &&
           (!seen->target || !shown->target || seen->target == shown->target) &&
           (!seen->definition || !shown->definition || seen->definition == shown->definition);
}

static bool agrees(const claim *said, const witness *seen) {
    faro_number high = said->preview.high > 0 ? said->preview.high : 0;
    return is_about(said, seen) && seen->amount >= said->preview.low && seen->amount <= high;
}

static int count_agreeing(const trial *run, const claim *said) {
    int count = 0;
    for (int i = 0; i < run->told.count; i++) {
        count += agrees(said, &run->told.items[i]);
    }
    return count;
}

static const witness *first_hit(const trial *run, const claim *said) {
    for (const witness *each = run->told.items; each < run->told.items + run->told.count; each++) {
        if (is_about(said, each) && !each->is_doubtful) {
            return each;
        }
    }
    return NULL;
}

/* What is sure to happen must, as often as it is said to. */
static void check_promise(trial *run, const claim *said) {
    int count = count_agreeing(run, said);
    if (count < said->preview.least_times) {
        const witness *first = first_hit(run, said);
        miss(run, said, first && !count ? "it was" : "the number of such hits was",
             first && !count ? first->amount : count * FARO_ONE);
    }
}

static bool can_be_checked(const trial *run, const faro_preview *shown) {
    return is_watched(&run->watched, shown->action) && shown->times && !shown->cancelled &&
           shown->certainty != FARO_UNKNOWN;
}

/* ---- Texts ---- */

static void check_digits(const faro_text *text, const faro_span *span) {
    char low[FARO_NUMBER_TEXT_SIZE];
    char high[FARO_NUMBER_TEXT_SIZE];
    const char *shown = text->text + span->start;
    size_t length = strlen(faro_number_format(span->number.high, high));
    assert_memory_equal(shown, low, strlen(faro_number_format(span->number.low, low)));
    assert_memory_equal(shown + span->length - length, high, length);
}

static bool has_rival(const faro_text *text, const faro_span *span) {
    for (const faro_span *each = text->spans; each < text->spans + text->span_count; each++) {
        if (each != span && each->cause == span->cause &&
            each->number.action == span->number.action &&
            each->number.definition == span->number.definition) {
            return true;
        }
    }
    return false;
}

/* Where a text has several numbers for one action, only its words tell which comes first. */
static void check_text(trial *run, const faro_text *text, faro_id move) {
    for (const faro_span *span = text->spans; span < text->spans + text->span_count; span++) {
        claim said = {span->cause, span->number, move};
        if (span->number.certainty == FARO_UNKNOWN && text->text[span->start] == '?') {
            miss(run, &said, "it is unknown, though the move has no fault:", 0);
        }
        if (!can_be_checked(run, &span->number)) {
            continue;
        }
        check_digits(text, span);
        const witness *first = first_hit(run, &said);
        if (first && !agrees(&said, first) && !has_rival(text, span)) {
            miss(run, &said, "the first hit was", first->amount);
        } else {
            check_promise(run, &said);
        }
        run->total.numbers += first != NULL;
        run->total.changed += first && span->type != FARO_SPAN_NUMBER;
        run->total.ranges += first && span->number.low != span->number.high;
    }
}

/* ---- Lists of actions ---- */

/* No attack may come as a surprise. */
static void check_attacks(trial *run, claim said, const faro_preview *previews, int count) {
    int used[CAPACITY] = {0};
    for (const witness *seen = run->told.items; seen < run->told.items + run->told.count; seen++) {
        claim any = {said.cause, {.action = run->watched.actions[0]}, said.move};
        if (!is_about(&any, seen) || seen->is_late) {
            continue;
        }
        int i = 0;
        for (; i < count; i++) {
            said.preview = previews[i];
            any.preview = is_about(&said, seen) ? previews[i] : any.preview;
            if (agrees(&said, seen) && !previews[i].cancelled && used[i]++ < previews[i].times) {
                break;
            }
        }
        if (i == count) {
            miss(run, &any, "there was also an attack for", seen->amount);
        }
    }
}

static void check_list(trial *run, claim said, const faro_preview *previews, int count) {
    check_attacks(run, said, previews, count);
    for (int i = 0; i < count; i++) {
        said.preview = previews[i];
        if (can_be_checked(run, &previews[i])) {
            check_promise(run, &said);
            run->total.actions += previews[i].least_times > 0;
        }
    }
}

static void check_intents(trial *run, const char *side) {
    const faro_content *content = run->watched.content;
    faro_zone zone = faro_zone_of(run->game, find_known(content, FARO_ZONE, side), 0);
    faro_entity creature = faro_zone_first(run->game, zone);
    for (; creature; creature = faro_entity_next(run->game, creature)) {
        faro_id move = (faro_id)faro_entity_stat(run->game, creature,
                                                 find_known(content, FARO_STAT, "battler:intent"));
        if (!move) {
            continue;
        }
        faro_preview previews[CAPACITY];
        int count = faro_battler_intent(run->game, creature, previews, CAPACITY);
        assert_in_range(count, 0, CAPACITY);
        check_list(run, (claim){.cause = creature, .move = move}, previews, count);
        faro_text text;
        faro_game_describe_part(run->game, creature, move, 0, &text);
        check_text(run, &text, move);
        run->total.intents++;
    }
}

static void assert_same_preview(const faro_preview *one, const faro_preview *other) {
    assert_true(one->target == other->target && one->action == other->action &&
                one->definition == other->definition && one->base == other->base);
    assert_true(one->low == other->low && one->high == other->high);
    assert_true(one->times == other->times && one->least_times == other->least_times);
    assert_true(one->cancelled == other->cancelled && one->certainty == other->certainty);
}

/* Returns how many spans it has compared. */
static int compare_texts(const faro_game *game, faro_intent *intents, int count) {
    static faro_text texts[MAX_CROWD];
    faro_id stat = find_known(faro_game_content(game), FARO_STAT, "battler:intent");
    faro_entity creatures[MAX_CROWD] = {0};
    int compared = 0;
    for (int i = 0; i < count; i++) {
        creatures[i] = intents[i].creature;
    }
    faro_battler_describe_intents(game, creatures, texts, count);
    for (int i = 0; i < count; i++) {
        faro_text alone;
        faro_game_describe_part(game, creatures[i],
                                (faro_id)faro_entity_stat(game, creatures[i], stat),
                                faro_battler_foe(game, creatures[i]), &alone);
        assert_string_equal(texts[i].text, alone.text);
        assert_int_equal(texts[i].span_count, alone.span_count);
        for (int span = 0; span < alone.span_count; span++, compared++) {
            assert_int_equal(texts[i].spans[span].type, alone.spans[span].type);
            assert_same_preview(&texts[i].spans[span].number, &alone.spans[span].number);
        }
    }
    return compared;
}

/* Returns how many steps it has compared. */
static int compare_together_and_alone(const faro_game *game, faro_intent *intents, int count) {
    static faro_preview previews[MAX_CROWD][CAPACITY];
    int compared = 0;
    for (int i = 0; i < count; i++) {
        intents[i] = (faro_intent){intents[i].creature, previews[i], CAPACITY, -1};
    }
    faro_battler_intents(game, intents, count);
    for (int i = 0; i < count; i++) {
        faro_preview alone[CAPACITY];
        assert_int_equal(intents[i].count,
                         faro_battler_intent(game, intents[i].creature, alone, CAPACITY));
        for (int step = 0; step < intents[i].count; step++, compared++) {
            assert_same_preview(&previews[i][step], &alone[step]);
        }
    }
    return compared;
}

static int list_creatures(const faro_game *game, faro_intent intents[MAX_CROWD]) {
    static const char *const SIDES[] = {"battler:allies", "battler:enemies"};
    int count = 0;
    for (int side = 0; side < 2; side++) {
        faro_id zone = find_known(faro_game_content(game), FARO_ZONE, SIDES[side]);
        faro_entity creature = faro_zone_first(game, faro_zone_of(game, zone, 0));
        for (; creature && count < MAX_CROWD; creature = faro_entity_next(game, creature)) {
            intents[count++].creature = creature;
        }
    }
    return count;
}

static void check_pick(trial *run, const faro_move *move, const char *field_name) {
    faro_entity self = move->picks[0];
    faro_text text;
    faro_game_describe(run->game, self, move->picks[1], &text);
    /* What a card's text promises is for playing it. */
    if (strcmp(field_name, "battler:invoke") != 0) {
        check_text(run, &text, 0);
    }
    faro_id definition = faro_entity_definition(run->game, self);
    faro_preview previews[CAPACITY];
    int count = faro_game_preview(run->game, self, definition,
                                  find_known(run->watched.content, FARO_FIELD, field_name),
                                  move->picks[1], previews, CAPACITY);
    assert_in_range(count, 0, CAPACITY);
    check_list(run, (claim){.cause = self}, previews, count);
}

static void check_move(trial *run, const faro_move *move) {
    static const char *const FIELDS[][2] = {{"battler:play", "battler:play"},
                                            {"battler:use", "battler:use"},
                                            {"battler:invoke", "battler:invoke"},
                                            {"runs:choose", "runs:do"}};
    const char *name = faro_full_name(run->watched.content, FARO_MOVE, move->id);
    faro_game_fork(run->fork, run->game);
    if (!witness_move(&run->watched, run->fork, *move, &run->dice, &run->told)) {
        return;
    }
    if (!strcmp(name, "battler:end_turn")) {
        check_intents(run, "battler:enemies");
        check_intents(run, "battler:allies");
    }
    if (!strcmp(name, "battler:end_turn") && faro_game_move_count(run->game) % SAMPLE_ODDS == 0) {
        faro_intent intents[MAX_CROWD];
        int count = list_creatures(run->game, intents);
        (void)compare_together_and_alone(run->game, intents, count);
        (void)compare_texts(run->game, intents, count);
    }
    for (size_t i = 0; i < sizeof FIELDS / sizeof *FIELDS; i++) {
        if (!strcmp(name, FIELDS[i][0])) {
            check_pick(run, move, FIELDS[i][1]);
        }
    }
}

/* ---- Games ---- */

static void check_decision(trial *run) {
    uint64_t hash = faro_game_hash(run->game);
    int count = 0;
    const faro_move *moves = faro_game_moves(run->game, &count);
    for (int i = 0; i < count; i++) {
        check_move(run, &moves[i]);
    }
    assert_true(faro_game_hash(run->game) == hash);
}

/* Jumbled statuses can make enemies breed, until one attack is more hits than a preview lists. */
static bool is_overrun(const trial *run) {
    faro_id enemies = find_known(run->watched.content, FARO_ZONE, "battler:enemies");
    return faro_zone_count(run->game, faro_zone_of(run->game, enemies, 0)) > MAX_ENEMIES;
}

static void play_game(trial *run, faro_id scenario, uint64_t seed, int most_moves) {
    run->dice = faro_rng_stream(seed, "previews");
    bool goes_on = faro_game_start(run->game, scenario, seed) == FARO_OK;
    for (int i = 0; goes_on && i < most_moves && !faro_game_result(run->game).over; i++) {
        if (!faro_game_decision(run->game).is_choice && !faro_rng_below(&run->dice, SAMPLE_ODDS)) {
            check_decision(run);
        }
        faro_move move = pick_any_move(run->game, &run->dice);
        goes_on = faro_game_apply(run->game, &move) == FARO_OK && !is_overrun(run);
    }
}

static void play_scenarios(trial *run, const char *path, bool jumbled) {
    const faro_content *content = run->watched.content;
    run->game = faro_game_create(content, &(faro_game_options){.disposable = true});
    run->fork = faro_game_create(content, &(faro_game_options){.disposable = true, .events = true});
    assert_true(run->game && run->fork);
    for (faro_id scenario = 1; scenario <= faro_count(content, FARO_SCENARIO); scenario++) {
        for (uint64_t seed = wanted.first_seed; seed < wanted.first_seed + wanted.count; seed++) {
            snprintf(run->place, sizeof run->place, "%s %s%s, seed %llu", strrchr(path, '/') + 1,
                     faro_name(content, FARO_SCENARIO, scenario), jumbled ? " jumbled" : "",
                     (unsigned long long)seed);
            play_game(run, scenario, seed, jumbled ? MAX_JUMBLED_MOVES : MAX_MOVES);
        }
    }
    faro_game_destroy(run->game);
    faro_game_destroy(run->fork);
}

static void play_folder(const char *path, void *user) {
    trial *run = user;
    for (int jumbled = 0; jumbled < 2; jumbled++) {
        run->watched = load_watched(run->folder, path, jumbled);
        if (!run->watched.content) {
            return;
        }
        play_scenarios(run, path, jumbled);
        faro_content_destroy(run->watched.content);
    }
}

static void previewed_numbers_are_what_then_happens(void **state) {
    static trial run;
    run.folder = *state;
    for_each_game_folder(play_folder, &run);
    const totals *total = &run.total;
    print_message("%d numbers in texts (%d changed, %d ranges), %d sure actions, %d intents\n",
                  total->numbers, total->changed, total->ranges, total->actions, total->intents);
    assert_int_equal(total->misses, 0);
    assert_true(total->numbers > 1000 && total->changed > 100 && total->ranges > 10);
    assert_true(total->actions > 1000 && total->intents > 300);
}

/* Creatures whose moves roll, shuffle, draw, wait, fault and stop each other. */
static const char CROWD[] =
    "{`statuses`: {`dazed`: {`intercept`: {`act`: {`cancel`: true}}}}, `enemies`: ["
    "{`id`: `fickle`, `max_hp`: 9, `moves`: [{`id`: `tap`, `do`: {`attack`: 1}},"
    "  {`id`: `hide`, `do`: {`block`: `random(1, 2)`}}]},"
    "{`id`: `thief`, `max_hp`: 9, `moves`: {`id`: `peek`, `do`: {`attack`: "
    "`first(hero.draw).cost`}}},"
    "{`id`: `mixer`, `max_hp`: 9, `moves`: {`id`: `mix`, `do`: [{`shuffle`: `hero.hand`},"
    "  {`attack`: `first(hero.hand).cost`}]}},"
    "{`id`: `idler`, `max_hp`: 9, `moves`: {`id`: `dawdle`, `do`: {`defer`: {`attack`: 3}}}},"
    "{`id`: `bully`, `max_hp`: 9, `moves`: {`id`: `shove`,"
    "  `do`: {`apply`: `dazed`, `target`: `last(enemies)`}}},"
    "{`id`: `swarm`, `max_hp`: 9, `moves`: {`id`: `sting`,"
    "  `do`: {`block`: 1, `target`: `enemies`, `times`: 11}}},"
    "{`id`: `dicer`, `max_hp`: 9, `moves`: {`id`: `cast`,"
    "  `do`: {`repeat`: 24, `do`: {`block`: `random(0, 1)`}}}},"
    "{`id`: `whirler`, `max_hp`: 9, `moves`: {`id`: `whirl`,"
    "  `do`: [{`block`: 1}, {`repeat`: 100000, `do`: {`add`: `hp`, `amount`: 0}}]}}],"
    "`scenarios`: {`crowd`: {`players`: [`reader`], `scene`: `combat`, `setup`: ["
    "{`set`: `max_hp`, `to`: `pick([15, 900, 900])`}, {`set`: `hp`, `to`: `max_hp`},"
    "{`create`: {`jab`: 4, `anvil`: 2, `tally`: 2}, `to`: `deck`},"
    "{`summon`: `hound`, `if`: `chance(0.5)`},"
    "{`repeat`: `random(2, 14)`, `do`: {`summon`: `pick([ogre, ogre, drummer, post, crab, fickle,"
    " fickle, thief, mixer, idler, bully, swarm, dicer] + "
    "[if(chance(0.2), whirler, ogre)])`}}]}}}";

/* Creatures whose texts have numbers that are amounts or are read on the way, and that roll, look
 * at a hidden pile, fault, wait or are not reached. */
static const char TOLD_CROWD[] =
    "{`statuses`: {`dazed`: {`intercept`: {`act`: {`cancel`: true}}}},"
    "`functions`: {`hurt`: {`parameters`: [`who: fighter`], `value`: `(900 - who.hp) % 5`},"
    "  `toil`: {`parameters`: [`n`], `value`: `min(n, sum(range(1, 40000), it % n))`}},"
    "`enemies`: ["
    "{`id`: `fickle`, `max_hp`: 9, `moves`: ["
    "  {`id`: `tap`, `description`: `{attack}`, `do`: {`attack`: `hurt(target) + 1`}},"
    "  {`id`: `hide`, `description`: `{block}`, `do`: {`block`: `random(1, 2)`}}]},"
    "{`id`: `thief`, `max_hp`: 9, `moves`: {`id`: `peek`, `description`: `{attack}`,"
    "  `do`: {`attack`: `first(hero.draw).cost`}}},"
    "{`id`: `spy`, `max_hp`: 9, `moves`: {`id`: `pry`, `description`: `{last(hero.draw).cost}`,"
    "  `do`: {`attack`: 1, `times`: `if(hero.hp < 0, last(hero.draw).cost, 1)`}}},"
    "{`id`: `teller`, `max_hp`: 9, `moves`: {`id`: `tot`, `description`: `{hurt(hero)} {attack}`,"
    "  `do`: {`attack`: 1, `times`: `hurt(hero)`}}},"
    "{`id`: `gambler`, `max_hp`: 9, `moves`: {`id`: `bet`, `description`: `{random(1, 3)}`,"
    "  `do`: {`attack`: 1, `times`: `random(1, 3)`}}},"
    /* A trial has the budget to work this out once, and not twice. */
    "{`id`: `toiler`, `max_hp`: 9, `moves`: {`id`: `slog`, `description`: `{toil(2)} {block}`,"
    "  `do`: [{`attack`: 1, `times`: `toil(2)`}, {`defer`: {`block`: 2}}]}},"
    "{`id`: `layer`, `max_hp`: 9, `moves`: {`id`: `lay`, `description`: `{create}`,"
    "  `do`: {`create`: `anvil`, `to`: `hero.exhaust`}},"
    "  `on`: {`created`: {`of`: `any`, `if`: `turn`, `do`: {`block`: `random(1, 99)`}}}},"
    "{`id`: `idler`, `max_hp`: 9, `moves`: {`id`: `dawdle`, `description`: `{attack}`,"
    "  `do`: {`defer`: {`attack`: `hurt(hero)`}}}},"
    "{`id`: `bully`, `max_hp`: 9, `moves`: {`id`: `shove`, `description`: `{apply}`,"
    "  `do`: {`apply`: `dazed`, `target`: `last(enemies)`}}},"
    "{`id`: `coward`, `max_hp`: 9, `moves`: {`id`: `lurk`, `description`: `{attack} or {block}`,"
    "  `do`: {`if`: `hero.hp < 10`, `do`: {`attack`: 3}, `else`: {`block`: `hurt(hero)`}}}},"
    "{`id`: `swarm`, `max_hp`: 9, `moves`: {`id`: `sting`, `description`: `{block}`,"
    "  `do`: {`block`: `1 + block`, `target`: `enemies`}}},"
    "{`id`: `dicer`, `max_hp`: 9, `moves`: {`id`: `cast`, `description`: `{attack}`,"
    "  `do`: [{`repeat`: 8, `do`: {`block`: `random(0, 1)`}}, {`attack`: `block`}]}},"
    "{`id`: `whirler`, `max_hp`: 9, `moves`: {`id`: `whirl`, `description`: `{block} {attack}`,"
    "  `do`: [{`block`: 1}, {`repeat`: 100000, `do`: {`add`: `hp`, `amount`: 0}}, {`attack`: "
    "1}]}}],"
    "`scenarios`: {`crowd`: {`players`: [`reader`], `scene`: `combat`, `setup`: ["
    "{`set`: `max_hp`, `to`: `pick([15, 900, 900])`}, {`set`: `hp`, `to`: `max_hp`},"
    "{`create`: {`jab`: 4, `anvil`: 2, `tally`: 2}, `to`: `deck`},"
    "{`summon`: `hound`, `if`: `chance(0.5)`},"
    "{`if`: `chance(0.15)`,"
    " `do`: {`for_each`: `if(chance(0.5), [idler, toiler], [toiler, idler])`, `do`: {`summon`: "
    "`it`}},"
    " `else`: {`repeat`: `random(2, 14)`, `do`: {`summon`: `pick([ogre, drummer, fickle, fickle,"
    " teller, teller, coward, coward, idler, bully, swarm] + [pick([thief, spy, gambler, dicer]),"
    " pick([layer, layer, whirler])])`}}}]}}}";

typedef int comparison(const faro_game *game, faro_intent *intents, int count);

static void compare_in_crowds(scratch_folder *folder, const char *rules, uint64_t crowds,
                              comparison *compare) {
    static counting_host counter;
    counting_host_begin(&counter);
    const char *mod =
        write_pack(folder, "mod", ", `requires`: {`texts`: `*`, `battler`: `*`}", rules);
    faro_content *content =
        load_valid(&(faro_load_options){.game = FARO_SOURCE_DIR "/tests/games/texts",
                                        .mods = &mod,
                                        .mod_count = 1,
                                        .host = &counter.host});
    int compared = 0;
    for (uint64_t seed = wanted.first_seed; seed < wanted.first_seed + crowds; seed++) {
        faro_game *game = start_named(content, "crowd", seed);
        faro_intent intents[MAX_CROWD] = {{0}};
        int count = list_creatures(game, intents);
        assert_true(count >= 2);
        long asked = counter.asked;
        compared += compare(game, intents, count);
        /* Again in another order, with one twice and one that is none, as memory runs out. */
        faro_entity first = intents[0].creature;
        intents[0].creature = intents[count - 1].creature;
        intents[count - 1].creature = first;
        intents[count++].creature = intents[1].creature;
        intents[count++].creature = 0;
        counter.first_failure = counter.asked + 1 + (long)seed % (counter.asked - asked + 1);
        counter.last_failure = counter.first_failure;
        compared += compare(game, intents, count);
        counter.last_failure = 0;
        faro_game_destroy(game);
    }
    assert_true(compared > 200);
    faro_content_destroy(content);
    assert_int_equal(counter.outstanding, 0);
}

static void intents_are_the_same_together_as_alone(void **state) {
    compare_in_crowds(*state, CROWD, 6 * wanted.count, compare_together_and_alone);
}

static void texts_of_intents_are_the_same_together_as_alone(void **state) {
    compare_in_crowds(*state, TOLD_CROWD, 20 * wanted.count, compare_texts);
}

int main(int count, char **arguments) {
    if (count == 3) {
        wanted.count = faro_seed_from_text(arguments[1]);
        wanted.first_seed = faro_seed_from_text(arguments[2]);
    }
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(previewed_numbers_are_what_then_happens),
        SCRATCH_TEST(intents_are_the_same_together_as_alone),
        SCRATCH_TEST(texts_of_intents_are_the_same_together_as_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
