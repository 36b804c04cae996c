include(CMakePackageConfigHelpers)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/solve)
install(TARGETS solve)
install(TARGETS solve_library EXPORT solve-targets)
install(EXPORT solve-targets NAMESPACE solve:: DESTINATION ${package})
install(DIRECTORY include/solve TYPE INCLUDE)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/solve USE_SOURCE_PERMISSIONS)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md LICENSE TYPE DOC)

# No release breaks a program written against an earlier one.
write_basic_package_version_file(solve-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES src/install/solve-config.cmake ${PROJECT_BINARY_DIR}/solve-config-version.cmake DESTINATION ${package})

# The pkg-config file finds the rest from its own place, so the tree may be moved.
file(RELATIVE_PATH headers_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(src/install/solve.pc.in solve.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/solve.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The program writes these from its own tables, so it must be able to run here.
function(install_help topic name destination)
  set(file ${PROJECT_BINARY_DIR}/help.${topic})
  add_custom_command(OUTPUT ${file} COMMAND solve help ${topic} > ${file} DEPENDS solve)
  add_custom_target(solve_help_${topic} ALL DEPENDS ${file})
  install(FILES ${file} DESTINATION ${destination} RENAME ${name})
endfunction()

# Debian's zsh reads vendor-completions under /usr, and site-functions elsewhere. cpack and --prefix change the
# prefix, so the folder is chosen while installing. cpack then puts its own folder before the prefix.
install(CODE [[
  set(zsh_folder site-functions)
  if(EXISTS /etc/debian_version AND CMAKE_INSTALL_PREFIX MATCHES "(^|/_CPack_Packages/.*)/usr$")
    set(zsh_folder vendor-completions)
  endif()]])

if(NOT CMAKE_CROSSCOMPILING)
  install_help(man solve.1 ${CMAKE_INSTALL_MANDIR}/man1)
  install_help(bash solve ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install_help(zsh _solve ${CMAKE_INSTALL_DATADIR}/zsh/\${zsh_folder})
  install_help(fish solve.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()

find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
set(CPACK_GENERATOR TGZ)
if(DPKG_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CPACK_GENERATOR DEB)
endif()
if(WIN32)
  # The zip is unpacked and used in place, so it has the program at its top, and no library.
  set(only_in_zip DESTINATION . COMPONENT zip EXCLUDE_FROM_ALL)
  install(TARGETS solve RUNTIME ${only_in_zip})
  install(DIRECTORY docs examples ${only_in_zip})
  install(FILES README.md LICENSE ${only_in_zip})
  set(CPACK_GENERATOR ZIP)
  set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} solve zip /)
  set(CPACK_SYSTEM_NAME windows)
endif()
set(CPACK_PACKAGE_CONTACT "The solve project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
include(CPack)
