/* The tables of studies and of worth. */
#include <stdlib.h>

#include "balance/plan.h"
#include "balance/readings.h"
#include "balance/results.h"

typedef struct ranked {
    int study;
    double worth;
    faro_id definition;
    int index;
} ranked;

static int compare_ranked(const void *first, const void *second) {
    const ranked *left = first;
    const ranked *right = second;
    int order = (left->worth < right->worth) - (left->worth > right->worth);
    order = left->study != right->study ? left->study - right->study : order;
    return order ? order : left->definition - right->definition;
}

stored_list things_in_order(lab *work, const judgements *judged) {
    stored_list all = {0};
    for (int i = 0; i < work->things.count; i++) {
        const thing *each = &LIST(work->things, thing)[i];
        ranked one = {each->study, judged->by_thing[i].worth.value, each->definition, i};
        if (each->is_measured) {
            store_append(&work->store, &all, &one, sizeof one);
        }
    }
    if (all.count) {
        qsort(all.items, (size_t)all.count, sizeof(ranked), compare_ranked);
    }
    stored_list order = {0};
    for (int i = 0; i < all.count; i++) {
        store_append(&work->store, &order, &LIST(all, ranked)[i].index, sizeof(int));
    }
    return order;
}

static void add_study(const lab *work, int index, const peers *usual, data_table *to) {
    const study *by = lab_study(work, index);
    int count = 0;
    for (int i = 0; i < work->things.count; i++) {
        const thing *each = &LIST(work->things, thing)[i];
        count += each->is_measured && each->study == index;
    }
    if (!count) {
        return;
    }
    put_text(to, by->entry.full_name);
    put_text(to, by->entry.title);
    put_text(to, by->entry.description);
    put_text(to, method_of(by));
    put_whole(to, count);
    put_estimate(to, (estimate){usual->median, usual->median - usual->spread,
                                usual->median + usual->spread, 0,
                                usual->count >= LEAST_PEERS ? usual->count : 0});
}

static const char *label_of(lab *work, faro_game *game, const thing *about) {
    const expression *label = lab_study(work, about->study)->label;
    stored_list texts = {0};
    if (label && game && !faro_game_result(game).faulted) {
        read_texts(game, label, about->definition, &work->store, &texts);
    }
    return texts.count ? *LIST(texts, const char *) : NULL;
}

static const char *verdict_of(const thing *about, const judgement *judged) {
    if (judged->worth.count >= LEAST_PAIRS && !about->pairs.changed) {
        return "no effect";
    }
    return judged->sign > 0 ? "helps" : judged->sign < 0 ? "harms" : "unclear";
}

static void add_thing(lab *work, faro_game *game, const thing *about, const judgement *judged,
                      data_table *to) {
    const faro_content *content = lab_content(work);
    const entry *named = entry_at(content, FARO_DEFINITION, about->definition);
    faro_text description;
    faro_definition_describe(content, about->definition, &description);
    put_text(to, lab_study(work, about->study)->entry.full_name);
    put_text(to, faro_name(content, FARO_KIND, named->kind));
    put_text(to, named->full_name);
    put_text(to, named->title);
    put_text(to, label_of(work, game, about));
    put_text(to, description.text);
    put_whole(to, judged->worth.count);
    put_whole(to, about->dropped);
    put_whole(to, about->pairs.changed);
    put_estimate(to, judged->worth);
    put_estimate(
        to, estimate_share_change(about->pairs.gained, about->pairs.lost, judged->worth.count));
    put_text(to, verdict_of(about, judged));
    put_text(to, judged->outlier > 0 ? "strong" : judged->outlier < 0 ? "weak" : NULL);
}

void add_worth_results(lab *work, const judgements *judged, faro_balance *made) {
    for (int i = 0; i < work->studies.count; i++) {
        add_study(work, i, &judged->by_study[i], &made->tables[TABLE_STUDIES]);
    }
    stored_list order = things_in_order(work, judged);
    faro_game *game = order.count ? plan_sample_game(work) : NULL;
    for (int i = 0; i < order.count; i++) {
        int index = LIST(order, int)[i];
        add_thing(work, game, &LIST(work->things, thing)[index], &judged->by_thing[index],
                  &made->tables[TABLE_WORTH]);
    }
    faro_game_destroy(game);
}
