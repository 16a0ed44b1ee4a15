# Debian has no MinIO server, so it comes from conda-forge. Tests start it themselves, on loopback.

find_or_install_minio() {
  if [ -n "${MINIO_PATH:-}" ] || command -v minio >/dev/null; then return 0; fi
  local folder="${XDG_CACHE_HOME:-$HOME/.cache}/ulo/minio"
  if [ ! -x "$folder/bin/minio" ]; then
    if ! command -v micromamba >/dev/null; then
      echo 'The tests need MinIO: put micromamba on PATH (it is one file, from the releases of the Mamba project) and run this again, or set MINIO_PATH to a minio program.' >&2
      return 1
    fi
    micromamba create -q -y -p "$folder" -c conda-forge minio-server
  fi
  export MINIO_PATH="$folder/bin/minio"
}
