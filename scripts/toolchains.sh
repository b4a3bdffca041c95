# shellcheck shell=bash
# Sourced after packages.sh: what is needed to build for other systems, and is not installed by apt.
# It is kept between builds.

tools_folder=${XDG_CACHE_HOME:-$HOME/.cache}/boggle

# conda_packages NAME ARGUMENT...: prints a folder with these packages of conda-forge in it.
conda_packages() {
  local folder=$tools_folder/$1
  if [[ ! -e $folder/.whole ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "Installing $1 from conda-forge needs micromamba, which is not installed." >&2
      return 2
    fi
    echo "Installing into $folder: ${*:2}" >&2
    rm -rf "$folder"
    micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge \
      "${@:2}" >&2 </dev/null || return 2
    touch "$folder/.whole"
  fi
  echo "$folder"
}

# debian_source PACKAGE: prints a folder with its source, from this machine's mirror of Debian or
# Ubuntu. The machine's own lists are left alone.
debian_source() {
  local folder=$tools_folder/sources/$1 apt=$tools_folder/apt codename
  if [[ ! -d $folder ]]; then
    command -v apt-get >/dev/null && need dpkg-dev xz-utils || return 2
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    mkdir -p "$apt/lists/partial" "$tools_folder/sources"
    apt-get indextargets --format "deb-src \$(REPO_URI) $codename \$(COMPONENT)" "Release: $codename" |
      sort -u >"$apt/sources.list"
    local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=-
      -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)")
    (
      cd "$apt" && rm -f ./*.dsc && apt-get "${options[@]}" update
      apt-get "${options[@]}" source --download-only "$1" &&
        dpkg-source --no-check --no-copy --extract ./*.dsc "$folder" >/dev/null
    ) >&2 </dev/null || return 2
  fi
  echo "$folder"
}

# Puts Caddy on the PATH. It is only unpacked, since to install it would start a web server.
find_caddy() {
  local folder=$tools_folder/caddy
  ! command -v caddy >/dev/null || return 0
  if [[ ! -x $folder/usr/bin/caddy ]]; then
    mkdir -p "$folder"
    (cd "$folder" && apt-get download -qq -o "APT::Sandbox::User=$(id -un)" caddy && dpkg-deb -x caddy_*.deb .) >&2 || return 2
  fi
  PATH=$PATH:$folder/usr/bin
}

# Sets $WORDFREQ_DIR, unless it is set, to the data that tells common words from obscure ones.
find_word_frequencies() {
  local folder
  [[ -z ${WORDFREQ_DIR-} ]] || return 0
  if ! folder=$(conda_packages wordfreq-3.1.1 --no-deps wordfreq=3.1.1); then
    echo "Without wordfreq, only English has words. To use your own copy, set WORDFREQ_DIR to its data folder." >&2
    return 2
  fi
  WORDFREQ_DIR=$(dirname "$(find "$folder" -name small_en.msgpack.gz)")
  export WORDFREQ_DIR
}

# Sets `wasm_options` for CMake, or says what is lacking and fails. $EMCMAKE names an Emscripten to
# use, and $UTF8PROC_SOURCE and $LIBCSV_SOURCE folders with those. Debian 12's Emscripten is too old, and
# conda-forge's 4.0.9 has a binaryen that does not fit it.
find_wasm_tools() {
  local emcmake=${EMCMAKE-} utf8proc=${UTF8PROC_SOURCE-} libcsv=${LIBCSV_SOURCE-}
  if [[ -z $emcmake ]] && ! emcmake=$(conda_packages emscripten-3.1.58 emscripten=3.1.58)/bin/emcmake; then
    echo "Emscripten could not be had. To use your own, set EMCMAKE to the emcmake of version 3.1.58." >&2
    return 2
  fi
  if ! utf8proc=${utf8proc:-$(debian_source utf8proc)} || ! libcsv=${libcsv:-$(debian_source libcsv)}; then
    echo "The sources of utf8proc and libcsv could not be had. Set UTF8PROC_SOURCE and LIBCSV_SOURCE." >&2
    return 2
  fi
  # shellcheck disable=SC2034
  wasm_options=(-DBOGGLE_WASM=ON "-DBOGGLE_EMCMAKE=$emcmake" "-DBOGGLE_UTF8PROC_SOURCE=$utf8proc"
    "-DBOGGLE_LIBCSV_SOURCE=$libcsv")
}
