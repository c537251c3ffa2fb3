/* The fights of tests/games/fights, hard-coded, with the random policy built in.
 *
 * It has no data files, signals, saves or general API, so its speed is about
 * the most that one core can do on this work. Use it as a yardstick and as a
 * second opinion on the rules. It is not a model for the engine's design.
 *
 *   faro-yardstick brute 1000000
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum card {
    JAB,
    GUARD,
    CRACK,
    QUICK_CUT,
    BRACE,
    DOUBLE_CUT,
    SWEEP,
    TEMPER,
    PLATING,
    CYCLONE,
    GRUDGE,
    TRIP,
    CALLUS,
    SHIELD_RUSH,
    STATIC,
};
enum card_type { ATTACK, SKILL, POWER, JUNK };
enum enemy_kind {
    CHANTER,
    MAW,
    BRUTE,
    PYLON,
};
enum move { OPEN, HIT, BITE, THRASH, ROAR, RUSH, SMASH, JAM, BEAM };
enum { HAND_LIMIT = 10, PILE_LIMIT = 255, UNPLAYABLE = 99 };

static const struct {
    uint8_t cost, type, aimed, fleeting;
} CARDS[] = {
    [JAB] = {1, ATTACK, 1},
    [GUARD] = {1, SKILL},
    [CRACK] = {2, ATTACK, 1},
    [QUICK_CUT] = {1, ATTACK, 1},
    [BRACE] = {1, SKILL},
    [DOUBLE_CUT] = {1, ATTACK, 1},
    [SWEEP] = {1, ATTACK},
    [TEMPER] = {1, POWER},
    [PLATING] = {1, POWER},
    [CYCLONE] = {0, ATTACK},
    [GRUDGE] = {0, ATTACK, 1},
    [TRIP] = {2, ATTACK, 1},
    [CALLUS] = {1, POWER},
    [SHIELD_RUSH] = {1, ATTACK, 1},
    [STATIC] = {UNPLAYABLE, JUNK, 0, 1},
};

typedef struct {
    int hp, block, strength, vulnerable, weak, ward;
} fighter;
typedef struct {
    fighter body;
    int kind, move, repeats, chant, temper;
} enemy;
typedef struct {
    int count;
    uint8_t cards[PILE_LIMIT];
} pile;
typedef struct {
    fighter hero;
    enemy enemies[3];
    int enemy_count, living, energy, turn, plating, callus;
    bool vulnerable_is_new;
    pile draw, hand, discard;
} fight;

static uint64_t rng = 1;

static int roll(int sides) {
    uint64_t z = (rng += 0x9e3779b97f4a7c15U);
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
    return (int)(((z >> 32) * (uint64_t)sides) >> 32);
}

static void put(pile *p, int card) {
    if (p->count == PILE_LIMIT) {
        abort();
    }
    p->cards[p->count++] = (uint8_t)card;
}

static int take(pile *p, int index) {
    int card = p->cards[index];
    p->cards[index] = p->cards[--p->count];
    return card;
}

/* Drawing a random card is the same, in distribution, as shuffling first. */
static void draw(fight *f, int count) {
    while (count-- > 0 && f->hand.count < HAND_LIMIT) {
        if (!f->draw.count) {
            if (!f->discard.count) {
                return;
            }
            memcpy(f->draw.cards, f->discard.cards, (size_t)f->discard.count);
            f->draw.count = f->discard.count;
            f->discard.count = 0;
        }
        put(&f->hand, take(&f->draw, roll(f->draw.count)));
    }
}

static void damage(fight *f, fighter *to, int amount) {
    if (to->hp <= 0 || amount <= 0) {
        return;
    }
    int blocked = amount < to->block ? amount : to->block;
    to->block -= blocked;
    to->hp -= amount - blocked;
    if (to->hp <= 0 && to != &f->hero) {
        f->living--;
    }
}

static void attack(fight *f, const fighter *from, fighter *to, int base) {
    int eighths = (base + from->strength) * (from->weak ? 3 : 4) * (to->vulnerable ? 3 : 2);
    damage(f, to, eighths / 8);
}

static void attack_all(fight *f, int base) {
    for (int i = 0; i < f->enemy_count; i++) {
        attack(f, &f->hero, &f->enemies[i].body, base);
    }
}

static void debuff(fighter *to, int *status, int stacks) {
    if (to->ward) {
        to->ward--;
    } else {
        *status += stacks;
    }
}

static void card_block(fight *f, int amount) {
    f->hero.block += amount;
}

static void play(fight *f, int slot, fighter *target) {
    fighter *hero = &f->hero;
    int card = take(&f->hand, slot);
    f->energy -= CARDS[card].cost;
    switch (card) {
    case JAB:
        attack(f, hero, target, 6);
        break;
    case GUARD:
        card_block(f, 5);
        break;
    case CRACK:
        attack(f, hero, target, 8);
        debuff(target, &target->vulnerable, 2);
        break;
    case QUICK_CUT:
        attack(f, hero, target, 9);
        draw(f, 1);
        break;
    case BRACE:
        card_block(f, 8);
        draw(f, 1);
        break;
    case DOUBLE_CUT:
        attack(f, hero, target, 5);
        attack(f, hero, target, 5);
        break;
    case SWEEP:
        attack_all(f, 8);
        break;
    case TEMPER:
        hero->strength += 2;
        break;
    case PLATING:
        f->plating += 3;
        break;
    case CYCLONE:
        for (; f->energy; f->energy--) {
            attack_all(f, 5);
        }
        break;
    case GRUDGE:
        attack(f, hero, target, 6);
        put(&f->discard, GRUDGE);
        break;
    case TRIP:
        attack(f, hero, target, 12);
        debuff(target, &target->weak, 2);
        break;
    case CALLUS:
        f->callus += 3;
        break;
    case SHIELD_RUSH:
        attack(f, hero, target, hero->block);
        break;
    }
    if (CARDS[card].type == SKILL) {
        f->enemies[0].body.strength += f->enemies[0].temper;
    }
    if (CARDS[card].type != POWER) {
        put(&f->discard, card);
    }
}

static int next_move(const enemy *e) {
    switch (e->kind) {
    case CHANTER:
        return HIT;
    case PYLON:
        return e->move == JAM ? BEAM : JAM;
    case BRUTE:
        return (e->move == RUSH && e->repeats == 2) || roll(100) < 33 ? SMASH : RUSH;
    }
    int r = roll(10000);
    if (e->move == BITE) {
        return r < 4094 ? THRASH : ROAR;
    }
    if (e->move == ROAR) {
        return r < 4372 ? BITE : THRASH;
    }
    if (e->repeats == 2) {
        return r < 3571 ? BITE : ROAR;
    }
    return r < 2500 ? BITE : r < 5500 ? THRASH : ROAR;
}

static void enemy_acts(fight *f, enemy *e) {
    fighter *self = &e->body;
    fighter *hero = &f->hero;
    switch (e->move) {
    case OPEN:
        if (e->kind == CHANTER) {
            e->chant = 3;
        } else {
            e->temper = 2;
        }
        break;
    case HIT:
        attack(f, self, hero, 6);
        self->strength += e->chant;
        break;
    case BITE:
        attack(f, self, hero, 11);
        break;
    case THRASH:
        attack(f, self, hero, 7);
        self->block += 5;
        break;
    case ROAR:
        self->strength += 3;
        self->block += 6;
        break;
    case RUSH:
        attack(f, self, hero, 14);
        break;
    case SMASH:
        attack(f, self, hero, 6);
        f->vulnerable_is_new = !hero->vulnerable;
        hero->vulnerable += 2;
        break;
    case JAM:
        put(&f->discard, STATIC);
        put(&f->discard, STATIC);
        break;
    case BEAM:
        attack(f, self, hero, 9);
        break;
    }
    int move = next_move(e);
    e->repeats = move == e->move ? e->repeats + 1 : 1;
    e->move = move;
}

static void start_turn(fight *f) {
    f->turn++;
    f->hero.block = 0;
    f->energy = 3;
    draw(f, 5);
}

static void end_turn(fight *f) {
    f->hero.block += f->plating;
    while (f->hand.count) {
        int card = f->hand.cards[--f->hand.count];
        if (CARDS[card].fleeting) {
            f->hero.block += f->callus;
        } else {
            put(&f->discard, card);
        }
    }
    for (int i = 0; i < f->enemy_count; i++) {
        enemy *e = &f->enemies[i];
        if (e->body.hp <= 0) {
            continue;
        }
        e->body.block = 0;
        enemy_acts(f, e);
        if (f->hero.hp <= 0 || !f->living) {
            return;
        }
        if (e->body.vulnerable) {
            e->body.vulnerable--;
        }
        if (e->body.weak) {
            e->body.weak--;
        }
    }
    if (f->hero.vulnerable && !f->vulnerable_is_new) {
        f->hero.vulnerable--;
    }
    f->vulnerable_is_new = false;
    start_turn(f);
}

static void add_enemy(fight *f, int kind, int low_hp, int high_hp, int move) {
    f->enemies[f->living++] =
        (enemy){.body = {.hp = low_hp + roll(high_hp - low_hp + 1), .ward = kind == PYLON},
                .kind = kind,
                .move = move,
                .repeats = 1};
    f->enemy_count = f->living;
}

static void set_up(fight *f, int kind) {
    *f = (fight){.hero.hp = 80};
    for (int i = 0; i < 10; i++) {
        put(&f->draw, i < 5 ? JAB : i < 9 ? GUARD : CRACK);
    }
    if (kind == BRUTE || kind == PYLON) {
        for (int card = QUICK_CUT; card <= SHIELD_RUSH; card++) {
            put(&f->draw, card);
        }
    }
    if (kind == CHANTER) {
        add_enemy(f, kind, 48, 54, OPEN);
    }
    if (kind == MAW) {
        add_enemy(f, kind, 40, 44, BITE);
    }
    if (kind == BRUTE) {
        add_enemy(f, kind, 82, 86, OPEN);
    }
    for (int i = 0; kind == PYLON && i < 3; i++) {
        add_enemy(f, kind, 38, 42, i == 1 ? BEAM : JAM);
    }
    start_turn(f);
}

static void random_move(fight *f) {
    struct {
        uint8_t slot, target;
    } moves[HAND_LIMIT * 3];
    int count = 0;
    for (int slot = 0; slot < f->hand.count; slot++) {
        int card = f->hand.cards[slot];
        if (CARDS[card].cost > f->energy) {
            continue;
        }
        for (int i = 0; i < (CARDS[card].aimed ? f->enemy_count : 1); i++) {
            if (CARDS[card].aimed && f->enemies[i].body.hp <= 0) {
                continue;
            }
            moves[count].slot = (uint8_t)slot;
            moves[count++].target = (uint8_t)i;
        }
    }
    if (!count) {
        end_turn(f);
        return;
    }
    int pick = roll(count);
    play(f, moves[pick].slot, &f->enemies[moves[pick].target].body);
}

int main(int argc, char **argv) {
    static const char *const NAMES[] = {
        "chanter",
        "maw",
        "brute",
        "pylons",
    };
    int kind = -1;
    for (int i = 0; argc == 3 && i < (int)(sizeof NAMES / sizeof *NAMES); i++) {
        if (!strcmp(argv[1], NAMES[i])) {
            kind = i;
        }
    }
    long games = kind < 0 ? 0 : strtol(argv[2], NULL, 10);
    if (games <= 0) {
        fputs("usage: yardstick chanter|maw|brute|pylons GAMES\n", stderr);
        return 2;
    }
    long wins = 0;
    long hp = 0;
    long turns = 0;
    long moves = 0;
    clock_t start = clock();
    for (long game = 0; game < games; game++) {
        fight f;
        for (set_up(&f, kind); f.hero.hp > 0 && f.living; moves++) {
            random_move(&f);
        }
        if (f.hero.hp > 0) {
            wins++, hp += f.hero.hp;
        }
        turns += f.turn;
    }
    double n = (double)games;
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("{\"win_rate\": %.5f, \"hp\": %.3f, \"turns\": %.4f, \"moves\": %.3f, "
           "\"games_per_second\": %.0f}\n",
           (double)wins / n, (double)hp / n, (double)turns / n, (double)moves / n, n / seconds);
    return 0;
}
