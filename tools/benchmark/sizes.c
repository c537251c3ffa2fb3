/* Does each task once on a game of tools/benchmark/large_game, and prints its name. Under
 * callgrind, tools/benchmark/sizes counts the instructions of each call of measured_task. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "faro/battler.h"
#include "faro/names.h"
#include "faro/profile.h"
#include "faro/recording.h"
#include "faro/server.h"
#include "faro/sim.h"
#include "faro/tr.h"
#include "faro/undo.h"
#include "replay/reel.h"

enum { CARDS_IN_A_TURN = 3, UNDONE = 4, SEEKS = 20, MOST_PREVIEWS = 32, MOST_ENEMIES = 512 };
/* One fight of a run can cost many times as much as the next, so its moves go through many. */
enum { MOVES_OF_A_RUN = 400 };

typedef struct bench {
    const faro_content *content;
    uint64_t seed;
    faro_game *start; /* where the moves begin */
    faro_game *game;  /* with a history and events, as a window has it */
    faro_game *spare; /* disposable, as a batch has it */
    int move_count;
    faro_move *moves;
    char *save;
    const char *folder;
    char replay_path[4096];
    faro_profile *profile;
    faro_server *server;
    reel film;
    faro_report *report;
} bench;

typedef bool task(bench *on);

const faro_content *faro_tr_content(void) {
    return NULL;
}

static bool make_moves(const bench *on, faro_game *game, faro_recorder *recorder) {
    for (int i = 0; i < on->move_count; i++) {
        const faro_move *move = &on->moves[i];
        if ((recorder ? faro_recorder_apply(recorder, move) : faro_game_apply(game, move))) {
            return false;
        }
    }
    return true;
}

static bool play(bench *on) {
    faro_game_fork(on->spare, on->start);
    return make_moves(on, on->spare, NULL);
}

static bool play_with_events(bench *on) {
    faro_game_fork(on->game, on->start);
    return make_moves(on, on->game, NULL);
}

static bool fork_game(bench *on) {
    faro_game_fork(on->spare, on->game);
    return true;
}

/* A fork has yet to list its moves. */
static bool list_moves(bench *on) {
    int count = 0;
    (void)faro_game_moves(on->spare, &count);
    return count > 0;
}

static bool fork_for_seat(bench *on) {
    return faro_game_fork_for_seat(on->spare, on->game, 0, 1) == FARO_OK;
}

static faro_entity first_in(const bench *on, const char *zone) {
    return faro_zone_first(on->game,
                           faro_zone_of(on->game, faro_find(on->content, FARO_ZONE, zone), 0));
}

static bool describe_hand(bench *on) {
    faro_text text;
    faro_entity enemy = first_in(on, FARO_BATTLER_ZONE_ENEMIES);
    for (faro_entity card = first_in(on, FARO_BATTLER_ZONE_HAND); card;
         card = faro_entity_next(on->game, card)) {
        faro_game_describe(on->game, card, enemy, &text);
    }
    return true;
}

static bool preview_intents(bench *on) {
    static faro_preview previews[MOST_ENEMIES][MOST_PREVIEWS];
    static faro_intent intents[MOST_ENEMIES];
    int count = 0;
    for (faro_entity enemy = first_in(on, FARO_BATTLER_ZONE_ENEMIES); enemy && count < MOST_ENEMIES;
         enemy = faro_entity_next(on->game, enemy), count++) {
        intents[count] = (faro_intent){enemy, previews[count], MOST_PREVIEWS};
    }
    faro_battler_intents(on->game, intents, count);
    for (int i = 0; i < count; i++) {
        if (intents[i].count > 0 && previews[i][0].certainty == FARO_UNKNOWN) {
            (void)fprintf(stderr, "the intent of enemy %d is unknown\n", i + 1);
            return false;
        }
    }
    return true;
}

static bool describe_intents(bench *on) {
    static faro_entity enemies[MOST_ENEMIES];
    static faro_text texts[MOST_ENEMIES];
    int count = 0;
    for (faro_entity enemy = first_in(on, FARO_BATTLER_ZONE_ENEMIES); enemy && count < MOST_ENEMIES;
         enemy = faro_entity_next(on->game, enemy)) {
        enemies[count++] = enemy;
    }
    faro_battler_describe_intents(on->game, enemies, texts, count);
    return true;
}

static bool hash(bench *on) {
    return faro_game_hash(on->game) != 0;
}

static bool save(bench *on) {
    faro_free(on->save);
    on->save = faro_game_save(on->game, on->report);
    return on->save != NULL;
}

static bool ask(const bench *on, const char *request) {
    const char *reply = faro_server_handle(on->server, request, strlen(request));
    bool is_granted = strstr(reply, "\"ok\": true") != NULL;
    if (!is_granted) {
        (void)fputs(reply, stderr);
    }
    return is_granted;
}

/* Gives a server the saved game. */
static bool serve(bench *on) {
    static const char OPENING[] = "{\"op\": \"load\", \"save\": \"";
    char *request = malloc(sizeof OPENING + 2 * strlen(on->save) + 2);
    on->server = faro_server_create(on->content, NULL, on->report);
    bool is_served = request && on->server;
    if (is_served) {
        memcpy(request, OPENING, sizeof OPENING);
        char *end = request + strlen(OPENING);
        for (const char *each = on->save; *each; each++) {
            if (*each == '"' || *each == '\\') {
                *end++ = '\\';
            }
            *end++ = (char)(*each == '\n' ? ' ' : *each);
        }
        memcpy(end, "\"}", sizeof "\"}");
        is_served = ask(on, request);
    }
    free(request);
    return is_served;
}

static bool view_with_texts(bench *on) {
    return ask(on, "{\"op\": \"view\", \"game\": 1, \"with\": [\"texts\"]}");
}

/* An achievement stops it, but only once the moves have been played again to find that out. */
static bool undo(bench *on) {
    faro_move move;
    for (int i = 0; i < UNDONE; i++) {
        if (faro_game_undo_move(on->game, 0, &move) == FARO_OK &&
            faro_game_apply(on->game, &move) != FARO_OK) {
            return false;
        }
    }
    return true;
}

static bool load(bench *on) {
    return faro_game_load(on->game, on->save, strlen(on->save), on->report) == FARO_OK;
}

static bool record(bench *on) {
    faro_game_fork(on->game, on->start);
    faro_recorder *recorder = faro_recorder_create(on->game, on->replay_path, on->report);
    bool is_made = recorder && make_moves(on, on->game, recorder);
    return faro_recorder_finish(recorder, on->report) == FARO_OK && is_made;
}

static bool verify(bench *on) {
    return faro_replay_verify(on->content, on->replay_path, NULL, on->report) == FARO_OK;
}

static bool open_viewer(bench *on) {
    return reel_open(&on->film, on->content, on->replay_path) && !on->film.problem[0];
}

/* To steps all over the replay, as a drag along the viewer's bar does. */
static bool seek(bench *on) {
    for (int64_t i = 1; i <= SEEKS; i++) {
        reel_seek(&on->film, (int)(i * 7919 % on->film.length), on->game);
    }
    return true;
}

/* As holding the key for the step before does. */
static bool step_back(bench *on) {
    for (int i = 1; i <= SEEKS && i <= on->film.length; i++) {
        reel_seek(&on->film, on->film.length - i, on->game);
    }
    return true;
}

static bool open_profile(bench *on) {
    on->profile = faro_profile_open(on->content, on->folder, on->report);
    return on->profile != NULL;
}

static bool merge(bench *on) {
    faro_profile_merge_options options = {.abandoned = true};
    return faro_profile_merge(on->profile, on->game, &options, on->report) == FARO_OK;
}

typedef struct named_task {
    const char *name;
    task *run;
    task *prepare;    /* comes first and is not measured; may be NULL */
    bool is_of_melee; /* only that scenario has the same fight at both sizes */
} named_task;

/* Each leaves what the next needs. */
static const named_task SKIPPING_TASKS[] = {{"load", load}, {"save", save}, {0}};
static const named_task PROFILE_TASKS[] = {{"profile", open_profile}, {"merge", merge}, {0}};
static const named_task GAME_TASKS[] = {
    {"play", play},
    {"events", play_with_events},
    {"fork", fork_game},
    {"moves", list_moves},
    {"seat", fork_for_seat},
    {"texts", describe_hand, .is_of_melee = true},
    {"intents", preview_intents, .is_of_melee = true},
    {"plans", describe_intents, .is_of_melee = true},
    {"hash", hash},
    {"save", save},
    {"view", view_with_texts, serve, .is_of_melee = true},
    {"undo", undo},
    {"load", load},
    {"record", record},
    {"verify", verify},
    {"open", open_viewer},
    {"seek", seek},
    {"back", step_back},
    {0},
};

static bool measured_task(task *run, bench *on) {
    /* The store keeps this frame on the stack while the task runs. */
    volatile bool is_done = run(on);
    return is_done;
}

/* The first legal move, but the last one after every few: three cards, and the end of the turn. */
static bool choose_moves(bench *on) {
    faro_game_fork(on->game, on->start);
    for (int i = 0; i < on->move_count; i++) {
        int count = 0;
        const faro_move *moves = faro_game_moves(on->game, &count);
        if (count == 0) {
            return false;
        }
        bool passes =
            i % (CARDS_IN_A_TURN + 1) == CARDS_IN_A_TURN && !faro_game_decision(on->game).is_choice;
        on->moves[i] = moves[0];
        for (int each = 0; passes && each < count; each++) {
            on->moves[i] =
                faro_move_get(on->content, moves[each].id).pass ? moves[each] : on->moves[i];
        }
        if (faro_game_apply(on->game, &on->moves[i]) != FARO_OK) {
            return false;
        }
    }
    return true;
}

static bool is_turn_in(const faro_game *game, faro_id scene) {
    faro_decision decision = faro_game_decision(game);
    return decision.scene == scene && !decision.is_choice;
}

/* Lets a bot play to that floor, then as many moves as are measured, and then to a turn of a fight.
 * Its last moves are kept. */
static bool climb(bench *on, long floor) {
    faro_bot *bot = faro_bot_create(on->content, "eager", on->report);
    faro_id combat = faro_find(on->content, FARO_SCENE, FARO_BATTLER_SCENE_COMBAT);
    bool goes_on = bot != NULL;
    if (bot) {
        faro_bot_reset(bot, on->seed, 0);
    }
    while (goes_on && faro_number_to_whole(faro_game_progress(on->start)) < floor) {
        const faro_move *move = faro_bot_choose(bot, on->start);
        goes_on = move && faro_game_apply(on->start, move) == FARO_OK;
    }
    faro_game_fork(on->spare, on->start);
    for (int count = 0; goes_on && (count < on->move_count || !is_turn_in(on->spare, combat));) {
        if (count == on->move_count) {
            goes_on = faro_game_apply(on->start, &on->moves[0]) == FARO_OK;
            memmove(on->moves, on->moves + 1, (size_t)--count * sizeof *on->moves);
        }
        const faro_move *move = faro_bot_choose(bot, on->spare);
        on->moves[count] = move ? *move : (faro_move){0};
        goes_on = goes_on && move && faro_game_apply(on->spare, &on->moves[count++]) == FARO_OK;
    }
    faro_bot_destroy(bot);
    return goes_on;
}

/* `size` is an option of the game, "floors" or "moves". */
static bool set_up(bench *on, const char *scenario, const char *size, const char *value) {
    bool is_floors = !strcmp(size, "floors");
    bool is_moves = !strcmp(size, "moves");
    faro_start_options start = {.scenario = faro_find(on->content, FARO_SCENARIO, scenario),
                                .seed = on->seed,
                                .options = &(faro_option){size, value},
                                .option_count = !is_floors && !is_moves};
    on->move_count = is_moves    ? (int)strtol(value, NULL, 10)
                     : is_floors ? MOVES_OF_A_RUN
                                 : 3 * (CARDS_IN_A_TURN + 1);
    on->moves = calloc((size_t)on->move_count, sizeof *on->moves);
    on->start = faro_game_create(on->content, NULL);
    on->game = faro_game_create(on->content, &(faro_game_options){.events = true});
    on->spare = faro_game_create(on->content, &(faro_game_options){.disposable = true});
    return on->moves && on->start && on->game && on->spare &&
           faro_game_start_with(on->start, &start) == FARO_OK &&
           (is_floors ? climb(on, strtol(value, NULL, 10)) : choose_moves(on));
}

/* A game of the mod "keepsakes", in which that many cards have something of the mod's. */
static faro_game *start_with_keepsakes(const faro_content *content, const char *scenario,
                                       const char *value) {
    faro_start_options start = {.scenario = faro_find(content, FARO_SCENARIO, scenario),
                                .seed = 1,
                                .identity = 1,
                                .options = &(faro_option){"offered", value},
                                .option_count = 1};
    faro_game *game = faro_game_create(content, NULL);
    if (game && faro_game_start_with(game, &start) != FARO_OK) {
        (void)fprintf(stderr, "%s\n", faro_game_error(game));
        faro_game_destroy(game);
        return NULL;
    }
    return game;
}

static faro_content *load_content(const bench *on, const char *benchmarks, bool with_keepsakes) {
    char paths[2][4096];
    const char *mods[] = {paths[0], paths[1]};
    (void)snprintf(paths[0], sizeof paths[0], "%s/large_game", benchmarks);
    (void)snprintf(paths[1], sizeof paths[1], "%s/keepsakes", benchmarks);
    return faro_content_load(
        &(faro_load_options){.game = "beacon", .mods = mods, .mod_count = 1 + with_keepsakes},
        on->report);
}

/* Leaves a save of that game, and a game without the mod to load it into. */
static bool set_up_skipping(bench *on, const char *benchmarks, const char *scenario,
                            const char *value) {
    faro_content *former = load_content(on, benchmarks, true);
    faro_game *saved = former ? start_with_keepsakes(former, scenario, value) : NULL;
    on->save = saved ? faro_game_save(saved, on->report) : NULL;
    faro_game_destroy(saved);
    faro_content_destroy(former);
    on->game = faro_game_create(on->content, NULL);
    return on->save && on->game;
}

/* Leaves a profile with that many groups of statistics, and a game that adds as many to a list. */
static bool set_up_profile(bench *on, const char *scenario, const char *value) {
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/profile.json", on->folder);
    FILE *file = fopen(path, "w");
    if (!file) {
        perror(path);
        return false;
    }
    (void)fputs("{\"format\": \"faro-profile\", \"version\": 1, \"game\": \"beacon\", "
                "\"statistics\": [{\"games\": 1}",
                file);
    for (long i = strtol(value, NULL, 10); i > 0; i--) {
        (void)fprintf(file, ",\n{\"options\": {\"large_game:cards\": %ld}, \"games\": 1}", i);
    }
    (void)fputs("]}\n", file);
    on->game = start_with_keepsakes(on->content, scenario, value);
    return fclose(file) == 0 && on->game;
}

static bool run_tasks(bench *on, const named_task *tasks, bool is_melee) {
    /* No compiler can inline a call through this. */
    bool (*volatile measure)(task *, bench *) = measured_task;
    for (const named_task *each = tasks; each->name; each++) {
        if (each->is_of_melee && !is_melee) {
            continue;
        }
        puts(each->name);
        if ((each->prepare && !each->prepare(on)) || !measure(each->run, on)) {
            return false;
        }
    }
    return true;
}

static bool run(bench *on, const char *benchmarks, const char *scenario, const char *size,
                const char *value) {
    if (!strcmp(size, "skipped")) {
        return set_up_skipping(on, benchmarks, scenario, value) &&
               run_tasks(on, SKIPPING_TASKS, false);
    }
    if (!strcmp(size, "groups")) {
        return set_up_profile(on, scenario, value) && run_tasks(on, PROFILE_TASKS, false);
    }
    return set_up(on, scenario, size, value) &&
           run_tasks(on, GAME_TASKS, !strcmp(scenario, "melee"));
}

static void tell_why(const bench *on) {
    const faro_game *games[] = {on->start, on->game, on->spare};
    for (size_t i = 0; i < sizeof games / sizeof(faro_game *); i++) {
        if (games[i] && *faro_game_error(games[i])) {
            (void)fprintf(stderr, "%s\n", faro_game_error(games[i]));
        }
    }
    for (int i = 0; i < faro_report_count(on->report); i++) {
        (void)fprintf(stderr, "%s\n", faro_report_get(on->report, i)->text);
    }
}

int main(int argc, char **argv) {
    if (argc != 6 && argc != 7) {
        (void)fputs("usage: faro-sizes-benchmark BENCHMARK_FOLDER SCENARIO SIZE VALUE "
                    "SCRATCH_FOLDER [SEED]\n",
                    stderr);
        return 2;
    }
    bench on = {.seed = argc == 7 ? faro_seed_from_text(argv[6]) : 1,
                .folder = argv[5],
                .report = faro_report_create()};
    (void)snprintf(on.replay_path, sizeof on.replay_path, "%s/replay.jsonl", on.folder);
    faro_content *content = load_content(&on, argv[1], !strcmp(argv[3], "groups"));
    on.content = content;
    bool is_done = content && run(&on, argv[1], argv[2], argv[3], argv[4]);
    if (!is_done) {
        tell_why(&on);
    }
    reel_close(&on.film);
    faro_profile_destroy(on.profile);
    (void)faro_server_destroy(on.server, on.report);
    faro_free(on.save);
    free(on.moves);
    faro_game_destroy(on.start);
    faro_game_destroy(on.game);
    faro_game_destroy(on.spare);
    faro_content_destroy(content);
    faro_report_destroy(on.report);
    return is_done ? 0 : 1;
}
