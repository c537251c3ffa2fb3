#include "shelves/shelf_items.h"

#include "faro/names.h"
#include "match/wording.h"

#include <stdlib.h>
#include <string.h>

#include "for_each.h"

#define PULSE ((faro_ui_tween){.duration = 0.36F})

shelves *shelves_create(void) {
    return calloc(1, sizeof(shelves));
}

void shelves_forget(shelves *shown) {
    shown->now.count = 0;
    shown->scene = 0;
}

bool shelf_holds(const shelf *where, const shelf_item *item) {
    return item->placed.target == where->target &&
           strcmp(item->placed.place->name, where->place) == 0;
}

static token *token_of(shelf_item *item, faro_entity entity) {
    for (int i = 0; entity != 0 && i < item->token_count; i++) {
        if (item->tokens[i].entity == entity) {
            return &item->tokens[i];
        }
    }
    return NULL;
}

token *shelves_find_token(const stage *host, faro_entity entity, shelf_item **item) {
    shelf_list *list = &host->shelves->now;
    FOR_EACH (shelf_item, each, list->items, list->count) {
        token *found = token_of(each, entity);
        if (found != NULL && item != NULL) {
            *item = each;
        }
        if (found != NULL) {
            return found;
        }
    }
    return NULL;
}

bool shelves_locate(const stage *host, faro_entity entity, faro_ui_rect *rect) {
    const token *found = shelves_find_token(host, entity, NULL);
    if (found == NULL || found->rect.width <= 0) {
        return false;
    }
    *rect = found->rect;
    return true;
}

/* ---- Reading the game ---- */

static int slot_count(const match *played, faro_id zone) {
    faro_zone_info info = faro_zone_get(played->content, zone);
    return info.rows * info.columns;
}

/* Returns NULL if it joins a like one, or there is no room. */
static token *add_token(shelf_item *to, const match *played, faro_entity entity,
                        faro_id definition) {
    const faro_widget *widget = to->placed.widget;
    bool has_slots = slot_count(played, widget->id) > 0;
    to->total++;
    for (int i = 0; widget->groups && !has_slots && i < to->token_count; i++) {
        if (to->tokens[i].definition == definition) {
            to->tokens[i].copies++;
            return NULL;
        }
    }
    if (to->token_count == MAX_TOKENS) {
        return NULL;
    }
    bool is_in_slot = has_slots && faro_entity_zone(played->game, entity) == to->zone;
    int slot = is_in_slot ? faro_entity_position(played->game, entity) : to->token_count;
    to->tokens[to->token_count] = (token){.entity = entity,
                                          .definition = definition,
                                          .copies = 1,
                                          .slot = slot,
                                          .position = (float)slot,
                                          .count = match_stat(played, entity, widget->count),
                                          .raised = match_stat(played, entity, widget->raised)};
    return &to->tokens[to->token_count++];
}

static void read_zone(shelf_item *item, const match *played) {
    enum { MOST_READ = 512 };
    const faro_widget *widget = item->placed.widget;
    faro_entity entities[MOST_READ];
    item->zone = match_zone(played, widget->id);
    int count = faro_zone_view(played->game, item->zone, played->viewer, entities, MOST_READ);
    for (int i = 0; i < count && i < MOST_READ; i++) {
        add_token(item, played, entities[i], faro_entity_definition(played->game, entities[i]));
    }
    item->total = count;
    item->value = slot_count(played, widget->id) > 0
                      ? slot_count(played, widget->id)
                      : match_whole(match_stat(played, item->placed.holder, widget->slots));
}

/* A picture says what a counter is, so it needs no title unless it is given one. */
static void show_value(shelf_item *item, const match *played, faro_value value) {
    const faro_widget *widget = item->placed.widget;
    bool has_picture = readout_icon(played, widget, value)[0] != '\0';
    const char *title =
        has_picture && widget->title == NULL ? "" : faro_widget_title(played->content, widget);
    item->value = value;
    readout_write_stat(played, title, item->placed.holder, widget, value, item->words);
}

static void read_item(shelf_item *item, const match *played) {
    const faro_widget *widget = item->placed.widget;
    if (widget->type == FARO_WIDGET_ZONE) {
        read_zone(item, played);
    } else if (widget->type == FARO_WIDGET_STAT) {
        show_value(item, played, match_stat(played, item->placed.holder, widget->id));
    } else if (widget->type == FARO_WIDGET_TEXT) {
        faro_text text = {0};
        faro_widget_read(played->game, widget, played->viewer, item->placed.target, &text);
        description_in_words(played, &text, item->words, sizeof item->words);
    }
}

static void go_on_from(shelf_item *item, shelf_item *former) {
    item->pulse = strcmp(item->words, former->words) == 0 ? former->pulse : PULSE;
    FOR_EACH (token, each, item->tokens, item->token_count) {
        const token *same = token_of(former, each->entity);
        if (same != NULL) {
            each->position = same->position;
            each->pulse = same->pulse;
            each->rect = same->rect;
        }
    }
}

static void read_all(shelves *shown, const match *played, bool goes_on) {
    faro_placed_widget placed[MAX_SHELF_ITEMS];
    shelf_list *before = &shown->before;
    before->count = goes_on ? shown->now.count : 0;
    memcpy(before->items, shown->now.items, (size_t)before->count * sizeof *before->items);
    int count = faro_game_widgets(played->game, played->viewer, placed, MAX_SHELF_ITEMS);
    shown->now.count = omission_cut(played, OMITTED_WIDGETS, count, MAX_SHELF_ITEMS);
    shown->explained = (region){0};
    for (int i = 0; i < shown->now.count; i++) {
        shelf_item *item = &shown->now.items[i];
        *item = (shelf_item){.placed = placed[i]};
        read_item(item, played);
        FOR_EACH (shelf_item, former, before->items, before->count) {
            if (former->placed.widget == placed[i].widget &&
                former->placed.target == placed[i].target) {
                go_on_from(item, former);
            }
        }
    }
}

bool shelves_update(stage *host, float seconds, bool scene_is_behind) {
    shelves *shown = host->shelves;
    bool is_same_scene = shown->scene == host->shown_scene && shown->visit == host->shown_visit;
    bool moved = !is_same_scene || (!scene_is_behind && shown->changes != host->changes);
    if (moved) {
        read_all(shown, host->match, is_same_scene);
        /* What is read ahead of its events is read again after them. */
        shown->changes = scene_is_behind ? -1 : host->changes;
        shown->scene = host->shown_scene;
        shown->visit = host->shown_visit;
    }
    float slide = host->settings.reduced_motion ? 0 : 0.06F;
    FOR_EACH (shelf_item, item, shown->now.items, shown->now.count) {
        moved |= faro_ui_tween_advance(&item->pulse, seconds);
        FOR_EACH (token, each, item->tokens, item->token_count) {
            moved |= faro_ui_tween_advance(&each->pulse, seconds);
            moved |= faro_ui_approach(&each->position, (float)each->slot, slide, 0.01F, seconds);
        }
    }
    return moved;
}

/* ---- Following events ---- */

static void follow_change(shelf_item *item, const match *played, const faro_value *fields) {
    const faro_widget *widget = item->placed.widget;
    faro_id stat = (faro_id)fields[CHANGED_STAT];
    faro_value value = fields[CHANGED_AFTER];
    token *changed = token_of(item, fields[SUBJECT]);
    if (changed != NULL) {
        changed->count = stat == widget->count ? value : changed->count;
        changed->raised = stat == widget->raised ? value : changed->raised;
    } else if (fields[SUBJECT] == item->placed.holder && stat == widget->slots) {
        item->value = match_whole(value);
    } else if (fields[SUBJECT] == item->placed.holder && stat == widget->id &&
               widget->type == FARO_WIDGET_STAT) {
        show_value(item, played, value);
        item->pulse = PULSE;
    }
}

static void follow_departure(shelf_item *item, const match *played, faro_entity entity) {
    token *gone = token_of(item, entity);
    if (gone == NULL) {
        return;
    }
    item->total--;
    if (--gone->copies > 0) {
        return;
    }
    int index = (int)(gone - item->tokens);
    memmove(gone, gone + 1, (size_t)(--item->token_count - index) * sizeof *gone);
    for (int i = index; i < item->token_count; i++) {
        item->tokens[i].slot -= slot_count(played, item->placed.widget->id) == 0;
    }
}

static void follow_arrival(shelf_item *item, const match *played, const faro_event *event,
                           const backlog *coming) {
    const faro_widget *widget = item->placed.widget;
    faro_entity entity = event->fields[SUBJECT];
    if (entity == 0 || token_of(item, entity) != NULL ||
        faro_zone_sight(played->game, item->zone, played->viewer) != FARO_SEEN) {
        return;
    }
    token *added = add_token(item, played, entity, event->definition);
    if (added != NULL) {
        added->count = backlog_stat(coming, played, entity, event->definition, widget->count);
        added->pulse = PULSE;
    }
}

void shelves_follow(stage *host, const faro_event *event, const backlog *coming) {
    const match *played = host->match;
    shelf_list *list = &host->shelves->now;
    if (list->count == 0) {
        return;
    }
    const char *signal = faro_full_name(played->content, FARO_SIGNAL, event->signal);
    bool is_change = strcmp(signal, FARO_SIGNAL_STAT_CHANGED) == 0;
    bool is_move = strcmp(signal, FARO_SIGNAL_MOVED) == 0;
    bool leaves = is_move || strcmp(signal, FARO_SIGNAL_DESTROYED) == 0;
    faro_zone to = is_move ? event->fields[MOVED_TO] : 0;
    if (strcmp(signal, FARO_SIGNAL_CREATED) == 0) {
        to = backlog_zone(coming, played, event->fields[SUBJECT]);
    }
    FOR_EACH (shelf_item, item, list->items, list->count) {
        token *cause = token_of(item, event->cause);
        if (cause != NULL) {
            cause->pulse = PULSE;
        }
        if (is_change) {
            follow_change(item, played, event->fields);
        } else if (to != 0 && to == item->zone) {
            follow_arrival(item, played, event, coming);
        } else if (leaves) {
            follow_departure(item, played, event->fields[SUBJECT]);
        }
    }
}
