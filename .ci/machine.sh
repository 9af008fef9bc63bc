# What the checks need from the machine. Sourced by .ci/run, with $work set to a temporary folder.

postgres_folder=

as_root() {
    if [ "$EUID" -eq 0 ]; then "$@"; else sudo --non-interactive "$@"; fi
}

postgres_programs() {
    printf '%s\n' /usr/lib/postgresql/*/bin | sort --version-sort | tail -n 1
}

install_debian_packages() {
    local missing=()
    [ -x "$(postgres_programs)/initdb" ] || missing+=(postgresql)
    [ -x /usr/sbin/pgbouncer ] || missing+=(pgbouncer)
    command -v chromium || missing+=(chromium)
    command -v npx || missing+=(npm)
    [ ${#missing[@]} -gt 0 ] || return 0
    as_root apt-get update -qq &&
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null && return
    echo "Cannot install ${missing[*]}. Run as root: apt-get install ${missing[*]}" >&2
    return 1
}

# conda-forge's Python comes first, since it runs the tests twice as fast as one that pyenv has compiled.
fetch_python() {
    local version=$1 folder=$work/python-$1
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "python=$version" ||
        python_of "$version" ||
        uv python install --no-bin --install-dir "$folder" "$version"
}

python_of() {
    local version=$1 python fetched=$work/python-$1
    for python in "$fetched/bin/python" "$fetched"/cpython-*/bin/python3 \
        "python$version" "$(pyenv root 2>/dev/null)/versions/$version".*/bin/python; do
        "$python" -c 'import ensurepip, sys; print(sys.executable)' 2>/dev/null && return
    done
    echo "Python $version is needed. Put it on PATH, or install micromamba, pyenv or uv to supply it." >&2
    return 1
}

# PostgreSQL refuses to run as root.
postgres_do() {
    local program=("$(postgres_programs)/$1" "${@:2}")
    [ "$EUID" -ne 0 ] || program=(runuser -u postgres -- "${program[@]}")
    (cd "$postgres_folder" && "${program[@]}")
}

start_postgres() {
    local python port password
    python=$(python_of 3.11)
    port=$("$python" -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
    password=$("$python" -c 'import secrets; print(secrets.token_hex())')
    postgres_folder=$(mktemp -d /tmp/twinvision-postgres.XXXXXX)
    echo "$password" >"$postgres_folder/password"
    [ "$EUID" -ne 0 ] || chown -R postgres "$postgres_folder"
    postgres_do initdb --pgdata data --username postgres --auth password --pwfile password \
        --encoding UTF8 --no-locale --no-sync >/dev/null
    postgres_do pg_ctl start --pgdata data --log log --silent --options \
        "-h 127.0.0.1 -p $port -k '' -c fsync=off -c max_connections=300" ||
        { cat "$postgres_folder/log" && return 1; }
    export TEST_POSTGRES_URL=postgresql://postgres:$password@127.0.0.1:$port/postgres
}

stop_postgres() {
    [ -n "$postgres_folder" ] || return 0
    postgres_do pg_ctl stop --pgdata data --mode immediate --silent || true
    rm -rf "$postgres_folder"
}
