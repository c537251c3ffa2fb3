"""Puts libfaro and the shipped games into the package, beside its modules."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py

PACKAGE = Path(__file__).resolve().parent / "faro"
CHECKOUT = PACKAGE.parents[2]
WORK = Path(os.environ.get("FARO_PYTHON_BUILD") or CHECKOUT / "build" / "python").resolve()
LIBRARY = {"win32": "libfaro.dll", "darwin": "libfaro.dylib"}.get(sys.platform, "libfaro.so")


def build_library() -> Path:
    if not shutil.which("cmake"):
        sys.exit("error: building libfaro needs CMake and the packages in docs/building.md")
    folder = WORK / "engine"
    options = ["-DCMAKE_BUILD_TYPE=Release", "-DFARO_WINDOW=OFF", "-DFARO_TESTS=OFF"]
    jobs = os.environ.get("FARO_JOBS") or str(os.cpu_count() or 1)
    for arguments in (
        ["--fresh", "-S", str(CHECKOUT), "-B", str(folder), "-DFARO_INSTALL=OFF", *options],
        ["--build", str(folder), "--target", "faro_engine_shared", "--parallel", jobs],
    ):
        if subprocess.run(["cmake", *arguments]).returncode != 0:
            sys.exit("error: CMake could not build libfaro; docs/building.md lists what it needs")
    if sys.platform == "win32":
        return max(folder.glob("libfaro-[0-9]*.dll"), key=os.path.getmtime)
    return folder / LIBRARY


def ready_library(path: str) -> Path:
    """Importing the package tries the library, so a wrong one fails now and not at first use."""
    if not os.path.isabs(path):
        sys.exit(f'error: FARO_LIBRARY must be an absolute path, not "{path}"')
    trial = [sys.executable, "-B", "-c", "import faro"]
    tried = subprocess.run(trial, cwd=PACKAGE.parent, capture_output=True, text=True)
    if tried.returncode != 0:
        sys.exit(f"error: {tried.stderr.splitlines()[-1]}")
    return Path(path)


class BuildWithEngine(build_py):
    def run(self) -> None:
        if getattr(self, "editable_mode", False):
            sys.exit("error: Faro has no editable install; docs/python.md says what to do instead")
        if not (CHECKOUT / "engine").is_dir():
            sys.exit("error: install this package from tools/python of a whole checkout of Faro")
        given = os.environ.get("FARO_LIBRARY")
        library = ready_library(given) if given else build_library()
        target = Path(self.build_lib) / "faro"
        shutil.rmtree(target, ignore_errors=True)
        super().run()
        shutil.copy(library, target / LIBRARY)
        shutil.copy(CHECKOUT / "LICENSE", target)
        shutil.copytree(CHECKOUT / "external", target / "external")


class PlatformDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        return True


WORK.mkdir(parents=True, exist_ok=True)
setup(
    cmdclass={"build_py": BuildWithEngine},
    distclass=PlatformDistribution,
    options={"build": {"build_base": str(WORK)}, "egg_info": {"egg_base": str(WORK)}},
)
