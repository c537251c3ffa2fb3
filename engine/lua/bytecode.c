/* The format is that of lua_dump, which all releases of Lua 5.4 share. */
#include "lua/bytecode.h"

#include <string.h>

enum {
    HEADER_SIZE = 16 + sizeof(lua_Integer) + sizeof(lua_Number),
    TAG_INTEGER = 3,
    TAG_FLOAT = 19,
    TYPE_MASK = 15,
    ABSOLUTE_LINE = 0x80,
    UPVALUE_SIZE = 3
};

enum { SET_UPVALUE = 10, GET_IN_UPVALUE = 11, GET_FIELD = 14, SET_IN_UPVALUE = 15, SET_FIELD = 18 };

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
} prototype;

typedef struct instruction {
    unsigned operation, a, b, c;
} instruction;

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

static void add(reader *from, mention_type type, const char *name, const char *member, int line) {
    if (name) {
        *PUSH(from->build, &from->mentions, mention) = (mention){type, name, member, line};
    }
}

static const char *read_string(reader *from, int line) {
    size_t size = (size_t)read_count(from);
    if (!size) {
        return NULL;
    }
    const char *text = memcpy(scratch(from->build, size), take(from, size - 1), size - 1);
    if (strlen(text) != size - 1) {
        add(from, MENTION_ZERO_BYTE, text, NULL, line);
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
            add(from, MENTION_STRING, of->constants[i], NULL, of->line);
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
    for (int i = 0, count = read_count(from); i < count; i++) {
        const char *name = read_string(from, of->line);
        (void)read_count(from);
        (void)read_count(from);
        if (!of->outer && i < of->parameter_count) {
            add(from, MENTION_PARAMETER, name, NULL, of->line);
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
    if (index < of->code_count) {
        memcpy(&bits, of->code + (size_t)index * sizeof bits, sizeof bits);
    }
    return (instruction){bits & 0x7F, bits >> 7 & 0xFF, bits >> 16 & 0xFF, bits >> 24};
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

static void read_instruction(reader *from, const prototype *of, int index) {
    instruction now = instruction_at(of, index);
    instruction next = instruction_at(of, index + 1);
    int line = of->lines[index];
    if (now.operation == GET_IN_UPVALUE && is_environment(of, now.b)) {
        bool has_member = next.operation == GET_FIELD && next.b == now.a;
        add(from, MENTION_GLOBAL, of->constants[now.c], has_member ? of->constants[next.c] : NULL,
            line);
    } else if (now.operation == SET_IN_UPVALUE && is_environment(of, now.a)) {
        add(from, MENTION_SET_GLOBAL, of->constants[now.b], NULL, line);
    } else if (now.operation == SET_FIELD && of->outer) {
        add(from, MENTION_SET_FIELD, of->constants[now.b], NULL, line);
    } else if (now.operation == SET_UPVALUE && lies_outside(of, now.b)) {
        add(from, MENTION_SET_UPVALUE, of->upvalue_names[now.b], NULL, line);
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
    for (int i = 0; i < made.code_count; i++) {
        read_instruction(from, &made, i);
    }
}

vector bytecode_mentions(compiler *build, bytecode code) {
    reader from = {.build = build, .next = code.bytes + HEADER_SIZE};
    read_prototype(&from, NULL);
    return from.mentions;
}
