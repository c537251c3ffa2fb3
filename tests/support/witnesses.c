#include "support/witnesses.h"

#include <stdio.h>
#include <string.h>

#include "faro/battler.h"
#include "support/testing.h"

enum { MOD_SIZE = 16384, MAX_ANSWERS = 200 };
enum { WATCH_ATTACK, WATCH_DAMAGE, WATCH_LOSE_HP };
enum { SAW_WHICH, SAW_AMOUNT, SAW_CAUSE, SAW_TARGET, SAW_DEFINITION };

typedef struct watch {
    const char *action;
    const char *point;
    const char *fields;
} watch;

#define AIMED "`size`: `amount`, `whom`: `target`"

static const watch KIT_WATCHES[] = {
    [WATCH_ATTACK] = {"battler:attack", "battler:attack_taken", AIMED},
    [WATCH_DAMAGE] = {"battler:damage", "battler:damage_taken", AIMED},
    [WATCH_LOSE_HP] = {"battler:lose_hp", "battler:lose_hp", AIMED},
    {"battler:block", "battler:block", AIMED},
    {"battler:heal", "battler:heal", AIMED},
    {"battler:apply", "battler:status_taken", AIMED ", `what`: `status`"},
    {"battler:gain_energy", "battler:gain_energy", "`size`: `amount`"},
    {"faro:draw", "faro:draw", "`size`: `amount`"},
    {"faro:create", "faro:create", "`size`: `count(definitions)`"},
};

static const char JUMBLE[] =
    ", `on`: {`fight_started`: ["
    "  {`create`: `sample(definitions(relic), 3)`, `to`: `hero.relics`},"
    "  {`create`: `sample(definitions(consumable), 2)`, `to`: `hero.belt`},"
    "  {`for_each`: `sample(definitions(enemy), 2)`, `do`: {`summon`: `it`}},"
    "  {`for_each`: `sample(definitions(ally), random(0, 1))`, `do`: {`summon`: `it`}}],"
    " `hand_drawn`: ["
    "  {`create`: `sample(definitions(card), 3)`, `to`: `hero.hand`, `level`: `random(1, 2)`},"
    "  {`enchant`: `pick(definitions(enchantment))`, `target`: `pick(hero.hand)`},"
    "  {`apply`: `pick(definitions(status))`, `stacks`: 2, `target`: `pick(enemies + [hero])`},"
    "  {`gain_energy`: 2}, {`heal`: 20, `target`: `hero`}]}";

typedef struct draft {
    char text[MOD_SIZE];
    const char *actions[MAX_WATCHED];
    int count;
} draft;

static void add_watch(draft *mod, watch added) {
    size_t length = strlen(mod->text);
    snprintf(mod->text + length, sizeof mod->text - length,
             "%s`%s`: {`of`: `any`, `do`: {`emit`: `saw`, `which`: %d, `by`: `cause`, %s}}",
             mod->count ? ", " : "", added.point, mod->count, added.fields);
    mod->actions[mod->count++] = added.action;
}

static bool has_amount(const faro_content *content, faro_id action) {
    const faro_parameter_info *each = NULL;
    for (int i = 0; (each = faro_parameter_get(content, FARO_ACTION, action, i)) != NULL; i++) {
        if (!strcmp(each->name, "amount")) {
            return true;
        }
    }
    return false;
}

/* The game's own actions, and those of the pack for runs that options use most. */
static void add_own_watches(draft *mod, const faro_content *content) {
    const char *pack = faro_pack_of_game(content)->id;
    for (faro_id id = 1; id <= faro_count(content, FARO_ACTION) && mod->count < MAX_WATCHED; id++) {
        const char *name = faro_full_name(content, FARO_ACTION, id);
        bool is_wanted = !strncmp(name, pack, strlen(pack)) || strstr(name, "_gold");
        if (is_wanted && has_amount(content, id) && faro_find(content, FARO_POINT, name)) {
            add_watch(mod, (watch){name, name, "`size`: `amount`"});
        }
    }
}

static const char *write_mod(scratch_folder *folder, const faro_content *plain, bool jumbled,
                             draft *mod) {
    strcpy(mod->text, "{`signals`: {`saw`: {`fields`: [`which`, `size`, `by: entity`,"
                      " `whom: entity`, `what: definition`]}}, `game`: {`intercept`: {");
    for (size_t i = 0; i < sizeof KIT_WATCHES / sizeof *KIT_WATCHES; i++) {
        add_watch(mod, KIT_WATCHES[i]);
    }
    add_own_watches(mod, plain);
    size_t length = strlen(mod->text);
    snprintf(mod->text + length, sizeof mod->text - length, "}%s}}", jumbled ? JUMBLE : "");
    char manifest[256];
    snprintf(manifest, sizeof manifest, ", `requires`: {`%s`: `*`, `battler`: `*`}",
             faro_pack_of_game(plain)->id);
    return write_pack(folder, "witness", manifest, mod->text);
}

watched_content load_watched(scratch_folder *folder, const char *game, bool jumbled) {
    watched_content watched = {0};
    faro_content *plain = load_with_mod(game, NULL);
    if (faro_battler_is_loaded(plain)) {
        draft mod = {0};
        watched.content = load_with_mod(game, write_mod(folder, plain, jumbled, &mod));
        for (; watched.action_count < mod.count; watched.action_count++) {
            watched.actions[watched.action_count] =
                find_known(watched.content, FARO_ACTION, mod.actions[watched.action_count]);
        }
    }
    faro_content_destroy(plain);
    return watched;
}

bool is_watched(const watched_content *watched, faro_id action) {
    for (int i = 0; i < watched->action_count; i++) {
        if (watched->actions[i] == action) {
            return true;
        }
    }
    return false;
}

typedef struct hearing {
    const watched_content *watched;
    testimony *told;
    faro_entity picked; /* the card or tool of the move */
    bool is_played;
    faro_entity acting;
    faro_id move;
    bool awaits_echo; /* the point of "damage" also sees each attack */
} hearing;

static bool follows_a_hit(const hearing *heard, const witness *loss) {
    const testimony *told = heard->told;
    const witness *before = told->items + told->count;
    while (before-- > told->items) {
        if (before->cause == loss->cause && before->target == loss->target) {
            return before->action == heard->watched->actions[WATCH_ATTACK] ||
                   before->action == heard->watched->actions[WATCH_DAMAGE];
        }
    }
    return false;
}

static void add_witness(hearing *heard, const faro_value *fields) {
    int64_t which = fields[SAW_WHICH] / FARO_ONE;
    bool is_echo = heard->awaits_echo && which == WATCH_DAMAGE;
    heard->awaits_echo = which == WATCH_ATTACK;
    if (is_echo || heard->told->count == MAX_WITNESSES) {
        return;
    }
    witness seen = {.action = heard->watched->actions[which],
                    .cause = fields[SAW_CAUSE],
                    .target = fields[SAW_TARGET],
                    .definition = (faro_id)fields[SAW_DEFINITION],
                    .amount = fields[SAW_AMOUNT] > 0 ? fields[SAW_AMOUNT] : 0,
                    .move = fields[SAW_CAUSE] == heard->acting ? heard->move : 0,
                    .is_late = heard->is_played && fields[SAW_CAUSE] == heard->picked};
    seen.is_doubtful = which == WATCH_LOSE_HP && follows_a_hit(heard, &seen);
    heard->told->items[heard->told->count++] = seen;
}

static void hear(hearing *heard, const faro_event *event) {
    const char *signal = faro_full_name(heard->watched->content, FARO_SIGNAL, event->signal);
    if (!strcmp(signal, "witness:saw")) {
        add_witness(heard, event->fields);
    } else if (!strcmp(signal, "battler:enemy_acting") || !strcmp(signal, "battler:ally_acting")) {
        heard->acting = event->fields[0];
        heard->move = (faro_id)event->fields[1];
    } else if (!strcmp(signal, "battler:turn_ended")) {
        heard->acting = 0;
    } else if (!strcmp(signal, "battler:card_played") || !strcmp(signal, "battler:used")) {
        heard->is_played |= event->fields[0] == heard->picked;
    }
}

bool witness_move(const watched_content *watched, faro_game *game, faro_move move, faro_rng *dice,
                  testimony *told) {
    hearing heard = {.watched = watched, .told = told, .picked = move.picks[0]};
    told->count = 0;
    for (int answers = 0; answers < MAX_ANSWERS; answers++) {
        if (faro_game_apply(game, &move) != FARO_OK || faro_game_events_truncated(game)) {
            return false;
        }
        faro_event event;
        for (int i = 0; i < faro_game_event_count(game); i++) {
            if (faro_game_event(game, i, FARO_REFEREE, &event)) {
                hear(&heard, &event);
            }
        }
        if (!faro_game_decision(game).is_choice) {
            return told->count < MAX_WITNESSES;
        }
        move = pick_any_move(game, dice);
    }
    return false;
}
