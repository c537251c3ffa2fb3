#include "fuzz/target.h"

#include <stdlib.h>

#include "fuzz/oracles.h"
#include "fuzz/workbench.h"

/* The protocol can hold many games open, and a value of two bytes takes a node of a hundred. */
enum { MEMORY_FOR_ANY_INPUT = 128 << 20, MEMORY_FOR_A_BYTE = 512 };

const fuzz_target *const fuzz_targets[] = {&pack_target,     &zip_target,     &expression_target,
                                           &text_target,     &script_target,  &save_target,
                                           &replay_target,   &csv_target,     &po_target,
                                           &protocol_target, &profile_target, &settings_target,
                                           &mod_list_target, &deck_target,    &part_target,
                                           &logbook_target,  &typed_target,   NULL};

bool fuzz_target_run(const fuzz_target *target, const void *bytes, size_t size) {
    text input = text_copy(bytes, size);
    workbench_begin_input(MEMORY_FOR_ANY_INPUT + MEMORY_FOR_A_BYTE * size);
    bool accepted = target->run(input);
    workbench_end_input();
    free(input.bytes);
    return accepted;
}

void material_free(material *found) {
    text_list_free(&found->seeds);
    text_list_free(&found->donors);
    text_list_free(&found->words);
}
