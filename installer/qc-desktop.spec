# PyInstaller spec for the onedir bundle. build.py runs it, with the ICO path as its argument.
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

ROOT = Path(SPECPATH).parent
EXCLUDED_FILES = re.compile(
    r"torch/(include|test|share|bin/(?!torch_shm_manager))"
    # NOTICES.txt contains these, and torch's exceed the Windows path length limit.
    r"|.*\.dist-info/licenses/"
    r"|PySide6/(Qt/)?translations/(?!qtbase_(de|it)\.qm)"
    r"|.*__pycache__/"
)
TEST_MODULES = re.compile(r"\.(tests|testing|conftest)\b")


def find_project_files():
    """Returns every file, relative to ROOT, of the packages that pyproject.toml distributes."""
    config = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    patterns = config["tool"]["setuptools"]["packages"]["find"]["include"]
    packages = [path.parent for pattern in patterns for path in ROOT.glob(f"{pattern}/__init__.py")]
    return sorted(
        path.relative_to(ROOT)
        for package in packages
        for path in package.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    )


def get_module_name(path):
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def collect_lazy_loader_packages(distribution):
    """Returns (data files, module names) for a `distribution` that imports through lazy_loader.

    lazy_loader reads .pyi stubs at run time and imports the modules that they name, so static
    analysis finds neither. PyInstaller's hooks omit scikit-image's private `_skimage2` package.
    """
    stubs, module_names = [], []
    for package, distributions in packages_distributions().items():
        if distribution in distributions and package.isidentifier():
            stubs += collect_data_files(package, includes=["**/*.pyi"])
            module_names += collect_submodules(package, lambda name: not TEST_MODULES.search(name))
    return stubs, module_names


biip_tables = collect_data_files("biip")
skimage_stubs, skimage_modules = collect_lazy_loader_packages("scikit-image")
project_files = find_project_files()
# Alembic loads its scripts by path, so they must also be data files. Its template marks their root.
alembic_directories = {path.parent for path in project_files if path.name == "script.py.mako"}
data_files = [
    path
    for path in project_files
    if path.suffix != ".py" or not alembic_directories.isdisjoint(path.parents)
]

analysis = Analysis(
    [str(ROOT / "installer" / "launch.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / path), str(path.parent)) for path in data_files] + skimage_stubs + biip_tables,
    hiddenimports=[
        # Commands and screens are imported by name, so every project module is an analysis root.
        # PyInstaller follows `lazy import` statements like ordinary ones.
        *(get_module_name(path) for path in project_files if path.suffix == ".py"),
        *skimage_modules,
        # imagecodecs imports each codec by name, on its first use.
        *collect_submodules("imagecodecs", on_error="ignore"),
        # SQLAlchemy, psycopg and reportlab import these by name.
        "psycopg",
        "psycopg_binary",
        "sqlalchemy.dialects.postgresql.psycopg",
        *collect_submodules("reportlab", lambda name: ".graphics" not in name),
    ],
    module_collection_mode={
        # The LGPL requires that users can replace them.
        **dict.fromkeys(["bidi", "psycopg", "stdnum"], "py"),
        # numba finds its cache of a kernel through the source file.
        "engine.kernels": "py",
    },
    excludes=["readline", "tkinter"],
)
# Graphics and font libraries must match the system's drivers, so the .deb depends on them instead.
analysis.exclude_system_libraries()
archive = PYZ(analysis.pure)
bundled_files = [
    entry
    for entry in analysis.binaries + analysis.datas
    if not EXCLUDED_FILES.match(Path(entry[0]).as_posix())
]


def create_executable(name, console):
    # Without UTF-8 mode, Windows writes to pipes in a legacy code page.
    interpreter_options = [("X utf8", None, "OPTION")]
    icon = sys.argv[1] if sys.platform == "win32" else None
    parts = archive, analysis.scripts, interpreter_options
    return EXE(*parts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


executables = [create_executable("qc-desktop", console=True)]
if sys.platform == "win32":
    executables.append(create_executable("qc-desktop-window", console=False))
COLLECT(*executables, bundled_files, name="qc-desktop", upx=False)
