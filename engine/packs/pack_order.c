#include "packs/pack_order.h"

#include <string.h>

typedef enum visit_state { UNSEEN, ON_THE_PATH, SEEN } visit_state;

typedef struct ordering {
    pack_workspace *work;
    pack_candidate *candidates;
    int count;
    int placed_count;
    visit_state *states;
    int *path; /* the chain of requirements that is being followed */
    int path_length;
} ordering;

/* `closing` is the requirement by which the path's last pack leads back to `first`. */
static void report_cycle(const ordering *order, int first, const pack_requirement *closing) {
    if (order->path[order->path_length - 1] == first) {
        report_error(order->work->report, closing->where, "the pack \"%s\" requires itself",
                     closing->id);
        return;
    }
    const char *chain = closing->id;
    for (int i = order->path_length - 1; !report_is_full(order->work->report, FARO_ERROR); i--) {
        const char *id = order->candidates[order->path[i]].manifest.id;
        chain = workspace_format(order->work, "%s -> %s", id, chain);
        if (order->path[i] == first) {
            break;
        }
    }
    report_error(order->work->report, closing->where,
                 "these packs require each other in a cycle: %s", chain);
}

/* Marks all that a pack needs as seen. One cycle is enough to report for each pack. */
static void follow_requirements(ordering *order, int index) {
    pack_candidate *candidate = &order->candidates[index];
    if (order->states[index] != UNSEEN) {
        return;
    }
    order->states[index] = ON_THE_PATH;
    order->path[order->path_length++] = index;
    bool in_cycle = false;
    for (int i = 0; i < candidate->manifest.required.count; i++) {
        int required = candidate->required[i];
        if (required >= 0 && order->states[required] == ON_THE_PATH && !in_cycle) {
            report_cycle(order, required, &candidate->manifest.required.items[i]);
            in_cycle = true;
        } else if (required >= 0) {
            follow_requirements(order, required);
        }
    }
    order->path_length--;
    order->states[index] = SEEN;
}

static bool is_ready(const ordering *order, int index) {
    const pack_candidate *candidate = &order->candidates[index];
    if (order->states[index] != SEEN || candidate->position >= 0 || candidate->unusable) {
        return false;
    }
    for (int i = candidate->manifest.required.count - 1; i >= 0; i--) {
        int required = candidate->required[i];
        if (required < 0 || order->candidates[required].position < 0) {
            return false;
        }
    }
    return true;
}

static bool comes_before(const pack_manifest *left, const pack_manifest *right) {
    return left->priority == right->priority ? strcmp(left->id, right->id) < 0
                                             : left->priority < right->priority;
}

static pack_candidate *first_ready(const ordering *order) {
    pack_candidate *first = NULL;
    for (int i = 0; i < order->count; i++) {
        pack_candidate *candidate = &order->candidates[i];
        if (is_ready(order, i) &&
            (!first || comes_before(&candidate->manifest, &first->manifest))) {
            first = candidate;
        }
    }
    return first;
}

static void place_seen_packs(ordering *order) {
    for (pack_candidate *next = first_ready(order); next; next = first_ready(order)) {
        next->position = order->placed_count++;
    }
}

int pack_order(pack_workspace *work, pack_candidate *candidates, int count, int game) {
    ordering order = {work, candidates, count,
                      .states = workspace_allocate(work, count, sizeof(visit_state)),
                      .path = workspace_allocate(work, count, sizeof(int))};
    for (int i = 0; i < count; i++) {
        candidates[i].position = -1;
    }
    if (!order.states || !order.path) {
        return 0;
    }
    follow_requirements(&order, 0);
    place_seen_packs(&order);
    follow_requirements(&order, game);
    place_seen_packs(&order);
    for (int i = 0; i < count; i++) {
        follow_requirements(&order, i);
    }
    place_seen_packs(&order);
    return order.placed_count;
}
