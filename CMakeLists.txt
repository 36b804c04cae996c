cmake_minimum_required(VERSION 3.16)
project(solve VERSION 0.1.0 DESCRIPTION "A solver for combinatorial games" LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)

option(SOLVE_INSTALL "Add the rules for installing and packaging" ${is_top_level})
option(SOLVE_TESTS "Build the tests, which need cmocka" OFF)
option(SOLVE_STRICT "Turn strict compiler warnings into errors" OFF)

if(is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(SOLVE_STRICT)
  add_compile_options(-Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                      -Wmissing-prototypes -Wformat=2 -Wvla -Wundef -Wwrite-strings)
endif()

if(WASI)
  add_library(Threads::Threads INTERFACE IMPORTED GLOBAL) # It has none.
else()
  set(THREADS_PREFER_PTHREAD_FLAG ON)
  find_package(Threads REQUIRED)
endif()

include(GNUInstallDirs)

add_subdirectory(src)

if(SOLVE_INSTALL)
  include(src/install/install.cmake)
endif()

if(SOLVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
