# shellcheck shell=bash
# Builds with cmake/standalone, which compiles the dependencies in. Source it after common.sh.
declare -r dependencies=$PWD/build-cross/dependencies

# Debian has no builds of pugixml, fmt, zstd and ENet for other systems, so its source packages are compiled. Their lists
# are kept in the build folder, which leaves the machine's own apt settings as they are.
fetch_dependencies() {
  [[ -f $dependencies/include/utf8.h && -d $dependencies/include/nlohmann ]] && return
  need dpkg-dev
  local -r state=$dependencies/apt
  local file package version
  rm -rf "$dependencies"
  mkdir -p "$state"/{sources,lists/partial}
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/{debian,ubuntu}.sources; do
    if [[ -f $file ]]; then
      sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"$state/sources/${file##*/}"
    fi
  done
  local -ra apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$state/sources"
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state")
  "${apt[@]}" update >&2
  for package in pugixml fmtlib libzstd enet; do
    # The newest that the mirror really has: some list a security update's source without holding it.
    for version in $(apt-cache "${apt[@]:2}" madison "$package" | awk '/Sources$/ { print $3 }' | sort -rV); do
      (cd "$state" && "${apt[@]}" source "$package=$version" >&2) && break
    done
  done
  mv "$state"/pugixml-*/ "$dependencies/pugixml"
  mv "$state"/fmtlib-*/ "$dependencies/fmt"
  mv "$state"/libzstd-*/ "$dependencies/zstd"
  mv "$state"/enet-*/ "$dependencies/enet" || echo "dev: without ENet's source, a Windows build has no riposte::enet" >&2
  rm -rf "$state"
  # All of /usr/include would hide the target's own C library.
  mkdir "$dependencies/include"
  ln -s /usr/include/{boost,nlohmann,xxhash.h,utf8.h,utf8} "$dependencies/include"
}

# standalone NAME TARGET [CMAKE OPTION...]: builds into build-cross/NAME.
standalone() {
  fetch_dependencies
  cmake -S cmake/standalone -B "build-cross/$1" -G Ninja --log-level=WARNING -DRIPOSTE_DEPENDENCIES="$dependencies" \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS=-O2 -DCMAKE_CXX_FLAGS="${CROSS_FLAGS:--O2 -DNDEBUG}" \
    -DCMAKE_C_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_COMPILER_LAUNCHER=ccache "${@:3}" >&2
  compile "build-cross/$1" "$2"
}

# standalone_for_windows TARGET
standalone_for_windows() {
  need_build g++-mingw-w64-x86-64-posix
  standalone windows "$1" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix \
    -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix
}
