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

has_apt() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# list_missing_packages PURPOSE...
list_missing_packages() {
  local package
  for package in $(list_packages "$@"); do
    if [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) != *[ih]i* ]]; then
      echo "$package"
    fi
  done
}

# Names the programs and libraries that the build needs and cannot find, on any system. The
# libraries and their versions are those that the meson.build files ask for.
list_missing_parts() {
  local program library
  for program in "${CC:-cc}" meson ninja pkg-config msgfmt; do
    command -v "${program%% *}" >/dev/null || echo "the program $program"
  done
  find "$source_dir/meson.build" "$source_dir/src" -name meson.build -exec cat {} + |
    grep -oE "\bdependency\('[^']+'(, version: '[^']+')?" | cut -d "'" -f 2,4 | tr "'" ' ' | sort -u |
    while read -r library; do
      pkg-config --exists "$library" 2>/dev/null || echo "the development files of $library"
    done
}

# apt_install PACKAGE...
apt_install() {
  local as_root=()
  if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "Some packages are missing, and there is no sudo. Run this as root to install them:" >&2
      echo "  apt-get update && apt-get install --no-install-recommends $*" >&2
      return 1
    fi
    as_root=(sudo)
  fi

  echo "Installing with apt: $*"
  # One broken source in the user's list need not stop the installation.
  "${as_root[@]}" apt-get update -q || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -q -y --no-install-recommends "$@"
}

# install_packages PURPOSE...: installs those that are missing, or names them and fails.
install_packages() {
  local missing
  if has_apt; then
    mapfile -t missing < <(list_missing_packages "$@")
    [ ${#missing[@]} -eq 0 ] || apt_install "${missing[@]}"
    return
  fi

  mapfile -t missing < <(list_missing_parts)
  if [ ${#missing[@]} -gt 0 ]; then
    echo "There is no apt here. Install these with your package manager, then try again:" >&2
    printf '  %s\n' "${missing[@]}" >&2
    echo "build-aux/packages.txt has the names under which Debian packages them." >&2
    return 1
  fi
}

# Installs the picture loaders that this system offers. It never fails: Chequer works without them,
# and says which is missing when a picture needs it.
install_loaders() {
  local package offered=()
  has_apt || return 0
  for package in $(list_missing_packages loaders); do
    # A package that the system lacks, or that would remove another, fails this trial run.
    if apt-get install --simulate --no-remove "$package" &>/dev/null; then
      offered+=("$package")
    fi
  done
  if [ ${#offered[@]} -gt 0 ] && ! apt_install "${offered[@]}"; then
    echo "Going on without these optional picture loaders: ${offered[*]}" >&2
  fi
}
