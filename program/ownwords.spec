# What PyInstaller puts in the self-contained program. program/build.py runs it.
import sys
from importlib.metadata import distributions
from pathlib import Path

from PyInstaller.utils.hooks import collect_all, copy_metadata

import ownwords

# These load modules by name, or keep models and tables beside their code.
WHOLE = ["ownwords", "chardet", "py3langid", "rapidocr", "selectolax", "sentencex"]
BUILD_TOOLS = {"altgraph", "macholib", "pefile", "pip", "pyinstaller", "pyinstaller-hooks-contrib", "setuptools"}

datas, binaries, modules = [], [], []
for package in WHOLE:
    for kept, found in zip((datas, binaries, modules), collect_all(package, include_py_files=False), strict=True):
        kept += found
# Each library's licence is in its metadata.
for name in {distribution.name for distribution in distributions()} - BUILD_TOOLS:
    datas += copy_metadata(name)

analysis = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    datas=datas,
    binaries=binaries,
    hiddenimports=modules,
    # libzim and readline are under the GPL. The rest is never used.
    excludes=["libzim", "readline", "tkinter", "setuptools", "pip"],
)
# A folder, and not one file: that would unpack itself at every start.
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="ownwords", upx=False)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="ownwords", upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name="ownwords.app", version=ownwords.__version__)
