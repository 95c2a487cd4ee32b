# The tests of the commands, of saving, of the language server and of the site, and those of this
# folder, for scripts/windows to run under Wine.
set(googletest /usr/src/googletest)
add_library(googletest STATIC ${googletest}/googletest/src/gtest-all.cc
            ${googletest}/googlemock/src/gmock-all.cc ${googletest}/googlemock/src/gmock_main.cc)
target_include_directories(googletest PRIVATE ${googletest}/googletest ${googletest}/googlemock)
target_include_directories(googletest SYSTEM PUBLIC ${googletest}/googletest/include
                           ${googletest}/googlemock/include .)
target_compile_definitions(googletest PUBLIC GTEST_HAS_POSIX_RE=1)  # See regex.h.
target_compile_options(googletest PUBLIC -O0)

file(GLOB sources CONFIGURE_DEPENDS *.cpp ../cli/*.cpp ../lsp/*.cpp ../site/*.cpp ../support/*.cpp
     ../workspace/*.cpp)
# Those that fork, start a shell or call POSIX themselves are left out.
foreach(source IN LISTS sources)
  file(STRINGS "${source}" posix REGEX "^#include (<sys/|.*/(child_process|kill_trials|real_tree).hpp)")
  if(posix)
    list(REMOVE_ITEM sources "${source}")
  endif()
endforeach()

add_executable(arcsmith-tests ${sources})
target_link_libraries(arcsmith-tests PRIVATE arcsmith_cli googletest)
target_compile_definitions(arcsmith-tests PRIVATE ARCSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
arcsmith_strict(arcsmith-tests)
# GNU ld is very slow on these unoptimised objects. Debian's mingw-w64 starts no other linker, so
# Clang starts lld.
string(REPLACE "<CMAKE_CXX_COMPILER> <FLAGS>" "clang++-16 --target=x86_64-w64-mingw32 -fuse-ld=lld -pthread"
       CMAKE_CXX_LINK_EXECUTABLE "${CMAKE_CXX_LINK_EXECUTABLE}")
list(TRANSFORM CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES PREPEND -L OUTPUT_VARIABLE runtime_folders)
target_link_options(arcsmith-tests PRIVATE ${runtime_folders})
set_target_properties(arcsmith-tests PROPERTIES UNITY_BUILD_BATCH_SIZE 28)
file(GLOB own_sources *.cpp)
set_source_files_properties(${own_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(arcsmith-tests arcsmith)
