#include "combat/intent.h"

#include "faro/battler.h"
#include "faro/names.h"
#include "theme.h"
#include "widgets/controls.h"
#include "widgets/description.h"
#include "widgets/icons.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define AMOUNT_SIZE 72
#define MAX_SIGNS 4

typedef struct step_style {
    const char *action;
    icon sign;
    bool shows_amount;
    /* The sentence is the verb, the amount, the noun, the definition and then the target. */
    const char *verb;
    const char *noun;
    const char *preposition; /* NULL to leave the target out */
} step_style;

static const step_style step_styles[] = {
    {FARO_BATTLER_ACTION_ATTACK, ICON_ATTACK, true, "Attacks for ", "", NULL},
    {FARO_BATTLER_ACTION_DAMAGE, ICON_ATTACK, true, "Deals ", " damage", " to "},
    {FARO_BATTLER_ACTION_LOSE_HP, ICON_HEALTH, true, "Takes ", " health", " from "},
    {FARO_BATTLER_ACTION_BLOCK, ICON_BLOCK, true, "Gives ", " block", " to "},
    {FARO_BATTLER_ACTION_HEAL, ICON_HEAL, true, "Restores ", " health", " to "},
    {FARO_BATTLER_ACTION_APPLY, ICON_BUFF, false, "Applies ", "", " to "},
    {FARO_ACTION_CREATE, ICON_CARDS, false, "Creates ", "", NULL},
    {FARO_ACTION_DRAW, ICON_CARDS, false, "Draws ", "", NULL},
};

typedef struct sign {
    icon picture;
    char amount[AMOUNT_SIZE];
} sign;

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

intent intent_of(const match *played, faro_entity enemy) {
    intent plan = {.move = (faro_id)match_stat(played, enemy, played->ids.intent)};
    plan.step_count = faro_battler_intent(played->game, enemy, plan.steps, INTENT_MAX_STEPS);
    return plan;
}

bool intent_is_hostile(const intent *plan, const match *played) {
    for (int i = 0; i < plan->step_count; i++) {
        const step_style *style = style_of(played, &plan->steps[i]);
        if (style != NULL && style->sign == ICON_ATTACK) {
            return true;
        }
    }
    return false;
}

/* Such as "7", "4-6" or "3x2", with the proper signs. */
static void format_amount(const faro_preview *step, char text[AMOUNT_SIZE]) {
    char low[FARO_NUMBER_TEXT_SIZE];
    char high[FARO_NUMBER_TEXT_SIZE] = "";
    char times[16] = "";
    if (step->high != step->low) {
        faro_number_format(step->high, high);
    }
    if (step->times != 1) {
        (void)snprintf(times, sizeof times, "\xc3\x97%d", step->times);
    }
    (void)snprintf(text, AMOUNT_SIZE, "%s%s%s%s", faro_number_format(step->low, low),
                   high[0] != '\0' ? "\xe2\x80\x93" : "", high, times);
}

static icon icon_of(const match *played, const step_style *style, const faro_preview *step) {
    faro_id definition = step->definition;
    if (faro_definition_stat(played->content, definition, played->ids.debuff) != 0) {
        return ICON_DEBUFF;
    }
    bool summons = faro_definition_kind(played->content, definition) == played->ids.enemy;
    return summons ? ICON_STAR : style->sign;
}

static bool has_sign(const sign *signs, int count, icon picture) {
    for (int i = 0; i < count; i++) {
        if (signs[i].picture == picture) {
            return true;
        }
    }
    return false;
}

/* Every attack gets a sign of its own. Other actions share one for each icon. */
static int gather_signs(const intent *plan, const match *played, sign signs[MAX_SIGNS]) {
    int count = 0;
    for (int i = 0; i < plan->step_count && count < MAX_SIGNS; i++) {
        const faro_preview *step = &plan->steps[i];
        const step_style *style = style_of(played, step);
        if (style == NULL) {
            continue;
        }
        sign next = {.picture = icon_of(played, style, step)};
        if (style->shows_amount) {
            format_amount(step, next.amount);
        }
        if (step->cancelled && style->shows_amount) {
            (void)snprintf(next.amount, sizeof next.amount, "0");
        }
        if (next.picture == ICON_ATTACK || !has_sign(signs, count, next.picture)) {
            signs[count++] = next;
        }
    }
    if (count == 0) {
        signs[count++] = (sign){.picture = ICON_UNKNOWN};
    }
    return count;
}

static float amount_width(faro_ui *ui, const sign *shown, float size) {
    faro_ui_text text = {.text = shown->amount, .face = FARO_UI_BOLD, .size = size * 0.58F};
    float width = faro_ui_text_area(ui, &text, (faro_ui_rect){0, 0, 400, size}).width;
    return width > 0 ? width + size * 0.14F : 0;
}

static float row_width(faro_ui *ui, const sign *signs, int count, float size) {
    float width = 0;
    for (int i = 0; i < count; i++) {
        width += size + amount_width(ui, &signs[i], size);
    }
    return width;
}

faro_ui_rect intent_draw(const intent *plan, faro_ui *ui, const match *played, faro_ui_point centre,
                         float room) {
    sign signs[MAX_SIGNS];
    int count = gather_signs(plan, played, signs);
    float size = INTENT_HEIGHT - 4;
    size *= fmaxf(0.5F, fminf(1, room / row_width(ui, signs, count, size)));
    faro_ui_rect row = faro_ui_rect_around(centre, row_width(ui, signs, count, size), size);
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 22, .fill = 0x02060c78, .blur = 10}, row,
                       NULL);
    float x = row.x;
    for (int i = 0; i < count; i++) {
        float width = amount_width(ui, &signs[i], size);
        icon_draw(ui, signs[i].picture, (faro_ui_point){x + size / 2, centre.y}, size, NULL);
        label_draw(ui, signs[i].amount, (faro_ui_point){x + size + width / 2, centre.y + 1}, 400,
                   size * 0.58F, COLOUR_TEXT, NULL);
        x += size + width;
    }
    return row;
}

static const char *name_target(const match *played, faro_entity enemy, faro_entity target) {
    if (target == enemy) {
        return "itself";
    }
    if (target == faro_game_player(played->game, OWN_SEAT)) {
        return "you";
    }
    return match_title(played, faro_entity_definition(played->game, target));
}

static void describe_step(faro_text *text, const match *played, faro_entity enemy,
                          const faro_preview *step) {
    const step_style *style = style_of(played, step);
    if (style == NULL) {
        return;
    }
    /* Creating takes definitions, and has no amount. */
    char amount[AMOUNT_SIZE] = "";
    if (step->definition == 0 || step->high != 0) {
        format_amount(step, amount);
    }
    description_append(text, text->text[0] == '\0' ? "" : "\n");
    description_append(text, style->verb);
    description_append(text, amount);
    description_append(text, style->noun);
    if (step->definition != 0) {
        description_append(text, amount[0] != '\0' ? " " : "");
        description_append_keyword(text, match_title(played, step->definition), step->definition);
    }
    if (style->preposition != NULL && step->target != 0) {
        description_append(text, style->preposition);
        description_append(text, name_target(played, enemy, step->target));
    }
    description_append(text, step->cancelled ? ", but is prevented." : ".");
}

void intent_explain(const intent *plan, const match *played, faro_entity enemy, tooltip *tip) {
    if (plan->move == 0) {
        return;
    }
    faro_text text = {0};
    for (int i = 0; i < plan->step_count; i++) {
        describe_step(&text, played, enemy, &plan->steps[i]);
    }
    if (text.text[0] == '\0') {
        faro_game_describe_part(played->game, enemy, plan->move, 0, &text);
    }
    if (text.text[0] == '\0') {
        description_append(&text, "Shows no sign of attacking.");
    }
    tooltip_add_described(tip, played, plan->move, &text);
}
