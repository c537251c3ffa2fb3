/* A game for Linux: a launcher, and behind it the window with every library that it loads but the C
 * library and the graphics drivers. tools/launcher/libraries.c chooses among those on the player's
 * machine. */
#include <stdlib.h>
#include <string.h>

#include "packing/parts.h"

/* They must match the kernel and the hardware. */
#define ALWAYS_THE_SYSTEMS                                                                         \
    "ld-linux* libc.so* libm.so* libmvec.so* libdl.so* libpthread.so* librt.so* libresolv.so* "    \
    "libutil.so* libanl.so* libGL.so* libGLX* libEGL* libGLES* libGLdispatch* libOpenGL* "         \
    "libvulkan* libnvidia*"
/* No driver or desktop loads these into a program, so the copies that were tested can be used. */
#define ALWAYS_OURS "libfaro* libSDL2* liblua* libjansson* libzip* libutf8proc*"
#define XLIB_FOLDER "lib/fallback/libX11.so.6"

/* SDL's modules link these for TIFF and MIDI, which Faro does not use. They would bring a dozen
 * more, of which some are under the GPL. See tools/launcher/stand_ins/. */
static const char *const stand_ins[] = {"libfluidsynth.so.3", "libtiff.so.6"};

typedef struct library_list {
    text_list names;
    text_list paths;
} library_list;

/* Reads what ldd prints: "\tNAME => PATH (ADDRESS)". Returns its first complaint, or NULL. */
static const char *read_libraries(bundle *made, const text_list *lines, library_list *found) {
    const char *complaint = NULL;
    for (int i = 0; i < lines->count; i++) {
        const char *line = lines->items[i];
        const char *arrow = strstr(line, " => ");
        const char *address = arrow ? strrchr(arrow, '(') : NULL;
        if (line[0] == '\t' && address) {
            list_add(&found->names, "%.*s", (int)(arrow - line - 1), line + 1);
            list_add(&found->paths, "%.*s", (int)(address - arrow - 5), arrow + 4);
        } else if (!complaint && (arrow || !strstr(line, "(0x"))) {
            complaint = bundle_text(made, "%s", line + (line[0] == '\t'));
        }
    }
    return complaint;
}

/* With `first` not NULL, the loader looks in that folder before all others. */
static const char *list_libraries(bundle *made, const char *first, library_list *found) {
    text_list arguments = {0};
    text_list lines = {0};
    list_add(&arguments, "%s", made->program);
    list_add(&arguments, "%s", first ? first : "/");
    const char *command =
        first ? "cd \"$2\" && LD_LIBRARY_PATH=\".${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}\" "
                "ldd -r \"$1\""
              : "ldd \"$1\"";
    const char *complaint = run_for_lines(made, command, &arguments, &lines)
                                ? read_libraries(made, &lines, found)
                                : "ldd cannot be run";
    list_free(&arguments);
    list_free(&lines);
    return complaint;
}

static void free_libraries(library_list *found) {
    list_free(&found->names);
    list_free(&found->paths);
}

/* The stand-ins are tried here first, since another SDL, or the game's own C, may call more. */
static bool find_libraries(bundle *made, library_list *found) {
    for (int i = 0; i < COUNT_OF(stand_ins); i++) {
        const faro_memory_file *file = carried_file(stand_ins[i]);
        const char *path = bundle_text(made, "%s/%s", made->scratch, file->path);
        if (!bundle_write(made, path, file->bytes, file->size)) {
            return false;
        }
    }
    const char *misfit = list_libraries(made, made->scratch, found);
    if (!misfit) {
        return true;
    }
    free_libraries(found);
    const char *problem = list_libraries(made, NULL, found);
    if (problem) {
        fail(made->call, "cannot tell which libraries %s needs: %s", made->program, problem);
    } else {
        warn(made->call,
             "the real libraries for TIFF and MIDI are packed, and some that they need are under "
             "the GPL; without them the loader says: %s",
             misfit);
    }
    return !problem;
}

static bool is_the_systems(const char *path) {
    return starts_with(path, "/lib") || starts_with(path, "/usr/lib");
}

static void add_libraries(bundle *made, const library_list *found, text_list *sources) {
    for (int i = 0; i < found->names.count; i++) {
        const char *name = found->names.items[i];
        const char *path = found->paths.items[i];
        const char *fallback = bundle_text(made, "lib/fallback/%s/%s", name, name);
        if (name_fits(name_in(name), ALWAYS_THE_SYSTEMS)) {
            continue;
        }
        if (starts_with(path, "./")) {
            bundle_carried(made, fallback, name);
            continue;
        }
        bool is_ours = name_fits(name, ALWAYS_OURS) || !is_the_systems(path);
        bundle_copy(made, is_ours ? bundle_text(made, "lib/%s", name) : fallback, path);
        if (!starts_with(name, "libfaro")) {
            list_add(sources, "%s", path);
        }
    }
}

/* Without these Xlib knows no locale, and SDL then gives the window no title. */
static void add_x_locales(bundle *made, text_list *sources) {
    static const char *const names[] = {"locale.alias", "locale.dir", "C/XLC_LOCALE",
                                        "en_US.UTF-8/XLC_LOCALE"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *path = bundle_text(made, "/usr/share/X11/locale/%s", names[i]);
        if (is_file(path) && bundle_has(made, XLIB_FOLDER "/libX11.so.6")) {
            bundle_copy(made, bundle_text(made, XLIB_FOLDER "/locale/%s", names[i]), path);
            list_add(sources, "%s", path);
        }
    }
}

/* The highest N of any "GLIBC_2.N" in a file: the loader will ask the C library for that version.
 */
static bool raise_to_c_library(bundle *made, const char *path, long *minor) {
    static const char mark[] = "GLIBC_2.";
    bytes file = {0};
    if (!bundle_read(made, path, &file)) {
        return false;
    }
    const char *end = (const char *)file.data + file.size;
    for (const char *at = (const char *)file.data; at < end; at += strlen(at) + 1) {
        long asked = starts_with(at, mark) ? strtol(at + strlen(mark), NULL, 10) : 0;
        *minor = asked > *minor ? asked : *minor;
    }
    free(file.data);
    return true;
}

static bool add_advice(bundle *made, const text_list *libraries, text *advice) {
    long minor = 0;
    bool read = raise_to_c_library(made, made->program, &minor);
    for (int i = 0; read && i < libraries->count; i++) {
        read = raise_to_c_library(made, libraries->items[i], &minor);
    }
    text_add(advice,
             "To play, start \"%s\". If it does not start, allow it to run as a program, in its\n"
             "properties or with chmod +x. It needs a desktop, and glibc 2.%ld or later.\n\n"
             "Start it once with --add-to-menu to put it among your applications, and with\n"
             "--remove-from-menu to take it out.\n\n"
             "Saves and settings are in ~/.local/share/%s, or in $XDG_DATA_HOME/%s.\n",
             made->executable, minor, made->id, made->id);
    return read;
}

/* As a value in a .desktop file. */
static const char *on_one_line(bundle *made, const char *words) {
    text line = {0};
    for (; *words; words++) {
        text_add(&line, *words == '\\' ? "%c\\" : "%c", (unsigned char)*words < ' ' ? ' ' : *words);
    }
    const char *kept = bundle_text(made, "%s", text_string(&line));
    text_free(&line);
    return kept;
}

bool add_linux_program(bundle *made, text *advice) {
    bundle_carried(made, made->executable, "launcher")->is_program = true;
    bundle_copy(made, bundle_text(made, "lib/%s", made->id), made->program)->is_program = true;
    bundle_copy(made, "lib/icon.png", bundle_text(made, "%s/256.png", made->scratch));
    bundle_note(made, "lib/launcher.txt",
                bundle_text(made, "%s\n%s\n%s\n", made->id, on_one_line(made, made->name),
                            on_one_line(made, made->description)));
    library_list found = {0};
    text_list sources = {0};
    bool added = find_libraries(made, &found);
    if (added) {
        add_libraries(made, &found, &sources);
        add_x_locales(made, &sources);
    }
    added = added && add_advice(made, &sources, advice) && add_fonts(made, "lib/fonts", &sources) &&
            add_debian_licences(made, &sources);
    free_libraries(&found);
    list_free(&sources);
    return added;
}
