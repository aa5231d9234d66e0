"""Installs the pinned dependencies into the running interpreter's environment, from wheels only.

PyPI's torch for Linux depends on several GB of CUDA libraries, so without an NVIDIA GPU torch comes
from PyTorch's CPU index. QC_TORCH_INDEX_URL overrides that index's URL.

`run`, build.py and check.sh call this script. It uses only the standard library.
"""

import argparse
import os
import re
import runpy
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

PINS_PATH = Path(__file__).resolve().parent.parent / "requirements.txt"
DEFAULT_CPU_INDEX_URL = "https://download.pytorch.org/whl/cpu"
SOCKET_TIMEOUT_S = 5
PROBE_TIMEOUT_S = 20
_PIP = sys.executable, "-m", "pip", "--disable-pip-version-check"


def log_message(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def install_wheels(*pip_arguments: str) -> None:
    """Runs `pip install` with its progress on stderr, and exits if it fails."""
    command = *_PIP, "install", "--only-binary", ":all:", *pip_arguments
    if exit_code := subprocess.run(command, stdout=sys.stderr).returncode:
        sys.exit(
            f"pip install failed with exit code {exit_code}. It needs access to the package index, "
            f"and a wheel of each package for Python {sys.version.split()[0]} on this platform: "
            "source builds are disabled."
        )


def read_torch_pin() -> str:
    """Returns the version of torch in `PINS_PATH`."""
    return re.findall(r"^torch==(\S+)", PINS_PATH.read_text(encoding="utf-8"), re.MULTILINE)[0]


def get_installed_torch_version() -> str | None:
    """Returns the version without its local label, such as `+cpu`, or None if torch is absent."""
    try:
        return metadata.version("torch").partition("+")[0]
    except metadata.PackageNotFoundError:
        return None


def is_cuda_torch_installed() -> bool:
    version_module = metadata.distribution("torch").locate_file("torch/version.py")
    return bool(runpy.run_path(str(version_module))["cuda"])


def has_nvidia_gpu() -> bool:
    """Asks the driver. Container images often include nvidia-smi on hosts that have no GPU."""
    if not (executable := shutil.which("nvidia-smi")):
        return False
    return "GPU 0" in read_command_output(executable, "--list-gpus")


def read_command_output(*command: str) -> str:
    """Returns stdout, or an empty string if `command` outlasts `PROBE_TIMEOUT_S`."""
    try:
        return subprocess.run(
            command, capture_output=True, text=True, timeout=PROBE_TIMEOUT_S
        ).stdout
    except subprocess.TimeoutExpired:
        return ""


def is_torch_available(version: str, index_url: str) -> bool:
    """Queries `index_url` once, through pip so that its proxy and certificate settings apply."""
    limits = "--retries", "0", "--timeout", str(SOCKET_TIMEOUT_S), "--no-input"
    query = "index", "versions", "torch", "--only-binary", ":all:", "--index-url", index_url
    return version in re.split(r"[\s,()]+", read_command_output(*_PIP, *query, *limits))


def install_cpu_torch(*, required: bool) -> None:
    """Installs the pinned torch's CPU build, unless the default build is suitable or installed.

    If the CPU index does not offer it, exits when `required` and otherwise only warns.
    """
    version = read_torch_pin()
    if sys.platform != "linux" or get_installed_torch_version() == version:
        return
    if not required and has_nvidia_gpu():
        return
    index_url = os.environ.get("QC_TORCH_INDEX_URL") or DEFAULT_CPU_INDEX_URL
    log_message(f"Looking for torch {version}+cpu at {index_url}")
    if is_torch_available(f"{version}+cpu", index_url):
        # --no-deps keeps every other package on the default index.
        install_wheels("--no-deps", "--index-url", index_url, f"torch=={version}+cpu")
        return
    cause = f"{index_url} is unreachable or has no torch {version}+cpu for this platform."
    if required:
        sys.exit(f"{cause} Restore access to it, or set QC_TORCH_INDEX_URL to a mirror.")
    log_message(
        f"{cause} Installing the default build instead: it also runs on a CPU, but downloads "
        "several GB of CUDA libraries."
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="All other arguments go to `pip install`, constrained by requirements.txt.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--require-cpu", action="store_true", help="fail rather than use a CUDA build of torch"
    )
    options, pip_arguments = parser.parse_known_args()
    install_cpu_torch(required=options.require_cpu)
    install_wheels("--constraint", str(PINS_PATH), *pip_arguments)
    if options.require_cpu and is_cuda_torch_installed():
        sys.exit(f"--require-cpu was given, but {sys.prefix} has a CUDA build of torch.")


if __name__ == "__main__":
    main()
