import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest
from argon2 import PasswordHasher, profiles

from engine import kernels
from engine.progress import run_to_completion
from engine.results import Side
from qc_desktop.services.context import get_default_actor
from qc_desktop.services.recipes.teaching import teach_design
from qc_desktop.services.workspace import accounts
from qc_desktop.services.workspace.workspace import Workspace
from tests.support import labels
from tests.support.devices.escl_scanner import EsclScanner
from tests.support.environment import WorkspaceEnv
from tests.support.postgres import PostgresEnv, PostgresServer
from tests.support.scripted_engine import ScriptedEngine

os.environ["QT_QPA_PLATFORM"] = "offscreen"

_DATABASES = "sqlite", "postgresql"
# Together, these test modules cover the commonly used queries.
_PORTABILITY_TESTS = (
    *("accounts", "export", "history", "inspection"),
    *("review", "sheets", "signing", "trend"),
)
_ON_BOTH_DATABASES = ["db/*", *(f"services/test_{name}.py" for name in _PORTABILITY_TESTS)]
_ENGINE_TESTS = Path(__file__).with_name("engine")
_SHARING_LABEL_WORKSPACE = "contracts/test_inspection_engine.py", "end_to_end/*"


def pytest_addoption(parser):
    help_text = "backend for the tests that are not parametrized over both"
    parser.addoption("--database", choices=_DATABASES, default="sqlite", help=help_text)


def pytest_configure():
    """Compile the kernels before any worker starts, so that no test's timeout includes that."""
    for name in kernels.__all__:
        getattr(kernels, name)


def pytest_generate_tests(metafunc):
    on_both = any(map(metafunc.definition.path.match, _ON_BOTH_DATABASES))
    is_unrestricted = not metafunc.definition.get_closest_marker("only_on")
    if on_both and is_unrestricted and "database_kind" in metafunc.fixturenames:
        metafunc.parametrize("database_kind", _DATABASES)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Group tests by file per worker. Engine tests share a recipe and, being slowest, run first."""
    items.sort(key=lambda item: not item.path.is_relative_to(_ENGINE_TESTS))
    for item in items:
        group = "engine" if item.path.is_relative_to(_ENGINE_TESTS) else item.path.stem
        if any(map(item.path.match, _SHARING_LABEL_WORKSPACE)):
            group = "label_workspace"
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture(autouse=True)
def isolated_user_directories(tmp_path_factory, monkeypatch) -> None:
    home = str(tmp_path_factory.getbasetemp() / "home")
    for name in ("XDG_DATA_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(name, home)
    config = str(tmp_path_factory.mktemp("config"))
    for name in ("XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, config)
    # SANE and pylon would otherwise reach real devices, and search the network for them.
    monkeypatch.setenv("SANE_CONFIG_DIR", str(Path(__file__).parent / "fixtures" / "sane"))
    monkeypatch.setenv("PYLON_CAMEMU", "1")
    for name in ("QC_WORKSPACE", "QC_USER", "PGPASSWORD"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def postgres_server() -> Iterator[PostgresServer]:
    with closing(PostgresServer()) as server:
        yield server


@pytest.fixture
def postgres(postgres_server: PostgresServer) -> Iterator[PostgresServer]:
    yield postgres_server
    postgres_server.drop_databases()


@pytest.fixture(scope="session")
def label_workspace(tmp_path_factory) -> Path:
    """A workspace in which the real engine has taught both sides of the label. Do not modify it."""
    directory = tmp_path_factory.mktemp("label")
    with closing(Workspace(directory / "workspace")) as workspace:
        for side in Side:
            files = labels.write_good_scans(directory / side, side)
            actor = get_default_actor(workspace)
            run_to_completion(
                teach_design(actor, labels.DESIGN, files, side=side, settings=labels.SETTINGS)
            )
    return workspace.root


@pytest.fixture
def database_kind(request) -> str:
    marker = request.node.get_closest_marker("only_on")
    return marker.args[0] if marker else request.config.getoption("database")


@pytest.fixture
def scanner() -> Iterator[EsclScanner]:
    with closing(EsclScanner()) as server:
        yield server


@pytest.fixture
def scripted_engine() -> ScriptedEngine:
    return ScriptedEngine()


@pytest.fixture
def anon_env(
    request, database_kind: str, tmp_path: Path, scripted_engine, monkeypatch
) -> Iterator[WorkspaceEnv]:
    """A workspace with one taught design, the scripted engine and no accounts."""
    monkeypatch.setattr(accounts, "_hasher", PasswordHasher.from_parameters(profiles.CHEAPEST))
    if database_kind == "postgresql":
        env = PostgresEnv(tmp_path, scripted_engine, request.getfixturevalue("postgres"))
    else:
        env = WorkspaceEnv(tmp_path, scripted_engine)
    with closing(env):
        yield env


@pytest.fixture
def env(anon_env: WorkspaceEnv) -> WorkspaceEnv:
    """`anon_env` plus supervisor, inspector and auditor accounts."""
    anon_env.create_accounts()
    return anon_env
