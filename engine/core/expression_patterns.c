/* Patterns among the items of a list: groups of equal keys, and runs of rising ones. An item may
 * have several keys, as a wild card or an ace does. Ties go by the order of the list, never by the
 * value of a word or a definition, which mods shift. */
#include <string.h>

#include "base/number.h"
#include "core/expression_items.h"
#include "loops/for_each.h"

/* One key of one item. It lies on the stack, so it is made of values. */
typedef struct mark {
    faro_value key;
    faro_value item;     /* its index in the list */
    faro_value siblings; /* how many keys that item has */
    faro_value size;     /* how many items have this key */
    faro_value leads;    /* no earlier item has it */
} mark;

enum { MARK_CELLS = sizeof(mark) / sizeof(faro_value) };

/* The marks are in the order of their items. */
typedef struct survey {
    scope *in;
    faro_value list;
    faro_value *base; /* where the result goes in the end */
    mark *marks;
    int count;
} survey;

static bool has_key(const mark *marks, int from, int to, faro_value key) {
    while (from < to && marks[from].key != key) {
        from++;
    }
    return from < to;
}

/* The keys may lie where the marks will, so the marks are made above them and then brought down. */
static bool add_marks(survey *of, const expression *key, int index) {
    faro_game *game = of->in->game;
    faro_value value = evaluate_for(key, of->in, list_items(game, of->list)[index]);
    int given = key->type.list ? list_count(value) : 1;
    const faro_value *keys = key->type.list ? list_items(game, value) : &value;
    mark *made = (mark *)reserve(of->in, (int64_t)given * MARK_CELLS);
    if (!made || !spend_work(game, (int64_t)given * given / 4)) {
        return false;
    }
    int count = 0;
    for (int i = 0; i < given; i++) {
        if (!has_key(made, 0, count, keys[i])) {
            made[count++] = (mark){.key = keys[i], .item = index};
        }
    }
    for (int i = 0; i < count; i++) {
        made[i].siblings = count;
    }
    memmove(of->marks + of->count, made, (size_t)count * sizeof *made);
    of->count += count;
    (void)stack_close_list(game, of->base, of->count * MARK_CELLS);
    return true;
}

/* Returns false after a fault. */
static bool take_survey(survey *of, const expression *code, scope *in) {
    *of = (survey){.in = in, .list = evaluate_operand(code, 0, in)};
    of->base = in->game->areas[AREA_STACK] + in->game->state.stack_top;
    of->marks = (mark *)of->base;
    for (int i = 0; i < list_count(of->list); i++) {
        if (!add_marks(of, code->operands[1], i)) {
            return false;
        }
    }
    if (!spend_work(in->game, (int64_t)of->count * of->count / 4)) {
        return false;
    }
    FOR_EACH (mark, each, of->marks, of->count) {
        FOR_EACH (const mark, other, of->marks, of->count) {
            each->leads |= other == each && each->size == 0;
            each->size += other->key == each->key;
        }
    }
    return true;
}

static faro_value item_of_mark(const survey *in, const mark *of) {
    return list_items(in->in->game, in->list)[of->item];
}

/* The result takes the place of the marks. */
static faro_value conclude(const survey *of, const faro_value *result, int count) {
    memmove(of->base, result, (size_t)count * sizeof *result);
    return stack_close_list(of->in->game, of->base, count);
}

/* ---- Groups ---- */

static faro_value group_sizes(const expression *code, scope *in) {
    survey all;
    faro_value *sizes = take_survey(&all, code, in) ? reserve(in, all.count) : NULL;
    int count = 0;
    for (int i = 0; sizes && i < all.count; i++) {
        if (!all.marks[i].leads) {
            continue;
        }
        faro_number size = number_from_whole(all.marks[i].size);
        int to = count++;
        for (; to > 0 && sizes[to - 1] < size; to--) {
            sizes[to] = sizes[to - 1];
        }
        sizes[to] = size;
    }
    return sizes ? conclude(&all, sizes, count) : 0;
}

static faro_value grouped(const expression *code, scope *in) {
    faro_number least = evaluate_operand(code, 2, in);
    survey all;
    faro_value *items = take_survey(&all, code, in) ? reserve(in, all.count) : NULL;
    int count = 0;
    faro_value last = -1;
    for (int i = 0; items && i < all.count; i++) {
        if (all.marks[i].item != last && number_from_whole(all.marks[i].size) >= least) {
            items[count++] = item_of_mark(&all, &all.marks[i]);
            last = all.marks[i].item;
        }
    }
    return items ? conclude(&all, items, count) : 0;
}

static faro_value largest_group(const expression *code, scope *in) {
    survey all;
    faro_value *items = take_survey(&all, code, in) ? reserve(in, all.count) : NULL;
    int largest = 0;
    for (int i = 1; items && i < all.count; i++) {
        largest = all.marks[i].size > all.marks[largest].size ? i : largest;
    }
    int count = 0;
    for (int i = largest; items && i < all.count; i++) {
        if (all.marks[i].key == all.marks[largest].key) {
            items[count++] = item_of_mark(&all, &all.marks[i]);
        }
    }
    return items ? conclude(&all, items, count) : 0;
}

/* ---- Runs ---- */

/* Of the items that have the key and are free, the first of those with the fewest keys, so that a
 * wild card is kept for a gap. NULL if there is none. */
static const mark *next_in_run(const survey *in, const faro_value *taken, faro_number key) {
    const mark *found = NULL;
    FOR_EACH (const mark, each, in->marks, in->count) {
        if (each->key == key && !taken[each->item] &&
            (!found || each->siblings < found->siblings)) {
            found = each;
        }
    }
    return found;
}

/* Writes the run that rises from a key, and returns its length. `taken` is scratch. */
static int follow_run(const survey *in, faro_number key, faro_value *taken, faro_value *run) {
    memset(taken, 0, (size_t)list_count(in->list) * sizeof *taken);
    int length = 0;
    const mark *next = NULL;
    while (spend_work(in->in->game, (in->count + list_count(in->list)) / 4) &&
           (next = next_in_run(in, taken, key)) != NULL) {
        taken[next->item] = true;
        run[length++] = item_of_mark(in, next);
        if (number_add(key, FARO_ONE) - key != FARO_ONE) {
            break;
        }
        key += FARO_ONE;
    }
    return length;
}

static faro_value longest_run(const expression *code, scope *in) {
    survey all;
    faro_value *run =
        take_survey(&all, code, in) ? reserve(in, 2 * (int64_t)list_count(all.list)) : NULL;
    if (!run) {
        return 0;
    }
    faro_value *taken = run + list_count(all.list);
    int longest = 0;
    faro_number start = 0;
    FOR_EACH (const mark, each, all.marks, all.count) {
        int length = each->leads ? follow_run(&all, each->key, taken, run) : 0;
        if (length > longest || (length == longest && each->key > start)) {
            longest = length;
            start = each->key;
        }
    }
    return conclude(&all, run, follow_run(&all, start, taken, run));
}

evaluator *pattern_evaluator(const expression *code) {
    static evaluator *const EVALUATORS[OP_COUNT_OF_OPERATIONS] = {
        [OP_GROUP_SIZES] = group_sizes,
        [OP_GROUPED] = grouped,
        [OP_LARGEST_GROUP] = largest_group,
        [OP_LONGEST_RUN] = longest_run,
    };
    return EVALUATORS[code->op];
}
