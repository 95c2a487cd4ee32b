cmake_minimum_required(VERSION 3.25)
# Without it, a plain `cmake -B DIR` would give unoptimised programs.
set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug, or None for the flags that you give")
project(arcsmith VERSION 0.3.0 LANGUAGES CXX)

option(ARCSMITH_EDITOR "Build arcsmith-editor, which needs the graphics libraries" ON)
option(ARCSMITH_TESTS "Build the tests and benchmarks" OFF)
option(ARCSMITH_FUZZ "Build the fuzzers, which need Clang and its sanitizers" OFF)
option(ARCSMITH_THREAD_TESTS "Build the tests of threads alone, for the preset threads" OFF)
option(ARCSMITH_UNITY "Compile several files at once, which halves a clean build" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

include(cmake/targets.cmake)
# An include names its path from the top.
include_directories("${PROJECT_SOURCE_DIR}")
if(WIN32)
  include(cmake/windows/libraries.cmake)
else()
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
endif()
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
find_file(LUNR_SCRIPT lunr.min.js PATHS /usr/share/javascript/lunr NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8/unchecked.h PATH_SUFFIXES utf8cpp REQUIRED)

add_library(arcsmith_assets STATIC)
file(GLOB tables CONFIGURE_DEPENDS assets/*.tsv)
foreach(table IN LISTS tables)
  cmake_path(GET table STEM name)
    arcsmith_embed(arcsmith_assets ${name}_tsv "${table}")
endforeach()
arcsmith_embed(arcsmith_assets standard_player "${PROJECT_SOURCE_DIR}/assets/standard.player")
arcsmith_embed_folder(arcsmith_assets samples_tar "${PROJECT_SOURCE_DIR}/samples")

arcsmith_library(base fmt::fmt Threads::Threads)
target_include_directories(arcsmith_base SYSTEM PRIVATE "${DTL_INCLUDE_DIR}" "${UTFCPP_INCLUDE_DIR}")
target_link_libraries(arcsmith_base PRIVATE ZLIB::ZLIB)
arcsmith_library(platform arcsmith_base)
arcsmith_library(formats arcsmith_assets arcsmith_base)
target_include_directories(arcsmith_formats SYSTEM PRIVATE "${STB_INCLUDE_DIR}")
target_link_libraries(arcsmith_formats PRIVATE ZLIB::ZLIB)
arcsmith_library(workspace arcsmith_formats arcsmith_platform)
target_include_directories(arcsmith_workspace SYSTEM PRIVATE "${TOML_INCLUDE_DIR}")
# toml++ asserts things that bad input disproves, and with NDEBUG assumes them. Without both, it
# reports that input.
set_source_files_properties(workspace/project/project_file.cpp PROPERTIES
  COMPILE_OPTIONS "-UNDEBUG;-DTOML_ASSERT(expr)=static_assert(true);-DTOML_ENABLE_FORMATTERS=0")
arcsmith_library(world arcsmith_workspace)
arcsmith_library(game arcsmith_world)
arcsmith_library(search arcsmith_game)
arcsmith_library(edits arcsmith_search)
arcsmith_library(checks arcsmith_edits)
arcsmith_library(report arcsmith_checks nlohmann_json::nlohmann_json)
# Parsing and rolling are a tenth faster with it.
foreach(library base formats game)
  target_compile_options(arcsmith_${library} PRIVATE $<$<CONFIG:Release>:-O3>)
endforeach()

arcsmith_library(lsp arcsmith_report)
arcsmith_library(site arcsmith_report)
target_include_directories(arcsmith_site SYSTEM PRIVATE "${MUSTACHE_INCLUDE_DIR}")
arcsmith_embed_folder(arcsmith_site site_web_tar "${PROJECT_SOURCE_DIR}/site/web")
arcsmith_embed(arcsmith_site lunr_js "${LUNR_SCRIPT}")

arcsmith_library(cli arcsmith_lsp arcsmith_site)
target_compile_definitions(arcsmith_cli PRIVATE ARCSMITH_VERSION="${PROJECT_VERSION}")
add_executable(arcsmith cli/main.cpp)
target_link_libraries(arcsmith PRIVATE arcsmith_cli)
arcsmith_strict(arcsmith)

# Each holds a library that is slow to compile, so no other file should wait for it.
set_source_files_properties(formats/image/pixels.cpp report/words/json.cpp site/templates.cpp
                            workspace/project/project_file.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(ARCSMITH_EDITOR)
  include(cmake/editor.cmake)
endif()

# Little time is spent in these, and they then compile a third faster.
foreach(library edits report lsp site cli editor)
  if(TARGET arcsmith_${library})
    target_compile_options(arcsmith_${library} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endforeach()

if(WIN32)
  include(cmake/windows/package.cmake)
else()
  include(cmake/install.cmake)
  include(cmake/packages.cmake)
endif()

if(ARCSMITH_TESTS AND WIN32)
  add_subdirectory(tests/windows)
elseif(ARCSMITH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# Their presets name the targets, so that only the code under test is compiled.
if(ARCSMITH_FUZZ)
  add_subdirectory(tests/fuzz EXCLUDE_FROM_ALL)
endif()
if(ARCSMITH_THREAD_TESTS)
  add_subdirectory(tests/threads EXCLUDE_FROM_ALL)
endif()
