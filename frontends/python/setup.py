"""Has make build the library that the wheel carries, in $BURGH_BUILD if that names a configured build."""
# SPDX-License-Identifier: GPL-3.0-or-later
import os
import shutil
import subprocess
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent
LIBRARY = "libburgh-python"


def source_tree():
    """A source distribution has the release tarball's contents inside it; otherwise we are inside them."""
    return HERE / "source" if (HERE / "source").is_dir() else HERE.parent.parent


def configured_build(scratch):
    if os.environ.get("BURGH_BUILD"):
        return Path(os.environ["BURGH_BUILD"])
    source, build = source_tree(), Path(scratch).resolve()
    if (source / "config.status").exists():  # configure would refuse a second build of such a tree
        return source
    if not (source / "configure").exists():
        subprocess.run(["autoreconf", "--install"], cwd=source, check=True)
    build.mkdir(parents=True, exist_ok=True)
    subprocess.run([source / "configure", "--quiet", "--without-sdl", "--without-check", "--without-giflib",
                    "--disable-static", f"CFLAGS={os.environ.get('CFLAGS', '-O3')}"], cwd=build, check=True)
    return build


def make(build, *arguments):
    subprocess.run(["make", "-s", f"-j{os.cpu_count() or 1}", *arguments], cwd=build, check=True)


class BuildLibrary(build_ext):
    def get_ext_filename(self, fullname):
        return os.path.join(*fullname.split(".")) + ".so"

    def build_extension(self, extension):
        build = configured_build(self.build_temp)
        make(build, f"{LIBRARY}.la")
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(build / ".libs" / f"{LIBRARY}.so", target)


class SourceWithEngine(sdist):
    def make_release_tree(self, base_dir, files):
        super().make_release_tree(base_dir, files)
        inside = Path(base_dir).resolve() / "source"
        make(configured_build(HERE / "build" / "sdist"), "distdir", f"distdir={inside}")


class AnyPythonWheel(Distribution().get_command_class("bdist_wheel")):
    """The library does not link to Python, so one wheel serves every version."""

    license_paths = ["COPYING"]  # which Debian's setuptools would leave out

    def get_tag(self):
        return "py3", "none", super().get_tag()[2]


setup(ext_modules=[Extension(f"burgh.{LIBRARY}", sources=[])],
      cmdclass={"build_ext": BuildLibrary, "sdist": SourceWithEngine, "bdist_wheel": AnyPythonWheel})
