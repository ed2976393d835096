# shellcheck shell=bash
# What the scripts here share. CHEQUER_BUILD_DIR moves the build folder.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034 # for the scripts
build_dir=${CHEQUER_BUILD_DIR:-$source_dir/_build}

# list_packages PURPOSE...: one name a line, from packages.txt.
list_packages() {
  local purpose names
  while read -r purpose names; do
    if [[ -n $purpose && " $* " == *" $purpose "* ]]; then
      tr -s ' ' '\n' <<<"$names"
    fi
  done <"$source_dir/build-aux/packages.txt"
}

# install_packages PURPOSE...: installs those that are missing, or names them if it cannot.
install_packages() {
  local wanted package missing=() as_root=()
  mapfile -t wanted < <(list_packages "$@")

  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "There is no apt here. If something is missing below, install what Debian calls:"
    echo "  ${wanted[*]}"
    return
  fi

  for package in "${wanted[@]}"; do
    if [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) != *[ih]i* ]]; then
      missing+=("$package")
    fi
  done
  if [ ${#missing[@]} -eq 0 ]; then
    return
  fi

  if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "Some packages are missing, and there is no sudo. Run this as root, then try again:" >&2
      echo "  apt-get update && apt-get install --no-install-recommends ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi

  echo "Installing with apt: ${missing[*]}"
  # One broken source in the user's list need not stop the installation.
  "${as_root[@]}" apt-get update -q || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -q -y --no-install-recommends "${missing[@]}"
}
