#include "codex/entries.h"

#include "faro/names.h"
#include "faro/show.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "for_each.h"
#include "match/omissions.h"

static void add_fact(codex_entry *entry, const char *fact) {
    size_t length = strlen(entry->facts);
    if (fact[0] != '\0' && length + strlen(fact) + sizeof " · " <= sizeof entry->facts) {
        (void)snprintf(entry->facts + length, sizeof entry->facts - length, "%s%s",
                       length > 0 ? " · " : "", fact);
    }
}

static void add_facts(codex_entry *entry, const match *played) {
    const faro_content *content = played->content;
    faro_id type = (faro_id)faro_definition_stat(content, entry->definition, played->ids.type);
    faro_id rarity = (faro_id)faro_definition_stat(content, entry->definition, played->ids.rarity);
    add_fact(entry, faro_title(content, FARO_WORD, type));
    add_fact(entry, match_title(played, rarity));
    if (faro_definition_stat(content, entry->definition, played->ids.debuff)) {
        add_fact(entry, faro_title(content, FARO_STAT, played->ids.debuff));
    }
    faro_value pools = faro_definition_stat(content, entry->definition,
                                            faro_find(content, FARO_STAT, FARO_RUNS_STAT_POOLS));
    int count = 0;
    const faro_value *items = faro_list_items(played->game, pools, &count);
    bool is_character = faro_definition_kind(content, entry->definition) ==
                        faro_find(content, FARO_KIND, FARO_KIND_PLAYER);
    for (int i = 0; i < count && !is_character; i++) {
        add_fact(entry, match_title(played, (faro_id)items[i]));
    }
}

/* An enchantment with no words is only the working part of a relic or the like. */
static bool is_listed(const match *played, faro_id definition, faro_id kind) {
    const faro_content *content = played->content;
    if (faro_definition_kind(content, definition) != kind ||
        definition == faro_find(content, FARO_DEFINITION, FARO_PLAYER_PLAYER) ||
        faro_definition_is_hidden(content, definition)) {
        return false;
    }
    return kind != played->ids.enchantment ||
           faro_description(content, FARO_DEFINITION, definition)[0] != '\0';
}

static int compare_titles(const void *left, const void *right) {
    const codex_entry *first = left;
    const codex_entry *second = right;
    int order = strcmp(first->title, second->title);
    return order != 0 ? order : first->definition - second->definition;
}

static void add_section(codex_entries *all, const match *played, faro_id kind) {
    const char *heading = faro_kind_get(played->content, kind).codex;
    if (heading[0] == '\0') {
        return;
    }
    int first = all->count;
    for (faro_id id = 1; id <= faro_count(played->content, FARO_DEFINITION); id++) {
        if (is_listed(played, id, kind)) {
            if (all->section_count == CODEX_MAX_SECTIONS) {
                omission_note(played, OMITTED_SECTIONS);
                return;
            }
            codex_entry *entry = &all->items[all->count++];
            *entry = (codex_entry){id, all->section_count, match_title(played, id)};
            add_facts(entry, played);
        }
    }
    if (all->count > first) {
        qsort(all->items + first, (size_t)(all->count - first), sizeof *all->items, compare_titles);
        all->sections[all->section_count++] = (codex_section){kind, heading};
    }
}

static bool is_among(faro_id kind, const faro_id *kinds, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (kinds[i] == kind) {
            return true;
        }
    }
    return false;
}

bool codex_entries_open(codex_entries *all, const match *played) {
    const faro_content *content = played->content;
    *all = (codex_entries){
        .items = calloc((size_t)faro_count(content, FARO_DEFINITION) + 1, sizeof *all->items)};
    if (all->items == NULL) {
        return false;
    }
    const faro_id foremost[] = {played->ids.card,
                                faro_find(content, FARO_KIND, FARO_BATTLER_KIND_RELIC),
                                faro_find(content, FARO_KIND, FARO_BATTLER_KIND_CONSUMABLE),
                                played->ids.enemy,
                                played->ids.ally,
                                played->ids.status};
    const size_t count = sizeof foremost / sizeof *foremost;
    for (size_t i = 0; i < count; i++) {
        add_section(all, played, foremost[i]);
    }
    for (faro_id kind = 1; kind <= faro_count(content, FARO_KIND); kind++) {
        if (!is_among(kind, foremost, count)) {
            add_section(all, played, kind);
        }
    }
    codex_entries_search(all, played, "");
    return true;
}

void codex_entries_close(codex_entries *all) {
    free(all->items);
}

static bool has_every_word(const codex_entry *entry, const match *played, const char *query) {
    faro_text about = {.text = ""};
    if (query[0] != '\0') {
        faro_definition_describe(played->content, entry->definition, &about);
    }
    while (*(query += strspn(query, " ")) != '\0') {
        char word[CODEX_QUERY_SIZE];
        size_t length = strcspn(query, " ");
        (void)snprintf(word, sizeof word, "%.*s", (int)length, query);
        if (!faro_text_contains(entry->title, word) && !faro_text_contains(entry->facts, word) &&
            !faro_text_contains(about.text, word)) {
            return false;
        }
        query += length;
    }
    return true;
}

void codex_entries_search(codex_entries *all, const match *played, const char *query) {
    for (int i = 0; i < all->section_count; i++) {
        all->sections[i].found = 0;
    }
    FOR_EACH (codex_entry, each, all->items, all->count) {
        each->is_found = has_every_word(each, played, query);
        all->sections[each->section].found += each->is_found;
    }
}
