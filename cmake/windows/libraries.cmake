# The libraries that are only headers serve any system, but /usr/include also holds those of glibc.
# So the compiler gets a folder of links to them.
set(headers "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${headers}")
foreach(library dtl fmt kainjow nlohmann stb toml++ utf8)
  file(CREATE_LINK /usr/include/${library} "${headers}/${library}" SYMBOLIC)
endforeach()
include_directories(SYSTEM "${headers}")
foreach(library DTL MUSTACHE TOML UTFCPP)
  set(${library}_INCLUDE_DIR "${headers}")
endforeach()
set(STB_INCLUDE_DIR "${headers}/stb")
add_library(fmt STATIC "${CMAKE_CURRENT_LIST_DIR}/fmt_library.cpp")
add_library(fmt::fmt ALIAS fmt)
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
add_compile_definitions(TOML_ENABLE_WINDOWS_COMPAT=0 WIN32_LEAN_AND_MEAN)

# A batch of sources has more sections than a plain object file can hold.
add_compile_options(-Wa,-mbig-obj)
# The program needs no DLL but those of Windows, and each thread has as much stack as on Linux.
set(ZLIB_USE_STATIC_LIBS ON)
add_link_options(-static LINKER:--stack,8388608)
# GCC 12 puts the copies of an inline constexpr array into differently named sections, which the
# linker then takes for two definitions. The build for Linux still finds those that really are two.
add_link_options(LINKER:--allow-multiple-definition)
