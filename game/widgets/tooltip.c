/* What a tooltip says. tooltip_drawing.c draws it. */
#include "widgets/tooltip.h"

#include "faro/tr.h"
#include "match/wording.h"
#include "widgets/artwork.h"
#include "widgets/description.h"

#include <stdio.h>
#include <string.h>

#define MOST_STEPS 12

static void leave_out(tooltip *tip, faro_id definition) {
    for (int i = 0; definition != 0 && i < tip->left_out_count && i < TOOLTIP_KNOWN_LEFT_OUT; i++) {
        if (tip->left_out[i] == definition) {
            return;
        }
    }
    if (tip->left_out_count < TOOLTIP_KNOWN_LEFT_OUT) {
        tip->left_out[tip->left_out_count] = definition;
    }
    tip->left_out_count++;
}

tooltip_entry *tooltip_add(tooltip *tip, const char *title, const char *body) {
    if (tip->count == TOOLTIP_MAX_ENTRIES) {
        leave_out(tip, 0);
        return NULL;
    }
    tip->left_out_count = 0;
    tooltip_entry *entry = &tip->entries[tip->count++];
    *entry = (tooltip_entry){.title = title};
    description_append(&entry->body, body);
    return entry;
}

static void add_note(tooltip_entry *entry, const char *words) {
    size_t used = strlen(entry->note);
    (void)snprintf(entry->note + used, sizeof entry->note - used, "%s%s",
                   used > 0 && words[0] != '\0' ? " " : "", words);
}

/* Returns NULL if the definition has an entry already, or there is no room. */
static tooltip_entry *add_once(tooltip *tip, const match *played, faro_id definition,
                               const faro_text *body) {
    for (int i = 0; i < tip->count; i++) {
        if (tip->entries[i].definition == definition) {
            return NULL;
        }
    }
    if (tip->count == TOOLTIP_MAX_ENTRIES) {
        leave_out(tip, definition);
        return NULL;
    }
    tooltip_entry *entry = tooltip_add(tip, match_title(played, definition), "");
    const faro_content *content = played->content;
    faro_id kind = faro_definition_kind(content, definition);
    entry->definition = definition;
    entry->body = *body;
    description_mark_changes(&entry->body);
    entry->art = kind == played->ids.card ? NULL : faro_definition_art(content, definition);
    faro_id rarity = (faro_id)faro_definition_stat(content, definition, played->ids.rarity);
    add_note(entry, match_title(played, rarity));
    if (faro_definition_stat(content, definition, played->ids.debuff) != 0) {
        add_note(entry, faro_title(content, FARO_STAT, played->ids.debuff));
    }
    return entry;
}

void tooltip_add_keywords(tooltip *tip, const match *played, const faro_text *text) {
    for (int i = 0; i < text->span_count; i++) {
        faro_id definition = text->spans[i].definition;
        if (text->spans[i].type != FARO_SPAN_KEYWORD || definition == 0) {
            continue;
        }
        faro_text body;
        faro_definition_describe(played->content, definition, &body);
        if (body.text[0] != '\0') {
            add_once(tip, played, definition, &body);
        }
    }
}

void tooltip_add_described(tooltip *tip, const match *played, faro_id definition,
                           const faro_text *body) {
    add_once(tip, played, definition, body);
    tooltip_add_keywords(tip, played, body);
}

void tooltip_add_definition(tooltip *tip, const match *played, faro_id definition) {
    faro_text body;
    faro_definition_describe(played->content, definition, &body);
    tooltip_add_described(tip, played, definition, &body);
}

static void start_line(faro_text *body) {
    description_append(body, body->text[0] == '\0' ? "" : "\n");
}

static void add_count(faro_text *body, const match *played, faro_entity entity, faro_id stat) {
    faro_id maximum = faro_stat_get(played->content, stat).maximum;
    if (match_stat(played, entity, maximum != 0 ? maximum : stat) == 0) {
        return;
    }
    start_line(body);
    description_append(body, faro_title(played->content, FARO_STAT, stat));
    description_append(body, ": ");
    description_append_number(body, match_stat(played, entity, stat));
    if (maximum != 0) {
        /* Translators: as in "3 of 5" */
        description_append(body, TR(" of "));
        description_append_number(body, match_stat(played, entity, maximum));
    }
}

void tooltip_add_entity_alone(tooltip *tip, const match *played, faro_entity entity) {
    if (!faro_entity_exists(played->game, entity)) {
        return;
    }
    const known_ids *ids = &played->ids;
    faro_text body;
    describe_entity(played, entity, 0, &body);
    const faro_id counts[] = {ids->potency, ids->charges, ids->counter, ids->use_cost};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        add_count(&body, played, entity, counts[i]);
    }
    faro_id definition = faro_entity_definition(played->game, entity);
    tooltip_entry *entry = add_once(tip, played, definition, &body);
    if (entry != NULL && faro_definition_kind(played->content, definition) == ids->status) {
        char stacks[FARO_NUMBER_TEXT_SIZE];
        add_note(entry, faro_number_format(match_stat(played, entity, ids->stacks), stacks));
    }
}

void tooltip_add_entity(tooltip *tip, const match *played, faro_entity entity) {
    int index = tip->count;
    tooltip_add_entity_alone(tip, played, entity);
    if (tip->count > index) {
        tooltip_add_keywords(tip, played, &tip->entries[index].body);
    }
}

static void add_operand(faro_text *body, const faro_stat_step *step) {
    const char *sign = step->operand < 0 ? "" : "+";
    if (step->type == FARO_STEP_FLAT) {
        description_append(body, sign);
        description_append_number(body, step->operand);
    } else if (step->type == FARO_STEP_MULTIPLICATIVE) {
        description_append(body, "\xc3\x97");
        description_append_number(body, faro_number_add(FARO_ONE, step->operand));
    } else if (step->type == FARO_STEP_ADDITIVE) {
        description_append(body, sign);
        description_append_number(body, faro_number_multiply(step->operand, 100 * FARO_ONE));
        description_append(body, "%");
    }
}

static void add_step(faro_text *body, const match *played, const faro_stat_step *step) {
    start_line(body);
    if (step->source != 0) {
        faro_id source = faro_entity_definition(played->game, step->source);
        description_append_keyword(body, match_title(played, source), 0);
        description_append(body, " ");
        add_operand(body, step);
        description_append(body, " \xe2\x86\x92 ");
    } else {
        description_append(body, step->type == FARO_STEP_BASE ? TR("Base: ") : TR("Limit → "));
    }
    description_append_number(body, step->after);
}

static bool is_modified(const match *played, faro_entity entity, faro_id stat) {
    return entity != 0 && faro_stat_get(played->content, stat).type == FARO_TYPE_NUMBER &&
           match_stat(played, entity, stat) != faro_entity_base_stat(played->game, entity, stat);
}

void tooltip_add_stat(tooltip *tip, const match *played, faro_entity entity, faro_id stat) {
    tooltip_entry *entry = tooltip_add(tip, faro_title(played->content, FARO_STAT, stat),
                                       faro_description(played->content, FARO_STAT, stat));
    if (entry == NULL) {
        return;
    }
    description_drop_code_marks(&entry->body);
    entry->art = artwork_of_stat(played, stat, 0);
    if (!is_modified(played, entity, stat)) {
        return;
    }
    faro_stat_step steps[MOST_STEPS];
    int count = faro_entity_explain(played->game, entity, stat, steps, MOST_STEPS);
    for (int i = 0; i < count && i < MOST_STEPS; i++) {
        if (steps[i].type == FARO_STEP_BASE || steps[i].before != steps[i].after) {
            add_step(&entry->body, played, &steps[i]);
        }
    }
    description_append_more(&entry->body, count - MOST_STEPS);
    faro_number_format(match_stat(played, entity, stat), entry->note);
}

void tooltip_add_changed_stats(tooltip *tip, const match *played, faro_entity entity) {
    faro_id definition = entity == 0 ? 0 : faro_entity_definition(played->game, entity);
    faro_id stat = 0;
    for (int i = 0; (stat = faro_definition_stat_at(played->content, definition, i)) != 0; i++) {
        if (!faro_stat_get(played->content, stat).hidden && is_modified(played, entity, stat)) {
            tooltip_add_stat(tip, played, entity, stat);
        }
    }
}
