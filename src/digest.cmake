# Writes a digest of the sources as a header. A checkpoint holds positions as this code writes them, so it names
# the code, and nobody has to remember that a change has outdated it.
file(GLOB_RECURSE sources *.[ch] *.def)
foreach(source ${sources})
  file(SHA256 ${source} digest)
  string(SHA256 all "${all}${digest}")
endforeach()
string(SUBSTRING ${all} 0 12 all)
file(WRITE ${HEADER} "#define SOURCE_DIGEST \"${all}\"\n")
