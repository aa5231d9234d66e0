import io
import json
import shlex
import sys
from dataclasses import dataclass

import pytest

from qc_desktop import cli
from tests.support.environment import PASSWORD


@dataclass(frozen=True)
class CommandResult:
    status: int
    stdout: str
    stderr: str

    @property
    def records(self):
        return [json.loads(line) for line in self.stdout.splitlines()]


class CommandRunner:
    """Runs a command line with `engine` (None for the default) and asserts its exit status."""

    def __init__(self, engine, monkeypatch, capsys):
        self.engine, self._monkeypatch, self._capsys = engine, monkeypatch, capsys

    def __call__(self, line, status=0, user=None, stdin=PASSWORD):
        self._monkeypatch.setattr(sys, "stdin", io.StringIO(stdin))
        sign_in_args = ["--user", user, "--password-stdin"] if user else []
        actual_status = cli.run_command(shlex.split(line) + sign_in_args, self.engine)
        result = CommandResult(actual_status, *self._capsys.readouterr())
        assert result.status == status, result
        return result


@pytest.fixture
def run_cli(request, tmp_path, monkeypatch, capsys):
    """A runner in `tmp_path`. Its engine is real unless the test depends on `scripted_engine`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QC_WORKSPACE", "workspace")
    is_scripted = "scripted_engine" in request.fixturenames
    engine = request.getfixturevalue("scripted_engine") if is_scripted else None
    return CommandRunner(engine, monkeypatch, capsys)
