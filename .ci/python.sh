# Sourced by ./run and ./run-tests, with $root set to the checkout. Sets $python, for run.py.
# PYTHON chooses the Python that makes the virtual environment.

fail() {
    echo "$*" >&2
    exit 1
}

is_recent() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

find_python() {
    without_venv=
    if [ -n "${PYTHON:-}" ]; then set -- "$PYTHON"; else set -- python3.13 python3.12 python3.11 python3 python; fi
    for python; do
        is_recent "$python" || continue
        "$python" -c 'import ensurepip, venv' 2>/dev/null && return
        without_venv=$python
    done
    [ -z "$without_venv" ] ||
        fail "$without_venv lacks its venv module. On Debian or Ubuntu: sudo apt install python3-venv"
    fail "Twinvision needs Python 3.11 or newer (tried: $*). Install it, or set PYTHON to its path."
}

python=${TWINVISION_VENV:-$root/.venv}/bin/python
is_recent "$python" || find_python
