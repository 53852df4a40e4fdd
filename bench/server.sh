#!/usr/bin/env bash
# Loads the server with wrk on loopback, and reports its rate, errors and memory. nginx then
# serves the same precompressed file, for comparison. Needs Linux, wrk and nginx.
#
# Usage: bench/server.sh [SECONDS]
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:-30}
connections=500
for tool in wrk nginx; do
    command -v "$tool" >/dev/null || { echo "bench/server.sh needs $tool" >&2; exit 2; }
done

target=${CARGO_TARGET_DIR:-target}
cargo build --release --locked --package freecell --target-dir "$target"
freecell=$target/release/freecell

work=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$work"' EXIT

resident_kb() { awk '/^VmRSS/ { print $2 }' "/proc/$server/status"; }
cpu_ticks() { awk '{ print $14 + $15 }' "/proc/$server/stat"; }

measure() {
    local name=$1 before during=() ticks load
    before=$(resident_kb)
    ticks=$(cpu_ticks)
    wrk --threads 1 --connections "$connections" --duration "${seconds}s" --latency \
        --header 'Accept-Encoding: gzip' "$url" >"$work/wrk.txt" &
    load=$!
    for _ in 1 2 3 4 5; do
        sleep "$((seconds / 6))"
        during+=("$(resident_kb)")
    done
    wait "$load"
    sleep 1

    echo "== $name"
    cat "$work/wrk.txt"
    awk -v ticks="$(($(cpu_ticks) - ticks))" -v hertz="$(getconf CLK_TCK)" \
        '/requests in/ { printf "Server CPU: %.1f us a request\n", 1e6 * ticks / hertz / $1 }' \
        "$work/wrk.txt"
    echo "Memory (kB): before $before, during ${during[*]}, after $(resident_kb)"

    kill "$server"
    wait "$server"
    server=
    if grep -Eq 'Socket errors|Non-2xx' "$work/wrk.txt"; then
        echo "$name had errors" >&2
        exit 1
    fi
}

mkfifo "$work/url"
"$freecell" serve --port 0 >"$work/url" &
server=$!
read -r url <"$work/url"
measure freecell

# nginx takes over the port that has just been freed.
address=${url#http://}
"$freecell" export "$work/site" --precompressed >/dev/null
cat >"$work/nginx.conf" <<EOF
daemon off;
master_process off;
pid nginx.pid;
events { worker_connections $((2 * connections)); }
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    open_file_cache max=10;
    keepalive_requests 1000000;
    server { listen ${address%/}; root site; gzip_static on; }
}
EOF
nginx -p "$work" -c nginx.conf -e stderr &
server=$!
sleep 1
measure nginx
