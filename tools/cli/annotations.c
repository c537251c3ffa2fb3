/* faro annotations */
#include "annotations.h"

#include <string.h>

#include "invocation.h"

/* What the registry does not list. */
static const char PREAMBLE[] =
    "---@meta\n"
    "-- Written by `faro annotations`. Run it again when the game or a mod gains names.\n"
    "\n"
    "---@class Zone\n---@field id string\n---@field [integer] Entity\n\n"
    "---@class Stat\n---@field id string\n\n"
    "---@class Scene\n---@field id string\n\n"
    "---@class Definition: Members\n\n"
    "---@class Entity: Members\n"
    "---@field exists boolean\n---@field owner Entity\n---@field definition Definition\n"
    "---@field zone Zone?\n---@field position integer\n---@field level integer\n"
    "---@field seat integer\n---@field slot Entity?\n---@field occupant Entity?\n"
    "---@field attachments Entity[]\n\n"
    "---The entity whose code this is.\n---@type Entity\nself = nil\n\n"
    "act = {}\nemit = {}\nrun = {}\ncall = {}\ndice = {}\n\n"
    "---@param from number\n---@param to number\n---@param stream? string\n---@return integer\n"
    "function dice.random(from, to, stream) end\n\n"
    "---@param probability number\n---@param stream? string\n---@return boolean\n"
    "function dice.chance(probability, stream) end\n\n"
    "---@generic T\n---@param list T[]|Zone\n---@param stream? string\n---@return T?\n"
    "function dice.pick(list, stream) end\n\n"
    "---@generic T\n---@param list T[]|Zone\n---@param stream? string\n---@return T[]\n"
    "function dice.shuffle(list, stream) end\n\n"
    "---@param number number\n---@return integer\nfunction math.round(number) end\n\n"
    "---@param base number\n---@param exponent integer\n---@return number\n"
    "function math.pow(base, exponent) end\n\n"
    "---@param entity Entity\n---@param stat string\n---@return number\n"
    "function call.base(entity, stat) end\n\n"
    "---@param kind string\n---@return Definition[]\nfunction call.definitions(kind) end\n";

#define KEYWORDS                                                                                   \
    " and break do else elseif end false for function goto if in local nil not or repeat return "  \
    "then true until while "
#define LIBRARY                                                                                    \
    " act assert call dice emit error ipairs math next pairs run select self string table "        \
    "tonumber tostring type "
/* Of the core's functions that take untyped arguments, those that Lua can call. */
#define CALLABLE                                                                                   \
    " attached has_tag left opponent opponents right room root_owner slots stat_of tagged "

typedef struct named {
    const faro_content *content;
    faro_category category;
    faro_id id;
} named;

static bool is_among(const char *name, const char *words) {
    char padded[128];
    (void)snprintf(padded, sizeof padded, " %s ", name);
    return strstr(words, padded) != NULL;
}

static bool is_identifier(const char *name) {
    return !name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789")] &&
           !strchr("0123456789", *name) && !is_among(name, KEYWORDS);
}

static const char *name_of(named item) {
    return faro_name(item.content, item.category, item.id);
}

static const faro_parameter_info *parameter_of(named item, int index) {
    return faro_parameter_get(item.content, item.category, item.id, index);
}

static bool has_default(const faro_parameter_info *parameter) {
    return strchr(parameter->declaration, '=') != NULL;
}

/* What is passed to the game may also be a name, or a zone in place of a list. */
static void add_type(text *page, faro_type type, bool is_passed) {
    static const char *const NAMES[] = {"any",    "number", "boolean", "Entity", "Definition",
                                        "string", "Zone",   "Stat",    "Scene"};
    int base = (int)type & ~FARO_TYPE_LIST;
    bool has_name = is_passed && (base == FARO_TYPE_DEFINITION || base >= FARO_TYPE_STAT);
    const char *alternative = has_name ? "|string" : "";
    if (!(type & FARO_TYPE_LIST)) {
        text_add(page, "%s%s", NAMES[base], alternative);
    } else if (is_passed) {
        text_add(page, "(%s%s)[]|Zone|%s%s", NAMES[base], alternative, NAMES[base], alternative);
    } else {
        text_add(page, "%s[]", NAMES[base]);
    }
}

static void end_line(text *page, const char *description) {
    text_add(page, "%s", description && *description ? " " : "");
    for (; description && *description; description++) {
        text_add(page, "%c", *description == '\n' ? ' ' : *description);
    }
    text_add(page, "\n");
}

static void add_description(text *page, named item) {
    text_add(page, "\n---");
    end_line(page, faro_description(item.content, item.category, item.id));
}

static void add_parameter_name(text *page, const faro_parameter_info *parameter, int index) {
    if (is_identifier(parameter->name)) {
        text_add(page, "%s", parameter->name);
    } else {
        text_add(page, "argument_%d", index + 1);
    }
}

/* The form with one table, in which the first argument needs no name. */
static void add_overload(text *page, named item, bool takes_self) {
    text_add(page, "---@overload fun(arguments: {[1]: any");
    for (int i = 0; parameter_of(item, i); i++) {
        if (is_identifier(parameter_of(item, i)->name) && (i || takes_self)) {
            text_add(page, ", %s?: ", parameter_of(item, i)->name);
            add_type(page, parameter_of(item, i)->type, true);
        }
    }
    text_add(page, "}): any, any, any, any\n");
}

static void add_function(text *page, named item, const char *table) {
    bool takes_self = item.category == FARO_FIELD;
    add_description(page, item);
    text_add(page, "%s", takes_self ? "---@param entity Entity\n" : "");
    for (int i = 0; parameter_of(item, i); i++) {
        const faro_parameter_info *each = parameter_of(item, i);
        text_add(page, "---@param ");
        add_parameter_name(page, each, i);
        bool is_required = item.category == FARO_ACTION || item.category == FARO_FUNCTION;
        text_add(page, "%s ", is_required && !has_default(each) ? "" : "?");
        add_type(page, each->type, true);
        end_line(page, each->description);
    }
    for (int i = 0;
         item.category == FARO_ACTION && faro_action_result_get(item.content, item.id, i); i++) {
        const faro_parameter_info *each = faro_action_result_get(item.content, item.id, i);
        text_add(page, "---@return ");
        add_type(page, each->type, false);
        text_add(page, " %s", each->name);
        end_line(page, each->description);
    }
    text_add(page, "%s", item.category == FARO_FUNCTION ? "---@return any\n" : "");
    add_overload(page, item, takes_self);
    text_add(page, "%s[\"%s\"] = function(%s", table, name_of(item), takes_self ? "entity" : "");
    for (int i = 0; parameter_of(item, i); i++) {
        text_add(page, "%s", i || takes_self ? ", " : "");
        add_parameter_name(page, parameter_of(item, i), i);
    }
    text_add(page, ") end\n");
}

static void add_global(text *page, named item, const char *type) {
    if (is_identifier(name_of(item)) && !is_among(name_of(item), LIBRARY)) {
        add_description(page, item);
        text_add(page, "---@type %s\n%s = nil\n", type, name_of(item));
    }
}

/* The core's forms and filters, which only JSON has, declare no types. */
static bool is_for_lua(named item) {
    if (strncmp(faro_full_name(item.content, item.category, item.id), "faro:", 5) != 0 ||
        (item.category == FARO_FUNCTION && is_among(name_of(item), CALLABLE))) {
        return true;
    }
    return item.category != FARO_ACTION
               ? parameter_of(item, 0) && parameter_of(item, 0)->type
               : !is_among(name_of(item),
                           " add animate defer emit for_each hint if later let music "
                           "random repeat run say set sound ");
}

static void add_name(text *page, named item) {
    if (item.category == FARO_FUNCTION &&
        (!parameter_of(item, 0) || has_default(parameter_of(item, 0)))) {
        add_global(page, item, "any");
    }
    if (item.category == FARO_FUNCTION && is_for_lua(item)) {
        add_function(page, item, "call");
    } else if (item.category == FARO_ACTION && is_for_lua(item)) {
        add_function(page, item, "act");
    } else if (item.category == FARO_SIGNAL || item.category == FARO_FIELD) {
        add_function(page, item, item.category == FARO_SIGNAL ? "emit" : "run");
    } else if (item.category == FARO_ZONE || item.category == FARO_DEFINITION) {
        add_global(page, item, item.category == FARO_ZONE ? "Zone" : "Definition");
    } else if (item.category == FARO_STAT) {
        add_global(page, item, "any");
    }
}

static void add_member(text *page, named item) {
    if (!is_identifier(name_of(item))) {
        return;
    }
    text_add(page, "---@field %s ", name_of(item));
    add_type(page,
             item.category == FARO_STAT   ? faro_stat_get(item.content, item.id).type
             : item.category == FARO_ZONE ? FARO_TYPE_ZONE
                                          : FARO_TYPE_NONE,
             false);
    end_line(page, faro_description(item.content, item.category, item.id));
}

static void add_all(text *page, const faro_content *content, faro_category category,
                    void (*add)(text *page, named item)) {
    for (faro_id id = 1; id <= faro_count(content, category); id++) {
        add(page, (named){content, category, id});
    }
}

void annotations_write(const faro_content *content, FILE *stream) {
    static const faro_category NAMES[] = {FARO_ACTION, FARO_FUNCTION, FARO_SIGNAL,    FARO_FIELD,
                                          FARO_ZONE,   FARO_STAT,     FARO_DEFINITION};
    text page = {0};
    text_add(&page, "%s\n---@class Members\n", PREAMBLE);
    text_add(&page, "---@field id string\n---@field kind string\n---@field max_level integer\n"
                    "---@field [string] any The stacks of a status, for one.\n");
    add_all(&page, content, FARO_STAT, add_member);
    add_all(&page, content, FARO_FIELD, add_member);
    add_all(&page, content, FARO_ZONE, add_member);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        add_all(&page, content, NAMES[i], add_name);
    }
    print_to(stream, "%s", text_string(&page));
    text_free(&page);
}

static exit_status run_annotations(invocation *call) {
    if (!load_content(call, false)) {
        return STATUS_FAILURE;
    }
    flush_report(call);
    annotations_write(call->content, stdout);
    return STATUS_SUCCESS;
}

const command_info annotations_command = {
    .name = "annotations",
    .summary = "Print annotations for an editor of Lua files",
    .description = "Prints every name that a Lua file can use, with its types and description.",
    .example = "faro annotations beacon > my_mod/schemas/faro.lua",
    .run = run_annotations,
};
