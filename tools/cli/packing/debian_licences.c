/* The licences of files that come from Debian's packages, and where their sources are. */
#include <stdlib.h>
#include <string.h>

#include "faro/system.h"
#include "packing/parts.h"

#define COMMON_LICENCES "/usr/share/common-licenses/"

bool run_for_lines(bundle *made, const char *command, const text_list *arguments,
                   text_list *lines) {
    const char *path = bundle_text(made, "%s/output.txt", made->scratch);
    const char **words =
        (const char **)resize_or_exit(NULL, (size_t)arguments->count + 5, sizeof *words);
    words[0] = "/bin/sh";
    words[1] = "-c";
    words[2] = bundle_text(made, "exec >\"$0\" 2>&1; export LC_ALL=C; %s", command);
    words[3] = path;
    for (int i = 0; i < arguments->count; i++) {
        words[4 + i] = arguments->items[i];
    }
    words[4 + arguments->count] = NULL;
    int status = faro_program_run(words);
    free((void *)words);
    bytes output = {0};
    /* The shell's own statuses start at 126. */
    bool ran = status >= 0 && status < 126 && bundle_read(made, path, &output);
    if (ran) {
        list_add_lines(lines, (const char *)output.data);
    }
    free(output.data);
    return ran;
}

static const char *real_path(bundle *made, const char *path) {
    const char *real = list_adopt(&made->memory, faro_path_real(path));
    return real ? real : path;
}

/* Among lines of "PACKAGE:ARCHITECTURE: PATH". NULL if no package has the file. */
static const char *owner_of(bundle *made, const text_list *lines, const char *real) {
    for (int i = 0; i < lines->count; i++) {
        const char *line = lines->items[i];
        const char *path = strstr(line, ": /");
        if (path && strcspn(line, " ") == (size_t)(path + 1 - line) &&
            strcmp(name_in(path), name_in(real)) == 0 &&
            strcmp(real_path(made, path + 2), real) == 0) {
            return bundle_text(made, "%.*s", (int)(path - line), line);
        }
    }
    return NULL;
}

/* Gives each source its package, or "". A package may know a file in /usr/lib as being in /lib. */
static void find_owners(bundle *made, const text_list *sources, text_list *owners) {
    text_list paths = {0};
    text_list lines = {0};
    for (int i = 0; i < sources->count; i++) {
        const char *real = real_path(made, sources->items[i]);
        list_add(&paths, "%s", real);
        if (starts_with(real, "/usr/lib")) {
            list_add(&paths, "%s", real + strlen("/usr"));
        }
    }
    (void)run_for_lines(made, "dpkg-query --search \"$@\"", &paths, &lines);
    for (int i = 0; i < sources->count; i++) {
        const char *owner = owner_of(made, &lines, real_path(made, sources->items[i]));
        list_add(owners, "%s", owner ? owner : "");
    }
    list_free(&paths);
    list_free(&lines);
}

/* A package's file only points to the long licences. */
static void add_common_licences(bundle *made, const char *copyright) {
    for (const char *at = copyright; (at = strstr(at, COMMON_LICENCES));) {
        at += strlen(COMMON_LICENCES);
        size_t length = strcspn(at, " \t\r\n'\"`,;)>\xe2");
        while (length > 0 && at[length - 1] == '.') {
            length--;
        }
        const char *source = bundle_text(made, COMMON_LICENCES "%.*s", (int)length, at);
        const char *path = bundle_text(made, "licences/common/%s.txt", name_in(source));
        if (is_file(source) && !bundle_has(made, path)) {
            bundle_copy(made, path, source);
        }
    }
}

static bool add_copyright(bundle *made, const char *package) {
    const char *name = bundle_text(made, "%.*s", (int)strcspn(package, ":"), package);
    bytes copyright = {0};
    if (!bundle_read(made, bundle_text(made, "/usr/share/doc/%s/copyright", name), &copyright)) {
        fail(made->call, "the package %s cannot be packed without its licence", name);
        return false;
    }
    bundle_bytes(made, bundle_text(made, "licences/%s.txt", name), copyright.data, copyright.size);
    add_common_licences(made, (const char *)copyright.data);
    free(copyright.data);
    return true;
}

static bool add_source_list(bundle *made, const text_list *packages) {
    text_list lines = {0};
    text list = {0};
    bool listed = run_for_lines(
        made, "dpkg-query --show --showformat='${source:Package}=${source:Version}\\n' \"$@\"",
        packages, &lines);
    list_sort(&lines);
    for (int i = 0; i < lines.count; i++) {
        if (i == 0 || strcmp(lines.items[i - 1], lines.items[i]) != 0) {
            text_add(&list, "%s\n", lines.items[i]);
        }
    }
    bundle_note(made, "licences/sources.txt", text_string(&list));
    if (!listed) {
        fail(made->call, "dpkg-query cannot list the sources of the libraries");
    }
    list_free(&lines);
    text_free(&list);
    return listed;
}

static const char introduction[] =
    "This game runs on Faro, whose licence is faro.txt. It comes with the libraries and fonts\n"
    "below, each unchanged from a Debian package. Where a package's licence points to a file in\n"
    "/usr/share/common-licenses, that file is here in common/.\n\n"
    "Some of the libraries are under the GNU Lesser General Public License. Each is a file of its\n"
    "own in lib/, which you may replace by another version, and you may debug the game to that\n"
    "end. Those in lib/fallback are used only if your system has none of its own.\n\n"
    "A libtiff or libfluidsynth there that is not listed below is an empty stand-in of Faro's.\n\n"
    "sources.txt names the source of each package, with its exact version. On Debian this fetches\n"
    "them all:  xargs -n 1 apt-get source --only-source --download-only < sources.txt\n\n";

bool add_debian_licences(bundle *made, const text_list *sources) {
    text_list owners = {0};
    text_list packages = {0};
    text index = {0};
    text strays = {0};
    find_owners(made, sources, &owners);
    text_add(&index, "%s", introduction);
    bool added = true;
    for (int i = 0; added && i < sources->count; i++) {
        const char *owner = owners.items[i];
        if (!*owner) {
            text_separate(&strays, ", ");
            text_add(&strays, "%s", name_in(sources->items[i]));
            continue;
        }
        text_add(&index, "%-30s %.*s.txt\n", name_in(sources->items[i]), (int)strcspn(owner, ":"),
                 owner);
        if (!list_has(&packages, owner)) {
            added = add_copyright(made, list_add(&packages, "%s", owner));
        }
    }
    if (strays.length > 0) {
        warn(made->call,
             "no Debian package has these files, so put their licences in the game's folder "
             "licences/ yourself: %s",
             text_string(&strays));
    }
    added = added && (packages.count == 0 || add_source_list(made, &packages));
    bundle_note(made, "licences/README.txt", text_string(&index));
    bundle_carried(made, "licences/faro.txt", "LICENSE");
    list_free(&owners);
    list_free(&packages);
    text_free(&index);
    text_free(&strays);
    return added;
}
