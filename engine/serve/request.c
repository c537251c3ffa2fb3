#include "serve/request.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/spelling.h"

static const char *const failure_names[] = {
    [FAILURE_NONE] = "",
    [FAILURE_BAD_JSON] = "bad_json",
    [FAILURE_TOO_LONG] = "too_long",
    [FAILURE_UNKNOWN_OP] = "unknown_op",
    [FAILURE_UNKNOWN_FIELD] = "unknown_field",
    [FAILURE_BAD_FIELD] = "bad_field",
    [FAILURE_UNSUPPORTED_VERSION] = "unsupported_version",
    [FAILURE_FORBIDDEN] = "forbidden",
    [FAILURE_NO_SUCH_GAME] = "no_such_game",
    [FAILURE_TOO_MANY_GAMES] = "too_many_games",
    [FAILURE_NOT_YOUR_TURN] = "not_your_turn",
    [FAILURE_ILLEGAL_MOVE] = "illegal_move",
    [FAILURE_FAULT] = "fault",
    [FAILURE_BAD_SAVE] = "bad_save",
    [FAILURE_CANNOT_RECORD] = "cannot_record",
    [FAILURE_NO_MEMORY] = "no_memory",
};

const char *failure_name(failure code) {
    return failure_names[code];
}

bool request_fail(request *asked, failure code, const char *format, ...) {
    if (!asked->failed) {
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(asked->message, sizeof asked->message, format, arguments);
        va_end(arguments);
        asked->failed = code;
    }
    return false;
}

bool request_fail_as_reported(request *asked, failure code) {
    for (int i = 0; !report_ran_out(asked->report) && i < faro_report_count(asked->report); i++) {
        const faro_diagnostic *found = faro_report_get(asked->report, i);
        if (found->severity != FARO_ERROR) {
            continue;
        }
        if (code == FAILURE_BAD_JSON && found->column) {
            return request_fail(asked, code, "column %d: %s", found->column, found->message);
        }
        bool names_file = code == FAILURE_CANNOT_RECORD || found->line;
        return request_fail(asked, code, "%s", names_file ? found->text : found->message);
    }
    return request_fail(asked, FAILURE_NO_MEMORY, "out of memory");
}

void *request_allocate(request *asked, size_t size) {
    void *block = arena_allocate(&asked->memory, size ? size : 1);
    if (!block) {
        (void)request_fail(asked, FAILURE_NO_MEMORY, "out of memory");
    }
    return block;
}

static bool refuse_type(request *asked, const node *member, unsigned types) {
    const char *names[2] = {"", ""};
    for (int type = NODE_BOOLEAN; type <= NODE_OBJECT; type++) {
        if (types >> type & 1) {
            names[*names[0] != '\0'] = node_type_name((node_type)type);
        }
    }
    return request_fail(asked, FAILURE_BAD_FIELD, "\"%s\" should be %s%s%s, not %s", member->key,
                        names[0], *names[1] ? " or " : "", names[1], node_type_name(member->type));
}

static bool check_member(request *asked, const request_op *op, const node *member, bool is_bound) {
    spelling search = spelling_begin(member->key);
    const request_field *each = op->fields;
    for (; each && each->name && strcmp(each->name, member->key) != 0; each++) {
        spelling_consider(&search, each->name);
    }
    if (!each || !each->name) {
        const char *nearest = search.nearest;
        return request_fail(asked, FAILURE_UNKNOWN_FIELD, "\"%s\" takes no field \"%.80s\"%s%s%s",
                            op->name, member->key, nearest ? "; did you mean \"" : "",
                            nearest ? nearest : "", nearest ? "\"?" : "");
    }
    if (member->type == NODE_NULL) {
        return true;
    }
    if (is_bound && each->flags & FIELD_UNBOUND) {
        return request_fail(asked, FAILURE_FORBIDDEN,
                            "a client that is bound to a seat may not give \"%s\"", member->key);
    }
    return each->types >> member->type & 1 || refuse_type(asked, member, each->types);
}

bool request_check_fields(request *asked, const request_op *op, bool is_bound) {
    if (is_bound && op->unbound) {
        return request_fail(asked, FAILURE_FORBIDDEN,
                            "a client that is bound to a seat may not use \"%s\"", op->name);
    }
    for (int i = 0; i < asked->root->count; i++) {
        const node *member = &asked->root->items[i];
        bool is_shared = strcmp(member->key, "id") == 0 || strcmp(member->key, "op") == 0;
        if (!is_shared && !check_member(asked, op, member, is_bound)) {
            return false;
        }
    }
    for (const request_field *each = op->fields; each && each->name; each++) {
        if (each->flags & FIELD_REQUIRED && !request_get(asked, each->name)) {
            return request_fail(asked, FAILURE_BAD_FIELD, "\"%s\" needs the field \"%s\"", op->name,
                                each->name);
        }
    }
    return true;
}

const node *request_get(const request *asked, const char *name) {
    const node *member = node_get(asked->root, name);
    return member && member->type != NODE_NULL ? member : NULL;
}

bool request_flag(const request *asked, const char *name, bool usual) {
    const node *member = request_get(asked, name);
    return member ? member->value != 0 : usual;
}

bool request_whole(request *asked, const char *name, int64_t low, int64_t high, int64_t *number) {
    const node *member = request_get(asked, name);
    if (!member) {
        return true;
    }
    int64_t whole = member->value / FARO_ONE;
    if (member->value % FARO_ONE != 0 || whole < low || whole > high) {
        return request_fail(asked, FAILURE_BAD_FIELD,
                            "\"%s\" should be a whole number from %" PRId64 " to %" PRId64
                            ", not %.40s",
                            name, low, high, member->text);
    }
    *number = whole;
    return true;
}

bool request_name(request *asked, const char *name, faro_category category, faro_id *id) {
    const node *member = request_get(asked, name);
    if (!member) {
        return true;
    }
    char reason[MESSAGE_SIZE / 2];
    *id = faro_find(asked->content, category, member->text);
    return *id || request_fail(asked, FAILURE_BAD_FIELD, "%s",
                               faro_explain_missing(asked->content, category, 0, member->text,
                                                    reason, sizeof reason));
}

bool request_seed(request *asked, uint64_t *seed) {
    const node *member = request_get(asked, "seed");
    int64_t number = 0;
    if (member && member->type == NODE_STRING) {
        *seed = faro_seed_from_text(member->text);
    } else if (member && request_whole(asked, "seed", 0, FARO_NUMBER_MAX / FARO_ONE, &number)) {
        *seed = (uint64_t)number;
    }
    return !asked->failed;
}

const char *request_spell(request *asked, const node *value, const char *field_name) {
    if (value->type == NODE_BOOLEAN) {
        return value->value ? "true" : "false";
    }
    if (value->type == NODE_STRING) {
        return value->text;
    }
    if (value->type != NODE_NUMBER) {
        (void)request_fail(asked, FAILURE_BAD_FIELD,
                           "\"%s\" takes strings, numbers and booleans, not %s", field_name,
                           node_type_name(value->type));
        return NULL;
    }
    char *digits = request_allocate(asked, FARO_NUMBER_TEXT_SIZE);
    return digits ? faro_number_format(value->value, digits) : NULL;
}
