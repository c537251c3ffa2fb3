"""validate_json.py SCHEMA FILE...: prints "valid FILE" or "refused FILE: why" for each file.

jsonschema's own command would also lay out the schema for every error, which takes far longer.
"""

import json
import sys
from pathlib import Path

from jsonschema.validators import validator_for  # type: ignore[import-untyped,unused-ignore]


def main(schema_path: str, paths: list[str]) -> None:
    schema = json.loads(Path(schema_path).read_text(encoding="utf-8"))
    validator_class = validator_for(schema)
    validator_class.check_schema(schema)
    validator = validator_class(schema)
    for path in paths:
        instance = json.loads(Path(path).read_text(encoding="utf-8"))
        error = next(validator.iter_errors(instance), None)
        if error is None:
            print(f"valid {path}")
        else:
            print(f"refused {path}: at {list(error.absolute_path)}, {error.message[:200]}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
