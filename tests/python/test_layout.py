"""Holds what the package declares to ctypes against the C headers."""

import ctypes
import os
import re
import subprocess
import sys

from support import CHECKOUT, TestWithFolder

import faro
from faro import _c, _library

INCLUDE = CHECKOUT / "engine/include"
HEADERS = [path for path in sorted(INCLUDE.glob("faro/*.h")) if path.stem not in ("ui", "play")]
CODE = re.sub(r"/\*.*?\*/", "", "".join(path.read_text() for path in HEADERS), flags=re.DOTALL)

STRUCTS = {
    "faro" + re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), name): value
    for name, value in vars(_c).items()
    if isinstance(value, type)
    and issubclass(value, ctypes.Structure)
    and hasattr(value, "_fields_")
}
SCALARS = {
    "void": None,
    "bool": ctypes.c_bool,
    "char": ctypes.c_char,
    "int": ctypes.c_int,
    "float": ctypes.c_float,
    "double": ctypes.c_double,
    "size_t": ctypes.c_size_t,
    **{
        f"{kind}{bits}_t": getattr(ctypes, f"c_{kind}{bits}")
        for kind in ("int", "uint")
        for bits in (8, 32, 64)
    },
    **dict.fromkeys(re.findall(r"typedef enum (\w+)", CODE), ctypes.c_int),
}
for meaning, alias in re.findall(r"typedef (\w+) (\w+);", CODE):
    SCALARS[alias] = SCALARS[meaning]


def is_pointer(declared):
    return declared is ctypes.c_char_p or issubclass(declared or int, ctypes._Pointer)


def fits(declared, code):
    """Whether a ctypes type can stand for a declaration in C, such as "const char *name"."""
    if function := re.fullmatch(r"(.*?)\(\*\w+\)\((.*)\)", code.strip(), re.DOTALL):
        return declared is ctypes.c_void_p or fits_function(
            declared._restype_, declared._argtypes_, *function.groups()
        )
    code = re.sub(r"\b(const|struct)\b", "", code)
    if "[" in code and issubclass(declared, ctypes.Array):
        return fits(declared._type_, code[: code.index("[")])
    code = re.sub(r"\[.*\]", "*", code)
    if "*" not in code:
        return declared is {**SCALARS, **STRUCTS}.get(code.split()[0], "unknown")
    if is_pointer(declared):
        pointee = ctypes.c_char if declared is ctypes.c_char_p else declared._type_
        return fits(pointee, code.replace("*", " ", 1))
    return declared is ctypes.c_void_p


def fits_function(result, parameters, result_code, parameter_code):
    codes = [] if parameter_code == "void" else parameter_code.split(",")
    return (
        len(codes) == len(parameters)
        and fits(result, result_code)
        and all(map(fits, parameters, codes))
    )


class Layout(TestWithFolder):
    def compile(self, code, *flags):
        source = self.folder / "source.c"
        source.write_text(code)
        command = ["cc", "-std=c11", f"-I{INCLUDE}", *flags, source]
        compiled = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(compiled.returncode, 0, compiled.stderr)

    def test_the_compiler_agrees_on_every_constant_size_and_offset(self):
        facts = [
            f"FARO_{name} == {value}"
            for name, value in vars(_c).items()
            if name.isupper() and isinstance(value, int)
        ]
        for name, struct in STRUCTS.items():
            facts.append(f"sizeof({name}) == {ctypes.sizeof(struct)}")
            for field, _ in struct._fields_:
                laid, member = getattr(struct, field), field.rstrip("_")
                facts.append(f"offsetof({name}, {member}) == {laid.offset}")
                facts.append(f"sizeof((({name} *)0)->{member}) == {laid.size}")
        self.assertGreater(len(facts), 200)
        lines = [f'#include "{path}"' for path in HEADERS]
        lines += [f'_Static_assert({fact}, "{fact}");' for fact in facts]
        self.compile("\n".join(lines), "-fsyntax-only")

    def test_structs_have_all_their_fields_with_their_types(self):
        for name, struct in STRUCTS.items():
            members = re.search(rf"typedef struct {name} {{(.*?)}}", CODE, re.DOTALL)[1]
            codes = members.split(";")[:-1]
            self.assertEqual(len(struct._fields_), len(codes), name)
            for (field, declared), code in zip(struct._fields_, codes, strict=True):
                self.assertTrue(fits(declared, code), f"{name}.{field}")

    def test_functions_have_their_prototypes(self):
        self.assertGreater(len(_library.DECLARED), 50)
        for name, function in _library.DECLARED.items():
            codes = re.search(rf"^([\w ]+[ *\n]+){name}\((.*?)\);", CODE, re.DOTALL | re.MULTILINE)
            fitting = fits_function(function.restype, function.argtypes, *codes.groups())
            self.assertTrue(fitting, name)

    def test_a_wrong_type_is_noticed(self):
        for declared, code in [
            (ctypes.c_int, "faro_entity entity"),
            (ctypes.c_int64, "uint64_t seed"),
            (ctypes.c_int, "bool over"),
            (ctypes.c_int64, "faro_game *game"),
            (ctypes.c_void_p, "int count"),
            (ctypes.POINTER(_c.Event), "const faro_move *move"),
            (ctypes.c_char_p, "const char *const *mods"),
        ]:
            self.assertFalse(fits(declared, code), code)

    def test_the_version_is_that_of_the_headers(self):
        self.assertIn(f'#define FARO_VERSION "{faro.__version__}"', CODE)

    def test_a_library_of_another_version_or_none_is_refused(self):
        other = self.folder / "other.so"
        self.compile('const char *faro_version(void) { return "9.8.7"; }', "-shared", "-o", other)
        for library, reason in [
            (other, f"is Faro 9.8.7, but this package needs {faro.__version__}"),
            (self.folder / "missing.so", "libfaro cannot be loaded"),
        ]:
            environment = {**os.environ, "FARO_LIBRARY": str(library)}
            command = [sys.executable, "-c", "import faro"]
            tried = subprocess.run(command, env=environment, capture_output=True, text=True)
            self.assertRegex(tried.stderr, "ImportError: .*" + reason)
