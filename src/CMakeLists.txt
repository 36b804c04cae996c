set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_definitions($<$<BOOL:${BUILD_SHARED_LIBS}>:SOLVE_BUILDING_SHARED> $<$<BOOL:${MINGW}>:__USE_MINGW_ANSI_STDIO=1>)

# Each layer may include its own headers and those of the layers before it. layers.cmake holds it to that.
set(layers base expr shapes games check solvers engine reason question cli)
string(REPLACE ";" "|" all "${layers}")
set(objects)
foreach(layer ${layers})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.[ch])
  string(REGEX MATCH "^.*${layer}" sees ${all})
  if(layer STREQUAL cli)
    set(sees "base|cli") # And the public headers.
  endif()
  add_custom_command(OUTPUT ${layer}.checked
    COMMAND ${CMAKE_COMMAND} -DLAYER=${layer} -DSEES=${sees} -DALL=${all} -P layers.cmake
    COMMAND ${CMAKE_COMMAND} -E touch ${CMAKE_CURRENT_BINARY_DIR}/${layer}.checked
    DEPENDS ${sources} layers.cmake WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(solve_${layer} OBJECT ${sources} ${layer}.checked)
  target_include_directories(solve_${layer} PUBLIC ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
  if(NOT layer STREQUAL cli)
    list(APPEND objects $<TARGET_OBJECTS:solve_${layer}>)
  endif()
endforeach()
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.[ch] *.def)
add_custom_command(OUTPUT base/source_digest.h
  COMMAND ${CMAKE_COMMAND} -DHEADER=${CMAKE_CURRENT_BINARY_DIR}/base/source_digest.h -P digest.cmake
  DEPENDS ${sources} digest.cmake WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
target_sources(solve_question PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/base/source_digest.h)
target_include_directories(solve_question PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(solve_question PRIVATE SOLVE_VERSION="${PROJECT_VERSION}")

# The program and the tests see the whole of the library.
add_library(solve_core STATIC ${objects})
target_include_directories(solve_core PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(solve_core PUBLIC Threads::Threads)

add_executable(solve cli/main.c)
target_link_libraries(solve PRIVATE solve_cli solve_core)
set_target_properties(solve PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(MINGW)
  target_sources(solve PRIVATE cli/windows/solve.rc)
  set_source_files_properties(cli/windows/solve.rc PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/cli/windows/solve.manifest)
  # It needs no DLL of the compiler's, and a * in an argument is a product or a star, never a list of files.
  target_link_options(solve PRIVATE -static -l:CRT_noglob.o)
endif()

# Other programs see only include/. An archive hides nothing by itself, so its objects are first linked into one,
# in which the hidden names are made local.
if(NOT BUILD_SHARED_LIBS AND CMAKE_EXECUTABLE_FORMAT STREQUAL ELF AND CMAKE_OBJCOPY AND NOT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  set(sealed ${CMAKE_CURRENT_BINARY_DIR}/solve.o)
  add_custom_command(OUTPUT ${sealed}
    COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:solve_core> -o ${sealed}
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${sealed}
    DEPENDS solve_core VERBATIM)
  set(objects ${sealed})
endif()
add_library(solve_library ${objects})
add_library(solve::solve ALIAS solve_library)
target_include_directories(solve_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(solve_library PRIVATE Threads::Threads)
set_target_properties(solve_library PROPERTIES OUTPUT_NAME solve EXPORT_NAME solve LINKER_LANGUAGE C
  VERSION ${PROJECT_VERSION} SOVERSION 0
  ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
