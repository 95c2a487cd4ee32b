# All fuzzers are one program, which is several times quicker to build than one for each.
# The preset "fuzz" instruments all code, and "sanitizers" only this program.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(arcsmith-fuzz ${sources})
target_link_libraries(arcsmith-fuzz PRIVATE arcsmith_report)
target_compile_definitions(arcsmith-fuzz PRIVATE ARCSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_options(arcsmith-fuzz PRIVATE -fsanitize=fuzzer)
target_compile_options(arcsmith-fuzz PRIVATE -O0 -fsanitize=fuzzer-no-link)
arcsmith_strict(arcsmith-fuzz)

# Tracing the comparisons of the large layers would take most of the time.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  foreach(library world game search edits checks report)
    target_compile_options(arcsmith_${library} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
endif()
