#include "combat/intent.h"

#include "faro/names.h"
#include "faro/tr.h"
#include "for_each.h"
#include "match/wording.h"
#include "screen/theme.h"
#include "widgets/controls.h"
#include "widgets/description.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Of the count of the icons that are left out, in heights of an icon. */
#define MORE_WIDTH 1.2F
#define DASH "\xe2\x80\x93"
#define TIMES "\xc3\x97"
#define LEFT_ARROW "\xe2\x86\x90"
#define RIGHT_ARROW "\xe2\x86\x92"

#define TITLE_MARK "\x01"

typedef struct step_style {
    const char *action;
    icon sign;
    bool shows_amount;
    const char *deed;  /* a format, for the amount and the definition */
    const char *aimed; /* the same with the target; NULL to leave that out */
} step_style;

static const step_style step_styles[] = {
    {FARO_BATTLER_ACTION_ATTACK, ICON_ATTACK, true, TR_NOOP("Attacks for %s"),
     TR_NOOP("Attacks for %s against %s")},
    {FARO_BATTLER_ACTION_DAMAGE, ICON_ATTACK, true, TR_NOOP("Deals %s damage"),
     TR_NOOP("Deals %s damage to %s")},
    {FARO_BATTLER_ACTION_LOSE_HP, ICON_HEALTH, true, TR_NOOP("Takes %s health"),
     TR_NOOP("Takes %s health from %s")},
    {FARO_BATTLER_ACTION_BLOCK, ICON_BLOCK, true, TR_NOOP("Gives %s block"),
     TR_NOOP("Gives %s block to %s")},
    {FARO_BATTLER_ACTION_HEAL, ICON_HEAL, true, TR_NOOP("Restores %s health"),
     TR_NOOP("Restores %s health to %s")},
    {FARO_BATTLER_ACTION_APPLY, ICON_BUFF, false, TR_NOOP("Applies %s"),
     TR_NOOP("Applies %s to %s")},
    {FARO_ACTION_CREATE, ICON_CARDS, false, TR_NOOP("Creates %s"), NULL},
    {FARO_ACTION_DRAW, ICON_CARDS, false, TR_NOOP("Draws %s"), NULL},
    {FARO_BATTLER_ACTION_SUMMON, ICON_SUMMON, false, TR_NOOP("Summons %s"), NULL},
    {FARO_BATTLER_ACTION_WITHDRAW, ICON_FLEE, false, TR_NOOP("Leaves the fight"), NULL},
};

/* NULL for an action that the window has no words for. */
static const step_style *style_of(const match *played, const faro_preview *step) {
    const char *name = faro_full_name(played->content, FARO_ACTION, step->action);
    for (size_t i = 0; i < sizeof step_styles / sizeof *step_styles; i++) {
        if (strcmp(step_styles[i].action, name) == 0) {
            return &step_styles[i];
        }
    }
    return NULL;
}

/* Such as "7", "4-6" or "3x2", with the proper signs. */
static void format_amount(const faro_preview *step, char text[INTENT_AMOUNT_SIZE]) {
    char low[FARO_NUMBER_TEXT_SIZE] = "?";
    char high[FARO_NUMBER_TEXT_SIZE] = "";
    char times[32] = "";
    if (step->certainty != FARO_UNKNOWN) {
        faro_number_format(step->low, low);
    }
    if (step->high != step->low) {
        faro_number_format(step->high, high);
    }
    const char *space = step->high != step->low ? " " : "";
    if (step->least_times != step->times) {
        (void)snprintf(times, sizeof times, " " TIMES "%d" DASH "%d", step->least_times,
                       step->times);
    } else if (step->times != 1) {
        (void)snprintf(times, sizeof times, "%s" TIMES "%d", space, step->times);
    }
    (void)snprintf(text, INTENT_AMOUNT_SIZE, "%s%s%s%s", low, high[0] != '\0' ? DASH : "", high,
                   times);
}

static bool summons(const match *played, const faro_preview *step) {
    faro_id kind = faro_definition_kind(played->content, step->definition);
    return kind == played->ids.enemy || kind == played->ids.ally;
}

static icon icon_of(const match *played, const step_style *style, const faro_preview *step) {
    bool is_debuff =
        faro_definition_stat(played->content, step->definition, played->ids.debuff) != 0;
    if (style->sign == ICON_BUFF && is_debuff != (step->high < 0)) {
        return ICON_DEBUFF;
    }
    return summons(played, step) ? ICON_SUMMON : style->sign;
}

static bool is_enemy(const match *played, faro_entity fighter) {
    faro_id definition = faro_entity_definition(played->game, fighter);
    return faro_definition_kind(played->content, definition) == played->ids.enemy;
}

/* A blow at the creature's own side gets an arrow that points there. */
static void mark_own_side(intent_sign *sign, const match *played, faro_entity creature,
                          faro_entity target) {
    bool of_enemy = is_enemy(played, creature);
    if (sign->picture == ICON_ATTACK && target != 0 && is_enemy(played, target) == of_enemy) {
        size_t used = strlen(sign->amount);
        (void)snprintf(sign->amount + used, sizeof sign->amount - used, "%s",
                       of_enemy ? RIGHT_ARROW : LEFT_ARROW);
        sign->colour = of_enemy ? COLOUR_GOOD : COLOUR_BAD;
    }
}

/* An attack on several at once has one sign, but each further attack on one has its own. Other
 * actions share one for each icon. */
static bool has_sign(const intent *plan, const faro_entity *targets, const intent_sign *next,
                     faro_entity target) {
    for (int i = 0; i < plan->sign_count; i++) {
        const intent_sign *each = &plan->signs[i];
        if (each->picture == next->picture &&
            (next->picture != ICON_ATTACK ||
             (targets[i] != target && strcmp(each->amount, next->amount) == 0))) {
            return true;
        }
    }
    return false;
}

intent intent_of(const match *played, const faro_intent *previewed) {
    intent plan = {.move = (faro_id)match_stat(played, previewed->creature, played->ids.intent)};
    plan.step_count = previewed->count < INTENT_MAX_STEPS ? previewed->count : INTENT_MAX_STEPS;
    memcpy(plan.steps, previewed->previews, (size_t)plan.step_count * sizeof *plan.steps);
    plan.steps_left_out = previewed->count - plan.step_count;
    /* Nothing more is known of those, so each counts as a sign. */
    plan.signs_left_out = plan.steps_left_out;
    faro_entity targets[INTENT_MAX_SIGNS] = {0};
    for (int i = 0; i < plan.step_count; i++) {
        const faro_preview *step = &plan.steps[i];
        const step_style *style = style_of(played, step);
        if (style == NULL) {
            continue;
        }
        intent_sign next = {.picture = icon_of(played, style, step), .cancelled = step->cancelled};
        if (style->shows_amount) {
            format_amount(step, next.amount);
            mark_own_side(&next, played, previewed->creature, step->target);
        }
        if (has_sign(&plan, targets, &next, step->target)) {
            continue;
        }
        if (plan.sign_count == INTENT_MAX_SIGNS) {
            plan.signs_left_out++;
        } else {
            targets[plan.sign_count] = step->target;
            plan.signs[plan.sign_count++] = next;
        }
    }
    if (plan.sign_count == 0) {
        plan.signs[plan.sign_count++] =
            (intent_sign){.picture = plan.step_count == 0 ? ICON_WAIT : ICON_UNKNOWN};
    }
    return plan;
}

static faro_ui_text amount_text(const intent_sign *sign, float size) {
    faro_ui_colour colour = sign->colour != 0 ? sign->colour : COLOUR_TEXT;
    return (faro_ui_text){.text = sign->amount,
                          .face = FARO_UI_BOLD,
                          .size = fmaxf(14, size * 0.58F),
                          .colour = sign->cancelled ? COLOUR_QUIET : colour,
                          .outline = COLOUR_INK};
}

static float sign_width(faro_ui *ui, const intent_sign *sign, float size) {
    faro_ui_text text = amount_text(sign, size);
    return size + faro_ui_text_area(ui, &text, (faro_ui_rect){0, 0, 400, size}).width;
}

static float row_width(const intent *plan, faro_ui *ui, float size) {
    float width = plan->signs_left_out > 0 ? size * MORE_WIDTH : 0;
    for (int i = 0; i < plan->sign_count; i++) {
        width += sign_width(ui, &plan->signs[i], size);
    }
    return width;
}

/* One that will be prevented is struck through. */
static void draw_sign(const intent_sign *sign, faro_ui *ui, faro_ui_rect rect,
                      const faro_ui_look *look) {
    float size = rect.height;
    faro_ui_point centre = faro_ui_rect_centre(rect);
    faro_ui_look of_icon = *look;
    of_icon.tint = sign->cancelled ? COLOUR_DIMMED : 0;
    icon_draw(ui, sign->picture, (faro_ui_point){rect.x + size / 2, centre.y}, size, &of_icon);
    faro_ui_text text = amount_text(sign, size);
    faro_ui_draw_text(
        ui, &text,
        faro_ui_rect_around((faro_ui_point){centre.x + size / 2, centre.y + 1}, 400, size), look);
    if (sign->cancelled) {
        faro_ui_line line = {.from = {rect.x + 2, centre.y + size * 0.2F},
                             .to = {rect.x + rect.width, centre.y - size * 0.2F},
                             .width = 2.5F,
                             .colour = COLOUR_BAD};
        faro_ui_draw_line(ui, &line, look);
    }
}

static faro_ui_rect draw_signs(const intent *plan, faro_ui *ui, faro_ui_point centre, float size,
                               const faro_ui_look *look) {
    faro_ui_rect row = faro_ui_rect_keep_within(
        faro_ui_rect_around(centre, row_width(plan, ui, size), size), SCREEN_RECT);
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 22, .fill = COLOUR_SHADOW, .blur = 10}, row,
                       look);
    faro_ui_rect place = row;
    for (int i = 0; i < plan->sign_count; i++) {
        place.width = sign_width(ui, &plan->signs[i], size);
        draw_sign(&plan->signs[i], ui, place, look);
        place.x += place.width;
    }
    if (plan->signs_left_out > 0) {
        char more[16];
        (void)snprintf(more, sizeof more, "+%d", plan->signs_left_out);
        label_draw(ui, more, (faro_ui_point){place.x + size * MORE_WIDTH / 2, centre.y}, 2 * size,
                   fmaxf(14, size / 2), COLOUR_ACCENT, look);
    }
    return row;
}

faro_ui_rect intent_draw(const intent *plan, faro_ui *ui, faro_ui_point centre, float room,
                         const faro_ui_look *look) {
    float size = INTENT_HEIGHT - 4;
    size = floorf(size * fmaxf(0.55F, fminf(1, room / row_width(plan, ui, size))));
    return draw_signs(plan, ui, centre, size, look);
}

faro_ui_rect intent_draw_small(const intent *plan, faro_ui *ui, faro_ui_point centre, float room,
                               const faro_ui_look *look) {
    const float size = SMALL_INTENT_HEIGHT - 4;
    intent brief = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < plan->sign_count; i++) {
            if ((plan->signs[i].picture == ICON_ATTACK) == (pass == 0)) {
                brief.signs[brief.sign_count++] = plan->signs[i];
            }
        }
    }
    while (brief.sign_count > 1 && row_width(&brief, ui, size) > room) {
        brief.sign_count--;
    }
    return draw_signs(&brief, ui, centre, size, look);
}

static const char *name_target(const match *played, faro_entity creature, faro_entity target) {
    if (target == creature) {
        /* Translators: whom a creature means to attack, heal or the like */
        return TR_IN("target", "itself");
    }
    if (target == faro_game_player(played->game, OWN_SEAT)) {
        return TR_IN("target", "you");
    }
    return match_title(played, faro_entity_definition(played->game, target));
}

static void describe_step(faro_text *text, const match *played, faro_entity creature,
                          const faro_preview *step) {
    const step_style *style = style_of(played, step);
    if (style == NULL) {
        return;
    }
    char amount[INTENT_AMOUNT_SIZE] = "";
    if (style->shows_amount || step->high != 0) {
        format_amount(step, amount);
    }
    /* The title is put in last, so that it can be marked as a keyword. */
    char what[INTENT_AMOUNT_SIZE + 2];
    (void)snprintf(what, sizeof what, "%s%s%s", amount,
                   amount[0] != '\0' && step->definition != 0 ? " " : "",
                   step->definition != 0 ? TITLE_MARK : "");
    const char *format = style->aimed != NULL && step->target != 0 ? style->aimed : style->deed;
    format = summons(played, step) ? TR_NOOP("Summons %s") : format;
    char deed[512];
    faro_format(deed, sizeof deed, TR(format), what, name_target(played, creature, step->target));
    char sentence[sizeof deed + 128];
    faro_format(sentence, sizeof sentence, step->cancelled ? TR("%s, but is prevented.") : "%s.",
                deed);
    char *mark = strstr(sentence, TITLE_MARK);
    if (mark != NULL) {
        *mark = '\0';
    }
    description_append(text, text->text[0] == '\0' ? "" : "\n");
    description_append(text, sentence);
    if (mark != NULL) {
        description_append_keyword(text, match_title(played, step->definition), step->definition);
        description_append(text, mark + 1);
    }
}

/* Whether the move's own text has said it. That cannot say whom else it meets, or what stops it. */
static bool is_told(const faro_text *text, const match *played, faro_entity creature,
                    const faro_preview *step) {
    if (step->cancelled || (step->target != 0 && step->target != creature &&
                            step->target != faro_game_player(played->game, OWN_SEAT))) {
        return false;
    }
    FOR_EACH (const faro_span, each, text->spans, text->span_count) {
        const faro_preview *number = &each->number;
        if (each->type == FARO_SPAN_KEYWORD
                ? each->definition == step->definition && step->high <= FARO_ONE
                : number->action == step->action && number->definition == step->definition &&
                      number->low == step->low && number->high == step->high) {
            return true;
        }
    }
    return false;
}

void intent_explain(const intent *plan, const match *played, faro_entity creature, tooltip *tip) {
    tooltip_entry *entry =
        plan->move == 0 ? NULL : tooltip_add(tip, match_title(played, plan->move), "");
    if (entry == NULL) {
        return;
    }
    (void)snprintf(entry->note, sizeof entry->note, "%s",
                   faro_title(played->content, FARO_STAT, played->ids.intent));
    faro_game_describe_part(played->game, creature, plan->move,
                            faro_battler_foe(played->game, creature), &entry->body);
    name_seats(played, &entry->body);
    faro_text own = entry->body;
    description_mark_changes(&entry->body);
    for (int i = 0; i < plan->step_count; i++) {
        if (!is_told(&own, played, creature, &plan->steps[i])) {
            describe_step(&entry->body, played, creature, &plan->steps[i]);
        }
    }
    description_append_more(&entry->body, plan->steps_left_out);
    if (entry->body.text[0] == '\0') {
        description_append(&entry->body, TR("Shows no sign of attacking."));
    }
}
