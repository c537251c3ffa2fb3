#include "core/ledger.h"

#include "core/fault.h"
#include "core/recompute.h"

ledger_line *ledger_find(ledger book, const entity *of, const stat_rule *stat) {
    for (uint32_t i = 0; i < *book.count; i++) {
        if (book.lines[i].entity == entity_index(of) &&
            book.lines[i].stat == (uint32_t)stat->entry.id) {
            return &book.lines[i];
        }
    }
    return NULL;
}

static void add_line(faro_game *game, ledger book, const entity *of, const stat_rule *stat,
                     faro_value value) {
    if (*book.count < game->ledger_limit) {
        book.lines[(*book.count)++] =
            (ledger_line){value, (uint32_t)stat->entry.id, entity_index(of)};
    } else if (book.lines == game->ledger) {
        fault_limit(game, "too many stats are modified at once", "entities",
                    game->content->limits.entities);
    }
}

void ledger_note(faro_game *game, ledger book, const entity *of, const stat_rule *stat,
                 faro_value before) {
    if (!ledger_find(book, of, stat)) {
        add_line(game, book, of, stat, before);
    }
}

static void mark_lines(faro_game *game, ledger book, const stat_rule *stat, bool marked) {
    for (uint32_t i = 0; i < *book.count; i++) {
        if (book.lines[i].stat == (uint32_t)stat->entry.id) {
            uint16_t *flags = &game->entities[book.lines[i].entity].flags;
            *flags = (uint16_t)(marked ? *flags | ENTITY_MARKED : *flags & ~ENTITY_MARKED);
        }
    }
}

static void add_if_modified(faro_game *game, ledger book, entity *of, const stat_rule *stat) {
    if (of->flags & ENTITY_MARKED || !entity_exists(of)) {
        return;
    }
    faro_value base = entity_base(game, of, stat);
    uint32_t count = *book.count;
    if (stat_derive(game, of, stat) != base) {
        add_line(game, book, of, stat, base);
    }
    if (*book.count != count) {
        of->flags |= ENTITY_MARKED;
    }
}

void ledger_add_modified(faro_game *game, ledger book, const stat_rule *stat) {
    bool everyone = game->channels[game->content->core.borrowers] != 0;
    mark_lines(game, book, stat, true);
    for (uint16_t index = game->channels[stat->channel]; index; index = game->hooks[index].next) {
        const hook *modifier = &game->hooks[index];
        everyone |= !modifier->about || modifier->owned != NO_OWNER;
        add_if_modified(game, book, &game->entities[modifier->about], stat);
    }
    entity *end = game->entities + (everyone ? game->state.entity_top : 1);
    for (entity *each = game->entities + 1; each != end; each++) {
        if (stat->slots[each->kind]) {
            add_if_modified(game, book, each, stat);
        }
    }
    mark_lines(game, book, stat, false);
}

static bool comes_before(const faro_value *change, const faro_value *other) {
    return change[CHANGE_ENTITY] != other[CHANGE_ENTITY]
               ? change[CHANGE_ENTITY] < other[CHANGE_ENTITY]
               : change[CHANGE_STAT] < other[CHANGE_STAT];
}

/* Changes are signalled by serial and stat, since the order of lines does not survive a save. */
static void sort_last_change(const faro_value *first, faro_value *change) {
    for (; change > first && comes_before(change, change - CHANGE_SIZE); change -= CHANGE_SIZE) {
        for (int i = 0; i < CHANGE_SIZE; i++) {
            faro_value moved = change[i];
            change[i] = change[i - CHANGE_SIZE];
            change[i - CHANGE_SIZE] = moved;
        }
    }
}

HOT_CALL bool ledger_update_line(faro_game *game, ledger_line *line, changes *found) {
    const entity *of = &game->entities[line->entity];
    const stat_rule *stat = stat_at(game->content, line->stat);
    if (!entity_exists(of)) {
        return false;
    }
    faro_value now = stat_read(game, of, stat);
    faro_value *change = now != line->value ? stack_reserve(game, CHANGE_SIZE) : NULL;
    if (change) {
        change[CHANGE_ENTITY] = of->handle;
        change[CHANGE_STAT] = line->stat;
        change[CHANGE_BEFORE] = line->value;
        change[CHANGE_AFTER] = now;
        sort_last_change(found->first, change);
        found->count++;
    }
    line->value = now;
    return now != entity_base(game, of, stat);
}

void ledger_forget(const faro_game *game, ledger book, uint16_t also) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < *book.count; i++) {
        if (entity_exists(&game->entities[book.lines[i].entity]) && book.lines[i].entity != also) {
            book.lines[kept++] = book.lines[i];
        }
    }
    *book.count = kept;
}
