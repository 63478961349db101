# Writes a checksum of the FILES and the COMPILER to OUTPUT. Cached stages are keyed by it.
set(sums ${COMPILER})
foreach(file ${FILES})
  file(SHA1 ${file} sum)
  string(APPEND sums ${sum})
endforeach()
string(SHA1 sum "${sums}")
file(WRITE ${OUTPUT} ${sum})
