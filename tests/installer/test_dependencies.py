"""installer/dependencies.py, run with real pip against local indexes of stub packages."""

import os
import runpy
import socket
import subprocess
import sys
import tarfile
import venv
from pathlib import Path
from zipfile import ZipFile

import pip
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux uses the CPU index")

SCRIPT_PATH = Path(__file__).parents[2] / "installer" / "dependencies.py"
TORCH_VERSION = runpy.run_path(str(SCRIPT_PATH))["read_torch_pin"]()


def create_index(directory: Path, torch_version: str, cuda_version: str | None) -> str:
    """Writes a package index that holds one stub torch wheel, and returns its URL."""
    (project_directory := directory / "torch").mkdir(parents=True)
    file_name = f"torch-{torch_version}-py3-none-any.whl"
    (project_directory / "index.html").write_text(f'<a href="{file_name}">torch</a>')
    dist_info = f"torch-{torch_version}.dist-info"
    with ZipFile(project_directory / file_name, "w") as wheel:
        wheel.writestr("torch/version.py", f"cuda = {cuda_version!r}")
        metadata = f"Metadata-Version: 2.1\nName: torch\nVersion: {torch_version}\n"
        wheel.writestr(f"{dist_info}/METADATA", metadata)
        wheel.writestr(f"{dist_info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{dist_info}/RECORD", "")
    return directory.as_uri()


class Environment:
    """An empty virtual environment, isolated from the user's pip configuration and PATH."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        venv.create(directory / "venv", symlinks=True)
        self.site_packages = next(directory.glob("venv/lib/*/site-packages"))
        (self.site_packages / "pip").symlink_to(Path(pip.__file__).parent)
        self.variables = {
            "PATH": str(directory),
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_CACHE_DIR": "1",
            "PIP_INDEX_URL": create_index(directory / "default", TORCH_VERSION, "13.2"),
            "QC_TORCH_INDEX_URL": create_index(directory / "cpu", f"{TORCH_VERSION}+cpu", None),
        }

    def run_script(self, *arguments: str, expected_code: int = 0) -> str:
        """Returns the script's stderr."""
        command = self.directory / "venv/bin/python", SCRIPT_PATH, *arguments
        result = subprocess.run(command, env=self.variables, capture_output=True, text=True)
        assert (result.returncode, result.stdout) == (expected_code, ""), result.stderr
        return result.stderr

    def mock_nvidia_smi(self, output: str) -> None:
        (path := self.directory / "nvidia-smi").write_text(f"#!/bin/sh\necho '{output}'\n")
        path.chmod(0o755)

    def get_torch_version(self) -> str | None:
        path = next(self.site_packages.glob("torch-*.dist-info"), None)
        return path and path.stem.removeprefix("torch-")


@pytest.fixture
def environment(tmp_path):
    return Environment(tmp_path)


@pytest.fixture
def unreachable_index_url():
    """A loopback port that is bound but not listening, so connections are refused."""
    with socket.socket() as bound_socket:
        bound_socket.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{bound_socket.getsockname()[1]}"


@pytest.mark.parametrize(
    ("nvidia_smi_output", "arguments", "expected_suffix"),
    [
        (None, (), "+cpu"),
        ("No devices were found", (), "+cpu"),
        ("GPU 0: NVIDIA T4", (), ""),
        ("GPU 0: NVIDIA T4", ("--require-cpu",), "+cpu"),
    ],
)
def test_cuda_build_is_installed_only_for_a_gpu(
    environment, nvidia_smi_output, arguments, expected_suffix
):
    if nvidia_smi_output:
        environment.mock_nvidia_smi(nvidia_smi_output)
    environment.run_script(*arguments, "torch")
    assert environment.get_torch_version() == TORCH_VERSION + expected_suffix


def test_unreachable_cpu_index_falls_back_to_the_default_build(environment, unreachable_index_url):
    environment.variables["QC_TORCH_INDEX_URL"] = unreachable_index_url
    assert f"{unreachable_index_url} is unreachable" in environment.run_script("torch")
    assert environment.get_torch_version() == TORCH_VERSION
    assert unreachable_index_url not in environment.run_script("torch")
    assert "has a CUDA build" in environment.run_script("--require-cpu", "torch", expected_code=1)


def test_require_cpu_fails_before_downloading_cuda(environment, unreachable_index_url):
    environment.variables["QC_TORCH_INDEX_URL"] = unreachable_index_url
    assert "QC_TORCH_INDEX_URL" in environment.run_script("--require-cpu", "torch", expected_code=1)
    assert environment.get_torch_version() is None


def test_source_distribution_is_never_built(environment, tmp_path):
    environment.mock_nvidia_smi("GPU 0: NVIDIA T4")
    tarfile.open(tmp_path / "example-1.0.tar.gz", "w:gz").close()
    stderr = environment.run_script("--find-links", str(tmp_path), "example", expected_code=1)
    assert "No matching distribution" in stderr
    assert "source builds are disabled" in stderr
