# shellcheck shell=bash
# Builds the WebAssembly modules. Source it after common.sh and standalone.sh.

# compile_wasm TARGET: one of those in cmake/wasm.cmake, into build-cross/wasm.
compile_wasm() {
  need_build python3
  command -v em-config >/dev/null || need emscripten
  # Debian's Emscripten keeps its Node modules where only Debian's Node looks.
  local -x NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
  standalone wasm "$1" -DCMAKE_TOOLCHAIN_FILE="$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
    -DCMAKE_CXX_FLAGS="${CROSS_FLAGS:--O2 -DNDEBUG} -fwasm-exceptions" -DRIPOSTE_USE_ICONV=OFF
}
