# Run as a script, with LAYER and SEES, from this folder. It fails where a file of the layer includes a header
# that the layer may not see, or one without its layer's name.
file(GLOB_RECURSE files ${LAYER}/*.[ch])
foreach(file ${files})
  file(STRINGS ${file} lines REGEX "^ *# *include")
  foreach(line ${lines})
    if(line MATCHES "[.][.]/" OR (line MATCHES "\"|<(${ALL})/" AND NOT line MATCHES "\"(${SEES})/"))
      message(FATAL_ERROR "${file}: ${line}\nThis layer may include only from ${SEES}, as in \"base/text.h\".")
    endif()
  endforeach()
endforeach()
