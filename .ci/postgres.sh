# A throwaway PostgreSQL on loopback. start_postgres exports TEST_DATABASE_URL.

postgres_programs() {
  local initdb
  initdb=$({ command -v initdb; ls /usr/lib/postgresql/*/bin/initdb; } 2>/dev/null | sort -V | tail -n 1) || true
  [ -z "$initdb" ] || dirname "$initdb"
}

# PostgreSQL refuses to run as root.
as_postgres() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u nobody -- "$@"); else "$@"; fi
}

start_postgres() {
  local port
  port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { process.stdout.write(String(s.address().port)); s.close(); })")
  postgres_folder=$(mktemp -d)
  [ "$(id -u)" != 0 ] || chown nobody "$postgres_folder"
  as_postgres "$(postgres_programs)/initdb" -D "$postgres_folder" -U ulo -A trust -E UTF8 --locale=C.UTF-8 --no-sync >/dev/null
  as_postgres "$(postgres_programs)/pg_ctl" -D "$postgres_folder" -l "$postgres_folder/log" -w -s \
    -o "-p $port -k $postgres_folder -c listen_addresses=127.0.0.1 -c fsync=off" start
  export TEST_DATABASE_URL="postgres://ulo@127.0.0.1:$port/postgres"
}

stop_postgres() {
  [ -n "${postgres_folder:-}" ] || return 0
  as_postgres "$(postgres_programs)/pg_ctl" -D "$postgres_folder" -m immediate -s stop || true
  rm -rf "$postgres_folder"
}
