find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(arcsmith_test_support STATIC ${support_sources})
target_link_libraries(arcsmith_test_support PUBLIC arcsmith_cli)
target_compile_definitions(arcsmith_test_support PUBLIC ARCSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
arcsmith_strict(arcsmith_test_support)

# A program of every source in the given FOLDERS.
function(arcsmith_program_of name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINKS")
  list(TRANSFORM arg_FOLDERS APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE arcsmith_test_support ${arg_LINKS})
  arcsmith_strict(${name})
endfunction()

function(arcsmith_test_program name)
  arcsmith_program_of(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE GTest::gmock_main)
  # Optimising the tests themselves would triple their build and save nothing.
  target_compile_options(${name} PRIVATE -O0)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

arcsmith_test_program(arcsmith-tests FOLDERS formats workspace game checks report lsp site cli LINKS ZLIB::ZLIB)

add_dependencies(arcsmith-tests arcsmith)

if(ARCSMITH_EDITOR)
  arcsmith_test_program(arcsmith-editor-tests FOLDERS editor editor/support
                        LINKS arcsmith_editor ${CMAKE_DL_LIBS})
  # It sees every item and text of every frame.
  set_source_files_properties(editor/support/screen.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
  # The driver defines functions of Dear ImGui, which the library must find before its own.
  set_target_properties(arcsmith-editor-tests PROPERTIES ENABLE_EXPORTS ON)
  target_compile_definitions(arcsmith-editor-tests PRIVATE
                             ARCSMITH_EDITOR_PROGRAM="$<TARGET_FILE:arcsmith-editor>")
  add_dependencies(arcsmith-editor-tests arcsmith arcsmith-editor)
endif()

# Only `./run bench` builds the benchmarks, and only it installs their library.
find_package(benchmark QUIET)
if(benchmark_FOUND)
  arcsmith_program_of(arcsmith-bench FOLDERS bench LINKS benchmark::benchmark_main)
  set_target_properties(arcsmith-bench PROPERTIES EXCLUDE_FROM_ALL ON)
  target_compile_definitions(arcsmith-bench PRIVATE ARCSMITH_PROGRAM="$<TARGET_FILE:arcsmith>")
  add_dependencies(arcsmith-bench arcsmith)
endif()

if(benchmark_FOUND AND ARCSMITH_EDITOR)
  add_library(arcsmith_windowless STATIC EXCLUDE_FROM_ALL bench/editor/windowless_editor.cpp)
  target_link_libraries(arcsmith_windowless PUBLIC arcsmith_editor arcsmith_test_support)
  arcsmith_strict(arcsmith_windowless)

  add_executable(arcsmith-first-frame EXCLUDE_FROM_ALL bench/editor/first_frame/main.cpp)
  target_link_libraries(arcsmith-first-frame PRIVATE arcsmith_windowless)
  arcsmith_strict(arcsmith-first-frame)

  target_sources(arcsmith-bench PRIVATE bench/editor/editor_bench.cpp)
  target_link_libraries(arcsmith-bench PRIVATE arcsmith_windowless)
  target_compile_definitions(arcsmith-bench PRIVATE
                             ARCSMITH_FIRST_FRAME_PROGRAM="$<TARGET_FILE:arcsmith-first-frame>")
  add_dependencies(arcsmith-bench arcsmith-first-frame)
endif()
