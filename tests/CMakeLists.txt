find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(arcsmith_test_support STATIC ${support_sources})
target_include_directories(arcsmith_test_support PUBLIC support)
target_link_libraries(arcsmith_test_support PUBLIC arcsmith_cli)
target_compile_definitions(arcsmith_test_support PUBLIC ARCSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
arcsmith_strict(arcsmith_test_support)

# A program of every source in the given FOLDERS.
function(arcsmith_test_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINKS")
  list(TRANSFORM arg_FOLDERS APPEND "/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE arcsmith_test_support ${arg_LINKS})
  arcsmith_strict(${name})
endfunction()

arcsmith_test_program(arcsmith-tests FOLDERS formats workspace game report cli LINKS GTest::gmock_main)
# Optimising the tests themselves would triple their build and save nothing.
target_compile_options(arcsmith-tests PRIVATE -O0)
gtest_discover_tests(arcsmith-tests DISCOVERY_MODE PRE_TEST)
