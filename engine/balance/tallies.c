#include "balance/tallies.h"

#include <string.h>

#include "balance/experiment.h"
#include "base/number.h"

static bool are_within(const faro_value *cells, int64_t count, faro_value low, faro_value high) {
    for (int64_t i = 0; i < count; i++) {
        if (cells[i] < low || cells[i] > high) {
            return false;
        }
    }
    return true;
}

bool outcome_fits(const lab *work, job task, const faro_value *cells, int count) {
    const outcome_head *head = (const outcome_head *)cells;
    int64_t fixed = HEAD_CELLS + (int64_t)result_cells(work, &work->versions[task.version]);
    if (count < fixed || head->meeting_count < 0 || head->meeting_count > count ||
        head->offer_count < 0 ||
        count - fixed - head->meeting_count * MEETING_CELLS != head->offer_count) {
        return false;
    }
    int64_t offers =
        (int64_t)work->studies.count * lab_content(work)->names.counts[FARO_DEFINITION];
    const meeting *meetings = (const meeting *)(cells + fixed);
    for (int64_t i = 0; i < head->meeting_count; i++) {
        if (!are_within(meetings[i].who.ids, MAX_ENCOUNTER_SIZE, 0, INT32_MAX)) {
            return false;
        }
    }
    return are_within(cells, count, -FARO_NUMBER_MAX, FARO_NUMBER_MAX) &&
           are_within(&head->causes[MISHAP_ENDLESS], 1, -INT32_MAX, INT32_MAX) &&
           are_within(cells + count - head->offer_count, head->offer_count, 0, offers - 1);
}

static void tally_mishap(lab *work, mishap found) {
    for (int i = 0; i < work->mishaps.count; i++) {
        mishap *known = &LIST(work->mishaps, mishap)[i];
        if (known->kind == found.kind && known->cause == found.cause &&
            known->example.version == found.example.version) {
            found.games += known->games;
            known->games = found.games;
            *known = found.size < known->size ? found : *known;
            return;
        }
    }
    store_append(&work->store, &work->mishaps, &found, sizeof found);
}

static void tally_meeting(lab *work, version *of, const meeting *met) {
    int at = 0;
    while (at < of->encounters.count && memcmp(&LIST(of->encounters, encounter_tally)[at].who,
                                               &met->who, sizeof met->who) != 0) {
        at++;
    }
    if (at == of->encounters.count) {
        store_append(&work->store, &of->encounters, &(encounter_tally){.who = met->who},
                     sizeof(encounter_tally));
    }
    if (at < of->encounters.count) {
        encounter_tally *sums = &LIST(of->encounters, encounter_tally)[at];
        moments_add(&sums->damage, met->damage);
        moments_add(&sums->turns, met->turns);
        moments_add(&sums->stage, met->stage);
        sums->worst = number_max(sums->worst, met->damage);
        sums->defeats += met->is_defeat != 0;
    }
}

static void tally_offer(lab *work, faro_value offer, int64_t game) {
    int definitions = lab_content(work)->names.counts[FARO_DEFINITION];
    if (!work->thing_numbers[offer]) {
        thing found = {.study = (int)(offer / definitions),
                       .definition = (faro_id)(offer % definitions),
                       .offered = store_allocate(&work->store, (size_t)work->games / 8 + 1, 1)};
        store_append(&work->store, &work->things, &found, sizeof found);
        work->thing_numbers[offer] = work->things.count;
    }
    if (!work->store.out_of_memory) {
        thing *known = &LIST(work->things, thing)[work->thing_numbers[offer] - 1];
        known->offered[game / 8] |= (uint8_t)(1U << game % 8);
        known->offered_count++;
    }
}

faro_number pairing_add(pairing *pairs, const game_result *with, const game_result *without,
                        int seat) {
    faro_number gain = number_subtract(with->numbers[seat], without->numbers[seat]);
    moments_add(&pairs->score, gain);
    pairs->gained += is_won_by(with, seat) && !is_won_by(without, seat);
    pairs->lost += is_won_by(without, seat) && !is_won_by(with, seat);
    pairs->changed += gain || with->winners != without->winners;
    return gain;
}

static void tally_pair(lab *work, job task, const game_result *treated) {
    thing *about = &LIST(work->things, thing)[task.thing];
    const game_result *plain = result_of(work, &work->versions[0], task.game);
    if (treated->status != GAME_ENDED || plain->status != GAME_ENDED) {
        about->dropped++;
        return;
    }
    bool gives = lab_study(work, about->study)->give;
    faro_number gain = pairing_add(&about->pairs, gives ? treated : plain, gives ? plain : treated,
                                   lab_seat(work, task.game));
    for (int end = 0; end < 2; end++) {
        bool is_further = end ? gain > about->extremes[end] : gain < about->extremes[end];
        if (about->pairs.score.count == 1 || is_further) {
            about->extremes[end] = gain;
            about->extreme_games[end] = task.game;
        }
    }
}

void tally_outcome(lab *work, job task, const faro_value *cells) {
    version *of = &work->versions[task.version];
    const outcome_head *head = (const outcome_head *)cells;
    const faro_value *result = cells + HEAD_CELLS;
    for (mishap_kind each = MISHAP_ENDLESS; each <= MISHAP_FAULT; each++) {
        if (head->causes[each]) {
            tally_mishap(work, (mishap){each, head->causes[each], head->sizes[each], task, 1});
        }
    }
    if (task.thing != NO_THING) {
        tally_pair(work, task, (const game_result *)result);
        return;
    }
    memcpy(result_of(work, of, task.game), result, result_cells(work, of) * sizeof *result);
    of->played++;
    const faro_value *rest = result + result_cells(work, of);
    for (int i = 0; i < head->meeting_count; i++, rest += MEETING_CELLS) {
        tally_meeting(work, of, (const meeting *)rest);
    }
    for (int i = 0; i < head->offer_count; i++) {
        tally_offer(work, rest[i], task.game);
    }
}
