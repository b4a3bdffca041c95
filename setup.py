"""Has CMake build the engine of the Python package."""

import os
import re
import sys
from pathlib import Path

from setuptools import Extension, setup  # type: ignore[import]
from setuptools.command.build_ext import build_ext  # type: ignore[import]


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        self.spawn(["cmake", "-S", ".", "-B", self.build_temp, "-DBOGGLE_PROGRAM=OFF",
                    "-DBOGGLE_PYTHON=ON", f"-DPython_EXECUTABLE={sys.executable}",
                    f"-DBOGGLE_WORDFREQ_DIR={os.environ.get('WORDFREQ_DIR', '')}"])
        self.spawn(["cmake", "--build", self.build_temp, "--parallel", str(os.cpu_count())])
        target = Path(self.get_ext_fullpath(extension.name))
        self.copy_file(Path(self.build_temp, "python/boggle", target.name), target)


setup(
    version=re.findall(r"project\(boggle VERSION (\S+)", Path("CMakeLists.txt").read_text())[0],
    ext_modules=[Extension("boggle._engine", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
)
