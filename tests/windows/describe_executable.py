"""Prints what Windows would find in an executable, as pefile reads it."""

import re
import struct
import sys

import pefile


def describe_icon(resources: dict[tuple[str, str], bytes]) -> None:
    group = resources["14", "1"]
    (count,) = struct.unpack_from("<H", group, 4)
    sides = []
    for index in range(count):
        side, _, _, _, _, _, size, number = struct.unpack_from("<BBBBHHIH", group, 6 + 14 * index)
        picture = resources["3", str(number)]
        assert len(picture) == size and picture.startswith(b"\x89PNG")
        assert struct.unpack_from(">II", picture, 16) == (side or 256,) * 2
        sides.append(side or 256)
    print("icon:", *sides)


def join_surrogates(value: bytes) -> str:
    """pefile decodes each unit of UTF-16 alone, and writes a surrogate as an escape."""
    units = re.sub(r"\\u(d[0-9a-f]{3})", lambda found: chr(int(found[1], 16)), value.decode())
    return units.encode("utf-16", "surrogatepass").decode("utf-16")


def main() -> None:
    image = pefile.PE(sys.argv[1])
    resources = {}
    for kind in image.DIRECTORY_ENTRY_RESOURCE.entries:
        for name in kind.directory.entries:
            leaf = name.directory.entries[0].data.struct
            key = (str(kind.name or kind.id), str(name.name or name.id))
            resources[key] = image.get_data(leaf.OffsetToData, leaf.Size)
            print("resource:", *key)
    describe_icon(resources)
    fixed = image.VS_FIXEDFILEINFO[0]
    print("version:", *divmod(fixed.FileVersionMS, 1 << 16), fixed.FileVersionLS >> 16)
    for key, value in image.FileInfo[0][0].StringTable[0].entries.items():
        print(f"{key.decode()}: {join_surrogates(value)}")
    print("subsystem:", pefile.SUBSYSTEM_TYPE[image.OPTIONAL_HEADER.Subsystem])
    # Once it has read the strings, pefile sums its own rewriting of them.
    print("checksum is right:", pefile.PE(sys.argv[1], fast_load=True).verify_checksum())
    print("warnings:", image.get_warnings())


main()
