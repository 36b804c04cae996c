# Compiles to WebAssembly with clang and wasi-libc, as Debian installs them.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_C_FLAGS_INIT "--sysroot=/usr -msimd128 -msign-ext")
set(WASI TRUE)
