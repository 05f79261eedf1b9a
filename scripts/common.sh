# shellcheck shell=bash
# Sourced by the scripts behind ./dev and CI, which then run from the top of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# A compiler job can take 1.5 GiB, so a small machine with many cores runs fewer.
default_jobs() {
  local -i cores by_memory=0
  cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
  if [[ -r /proc/meminfo ]]; then
    by_memory=$(awk '/^MemTotal/ { print int($2 / 1500000) + 1 }' /proc/meminfo)
  fi
  echo $((by_memory > 0 && by_memory < cores ? by_memory : cores))
}
declare -i JOBS=${JOBS:-$(default_jobs)}

# Relative paths let checkouts share one cache.
export CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1

# need PACKAGE...: installs those that are missing. Without apt, CMake reports what it cannot find.
need() {
  command -v apt-get >/dev/null || return 0
  local -a missing=() as_root=(env)
  local package
  for package in "$@"; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -cx installed) == 0 ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "dev: packages are missing, and so is sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo env)
  fi
  echo "Installing ${missing[*]}" >&2
  # Two commands that run side by side take turns, since apt does not wait for another's update.
  {
    flock 9
    # One unreachable source fails the update, yet the packages may all be in the others.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
      -o DPkg::Lock::Timeout=300 "${missing[@]}" 9<&-
  } 9<scripts/common.sh >&2
}

# need_build [PACKAGE...]: what the library and the command need, and any more.
need_build() {
  need g++ cmake ninja-build ccache pkg-config libboost-dev libpugixml-dev libfmt-dev libxxhash-dev libenet-dev \
    libzstd-dev libutfcpp-dev libcli11-dev nlohmann-json3-dev libcpp-httplib-dev libssl-dev zlib1g-dev libbrotli-dev "$@"
}

need_tests() {
  need_build libgtest-dev libgmock-dev parallel "$@"
}

# configure DIRECTORY [CMAKE OPTION...]: a directory that plain CMake made keeps its generator.
configure() {
  local directory=$1
  shift
  local -a defaults=()
  if [[ ! -f $directory/CMakeCache.txt ]] && command -v ninja >/dev/null; then
    defaults=(-G Ninja)
  fi
  if command -v ccache >/dev/null; then
    defaults+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  fi
  cmake -S . -B "$directory" "${defaults[@]}" --log-level=WARNING -DRIPOSTE_WERROR="${RIPOSTE_WERROR:-OFF}" "$@" >&2
}

# configure_release [CMAKE OPTION...]: build/, which `build`, `demo` and `test` share.
configure_release() {
  configure build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" "$@"
}

# compile DIRECTORY [TARGET...]
compile() {
  local directory=$1
  shift
  cmake --build "$directory" --parallel "$JOBS" ${1:+--target "$@"} >&2
}

# run_tests DIRECTORY [FOLDER]: builds and runs every test, or those in one folder, such as buffs for tests/systems/buffs.
run_tests() {
  local directory=$1 folder=${2:-}
  if [[ -n $folder && -z $(find tests -type d -name "$folder" -not -path '*/node_modules/*') ]]; then
    echo "dev: no folder in tests is named $folder" >&2
    return 2
  fi
  compile "$directory" ${folder:+"test_$folder"}
  ctest --test-dir "$directory" --parallel "$JOBS" --output-on-failure --no-tests=error ${folder:+-R "^$folder\$"}
}

# compiled_files DIRECTORY: every file that a configured directory would compile, one a line.
compiled_files() {
  sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' "$1/compile_commands.json" | sort -u
}

# code_files FOLDER...: the project's own C and C++ files, each ended by a NUL.
code_files() {
  find "$@" -name node_modules -prune -o -type f \( -name '*.cpp' -o -name '*.hpp' -o -name '*.c' -o -name '*.h' \) -print0
}

code_folders() {
  local folder
  for folder in include src tests bench examples; do
    if [[ -d $folder ]]; then echo "$folder"; fi
  done
}
