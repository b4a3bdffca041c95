# shellcheck shell=bash
# Sourced by the other scripts: the Debian packages that each job needs, and how to get them.

# shellcheck disable=SC2034
product_packages=(g++ cmake ninja-build scowl libcli11-dev libfmt-dev nlohmann-json3-dev libcsv-dev libkainjow-mustache-dev
  libfast-float-dev libutf8proc-dev libxxhash-dev zlib1g-dev libhunspell-dev libmagic-dev libbz2-dev liblzma-dev)
# shellcheck disable=SC2034
referee_packages=(libarchive-dev libpugixml-dev libseccomp-dev libyaml-cpp-dev libzstd-dev nettle-dev)
# shellcheck disable=SC2034
server_packages=(libboost-url-dev libsqlite3-dev libsqlitecpp-dev)
# Debian 12's default Boost is too old for C++20, and Node often comes from elsewhere.
if grep -qsx VERSION_CODENAME=bookworm /etc/os-release; then server_packages[0]=libboost-url1.81-dev; fi
command -v npm >/dev/null || server_packages+=(npm)

# packages_of CODE: those with the words of the languages whose code this expression matches.
packages_of() {
  awk -v codes="^($1)$" '$1 ~ codes && $1 != "en" { print $3 }' "$(dirname "${BASH_SOURCE[0]}")/../tools/packs.txt" | sort -u
}
mapfile -t language_packages < <(packages_of '..')
language_packages+=(wordnet-base)
# shellcheck disable=SC2034
python_packages=(python3-dev pybind11-dev python3-numpy)
# shellcheck disable=SC2034
test_packages=("${python_packages[@]}" python3-matplotlib python3-pytest python3-msgpack wngerman
  "${language_packages[@]}" libgtest-dev libgmock-dev libsimde-dev bubblewrap
  default-jdk-headless checkstyle junit4 zip 7zip python3 procps chromium fonts-dejavu-core tmux parallel
  sqlite3 git dpkg-dev file groff-base zsh)
# From version 21 on, clang-tidy skips system headers, and is four times as fast.
# shellcheck disable=SC2034
lint_packages=(clang-format-19 clang-tidy-22 shellcheck flake8 mypy g++-mingw-w64-x86-64-posix)

# need PACKAGE...: installs those that are missing. All that it says goes to standard error, and it
# leaves standard input for the program.
need() {
  # Elsewhere, `explain_build_failure` names the packages if the build turns out to lack one.
  command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0

  local installed package missing=() sudo=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null) || true
  for package; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing the missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 2
    fi
    sudo=(sudo)
  fi
  # One broken source among the user's should not stop an install from the others.
  "${sudo[@]}" apt-get update -qq >&2 </dev/null || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# The build installs only what the game needs, and that leaves out the tests' tools.
need_npm_tools() {
  [[ -x node_modules/.bin/eslint && node_modules/.package-lock.json -nt package-lock.json ]] ||
    npm ci --no-audit --no-fund --loglevel=error >&2 </dev/null
}

explain_build_failure() {
  echo "The build failed. It needs your system's counterparts of these Debian packages:" >&2
  echo "  $*" >&2
  echo "docs/building.md says how to build without SCOWL." >&2
  exit 2
}
