/* A game for Windows: the window with the game's icon and version in it, and its DLLs. */
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "packing/parts.h"
#include "packing/pe_resources.h"

/* Parts of Windows, from Windows 10 on. Any other DLL must come with the game. */
#define WINDOWS_OWN                                                                                \
    "api-ms-* advapi32.dll avrt.dll bcrypt.dll cfgmgr32.dll comctl32.dll comdlg32.dll "            \
    "crypt32.dll d2d1.dll d3d* dbghelp.dll dinput8.dll dsound.dll dwmapi.dll dwrite.dll dxgi.dll " \
    "gdi32.dll gdiplus.dll glu32.dll hid.dll imm32.dll iphlpapi.dll kernel32.dll msimg32.dll "     \
    "msvcrt.dll ncrypt.dll normaliz.dll ntdll.dll ole32.dll oleaut32.dll opengl32.dll psapi.dll "  \
    "rpcrt4.dll secur32.dll setupapi.dll shcore.dll shell32.dll shlwapi.dll ucrtbase.dll "         \
    "user32.dll userenv.dll usp10.dll uxtheme.dll version.dll winhttp.dll wininet.dll winmm.dll "  \
    "ws2_32.dll xinput*"

/* ---- The icon ---- */

/* Since Windows Vista, each size may be a PNG. */
static bool add_icon(bundle *made, resource *root) {
    enum { LARGEST = 256 };
    bytes group = {0};
    bytes_add_number(&group, 0, 2);
    bytes_add_number(&group, 1, 2); /* icons, not cursors */
    bytes_add_number(&group, 0, 2);
    uint32_t count = 0;
    bool read = true;
    for (uint32_t side = 1; read && side <= LARGEST; side++) {
        const char *path = bundle_text(made, "%s/%u.png", made->scratch, (unsigned)side);
        bytes picture = {0};
        if (!is_file(path)) {
            continue;
        }
        read = bundle_read(made, path, &picture);
        bytes_add_number(&group, side % LARGEST, 1);
        bytes_add_number(&group, side % LARGEST, 1);
        bytes_add_number(&group, 0, 2);  /* no palette */
        bytes_add_number(&group, 1, 2);  /* planes */
        bytes_add_number(&group, 32, 2); /* bits for a pixel */
        bytes_add_number(&group, (uint32_t)picture.size, 4);
        bytes_add_number(&group, ++count, 2);
        resources_add(root, RESOURCE_ICON, count, picture);
    }
    bytes_put(&group, 4, count, 2);
    resources_add(root, RESOURCE_ICON_GROUP, 1, group);
    return read;
}

/* ---- The version, a tree of blocks: VS_VERSIONINFO ---- */

/* With its terminator. Returns how many units that is. A block's size must fit in 16 bits. */
static uint32_t add_utf16(bytes *buffer, const char *string) {
    enum { UNIT_LIMIT = 1000 };
    uint32_t count = 0;
    utf8proc_int32_t code = 0;
    for (utf8proc_ssize_t size = 0; *string && count < UNIT_LIMIT; string += size, count++) {
        size = utf8proc_iterate((const utf8proc_uint8_t *)string, -1, &code);
        if (size <= 0) {
            break;
        }
        uint32_t unit = (uint32_t)code;
        if (unit > 0xffff) {
            bytes_add_number(buffer, 0xd800 + ((unit - 0x10000) >> 10), 2);
            unit = 0xdc00 + (unit & 0x3ff);
            count++;
        }
        bytes_add_number(buffer, unit, 2);
    }
    bytes_add_number(buffer, 0, 2);
    return count + 1;
}

/* `value_size` is in bytes, and is 0 for a block of text or of other blocks. */
static size_t open_block(bytes *buffer, const char *key, uint32_t value_size) {
    bytes_align(buffer, 4);
    size_t start = buffer->size;
    bytes_add_number(buffer, 0, 2);
    bytes_add_number(buffer, value_size, 2);
    bytes_add_number(buffer, value_size == 0, 2);
    (void)add_utf16(buffer, key);
    bytes_align(buffer, 4);
    return start;
}

static void close_block(bytes *buffer, size_t start) {
    bytes_put(buffer, start, (uint32_t)(buffer->size - start), 2);
}

static void add_fixed_version(bytes *buffer, const char *version) {
    uint32_t parts[3];
    for (int i = 0; i < COUNT_OF(parts); i++) {
        char *end = NULL;
        unsigned long part = strtoul(version, &end, 10);
        parts[i] = part < UINT16_MAX ? (uint32_t)part : UINT16_MAX;
        version = end + (*end == '.');
    }
    uint32_t high = parts[0] << 16 | parts[1];
    uint32_t low = parts[2] << 16;
    /* VS_FIXEDFILEINFO: its mark and format, the file's and the product's version, no flags, for
     * Windows NT, an application, no date. */
    const uint32_t fields[] = {0xfeef04bd, 0x10000, high, low, high, low, 0x3f,
                               0,          0x40004, 1,    0,   0,    0};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        bytes_add_number(buffer, fields[i], 4);
    }
}

static bytes version_of(const bundle *made) {
    enum { FIXED_SIZE = 52, UNICODE_PAGE = 0x4b0 };
    /* Windows shows the description as the program's name. */
    const char *const strings[][2] = {
        {"Comments", made->description}, {"CompanyName", made->authors},
        {"FileDescription", made->name}, {"FileVersion", made->version},
        {"InternalName", made->id},      {"OriginalFilename", made->executable},
        {"ProductName", made->name},     {"ProductVersion", made->version}};
    bytes buffer = {0};
    size_t whole = open_block(&buffer, "VS_VERSION_INFO", FIXED_SIZE);
    add_fixed_version(&buffer, made->version);
    size_t tables = open_block(&buffer, "StringFileInfo", 0);
    size_t table = open_block(&buffer, "040904B0", 0);
    for (int i = 0; i < COUNT_OF(strings); i++) {
        if (*strings[i][1]) {
            size_t string = open_block(&buffer, strings[i][0], 0);
            uint32_t length = add_utf16(&buffer, strings[i][1]);
            bytes_put(&buffer, string + 2, length, 2);
            close_block(&buffer, string);
        }
    }
    close_block(&buffer, table);
    close_block(&buffer, tables);
    size_t variables = open_block(&buffer, "VarFileInfo", 0);
    size_t languages = open_block(&buffer, "Translation", 4);
    bytes_add_number(&buffer, RESOURCE_LANGUAGE, 2);
    bytes_add_number(&buffer, UNICODE_PAGE, 2);
    close_block(&buffer, languages);
    close_block(&buffer, variables);
    close_block(&buffer, whole);
    return buffer;
}

/* ---- The files ---- */

static bool refuse_file(bundle *made, const char *path) {
    fail(made->call, "%s is not a program or a library for Windows, or is damaged", path);
    return false;
}

/* Free the image either way. */
static bool open_file(bundle *made, const char *path, pe_file *file) {
    return bundle_read(made, path, &file->image) && (pe_open(file) || refuse_file(made, path));
}

static bool add_executable(bundle *made) {
    pe_file file = {0};
    resource root = {0};
    bool added = open_file(made, made->program, &file);
    if (added) {
        resources_read(&root, &file);
        added = file.is_damaged ? refuse_file(made, made->program) : add_icon(made, &root);
    }
    uint32_t address = added ? pe_prepare(&file) : 0;
    if (address) {
        resources_add(&root, RESOURCE_VERSION, 1, version_of(made));
        bytes section = resources_write(&root, address);
        pe_add_resources(&file, address, &section);
        free(section.data);
        bundle_bytes(made, made->executable, file.image.data, file.image.size)->is_program = true;
    } else if (added) {
        fail(made->call, "the headers of %s have no room for a section with the icon",
             made->program);
    }
    resources_free(&root);
    free(file.image.data);
    return address != 0;
}

/* Adds the DLLs that a file needs, and those that they need. */
static bool add_imports(bundle *made, const char *path) {
    pe_file file = {0};
    text_list names = {0};
    bool added = open_file(made, path, &file);
    if (added) {
        pe_list_imports(&file, &names);
        added = !file.is_damaged || refuse_file(made, path);
    }
    free(file.image.data);
    for (int i = 0; added && i < names.count; i++) {
        const char *name = name_in(names.items[i]);
        if (name_fits(name, WINDOWS_OWN) || bundle_has(made, name)) {
            continue;
        }
        const char *library = find_with_programs(made, name);
        if (!library) {
            fail(made->call, "%s needs %s; put it beside %s, or add --programs for its folder",
                 path, name, made->program);
        } else {
            bundle_copy(made, name, library);
        }
        added = library && add_imports(made, library);
    }
    list_free(&names);
    return added;
}

/* They come from the build of the libraries, and cover what is linked statically too. */
static bool add_licences(bundle *made) {
    const char *folder = find_with_programs(made, "licences");
    text_list names = {0};
    if (folder) {
        (void)list_add_names(&names, folder);
    }
    for (int i = 0; i < names.count; i++) {
        bundle_copy(made, bundle_text(made, "licences/%s", names.items[i]),
                    bundle_text(made, "%s/%s", folder, names.items[i]));
    }
    bool has_some = names.count > 0;
    if (!has_some) {
        fail(made->call,
             "the licences of the libraries are not with %s; add --programs for the prefix where "
             "Faro for Windows is installed",
             made->program);
    }
    list_free(&names);
    return has_some;
}

bool add_windows_program(bundle *made, text *advice) {
    text_add(advice,
             "To play, unpack all of the zip, and start \"%s\".\n\n"
             "Saves and settings are in %%APPDATA%%\\%s.\n",
             made->executable, made->id);
    text_list sources = {0};
    bool added = add_executable(made) && add_imports(made, made->program) &&
                 add_fonts(made, "fonts", &sources) && add_licences(made);
    list_free(&sources);
    return added;
}
