/* Takes a game into a profile's tree. Doing so again changes nothing: "unfinished" has what each
 * game's variables were at its last merge, and "finished" the games that have been counted. */
#include <string.h>

#include "core/recompute.h"
#include "record/profile.h"
#include "record/stored_options.h"

typedef struct merger {
    tree_editor *edit;
    const faro_content *content;
    node variables;
    node taken; /* this game's variables in "unfinished" */
    bool finished;
} merger;

/* ---- Variables ---- */

static void set_variable(merger *work, const char *name, node value) {
    work->variables = with_member(work->edit, work->variables, name, value);
}

static faro_number stored_number(const merger *work, const stat_rule *stat) {
    const node *stored = node_get(&work->variables, stat->entry.full_name);
    return stored && stored->type == NODE_NUMBER ? stored->value
                                                 : option_default(work->content, stat).items[0];
}

static void merge_union(merger *work, const node *start, const node *now) {
    node list = member_or_empty(&work->variables, now->key, NODE_ARRAY);
    node joined = with_new_items(work->edit, list, now, start);
    if (joined.count > list.count) {
        set_variable(work, now->key, joined);
    }
}

static void merge_record(merger *work, const stat_rule *stat, const node *now) {
    faro_number best = stored_number(work, stat);
    if (stat->profile == FARO_PROFILE_MAX ? now->value > best : now->value < best) {
        set_variable(work, now->key, *now);
    }
}

static void merge_change(merger *work, const stat_rule *stat, const node *start, const node *now) {
    const node *taken = node_get(&work->taken, now->key);
    bool sums = stat->profile == FARO_PROFILE_SUM;
    const node *before = taken && (!sums || taken->type == NODE_NUMBER) ? taken : start;
    if (work->finished || nodes_equal(before, now)) {
        return;
    }
    node value = *now;
    if (sums) {
        faro_number change = faro_number_subtract(now->value, before->value);
        value = number_node(stat_hold(stat, faro_number_add(stored_number(work, stat), change)));
    }
    set_variable(work, now->key, value);
    work->taken = with_member(work->edit, work->taken, now->key, *now);
}

/* Only what the game has changed counts, so a value that it was merely given stays out. */
static void merge_variable(merger *work, const node *start, const node *now) {
    const stat_rule *stat = read_option_stat(work->content, now->key);
    if (stat->profile == FARO_PROFILE_UNION) {
        merge_union(work, start, now);
    } else if (stat->profile == FARO_PROFILE_SUM || stat->profile == FARO_PROFILE_LATEST) {
        merge_change(work, stat, start, now);
    } else if (!nodes_equal(start, now)) {
        merge_record(work, stat, now);
    }
}

/* ---- Statistics ---- */

static faro_number count_of(const node *group, const char *key) {
    return member_or_empty(group, key, NODE_NUMBER).value;
}

static node counted_up(tree_editor *edit, node group, const char *key) {
    return with_member(edit, group, key,
                       number_node(faro_number_add(count_of(&group, key), FARO_ONE)));
}

/* A fault is not the player's doing, so it leaves the streak alone. */
static node with_outcome(tree_editor *edit, node group, const char *outcome) {
    group = counted_up(edit, counted_up(edit, group, "games"), outcome);
    if (!strcmp(outcome, faro_outcome_name(FARO_OUTCOME_FAULTED))) {
        return group;
    }
    if (strcmp(outcome, faro_outcome_name(FARO_OUTCOME_WON)) != 0) {
        return without_member(edit, group, "streak");
    }
    group = counted_up(edit, group, "streak");
    return count_of(&group, "streak") > count_of(&group, "best_streak")
               ? with_member(edit, group, "best_streak", number_node(count_of(&group, "streak")))
               : group;
}

static bool is_same_group(const node *group, const node *other) {
    return nodes_equal(node_get(group, "scenario"), node_get(other, "scenario")) &&
           nodes_equal(node_get(group, "options"), node_get(other, "options"));
}

/* `empty` is the group as it is before its first game. */
static node count_in(tree_editor *edit, node groups, node empty, const char *outcome) {
    int index = 0;
    while (index < groups.count && !is_same_group(&groups.items[index], &empty)) {
        index++;
    }
    bool found = index < groups.count;
    node group = with_outcome(edit, found ? groups.items[index] : empty, outcome);
    return spliced(edit, groups, index, found, &group);
}

static node with_ending(tree_editor *edit, node root, const node *game) {
    const node *ending = node_get(game, "entry");
    const node *values = node_get(game, "groups");
    const char *outcome = node_get(ending, "outcome")->text;
    const node all = {.type = NODE_OBJECT};
    node groups = count_in(edit, member_or_empty(&root, "statistics", NODE_ARRAY), all, outcome);
    groups = count_in(edit, groups,
                      with_member(edit, all, "scenario", *node_get(ending, "scenario")), outcome);
    for (int i = 0; i < values->count; i++) {
        node option = spliced(edit, all, 0, 0, &values->items[i]);
        groups = count_in(edit, groups, with_member(edit, all, "options", option), outcome);
    }
    node past = spliced(edit, member_or_empty(&root, "history", NODE_ARRAY), 0, 0, ending);
    past.count = past.count < FARO_HISTORY_LIMIT ? past.count : FARO_HISTORY_LIMIT;
    node finished = member_or_empty(&root, "finished", NODE_ARRAY);
    finished = spliced(edit, finished, finished.count, 0, node_get(game, "identity"));
    root = with_member(edit, root, "statistics", groups);
    root = with_member(edit, root, "history", past);
    return with_member(edit, root, "finished", finished);
}

node profile_merged(tree_editor *edit, const faro_content *content, node root, const node *game) {
    const node *identity = node_get(game, "identity");
    const node *now = node_get(game, "now");
    node unfinished = member_or_empty(&root, "unfinished", NODE_OBJECT);
    node earlier = member_or_empty(&unfinished, identity->text, NODE_OBJECT);
    node finished = member_or_empty(&root, "finished", NODE_ARRAY);
    merger work = {.edit = edit,
                   .content = content,
                   .variables = member_or_empty(&root, "variables", NODE_OBJECT),
                   .taken = member_or_empty(&earlier, "variables", NODE_OBJECT),
                   .finished = has_item(&finished, identity)};
    for (int i = 0; i < now->count; i++) {
        merge_variable(&work, &node_get(game, "start")->items[i], &now->items[i]);
    }
    if (work.variables.count) {
        root = with_member(edit, root, "variables", work.variables);
    }
    if (!work.finished && node_get(game, "entry")) {
        root = with_ending(edit, root, game);
        return with_member(edit, root, "unfinished",
                           without_member(edit, unfinished, identity->text));
    }
    if (!work.taken.count) {
        return root;
    }
    node latest = with_member(edit, earlier, "variables", work.taken);
    return with_member(edit, root, "unfinished",
                       with_member(edit, unfinished, identity->text, latest));
}
