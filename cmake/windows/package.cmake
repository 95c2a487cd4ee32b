# The .zip: arcsmith.exe, and beside it the manual, laid out as in the source so that its links hold.
set(manual .)
install(TARGETS arcsmith DESTINATION .)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION .)
install(FILES assets/README.md DESTINATION assets)
install(DIRECTORY docs samples DESTINATION . PATTERN ".*" EXCLUDE)

include(cmake/licences.cmake)
# Here these are part of the program too.
arcsmith_install_debian_licence(gcc-runtime gcc-mingw-w64-base)
arcsmith_install_debian_licence(mingw-w64 mingw-w64-common)
arcsmith_install_debian_licence(zlib libz-mingw-w64-dev)
# That of GCC's runtime, which is an exception to it, refers to it.
arcsmith_install_licence(GPL-3 /usr/share/common-licenses/GPL-3)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_FILE_NAME "arcsmith-cli-${PROJECT_VERSION}-windows-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
