# The preset "fuzz" instruments all code, and "sanitizers" only these programs.
# Each program links only the layers that it tests.
add_library(arcsmith_fuzzing OBJECT fuzzing.cpp)
target_link_libraries(arcsmith_fuzzing PUBLIC arcsmith_formats)
target_compile_definitions(arcsmith_fuzzing PUBLIC ARCSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
arcsmith_strict(arcsmith_fuzzing)
add_custom_target(fuzzers)

# Makes fuzz-NAME of NAME_fuzzer.cpp and the libraries that follow.
function(arcsmith_fuzzer name)
  add_executable(fuzz-${name} ${name}_fuzzer.cpp)
  target_link_libraries(fuzz-${name} PRIVATE arcsmith_fuzzing ${ARGN})
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  target_compile_options(fuzz-${name} PRIVATE -O0 -fsanitize=fuzzer-no-link)
  arcsmith_strict(fuzz-${name})
  add_dependencies(fuzzers fuzz-${name})
endfunction()

# Tracing the comparisons of the large layers would take most of the time.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  foreach(library world game search edits checks report)
    target_compile_options(arcsmith_${library} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
endif()

arcsmith_fuzzer(objects arcsmith_world)
arcsmith_fuzzer(lists)
arcsmith_fuzzer(faces arcsmith_world)
arcsmith_fuzzer(containers arcsmith_workspace)
arcsmith_fuzzer(typed arcsmith_report)
arcsmith_fuzzer(whole_path arcsmith_checks)
