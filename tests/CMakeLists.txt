# Debian's cmocka exports no CMake target.
find_path(CMOCKA_INCLUDE cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE OR NOT CMOCKA_LIBRARY)
  message(FATAL_ERROR "The tests need cmocka. tests/run installs it, or says how.")
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(solve_test_support OBJECT ${support})
target_include_directories(solve_test_support PUBLIC support ${CMOCKA_INCLUDE})
target_link_libraries(solve_test_support PUBLIC solve_cli solve_core ${CMOCKA_LIBRARY})

# The suites mirror src/, and run from the top of the project so that they find examples/ and docs/.
file(GLOB suites CONFIGURE_DEPENDS */*_test.c)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(FILTER suites EXCLUDE REGEX "/(fault|limits)_test\\.c$")
endif()
foreach(suite ${suites})
  get_filename_component(name ${suite} NAME_WE)
  add_executable(${name} ${suite})
  target_link_libraries(${name} PRIVATE solve_test_support solve_cli)
  target_compile_definitions(${name} PRIVATE SCRATCH="${CMAKE_CURRENT_BINARY_DIR}/${name}-" PROGRAM="$<TARGET_FILE:solve>")
  add_dependencies(${name} solve)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

if(TARGET fault_test)
  target_link_options(fault_test PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free
    LINKER:--wrap=platform_seconds,--wrap=context_check,--wrap=pthread_create)
endif()

# tests/fuzz/run links this with libFuzzer.
add_library(fuzz_target OBJECT fuzz/fuzz.c)
target_include_directories(fuzz_target PRIVATE support)
target_link_libraries(fuzz_target PUBLIC solve_cli solve_core)
if(SOLVE_FUZZER)
  add_executable(fuzz)
  target_link_libraries(fuzz PRIVATE fuzz_target solve_cli)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer LINKER:--wrap=fopen,--wrap=context_check,--wrap=text_file_write,--wrap=engine_begin_checkpoint)
endif()

add_executable(checker_alone check/alone.c)
target_link_libraries(checker_alone PRIVATE solve_check solve_games solve_shapes solve_expr solve_base Threads::Threads)
add_test(NAME checker_alone COMMAND checker_alone)

add_executable(new_game ../examples/new_game.c)
target_link_libraries(new_game PRIVATE solve::solve)
add_test(NAME example_new_game COMMAND new_game)
set_tests_properties(example_new_game PROPERTIES PASS_REGULAR_EXPRESSION
  "loses from: 2 3 5 8 13 21 34 55 89\nFrom 100, the winning move leaves 97,6\n")

# Only so that the warnings and the linter see it. tests/web/run builds the page.
add_library(web_bridge OBJECT ../examples/web/bridge.c)
target_link_libraries(web_bridge PRIVATE solve::solve)

add_executable(why ../examples/why.c)
target_link_libraries(why PRIVATE solve::solve)
add_test(NAME example_why COMMAND why)
set_tests_properties(example_why PROPERTIES PASS_REGULAR_EXPRESSION
  "^Pattern: [^\n]*mod 8 is 2, 4, 5 or 7 \\(proved.*\nThe first player plays \"take [14]\", leaving [25]")

add_test(NAME example_script COMMAND sh ${PROJECT_SOURCE_DIR}/examples/script.sh $<TARGET_FILE:solve>)
set_tests_properties(example_script PROPERTIES PASS_REGULAR_EXPRESSION
  "^Move first with: 2 5 8 11\nThe conjecture holds.\nOn 4x4, bite b2.\n$")

add_test(NAME example_survey COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/cli/survey.sh $<TARGET_FILE:solve>)
add_test(NAME long_search COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/cli/long_search.sh $<TARGET_FILE:solve>
  $<IF:$<CONFIG:Debug>,3x5,5x7>)
set_tests_properties(example_survey long_search PROPERTIES SKIP_RETURN_CODE 77)

add_executable(bench bench/bench.c bench/scaling.c bench/timing.c)
