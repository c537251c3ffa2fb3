/* The checks "moves" and "refusals". */
#include <string.h>

#include "core/moves.h"
#include "sim/checker.h"

enum { MOST_TRIED = 256, MOST_CANDIDATES = 32 };

static bool is_same_move(const faro_move *left, const faro_move *right) {
    return left->id == right->id && !memcmp(left->picks, right->picks, sizeof left->picks);
}

/* Listing takes short cuts, and this takes none. */
static bool meets_requirements(faro_game *game, faro_move move) {
    const move_rule *rule = game->state.choice ? NULL : moves_rule(game, move.id);
    if (!rule) {
        return true;
    }
    reading before = reading_begin(game);
    scope in = moves_scope(game, move.picks);
    bool meets = !first_unmet(rule->requirements, rule->requirement_count, &in);
    for (int i = 0; meets && i < rule->parameters.count; i++) {
        const pick *each = &rule->picks[i];
        bool is_needed = !each->needed || evaluate(each->needed, &in);
        meets = is_needed ? list_has(game, evaluate(each->candidates, &in), move.picks[i]) &&
                                !first_unmet(each->requirements, each->requirement_count, &in)
                          : !move.picks[i];
    }
    reading_end(game, before);
    return meets;
}

static bool check_listed(faro_checker *checker, faro_move move) {
    faro_game *game = checker->game;
    char text[FARO_MOVE_TEXT_SIZE];
    faro_move parsed;
    checker->cases[FARO_CHECK_MOVES]++;
    (void)faro_move_format(game, &move, text, sizeof text);
    if (!faro_game_is_legal(game, &move) || !meets_requirements(game, move)) {
        return violate(checker, FARO_CHECK_MOVES, "\"%s\" is listed, but is not legal", text);
    }
    if (faro_move_parse(game, text, &parsed) != FARO_OK) {
        return violate(checker, FARO_CHECK_MOVES, "\"%s\" is listed, but its text is refused: %s",
                       text, faro_game_error(game));
    }
    if (!is_same_move(&parsed, &move)) {
        return violate(checker, FARO_CHECK_MOVES, "\"%s\" reads back as another move", text);
    }
    if (move.id == game->content->core.recover->entry.id) {
        return true;
    }
    faro_game_fork(checker->scratch, game);
    faro_status status = faro_game_apply(checker->scratch, &move);
    if (status == FARO_FAULT && game->state.move_count < game->content->limits.moves) {
        checker->faulting = move;
    }
    return status != FARO_REFUSED ||
           violate(checker, FARO_CHECK_MOVES, "\"%s\" is listed, but is refused: %s", text,
                   faro_game_error(checker->scratch));
}

bool check_moves(faro_checker *checker) {
    faro_game *game = checker->game;
    int count = 0;
    (void)faro_game_moves(game, &count);
    bool over = faro_game_result(game).over;
    if (over != (faro_game_seat(game) == FARO_NO_SEAT) || (over && count)) {
        return violate(checker, FARO_CHECK_MOVES, "the game is both over and not over");
    }
    int stride = count / (MOST_TRIED + 1) + 1;
    for (int i = (int)faro_rng_below(&checker->dice, (uint64_t)stride); i < count; i += stride) {
        if (!check_listed(checker, faro_game_moves(game, &count)[i])) {
            return false;
        }
    }
    return true;
}

/* ---- Refusals ---- */

static bool is_listed(faro_game *game, const faro_move *move) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    while (count > 0 && !is_same_move(&moves[count - 1], move)) {
        count--;
    }
    return count > 0;
}

static bool check_unlisted(faro_checker *checker, faro_move move) {
    faro_game *game = checker->game;
    if (is_listed(game, &move) || move.id == game->content->core.recover->entry.id) {
        return true;
    }
    char text[FARO_MOVE_TEXT_SIZE];
    checker->cases[FARO_CHECK_REFUSALS]++;
    (void)faro_move_format(game, &move, text, sizeof text);
    game->error[0] = '\0';
    if (faro_game_is_legal(game, &move) || faro_game_apply(game, &move) != FARO_REFUSED) {
        return violate(checker, FARO_CHECK_REFUSALS, "\"%s\" is not listed, but is accepted", text);
    }
    return *faro_game_error(game) ||
           violate(checker, FARO_CHECK_REFUSALS, "\"%s\" is refused with no reason", text);
}

/* Each is a listed move with one part changed. */
static bool try_junk(faro_checker *checker, faro_move listed) {
    const faro_value junk[] = {-1,
                               1,
                               INT64_MAX,
                               INT64_MIN,
                               (faro_value)((uint64_t)listed.picks[0] + (UINT64_C(1) << 32)),
                               faro_game_entity(checker->game),
                               (faro_value)faro_rng_next(&checker->dice)};
    for (int i = 0; i < COUNT_OF(junk); i++) {
        faro_move wrong[] = {listed, listed, listed};
        wrong[0].picks[0] = junk[i];
        wrong[1].picks[1 + i % 2] = junk[i];
        wrong[2].id = i % 2 ? -i : i << 20;
        for (int j = 0; j < COUNT_OF(wrong); j++) {
            if (!check_unlisted(checker, wrong[j])) {
                return false;
            }
        }
    }
    return true;
}

/* What a person would try: each of the scene's moves, with picks from among its candidates. */
static bool try_near_misses(faro_checker *checker) {
    faro_game *game = checker->game;
    faro_id scene_id = faro_game_decision(game).scene;
    faro_id id = 0;
    for (int index = 0; (id = faro_scene_move(game->content, scene_id, index)); index++) {
        faro_move move = {.id = id};
        if (faro_scene_move_is_command(game->content, scene_id, id)) {
            continue;
        }
        pick_at_random(game, &move, &checker->dice);
        if (!check_unlisted(checker, move)) {
            return false;
        }
    }
    return true;
}

void pick_at_random(faro_game *game, faro_move *move, faro_rng *rng) {
    for (int i = 0; i < FARO_MAX_PICKS; i++) {
        faro_value candidates[MOST_CANDIDATES];
        int count = faro_game_candidates(game, move, i, candidates, MOST_CANDIDATES);
        if (count == FARO_ANY_NUMBER) {
            move->picks[i] = faro_number_from_whole((int64_t)faro_rng_below(rng, 12) - 1);
        } else if (count > 0) {
            count = count < MOST_CANDIDATES ? count : MOST_CANDIDATES;
            move->picks[i] = candidates[faro_rng_below(rng, (uint64_t)count)];
        }
    }
}

/* Cuts a listed move's text short, and puts something else after it. */
static bool try_mangled_text(faro_checker *checker, faro_move listed) {
    static const char *const ENDINGS[] = {"",
                                          "#",
                                          "@",
                                          "@0",
                                          "@-1",
                                          "#99999999999999999999",
                                          "@99999999999999999999",
                                          " 1e99",
                                          ":",
                                          "\"",
                                          "\xff",
                                          " [",
                                          " none",
                                          " a b c d e f g h i",
                                          "\033[2J"};
    faro_game *game = checker->game;
    char whole[FARO_MOVE_TEXT_SIZE];
    size_t length = strlen(faro_move_format(game, &listed, whole, sizeof whole));
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        char text[2 * FARO_MOVE_TEXT_SIZE];
        size_t cut = (size_t)faro_rng_below(&checker->dice, length + 1);
        memcpy(text, whole, cut);
        memcpy(text + cut, ENDINGS[i], strlen(ENDINGS[i]) + 1);
        faro_move parsed;
        game->error[0] = '\0';
        checker->cases[FARO_CHECK_REFUSALS]++;
        if (faro_move_parse(game, text, &parsed) == FARO_OK ? !faro_game_is_legal(game, &parsed)
                                                            : !*faro_game_error(game)) {
            return violate(checker, FARO_CHECK_REFUSALS,
                           "a misspelling of \"%s\" is neither legal nor refused with a reason",
                           whole);
        }
    }
    return true;
}

bool check_refusals(faro_checker *checker) {
    faro_game *game = checker->game;
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    /* The moves that have all faulted are no longer listed, but may still be tried. */
    if (count && moves->id == checker->content->core.recover->entry.id) {
        return true;
    }
    faro_move listed =
        count ? moves[faro_rng_below(&checker->dice, (uint64_t)count)] : (faro_move){0};
    uint64_t hash = faro_game_hash(game);
    int event_count = faro_game_event_count(game);
    if (!try_junk(checker, listed) || !try_near_misses(checker) ||
        !try_mangled_text(checker, listed)) {
        return false;
    }
    int count_after = 0;
    (void)faro_game_moves(game, &count_after);
    return (faro_game_hash(game) == hash && faro_game_event_count(game) == event_count &&
            count_after == count) ||
           violate(checker, FARO_CHECK_REFUSALS, "a refused move changes the game");
}
