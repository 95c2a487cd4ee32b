# The preset "fuzz" instruments all code. Each program links only the layers that it tests.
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
  target_compile_options(fuzz-${name} PRIVATE -O0)
  arcsmith_strict(fuzz-${name})
  add_dependencies(fuzzers fuzz-${name})
endfunction()

# The few readers that report/ has.
set(report "${PROJECT_SOURCE_DIR}/report")
add_library(arcsmith_report_readers STATIC
            "${report}/words/figures.cpp" "${report}/words/json.cpp" "${report}/loot/batch_file.cpp")
target_link_libraries(arcsmith_report_readers PUBLIC arcsmith_edits nlohmann_json::nlohmann_json)

# With all this instrumentation, optimising the large layers would take longer than a short run.
# Tracing their comparisons would take most of the time.
option(ARCSMITH_LONG_FUZZ "Optimise all that is fuzzed, which pays in a run of minutes" OFF)
foreach(library arcsmith_world arcsmith_game arcsmith_search arcsmith_edits arcsmith_checks
                arcsmith_report_readers)
  target_compile_options(${library} PRIVATE -fno-sanitize-coverage=trace-cmp
                         $<$<NOT:$<BOOL:${ARCSMITH_LONG_FUZZ}>>:-O0>)
endforeach()

arcsmith_fuzzer(objects)
arcsmith_fuzzer(lists)
arcsmith_fuzzer(faces)
arcsmith_fuzzer(containers arcsmith_workspace)
arcsmith_fuzzer(typed arcsmith_report_readers)
arcsmith_fuzzer(whole_path arcsmith_checks)
