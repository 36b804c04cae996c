# The page, as a folder of static files. `build` beside this runs it with wasi.cmake.
cmake_minimum_required(VERSION 3.16)
project(solve_page C)

add_subdirectory(../.. solve EXCLUDE_FROM_ALL)
target_compile_options(solve_solvers PRIVATE -O2) # The rest is built for size, which costs it little time.

add_executable(page bridge.c)
target_link_libraries(page PRIVATE solve::solve)
target_link_options(page PRIVATE -mexec-model=reactor LINKER:--strip-all,--stack-first,-z,stack-size=1048576,--max-memory=2147483648)
set_target_properties(page PROPERTIES OUTPUT_NAME solve SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY site)

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} *.html *.css *.js)
foreach(name ${files})
  configure_file(${name} site/${name} COPYONLY)
endforeach()
configure_file(../../LICENSE site/LICENSE.txt COPYONLY)
