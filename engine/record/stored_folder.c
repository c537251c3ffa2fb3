#include "base/memory.h"
#include "base/report.h"
#include "faro/content.h"
#include "faro/record.h"
#include "system/data_folder.h"

char *faro_data_folder(const faro_content *content, faro_report *report) {
    char *path = NULL;
    file_error error =
        data_folder_find(faro_content_host(content), faro_pack_of_game(content)->id, &path);
    if (error == FILE_NO_MEMORY) {
        report_out_of_memory(report);
    } else if (error) {
        report_error(report, (location){0},
                     "there is no folder to keep saves in: set FARO_DATA to one, or XDG_DATA_HOME "
                     "or HOME to an absolute path");
    }
    return path;
}
