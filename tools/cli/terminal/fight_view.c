#include "fight_view.h"

#include <stdlib.h>
#include <string.h>

#include "faro/battler.h"
#include "faro/names.h"
#include "faro/tr.h"
#include "items.h"

enum { WIDE_HEALTH_COLUMN = 24, NARROW_HEALTH_COLUMN = 6, NARROW_PAGE = 60 };
enum { BAR_LENGTH = 10, MOST_PREVIEWS = 32 };

typedef struct intent_verb {
    const char *action;
    const char *verb;  /* a format, for the amount and the definition */
    const char *aimed; /* for that and its target; NULL if it has neither a target nor an amount */
} intent_verb;

/* The other actions of the core and the kit are how these get done. */
static const intent_verb intent_verbs[] = {
    {FARO_BATTLER_ACTION_ATTACK, TR_NOOP("attack for %s"), TR_NOOP("%s against %s")},
    {FARO_BATTLER_ACTION_DAMAGE, TR_NOOP("deal %s"), TR_NOOP("%s to %s")},
    {FARO_BATTLER_ACTION_LOSE_HP, TR_NOOP("drain %s"), TR_NOOP("%s from %s")},
    {FARO_BATTLER_ACTION_BLOCK, TR_NOOP("block %s"), TR_NOOP("%s for %s")},
    {FARO_BATTLER_ACTION_HEAL, TR_NOOP("heal %s"), TR_NOOP("%s for %s")},
    {FARO_BATTLER_ACTION_APPLY, TR_NOOP("apply %s"), TR_NOOP("%s to %s")},
    {FARO_ACTION_DRAW, TR_NOOP("draw %s"), TR_NOOP("%s for %s")},
    {FARO_RUNS_ACTION_SPEND_GOLD, TR_NOOP("take gold: %s"), TR_NOOP("%s from %s")},
    {FARO_ACTION_CREATE, TR_NOOP("add %s"), NULL},
    {FARO_BATTLER_ACTION_SUMMON, TR_NOOP("summon %s"), NULL},
    {FARO_BATTLER_ACTION_FLEE, TR_NOOP("flee"), NULL},
    {FARO_BATTLER_ACTION_SPLIT, TR_NOOP("split"), NULL},
    {FARO_BATTLER_ACTION_DIE, TR_NOOP("die"), NULL},
};

static const intent_verb *verb_for(const viewpoint *view, const faro_preview *preview) {
    bool creates = is_named(view, FARO_ACTION, preview->action, FARO_ACTION_CREATE);
    if (creates && preview->definition != 0 && !is_item(view, preview->definition)) {
        return NULL;
    }
    for (int i = 0; i < COUNT_OF(intent_verbs); i++) {
        if (is_named(view, FARO_ACTION, preview->action, intent_verbs[i].action)) {
            return &intent_verbs[i];
        }
    }
    return NULL;
}

static void add_amount(text *line, const faro_preview *preview) {
    text_add(line, " ");
    if (preview->certainty == FARO_UNKNOWN) {
        text_add(line, "?");
        return;
    }
    if (!preview->cancelled && preview->high != preview->low) {
        text_add(line, TR_IN("range", "%s to %s"), DIGITS_OF(preview->low),
                 DIGITS_OF(preview->high));
    } else {
        add_number(line, preview->cancelled ? preview->base : preview->low);
    }
}

static void add_times(text *line, const faro_preview *preview) {
    if (preview->times > 1 && !preview->cancelled && preview->least_times < preview->times) {
        text_add(line, TR(" x%d to %d"), preview->least_times, preview->times);
    } else if (preview->times > 1) {
        text_add(line, " x%d", preview->times);
    }
}

/* It goes without saying that an enemy aims at the hero. */
static bool needs_its_target(const viewpoint *view, faro_entity creature, faro_entity target) {
    return target != 0 && target != creature &&
           (target != hero_of(view) || !is_a(view, creature, FARO_BATTLER_KIND_ENEMY));
}

/* What follows the verb, after a space. */
static void add_object(text *line, const viewpoint *view, const faro_preview *preview,
                       const intent_verb *verb) {
    bool creates = is_named(view, FARO_ACTION, preview->action, FARO_ACTION_CREATE);
    if (verb->aimed || (creates && (preview->high > FARO_ONE || !preview->definition))) {
        add_amount(line, preview);
    }
    /* What it splits into is summoned next. */
    if (preview->definition != 0 &&
        !is_named(view, FARO_ACTION, preview->action, FARO_BATTLER_ACTION_SPLIT)) {
        text_add(line, " %s", title_of(view, preview->definition));
    } else if (creates) {
        text_frame(line, 1, TR_PLURAL("%s card", "%s cards", faro_number_to_whole(preview->high)));
    }
    add_times(line, preview);
}

static void add_deed(text *line, const viewpoint *view, faro_entity creature,
                     const faro_preview *preview, const intent_verb *verb) {
    const char *format = TR(verb->verb);
    bool on_itself = preview->target == creature;
    if (on_itself && is_named(view, FARO_ACTION, preview->action, FARO_BATTLER_ACTION_APPLY)) {
        format = TR("gain %s");
    } else if (on_itself &&
               is_named(view, FARO_ACTION, preview->action, FARO_BATTLER_ACTION_LOSE_HP)) {
        format = TR("lose %s");
    }
    text object = {0};
    add_object(&object, view, preview, verb);
    text_add(line, format, text_string(&object) + (object.length > 0));
    if (!strchr(verb->verb, '%')) {
        text_add(line, "%s", text_string(&object));
    } else if (line->length > 0 && line->bytes[line->length - 1] == ' ') {
        line->bytes[--line->length] = '\0';
    }
    text_free(&object);
}

static void add_preview(text *line, const viewpoint *view, faro_entity creature,
                        const faro_preview *preview, const intent_verb *verb) {
    text deed = {0};
    text target = {0};
    add_deed(&deed, view, creature, preview, verb);
    if (verb->aimed && needs_its_target(view, creature, preview->target)) {
        add_entity_label(&target, view, preview->target);
    }
    text_add(line, target.length > 0 ? TR(verb->aimed) : "%s%s", text_string(&deed),
             text_string(&target));
    text_free(&deed);
    text_free(&target);
    if (!preview->cancelled && preview->least_times == 0 && preview->times == 1) {
        text_add(line, TR(" (maybe)"));
    }
}

faro_text *describe_intents(const viewpoint *view, const faro_entity *creatures, int count) {
    faro_text *descriptions = resize_or_exit(NULL, (size_t)count, sizeof *descriptions);
    faro_battler_describe_intents(view->game, creatures, descriptions, count);
    return descriptions;
}

static void add_intent(text *line, const viewpoint *view, const faro_intent *intent,
                       const faro_text *description) {
    faro_entity creature = intent->creature;
    faro_id move = (faro_id)stat_named(view, creature, FARO_BATTLER_STAT_INTENT);
    const faro_preview *previews = intent->previews;
    int left_out = intent->count > MOST_PREVIEWS ? intent->count - MOST_PREVIEWS : 0;
    int count = intent->count - left_out;
    text deeds = {0};
    bool is_all_prevented = count > 0;
    for (int i = 0; i < count; i++) {
        is_all_prevented &= previews[i].cancelled;
    }
    for (int i = 0; i < count; i++) {
        const intent_verb *verb = verb_for(view, &previews[i]);
        if (verb) {
            text_separate(&deeds, ", ");
            add_preview(&deeds, view, creature, &previews[i], verb);
            text_add(&deeds, "%s",
                     previews[i].cancelled && !is_all_prevented ? TR(" (prevented)") : "");
        }
    }
    if (left_out > 0) {
        text_separate(&deeds, ", ");
        text_add(&deeds, TR("+%d more"), left_out);
    }
    if (deeds.length == 0 && move != 0) {
        add_description(&deeds, view, description);
    }
    text_add(line, "%s%s%s%s", title_of(view, move), is_all_prevented ? TR(" (prevented)") : "",
             deeds.length > 0 ? ": " : "", text_string(&deeds));
    text_free(&deeds);
}

static void add_role(text *line, const viewpoint *view, faro_entity fighter) {
    int thresholds = 0;
    faro_list_items(view->game, stat_named(view, fighter, FARO_BATTLER_STAT_PHASES), &thresholds);
    int64_t phase = faro_number_to_whole(stat_named(view, fighter, FARO_BATTLER_STAT_PHASE));
    if (thresholds > 0 && phase <= thresholds + 1) {
        text_add(line, TR(", phase %d of %d"), (int)phase, thresholds + 1);
    } else if (phase > 1) {
        text_add(line, TR(", phase %lld"), (long long)phase);
    }
    text_add(line, "%s%s%s",
             stat_named(view, fighter, FARO_BATTLER_STAT_MINION) ? TR(", minion") : "",
             is_a(view, fighter, FARO_BATTLER_KIND_ALLY) ? TR(", ally") : "",
             stat_named(view, fighter, FARO_BATTLER_STAT_GUARDS) ? TR(", guards you") : "");
}

static void add_statuses(text *line, const viewpoint *view, faro_entity fighter) {
    faro_entity status = faro_entity_first_attachment(view->game, fighter);
    for (; status; status = faro_entity_next(view->game, status)) {
        if (is_on_show(view, status)) {
            text_separate(line, ", ");
            add_full_label(line, view, status);
        }
    }
}

void add_health(text *line, const viewpoint *view, faro_entity fighter) {
    faro_number health = stat_named(view, fighter, FARO_BATTLER_STAT_HP);
    faro_number maximum = stat_named(view, fighter, FARO_BATTLER_STAT_MAX_HP);
    double share = faro_number_to_double(faro_number_divide(health, maximum));
    text_add(line, "[");
    for (int i = 0; i < BAR_LENGTH; i++) {
        text_add(line, "%c", share * BAR_LENGTH > i ? '#' : '.');
    }
    text_add(line, "] ");
    text_add(line, TR("%s/%s hp"), DIGITS_OF(health), DIGITS_OF(maximum));
    faro_number block = stat_named(view, fighter, FARO_BATTLER_STAT_BLOCK);
    if (block > 0) {
        text_add(line, ", ");
        text_add(line, TR("%s block"), DIGITS_OF(block));
    }
}

/* Adds a line beside or under a fighter's name, unless it is empty, and clears it. */
static void add_detail(text *page, const viewpoint *view, const char *lead, text *line) {
    if (line->length > 0) {
        text_pad(page, view->width < NARROW_PAGE ? NARROW_HEALTH_COLUMN : WIDE_HEALTH_COLUMN);
        text_add(page, "%s", lead);
        add_lines(page, view, text_string(line));
    }
    text_clear(line);
}

static void add_fighter(text *page, const viewpoint *view, const faro_intent *intent,
                        const faro_text *description) {
    faro_entity fighter = intent->creature;
    text line = {0};
    add_entity_label(&line, view, fighter);
    capitalise(&line, 0);
    text_add(page, "  %s%s", text_string(&line), view->width < NARROW_PAGE ? "\n" : " ");
    text_clear(&line);
    add_health(&line, view, fighter);
    add_role(&line, view, fighter);
    add_detail(page, view, "", &line);
    if (fighter != hero_of(view)) {
        add_own_stats(&line, view, fighter);
    }
    add_statuses(&line, view, fighter);
    add_detail(page, view, "", &line);
    add_intent(&line, view, intent, description);
    add_detail(page, view, TR("intends "), &line);
    text_free(&line);
}

static void add_side(text *page, const viewpoint *view, const char *zone) {
    int count = 0;
    faro_entity *creatures = visible_in(view, zone, &count);
    faro_intent *intents = resize_or_exit(NULL, (size_t)count, sizeof *intents);
    faro_preview *previews = resize_or_exit(NULL, (size_t)count * MOST_PREVIEWS, sizeof *previews);
    for (int i = 0; i < count; i++) {
        intents[i] =
            (faro_intent){creatures[i], previews + (size_t)i * MOST_PREVIEWS, MOST_PREVIEWS};
    }
    faro_battler_intents(view->game, intents, count);
    faro_text *descriptions = describe_intents(view, creatures, count);
    for (int i = 0; i < count; i++) {
        add_fighter(page, view, &intents[i], &descriptions[i]);
    }
    free(descriptions);
    free(previews);
    free(intents);
    free(creatures);
}

static int pile_size(const viewpoint *view, const char *zone) {
    return faro_zone_count(view->game, zone_named(view, zone));
}

static void add_resources(text *page, const viewpoint *view) {
    text line = {0};
    text_add(&line, TR("Energy %s/%s"), DIGITS_OF(hero_stat(view, FARO_BATTLER_STAT_ENERGY)),
             DIGITS_OF(hero_stat(view, FARO_BATTLER_STAT_MAX_ENERGY)));
    add_own_stats(&line, view, hero_of(view));
    text_add(&line, "  ");
    text_pad(&line, WIDE_HEALTH_COLUMN - 2);
    text_add(&line, TR("draw %d, discard %d, exhaust %d"), pile_size(view, FARO_BATTLER_ZONE_DRAW),
             pile_size(view, FARO_BATTLER_ZONE_DISCARD),
             pile_size(view, FARO_BATTLER_ZONE_EXHAUST));
    add_paragraph(page, view, "", text_string(&line));
    text_free(&line);
}

void add_fight(text *page, const viewpoint *view) {
    add_side(page, view, FARO_BATTLER_ZONE_ENEMIES);
    add_blank_line(page);
    add_side(page, view, FARO_BATTLER_ZONE_ALLIES);
    add_fighter(page, view, &(faro_intent){.creature = hero_of(view)}, &(faro_text){0});
    text line = {0};
    if (pile_size(view, FARO_BATTLER_ZONE_RELICS) > 0) {
        add_zone_contents(&line, view, zone_named(view, FARO_BATTLER_ZONE_RELICS));
        add_detail(page, view, TR("relics: "), &line);
    }
    text_free(&line);
    add_blank_line(page);
    add_resources(page, view);
}

void list_hand(sheet *rows, const viewpoint *view, menu *choices) {
    int count = 0;
    faro_entity *cards = visible_in(view, FARO_BATTLER_ZONE_HAND, &count);
    for (int i = 0; i < count; i++) {
        menu_entry *entry = menu_find(choices, view, FARO_BATTLER_MOVE_PLAY, cards[i]);
        row *line = sheet_add(rows, menu_number(choices, entry));
        fill_row(line, view, cards[i], entry && entry->count == 1 ? entry->moves->picks[1] : 0);
        text_add(&line->label, "%s", faro_battler_glows(view->game, cards[i]) ? " *" : "");
    }
    free(cards);
    list_passing_moves(rows, view, choices);
}
