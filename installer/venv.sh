# shellcheck shell=bash
# Interpreter selection and virtual environment creation. Sourced by `run` and check.sh.

python_version=$(cat "$(dirname "${BASH_SOURCE[0]}")/../.python-version")

# Installs those of the given Debian packages that are missing. Failure is only a warning.
install_debian_packages() {
    command -v apt-get >/dev/null || return 0
    local package installed missing=() sudo_prefix=()
    # Some releases have renamed a package, and list the old name under Provides.
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides} \n' | grep '^installed')
    for package in "$@"; do
        grep -qF " $package " <<<"$installed" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing system packages: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || sudo_prefix=(sudo)
    "${sudo_prefix[@]}" apt-get update -qq >&2 || true
    "${sudo_prefix[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
        echo "apt-get failed. Ask an administrator to run: apt-get install ${missing[*]}" >&2
}

# Succeeds if interpreter $1 is at least python_version and is not a free-threaded build, for which
# PySide6 and OpenCV have no wheels.
is_supported_python() {
    "$1" -c '
import sys, sysconfig
minimum = tuple(map(int, sys.argv[1].split(".")))
sys.exit(sys.version_info < minimum or bool(sysconfig.get_config_var("Py_GIL_DISABLED")))
' "$python_version" 2>/dev/null
}

# Prints the real path of the installation that interpreter $1 belongs to.
get_base_prefix() {
    "$1" -c 'import os, sys; print(os.path.realpath(sys.base_prefix))' 2>/dev/null
}

# Prints $PYTHON if it is set, otherwise the first supported interpreter on PATH.
find_python() {
    local candidate candidates=("python$python_version" python3 python)
    [ -z "${PYTHON:-}" ] || candidates=("$PYTHON")
    for candidate in "${candidates[@]}"; do
        if is_supported_python "$candidate"; then
            echo "$candidate"
            return
        fi
    done
    echo "QC Desktop requires Python $python_version or later, not free-threaded" \
        "(tried: ${candidates[*]}). Install it on PATH, or set PYTHON to its executable." >&2
    return 2
}

# Succeeds if virtual environment $1 has pip and a supported interpreter: $PYTHON's, if that is set.
is_usable_venv() {
    local python=$1/bin/python
    is_supported_python "$python" && "$python" -c 'import pip' 2>/dev/null || return 1
    [ -z "${PYTHON:-}" ] && return
    is_supported_python "$PYTHON" &&
        [ "$(get_base_prefix "$PYTHON")" = "$(get_base_prefix "$python")" ]
}

# Creates virtual environment $1, or replaces it if it is not usable.
ensure_venv() {
    local python
    is_usable_venv "$1" && return
    python=$(find_python) || return
    "$python" -c 'import ensurepip' 2>/dev/null ||
        install_debian_packages "python$python_version-venv"
    [ ! -e "$1" ] || echo "$1 is incomplete or was created by another Python: replacing it." >&2
    echo "Creating $1 with $("$python" --version)" >&2
    "$python" -m venv --clear "$1"
}
