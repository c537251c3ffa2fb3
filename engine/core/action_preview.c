#include "core/action_preview.h"

#include "base/number.h"
#include "core/text.h"

/* Of a list, its items if they are all the same. */
static faro_value first_argument(const faro_game *game, const action *of, const faro_value *values,
                                 faro_type type) {
    int index = 0;
    while (index < of->parameters.count && of->parameters.items[index].type.base != type) {
        index++;
    }
    faro_value value = index < of->parameters.count ? values[index] : 0;
    if (!value || !of->parameters.items[index].type.list) {
        return value;
    }
    const faro_value *items = list_items(game, value);
    for (int i = 1; i < list_count(value); i++) {
        if (items[i] != items[0]) {
            return 0;
        }
    }
    return items[0];
}

faro_number action_amount(const action *of, const faro_value *values) {
    if (action_counts_definitions(of)) {
        return number_from_whole(list_count(values[0]));
    }
    return of->amount >= 0 ? values[of->amount] : 0;
}

void preview_fill(faro_preview *preview, const faro_game *game, const action *of,
                  const faro_value *values) {
    faro_number amount = action_amount(of, values);
    preview->action = of->entry.id;
    preview->low = preview->base >= 0 ? number_max(amount, 0) : amount;
    preview->high = preview->low;
    preview->target = first_argument(game, of, values, FARO_TYPE_ENTITY);
    preview->definition = (faro_id)first_argument(game, of, values, FARO_TYPE_DEFINITION);
}

void preview_widen(faro_preview *range, const faro_preview *seen) {
    range->base = number_min(range->base, seen->base);
    range->low = number_min(range->low, seen->low);
    range->high = number_max(range->high, seen->high);
    range->target = range->target == seen->target ? range->target : 0;
    range->definition = range->definition == seen->definition ? range->definition : 0;
    range->cancelled = range->cancelled && seen->cancelled;
}

bool previews_are_alike(const faro_preview *left, const faro_preview *right) {
    return left->definition == right->definition && left->low == right->low &&
           left->high == right->high && left->cancelled == right->cancelled;
}
