/* The format is that of lua_dump, which all releases of Lua 5.4 share. */
#include "lua/bytecode.h"

#include <string.h>

enum {
    HEADER_SIZE = 16 + sizeof(lua_Integer) + sizeof(lua_Number),
    TAG_INTEGER = 3,
    TAG_FLOAT = 19,
    TYPE_MASK = 15,
    ABSOLUTE_LINE = 0x80,
    UPVALUE_SIZE = 3,
    REGISTER_COUNT = 256,
    JUMP_BIAS = (1 << 24) - 1
};

enum {
    LOAD_CONSTANT = 3,
    LOAD_FAR_CONSTANT = 4,
    GET_UPVALUE = 9,
    SET_UPVALUE = 10,
    GET_IN_UPVALUE = 11,
    GET_BY_KEY = 12,
    GET_FIELD = 14,
    SET_IN_UPVALUE = 15,
    SET_BY_KEY = 16,
    SET_FIELD = 18,
    JUMP = 56,
    EXTRA_ARGUMENT = 82
};

typedef struct reader {
    compiler *build;
    const unsigned char *next;
    vector mentions;
} reader;

typedef struct prototype {
    const struct prototype *outer;
    int line;
    int parameter_count;
    const unsigned char *code;
    int code_count;
    const char **constants; /* NULL where one is no string */
    const unsigned char *upvalues;
    const char **upvalue_names;
    int *lines;
    int *new_locals; /* by instruction: those that begin there, less those that end */
} prototype;

typedef struct instruction {
    unsigned operation, a, b, c;
    unsigned bx, ax; /* all that is above `a`; all that is above the operation */
} instruction;

/* What a register holds. Lua writes a name into the instruction that uses it only if it is short
 * and among the function's first 256 constants. Otherwise it loads the name into a register, and
 * for a global, _ENV before it. A value to be stored is worked out after both. */
typedef struct holding {
    const char *name;
    int since; /* the instruction that loaded the name */
    bool is_environment;
} holding;

/* A walk through the instructions of one function. */
typedef struct walk {
    const prototype *of;
    int index;
    int local_count; /* locals have the lowest registers */
    bool *is_jumped_to;
    holding registers[REGISTER_COUNT];
    int after_global; /* the instruction after the last that read a global, or 0 */
    int global_mention;
    unsigned global_register;
} walk;

/* The use of a field by its name, in whichever form. */
typedef struct field_use {
    const char *name; /* NULL if the instruction is none */
    int first;        /* the instruction, or the one that loads its name */
    unsigned table;   /* a register, unless it is a global */
    bool is_global;
    bool is_set;
} field_use;

static int measure(lua_State *lua, const void *bytes, size_t size, void *user) {
    (void)lua;
    (void)bytes;
    ((bytecode *)user)->size += size;
    return 0;
}

static int append(lua_State *lua, const void *bytes, size_t size, void *user) {
    (void)lua;
    unsigned char **next = user;
    if (size) {
        memcpy(*next, bytes, size);
        *next += size;
    }
    return 0;
}

bytecode bytecode_dump(compiler *build, lua_State *lua) {
    bytecode code = {0};
    (void)lua_dump(lua, measure, &code, false);
    unsigned char *next = scratch(build, code.size);
    code.bytes = next;
    (void)lua_dump(lua, append, &next, false);
    return code;
}

static const unsigned char *take(reader *from, size_t size) {
    from->next += size;
    return from->next - size;
}

static int read_count(reader *from) {
    int count = 0;
    for (bool is_last = false; !is_last; from->next++) {
        count = count << 7 | (*from->next & 0x7F);
        is_last = *from->next & 0x80;
    }
    return count;
}

static void add(reader *from, mention_type type, const char *name, int line) {
    if (name) {
        *PUSH(from->build, &from->mentions, mention) = (mention){type, name, NULL, line};
    }
}

static const char *read_string(reader *from, int line) {
    size_t size = (size_t)read_count(from);
    if (!size) {
        return NULL;
    }
    const char *text = memcpy(scratch(from->build, size), take(from, size - 1), size - 1);
    if (strlen(text) != size - 1) {
        add(from, MENTION_ZERO_BYTE, text, line);
    }
    return text;
}

static void read_constants(reader *from, prototype *of) {
    int count = read_count(from);
    of->constants = scratch(from->build, (size_t)count * sizeof *of->constants);
    for (int i = 0; i < count; i++) {
        int tag = *take(from, 1);
        if ((tag & TYPE_MASK) == LUA_TSTRING) {
            of->constants[i] = read_string(from, of->line);
            add(from, MENTION_STRING, of->constants[i], of->line);
        }
        (void)take(from, tag == TAG_INTEGER ? sizeof(lua_Integer)
                         : tag == TAG_FLOAT ? sizeof(lua_Number)
                                            : 0);
    }
}

static void read_lines(reader *from, prototype *of) {
    int count = read_count(from);
    const unsigned char *changes = take(from, (size_t)count);
    of->lines = scratch(from->build, (size_t)count * sizeof *of->lines);
    (void)read_count(from);
    for (int i = 0, line = of->line; i < count; i++) {
        if (changes[i] == ABSOLUTE_LINE) {
            (void)read_count(from);
            line = read_count(from);
        } else {
            line += (signed char)changes[i];
        }
        of->lines[i] = line;
    }
}

static void read_variables(reader *from, prototype *of) {
    of->new_locals = scratch(from->build, ((size_t)of->code_count + 1) * sizeof *of->new_locals);
    for (int i = 0, count = read_count(from); i < count; i++) {
        const char *name = read_string(from, of->line);
        of->new_locals[read_count(from)]++;
        of->new_locals[read_count(from)]--;
        if (!of->outer && i < of->parameter_count) {
            add(from, MENTION_PARAMETER, name, of->line);
        }
    }
    int count = read_count(from);
    of->upvalue_names = scratch(from->build, (size_t)count * sizeof *of->upvalue_names);
    for (int i = 0; i < count; i++) {
        of->upvalue_names[i] = read_string(from, of->line);
    }
}

static instruction instruction_at(const prototype *of, int index) {
    uint32_t bits = 0;
    memcpy(&bits, of->code + (size_t)index * sizeof bits, sizeof bits);
    return (instruction){.operation = bits & 0x7F,
                         .a = bits >> 7 & 0xFF,
                         .b = bits >> 16 & 0xFF,
                         .c = bits >> 24,
                         .bx = bits >> 15,
                         .ax = bits >> 7};
}

/* An upvalue is a local of the function around it, or else one of that function's upvalues. */
static bool lies_outside(const prototype *of, size_t upvalue) {
    for (; of->outer; of = of->outer) {
        if (of->upvalues[upvalue * UPVALUE_SIZE]) {
            return false;
        }
        upvalue = of->upvalues[upvalue * UPVALUE_SIZE + 1];
    }
    return true;
}

static bool is_environment(const prototype *of, unsigned upvalue) {
    return !strcmp(of->upvalue_names[upvalue], "_ENV");
}

/* A local may have changed since it was loaded, so nothing is known of one. */
static holding held_in(const walk *at, unsigned index) {
    return (int)index < at->local_count ? (holding){0} : at->registers[index];
}

static field_use use_by_register(const walk *at, unsigned table, holding key, bool is_set) {
    return (field_use){key.name, key.since, table, held_in(at, table).is_environment, is_set};
}

static field_use find_field_use(const walk *at, instruction now) {
    const prototype *of = at->of;
    switch (now.operation) {
    case GET_IN_UPVALUE:
        return (field_use){is_environment(of, now.b) ? of->constants[now.c] : NULL, at->index,
                           .is_global = true};
    case SET_IN_UPVALUE:
        return (field_use){is_environment(of, now.a) ? of->constants[now.b] : NULL, at->index,
                           .is_global = true, .is_set = true};
    case GET_FIELD:
        return use_by_register(at, now.b, (holding){of->constants[now.c], at->index}, false);
    case SET_FIELD:
        return use_by_register(at, now.a, (holding){of->constants[now.b], at->index}, true);
    case GET_BY_KEY:
        return use_by_register(at, now.b, held_in(at, now.c), false);
    case SET_BY_KEY:
        return use_by_register(at, now.a, held_in(at, now.b), true);
    default:
        return (field_use){0};
    }
}

static void mention_field(reader *from, walk *at, field_use use, unsigned result) {
    int line = at->of->lines[at->index];
    if (use.is_set && (use.is_global || at->of->outer)) {
        add(from, use.is_global ? MENTION_SET_GLOBAL : MENTION_SET_FIELD, use.name, line);
    } else if (use.is_global) {
        at->after_global = at->index + 1;
        at->global_mention = from->mentions.count;
        at->global_register = result;
        add(from, MENTION_GLOBAL, use.name, line);
    } else if (!use.is_set && at->after_global && use.first == at->after_global &&
               use.table == at->global_register) {
        ITEMS(from->mentions, mention)[at->global_mention].member = use.name;
    }
}

/* An instruction whose `a` is a register either writes it or has done with it. */
static void follow_registers(walk *at, instruction now) {
    const prototype *of = at->of;
    int next = at->index + 1;
    holding loaded = {.since = at->index};
    switch (now.operation) {
    case JUMP:
        at->is_jumped_to[next + (int)now.ax - JUMP_BIAS] = true;
        return;
    case SET_IN_UPVALUE:
    case EXTRA_ARGUMENT:
        return;
    case LOAD_CONSTANT:
        loaded.name = of->constants[now.bx];
        break;
    case LOAD_FAR_CONSTANT:
        loaded.name = of->constants[instruction_at(of, next++).ax];
        break;
    case GET_UPVALUE:
        loaded.is_environment = is_environment(of, now.b);
        break;
    default:
        break;
    }
    /* Where ways join, as after `a or "b"`, it is only one of the values that there can be. */
    at->registers[now.a] = at->is_jumped_to[next] ? (holding){0} : loaded;
}

static void read_instructions(reader *from, const prototype *of) {
    walk at = {.of = of,
               .is_jumped_to = scratch(from->build, ((size_t)of->code_count + 1) * sizeof(bool))};
    for (; at.index < of->code_count; at.index++) {
        instruction now = instruction_at(of, at.index);
        at.local_count += of->new_locals[at.index];
        field_use use = find_field_use(&at, now);
        if (use.name) {
            mention_field(from, &at, use, now.a);
        } else if (now.operation == SET_UPVALUE && lies_outside(of, now.b)) {
            add(from, MENTION_SET_UPVALUE, of->upvalue_names[now.b], of->lines[at.index]);
        }
        follow_registers(&at, now);
    }
}

static void read_prototype(reader *from, const prototype *outer) {
    prototype made = {.outer = outer};
    (void)read_string(from, 0);
    made.line = read_count(from);
    (void)read_count(from);
    made.parameter_count = *take(from, 3);
    made.code_count = read_count(from);
    made.code = take(from, (size_t)made.code_count * sizeof(uint32_t));
    read_constants(from, &made);
    made.upvalues = take(from, (size_t)read_count(from) * UPVALUE_SIZE);
    for (int count = read_count(from); count > 0; count--) {
        read_prototype(from, &made);
    }
    read_lines(from, &made);
    read_variables(from, &made);
    read_instructions(from, &made);
}

vector bytecode_mentions(compiler *build, bytecode code) {
    reader from = {.build = build, .next = code.bytes + HEADER_SIZE};
    read_prototype(&from, NULL);
    return from.mentions;
}
