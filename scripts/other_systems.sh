# shellcheck shell=bash disable=SC2154
# Sourced by release-check: its builds for Windows and macOS. Debian has few libraries for those, so
# some come from conda-forge and the rest are built from Debian's sources.

# autotools_library PACKAGE FOLDER_TO_MAKE OPTION...
autotools_library() {
  local copy=$prefix/$1
  cp -r "$(debian_source "$1")" "$copy"
  (
    cd "$copy" || exit
    autoreconf -fi
    ./configure "--host=$host" "--prefix=$prefix" --disable-shared --enable-static "CC=$cc" \
      "CPPFLAGS=-I$prefix/include" "LDFLAGS=-L$prefix/lib" "CFLAGS=-O2 -std=gnu11 -w" "${@:3}"
    make -j"$(nproc)" -C "$2" install
  ) >"$copy.log" 2>&1
}

# cmake_library PACKAGE OPTION...
cmake_library() {
  {
    cmake -S "$(debian_source "$1")" -B "$prefix/$1" -G Ninja "${cross_options[@]}" "${@:2}" \
      -DCMAKE_BUILD_TYPE=Release "-DCMAKE_INSTALL_PREFIX=$prefix"
    cmake --build "$prefix/$1" --target install
  } >"$prefix/$1.log" 2>&1
}

# cross_libraries PLATFORM: fills $prefix, given $host, $cc, $cxx and $cross_options.
cross_libraries() {
  [[ -e $prefix/.whole ]] && return
  need autoconf automake autopoint gettext libtool make "${server_packages[@]}"
  local conda
  conda=$(CONDA_OVERRIDE_OSX=13.0 conda_packages "$1" --platform "$1" --no-deps libiconv libsqlite libzlib zlib)
  [[ -d $conda/Library ]] && conda+=/Library
  rm -rf "$prefix"
  mkdir -p "$prefix"
  cp -a "$conda"/* "$prefix"
  ln -s /usr/include/{boost,CLI,fast_float,fmt,kainjow,nlohmann,xxhash.h} "$prefix/include"

  cmake_library utf8proc -DBUILD_SHARED_LIBS=ON
  cmake_library sqlitecpp "-DCMAKE_CXX_FLAGS=-include cstdint" \
    -DSQLITECPP_{INTERNAL_SQLITE,RUN_CPPLINT,RUN_CPPCHECK,USE_STACK_PROTECTION}=OFF
  autotools_library libcsv .
  "$cxx" -std=c++20 -O2 -I"$prefix/include" -x c++ -c "$prefix/include/boost/url/src.hpp" -o "$prefix/url.o"
  "$host-ar" rcs "$prefix/lib/libboost_url.a" "$prefix/url.o"

  local magic_options=(--disable-{zlib,bzlib,xzlib,zstdlib,lzlib,libseccomp})
  if [[ $1 == win-64 ]]; then
    # libmagic wants POSIX's regular expressions, by the name that MinGW once had for them.
    autotools_library tre lib --disable-{nls,agrep}
    cp "$prefix/tre/lib"/{tre.h,tre-config.h,regex.h} "$prefix/include"
    cp "$prefix/lib/libtre.a" "$prefix/lib/libgnurx.a"
    echo '#define pipe(ends) (-1)' >"$prefix/include/no_pipes.h"
    magic_options+=(ac_cv_lib_gnurx_regexec=yes "CFLAGS=-O2 -fpermissive -include no_pipes.h")
  fi
  autotools_library file src "${magic_options[@]}"
  touch "$prefix/.whole"
}

check_windows() {
  need wine wine64 "${test_packages[@]}"
  local host=x86_64-w64-mingw32 prefix=$PWD/build-windows/libraries mingw
  mingw=$(conda_packages mingw gxx_impl_win-64=15)
  local cc=$mingw/bin/$host-gcc cxx=$mingw/bin/$host-g++ PATH=$PATH:$mingw/bin
  local cross_options=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64
    "-DCMAKE_C_COMPILER=$cc" "-DCMAKE_CXX_COMPILER=$cxx"
    "-DCMAKE_RC_COMPILER=$mingw/bin/$host-windres" "-DCMAKE_PREFIX_PATH=$prefix")
  cross_libraries win-64

  local -x WINEDEBUG=-all WINEPREFIX=$PWD/build-windows/wine WINEPATH=$prefix/bin LC_ALL=C.UTF-8
  mkdir -p "$WINEPREFIX" build-windows/bin
  wineboot --init
  build build-windows "boggle-cli boggle-server" "${cross_options[@]}" -DBOGGLE_SERVER=ON \
    -DCMAKE_CROSSCOMPILING_EMULATOR=wine -DCMAKE_CXX_FLAGS=-Werror -DCMAKE_EXE_LINKER_FLAGS=-static \
    "-DBOGGLE_magic_LIBRARY=$prefix/lib/libmagic.a;$prefix/lib/libgnurx.a;shlwapi"
  printf '#!/bin/sh\nexec wine %q "$@"\n' "$PWD/build-windows/boggle.exe" >build-windows/bin/boggle
  chmod +x build-windows/bin/boggle

  cmake --preset test >/dev/null
  cmake --build build --target cli-tests
  local -x BOGGLE_PROGRAM=$PWD/build-windows/bin/boggle
  compare "$BOGGLE_PROGRAM"
  # Left out: the referee, signals, and terminals, to which Wine adds codes of its own.
  build/tests/cli-tests --gtest_brief=1 --gtest_filter='Commands.*:Program.Tally*:Program.Roll*-*.OnUnix*:*.OnLinux*'
  with_french node --test-name-pattern='words|languages|kill -9|closed room' tests/server/games.test.js
  node tests/browser/solo.test.js
}

# Only a build: nothing here can run the result. Zig's compiler comes with the system's headers.
check_macos() {
  local host=aarch64-apple-darwin prefix=$PWD/build-macos/libraries tool zig
  zig=$(conda_packages zig zig=0.15)/bin/zig
  local PATH=$PWD/build-macos/bin:$PATH cc=$host-cc cxx=$host-c++
  mkdir -p build-macos/bin
  for tool in {cc,c++}" -target aarch64-macos.13.0" ar ranlib; do
    printf '#!/bin/sh\nexec %q %s "$@"\n' "$zig" "$tool" >"build-macos/bin/$host-${tool%% *}"
  done
  # The one program that the build runs is this machine's own.
  scripts/run --version >/dev/null
  printf '#!/bin/sh\nshift; exec %q "$@"\n' "$PWD/build/src/boggle-compile-words" >build-macos/bin/compile-words
  chmod +x build-macos/bin/*
  local cross_options=(-DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_SYSTEM_PROCESSOR=arm64
    "-DCMAKE_C_COMPILER=$cc" "-DCMAKE_CXX_COMPILER=$cxx" "-DCMAKE_PREFIX_PATH=$prefix"
    "-DCMAKE_AR=$PWD/build-macos/bin/$host-ar" "-DCMAKE_RANLIB=$PWD/build-macos/bin/$host-ranlib"
    -DCMAKE_INSTALL_NAME_TOOL=true)
  cross_libraries osx-arm64
  # Zig's iconv.h comes first, and has the names of Apple's library, not those of GNU's.
  local flags=(-Werror -Diconv=libiconv -Diconv_open=libiconv_open -Diconv_close=libiconv_close)
  build build-macos "boggle-cli boggle-server" "${cross_options[@]}" -DBOGGLE_SERVER=ON \
    -DCMAKE_CROSSCOMPILING_EMULATOR=compile-words "-DCMAKE_CXX_FLAGS=${flags[*]}"
  [[ $(file build-macos/boggle{,-server} | grep -c 'Mach-O 64-bit arm64 executable') == 2 ]]
}
