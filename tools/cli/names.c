/* faro names */
#include "../names/name_header.h"
#include "invocation.h"

static exit_status run_names(invocation *call) {
    if (!load_content(call, false)) {
        return STATUS_FAILURE;
    }
    flush_report(call);
    char problem[2048];
    if (!name_header_write(call->content, stdout, problem, sizeof problem)) {
        return fail(call, "%s", problem);
    }
    return STATUS_SUCCESS;
}

const command_info names_command = {
    .name = "names",
    .summary = "Print a C header of constants for a game's names",
    .description = "Prints a constant for each name that the loaded packs declare, so that a "
                   "misspelt name in C code does not compile.",
    .example = "faro names beacon > beacon_names.h",
    .run = run_names,
};
