# Compiles TARGET as all of our code is compiled.
function(arcsmith_strict target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                         -Wno-sign-conversion -Wno-missing-field-initializers -Werror)
  # GCC 12 reports overlaps that cannot happen in std::string concatenation (its bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  # Most of the cost of a small file is its standard headers, so files are compiled in batches.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${ARCSMITH_UNITY})
endfunction()

add_custom_target(layout COMMAND "${PROJECT_SOURCE_DIR}/scripts/check-layout" VERBATIM)

# A library of every source in FOLDER but main.cpp and those for another system.
function(arcsmith_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/${folder}/(main\\.cpp|window/[^/]*)$")
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/platform/posix/[^/]*$")
  else()
    list(FILTER sources EXCLUDE REGEX "/platform/windows/[^/]*$")
  endif()
  add_library(arcsmith_${folder} STATIC ${sources})
  target_link_libraries(arcsmith_${folder} PUBLIC ${ARGN})
  arcsmith_strict(arcsmith_${folder})
  add_dependencies(arcsmith_${folder} layout)
endfunction()

# Adds `std::string_view arcsmith::embedded::NAME()`, the bytes of INPUT, to TARGET.
function(arcsmith_embed target name input)
  set(output "${PROJECT_BINARY_DIR}/embedded/${name}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
  add_custom_command(OUTPUT "${output}" DEPENDS "${input}" "${script}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${input}" "-DOUTPUT=${output}" "-DNAME=${name}" -P "${script}")
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

# The same for a tar of the files in FOLDER, but for hidden ones. A further argument is
# a pattern that their names must match.
function(arcsmith_embed_folder target name folder)
  file(GLOB_RECURSE members CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
  list(FILTER members EXCLUDE REGEX "(^|/)\\.")
  if(ARGN)
    list(FILTER members INCLUDE REGEX "${ARGN}")
  endif()
  list(TRANSFORM members PREPEND "${folder}/" OUTPUT_VARIABLE files)
  set(archive "${PROJECT_BINARY_DIR}/${name}")
  add_custom_command(OUTPUT "${archive}" DEPENDS ${files} WORKING_DIRECTORY "${folder}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E tar cf "${archive}" --format=gnutar --mtime=1970-01-02 -- ${members})
  arcsmith_embed(${target} ${name} "${archive}")
endfunction()
