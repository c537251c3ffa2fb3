#include "content/rules_hash.h"

#include <string.h>

#include "content/presentation_compiler.h"
#include "loops/for_each.h"

/* The keys that no rule reads, wherever they stand, unless they name a value. */
static bool is_for_people(const node *member) {
    const char *key = member->key;
    switch (key[0]) {
    case 'a':
        return !strcmp(key, "art");
    case 'b':
        return !strcmp(key, "bar_layer") || !strcmp(key, "because");
    case 'c':
        return !strcmp(key, "cues") || !strcmp(key, "codex") || !strcmp(key, "coverage");
    case 'd':
        return !strcmp(key, "description");
    case 'e':
        return member->type == NODE_STRING && !strcmp(key, "else");
    case 'p':
        return !strcmp(key, "prompt");
    case 't':
        return !strcmp(key, "title");
    default:
        return false;
    }
}

static bool is_cue(const node *value) {
    static const key_set HEADS = {"sound music animate say hint", NULL};
    static const key_set OTHERS = {"target if", NULL};
    int heads = 0;
    for (int i = 0; value->type == NODE_OBJECT && i < value->count; i++) {
        if (key_set_has(HEADS, value->items[i].key)) {
            heads++;
        } else if (!key_set_has(OTHERS, value->items[i].key)) {
            return false;
        }
    }
    return heads == 1;
}

static bool names_values(const node *object) {
    return object->key && (!strcmp(object->key, "values") || !strcmp(object->key, "upgrade"));
}

/* Returns a container with the items that have been pushed from `first` on, and pops those. */
static node pop_container(compiler *build, vector *stack, const node *original, int first) {
    node made = *original;
    made.count = stack->count - first;
    stack->count = first;
    const node *items = made.count ? ITEMS(*stack, node) + first : NULL;
    bool is_same = made.count == original->count;
    for (int i = 0; is_same && i < made.count; i++) {
        is_same = items[i].items == original->items[i].items;
    }
    if (!is_same && made.count) {
        size_t size = (size_t)made.count * sizeof(node);
        made.items = memcpy(scratch(build, size), items, size);
    } else if (!is_same) {
        made.items = NULL;
    }
    return made;
}

/* Copies the rules in a value to the end of `stack`, unless it has none. A list of one action is
 * that action, so that adding a cue beside it changes nothing. */
static void push_rules(compiler *build, vector *stack, const node *value) {
    node kept = *value;
    if (value->count) {
        bool keeps_all = names_values(value);
        if (!keeps_all && is_cue(value)) {
            return;
        }
        int first = stack->count;
        FOR_EACH (const node, item, value->items, value->count) {
            if (keeps_all || !item->key || !is_for_people(item)) {
                push_rules(build, stack, item);
            }
        }
        kept = pop_container(build, stack, value, first);
    }
    if (kept.type == NODE_ARRAY && value->count && !kept.count) {
        return;
    }
    if (kept.type == NODE_ARRAY && kept.count == 1 && kept.items->type == NODE_OBJECT) {
        kept = *kept.items;
        kept.key = value->key;
    }
    *PUSH(build, stack, node) = kept;
}

static bool is_beside_the_rules(compiler *build, const entry *of, const node *spec,
                                const node *member) {
    static const key_set OF_SCENARIO = {"metrics history", NULL};
    if (!strcmp(member->key, "id") || is_for_people(member)) {
        return true;
    }
    switch (of->category) {
    case FARO_DEFINITION:
        return (member->key[0] == 'm' || member->key[0] == 'h') &&
               presentation_member(build, (const definition *)of, spec, member->key);
    case FARO_SCENARIO:
        return key_set_has(OF_SCENARIO, member->key);
    default:
        return key_set_has((key_set){"hidden reaches reaches_unless check", NULL}, member->key);
    }
}

static uint64_t hash_declaration(compiler *build, vector *stack, const declaration *of) {
    const node *spec = of->spec;
    if (spec->type != NODE_OBJECT) {
        return node_hash(spec);
    }
    FOR_EACH (const node, member, spec->items, spec->count) {
        if (!is_beside_the_rules(build, of->entry, spec, member)) {
            push_rules(build, stack, member);
        }
    }
    node rules = *spec;
    rules.items = stack->items;
    rules.count = stack->count;
    stack->count = 0;
    return node_hash(&rules);
}

void hash_rules(compiler *build) {
    static const faro_category OF_RULES[] = {
        FARO_KIND,   FARO_DEFINITION, FARO_STAT,  FARO_FIELD,    FARO_ZONE,  FARO_SIGNAL,
        FARO_ACTION, FARO_FUNCTION,   FARO_SCENE, FARO_SCENARIO, FARO_STREAM};
    vector stack = {0};
    for (int i = 0; i < COUNT_OF(OF_RULES); i++) {
        const vector *all = &build->declarations[OF_RULES[i]];
        for (int j = 0; j < all->count; j++) {
            const declaration *each = &ITEMS(*all, declaration)[j];
            const definition *nested =
                OF_RULES[i] == FARO_DEFINITION ? (const definition *)each->entry : NULL;
            build->pack = each->entry->pack;
            if (each->spec && !(nested && (nested->parent || nested->whole))) {
                each->entry->rules_hash = hash_declaration(build, &stack, each) | UINT64_C(1) << 63;
            }
        }
    }
}
