#include "core/registry.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/spelling.h"
#include "core/rules.h"

static entry **bucket_of(const registry *names, faro_category category, const char *name) {
    uint64_t hash = hash_combine(hash_text(name, strlen(name)), (uint64_t)category);
    return &names->buckets[hash & (names->bucket_count - 1)];
}

static void link_entry(registry *names, entry *linked) {
    entry **bucket = bucket_of(names, linked->category, linked->name);
    linked->next_in_bucket = *bucket;
    *bucket = linked;
}

static bool grow_buckets(registry *names, arena *memory) {
    size_t count = names->bucket_count ? names->bucket_count * 4 : 1024;
    entry **buckets = arena_allocate(memory, count * sizeof(entry *));
    if (!buckets) {
        return false;
    }
    names->buckets = buckets;
    names->bucket_count = count;
    for (int category = 0; category < FARO_CATEGORY_COUNT; category++) {
        for (int id = 1; id < names->counts[category]; id++) {
            link_entry(names, names->entries[category][id]);
        }
    }
    return true;
}

static bool grow_category(registry *names, arena *memory, faro_category category) {
    int count = names->counts[category];
    int capacity = count ? count * 2 : 32;
    entry **entries = arena_allocate(memory, (size_t)capacity * sizeof(entry *));
    if (!entries) {
        return false;
    }
    if (count) {
        memcpy(entries, names->entries[category], (size_t)count * sizeof(entry *));
    }
    names->entries[category] = entries;
    names->capacities[category] = capacity;
    return true;
}

bool registry_add(registry *names, arena *memory, entry *added) {
    faro_category category = added->category;
    if (names->total >= names->bucket_count && !grow_buckets(names, memory)) {
        return false;
    }
    if (names->counts[category] == names->capacities[category] &&
        !grow_category(names, memory, category)) {
        return false;
    }
    added->id = names->counts[category]++;
    added->hash = hash_text(added->full_name, strlen(added->full_name));
    names->entries[category][added->id] = added;
    if (added->id) {
        link_entry(names, added);
        names->total++;
    }
    return true;
}

entry *registry_next(const registry *names, faro_category category, const char *name,
                     const entry *after) {
    entry *next = after ? after->next_in_bucket : *bucket_of(names, category, name);
    while (next && (next->category != category || strcmp(next->name, name) != 0)) {
        next = next->next_in_bucket;
    }
    return next;
}

const char *registry_bare_name(const char *name) {
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

static bool is_category(faro_category category) {
    return (unsigned)category < FARO_CATEGORY_COUNT;
}

/* The next entry that a user's name could mean. */
static const entry *next_match(const faro_content *content, faro_category category, faro_id kind_id,
                               const char *name, const entry *after) {
    const char *bare = category == FARO_WORD ? name : registry_bare_name(name);
    while ((after = registry_next(&content->names, category, bare, after))) {
        if ((!kind_id || after->kind == kind_id) &&
            (bare == name || !strcmp(after->full_name, name))) {
            break;
        }
    }
    return after;
}

static faro_id find(const faro_content *content, faro_category category, faro_id kind_id,
                    const char *name) {
    if (!name || !is_category(category)) {
        return 0;
    }
    /* A name that a pack gained later must not spoil one that a program has been using. */
    int counts[2] = {0};
    faro_id ids[2] = {0};
    for (const entry *each = NULL;
         counts[0] < 2 && (each = next_match(content, category, kind_id, name, each));) {
        counts[each->is_addition]++;
        ids[each->is_addition] = each->id;
    }
    int age = counts[0] == 0;
    return counts[age] == 1 ? ids[age] : 0;
}

faro_id faro_find(const faro_content *content, faro_category category, const char *name) {
    return find(content, category, 0, name);
}

faro_id faro_find_definition(const faro_content *content, faro_id kind_id, const char *name) {
    return find(content, FARO_DEFINITION, kind_id, name);
}

static const char *nearest_entry(const faro_content *content, faro_category category,
                                 faro_id kind_id, const char *name) {
    spelling search = spelling_begin(name);
    for (faro_id id = 1; id <= faro_count(content, category); id++) {
        const entry *candidate = entry_at(content, category, id);
        if (!kind_id || candidate->kind == kind_id) {
            spelling_consider(&search, strchr(name, ':') ? candidate->full_name : candidate->name);
        }
    }
    return search.nearest;
}

const char *faro_explain_missing(const faro_content *content, faro_category category,
                                 faro_id kind_id, const char *name, char *text, size_t size) {
    const char *noun =
        kind_id ? faro_name(content, FARO_KIND, kind_id) : faro_category_name(category);
    const entry *first =
        is_category(category) ? next_match(content, category, kind_id, name, NULL) : NULL;
    const entry *second = first ? next_match(content, category, kind_id, name, first) : NULL;
    if (second) {
        const entry *early = first->id < second->id ? first : second;
        const entry *late = early == first ? second : first;
        (void)snprintf(text, size, "the %s \"%s\" could mean \"%s\" or \"%s\"", noun, name,
                       early->full_name, late->full_name);
        return text;
    }
    const char *nearest = nearest_entry(content, category, kind_id, name);
    if (nearest) {
        (void)snprintf(text, size, "there is no %s \"%s\"; did you mean \"%s\"?", noun, name,
                       nearest);
    } else {
        (void)snprintf(text, size, "there is no %s \"%s\"", noun, name);
    }
    return text;
}

const char *faro_category_name(faro_category category) {
    static const char *const NAMES[FARO_CATEGORY_COUNT] = {
        [FARO_KIND] = "kind",
        [FARO_DEFINITION] = "definition",
        [FARO_STAT] = "stat",
        [FARO_FIELD] = "field",
        [FARO_ZONE] = "zone",
        [FARO_SIGNAL] = "signal",
        [FARO_ACTION] = "action",
        [FARO_POINT] = "point",
        [FARO_FUNCTION] = "function",
        [FARO_SCENE] = "scene",
        [FARO_MOVE] = "move",
        [FARO_SCENARIO] = "scenario",
        [FARO_BOT] = "bot",
        [FARO_STREAM] = "stream",
        [FARO_WORD] = "word",
        [FARO_TABLE] = "table",
        [FARO_COLOUR] = "colour",
        [FARO_SOUND] = "sound",
        [FARO_MUSIC] = "music",
        [FARO_ANIMATION] = "animation",
        [FARO_ICON] = "icon",
        [FARO_HINT] = "hint",
        [FARO_INVARIANT] = "invariant",
        [FARO_STUDY] = "study",
    };
    return is_category(category) ? NAMES[category] : "";
}

int faro_count(const faro_content *content, faro_category category) {
    return is_category(category) ? content->names.counts[category] - 1 : 0;
}

static const entry *any_entry(const faro_content *content, faro_category category, faro_id id) {
    return is_category(category) ? entry_or_blank(content, category, id)
                                 : entry_at(content, FARO_WORD, 0);
}

const char *faro_name(const faro_content *content, faro_category category, faro_id id) {
    return any_entry(content, category, id)->name;
}

const char *faro_full_name(const faro_content *content, faro_category category, faro_id id) {
    return any_entry(content, category, id)->full_name;
}

const char *faro_title(const faro_content *content, faro_category category, faro_id id) {
    return any_entry(content, category, id)->title;
}

const char *faro_description(const faro_content *content, faro_category category, faro_id id) {
    return any_entry(content, category, id)->description;
}
