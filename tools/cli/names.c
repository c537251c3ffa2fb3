/* faro names */
#include "../names/name_header.h"
#include "invocation.h"

exit_status run_names(invocation *call) {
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
