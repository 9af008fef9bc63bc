# Sourced by ./run and ./run-tests, with $root set to the checkout.
# TWINVISION_VENV moves the virtual environment, and PYTHON chooses the Python that makes it.

venv=${TWINVISION_VENV:-$root/.venv}
case $venv in /*) ;; *) venv=$PWD/$venv ;; esac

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

# uv is many times quicker, but does not read pip's configuration.
install_with_uv_or_pip() {
    if command -v uv >/dev/null && uv pip install --python "$venv/bin/python" "$@"; then return; fi
    "$venv/bin/python" -c 'import pip' 2>/dev/null || "$venv/bin/python" -m ensurepip >/dev/null
    "$venv/bin/python" -m pip install --disable-pip-version-check --no-compile "$@"
}

# Leaves $venv with this checkout and the given extras, at the versions in requirements.lock.
prepare_venv() {
    stamp="$venv/installed-$1"
    wanted=$(cat "$root/pyproject.toml" "$root/requirements.lock" | cksum && echo "$root")
    if [ -x "$venv/bin/python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    echo "Installing into $venv. This takes about a minute, once." >&2
    if ! is_recent "$venv/bin/python"; then
        find_python
        # An environment whose Python is gone or too old is of no use to another.
        [ ! -f "$venv/pyvenv.cfg" ] || rm -rf "$venv"
        "$python" -m venv "$venv" || fail "Cannot make $venv. Set TWINVISION_VENV to a writable place."
    fi
    for other in "$venv"/installed-*; do
        [ "$(cat "$other" 2>/dev/null)" = "$wanted" ] || rm -f "$other"
    done
    (cd "$root" && install_with_uv_or_pip --quiet --constraint requirements.lock --editable ".[$1]") >&2 ||
        fail "The installation failed; pip says why above. Check the network, and run this again."
    echo "$wanted" >"$stamp"
}
