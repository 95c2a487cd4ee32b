# The .tar.gz and the .deb that CPack makes of the installed tree.
set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_CONTACT "The arcsmith authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Toolkit for the content of the game Crossfire")
set(CPACK_PACKAGE_DESCRIPTION "Edits monsters, items, treasure lists, maps and quests, shows what drops
and how hard a fight is, and converts legacy flags to move_ masks. It is
also a language server, and publishes the game as a wiki.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS git)

if(ARCSMITH_EDITOR)
  set(CPACK_PACKAGE_NAME arcsmith)
  # GLFW loads these as it runs, so no tool can find them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libx11-6, libxcursor1, libxi6, libxinerama1, libxrandr2")
else()
  set(CPACK_PACKAGE_NAME arcsmith-cli)
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS arcsmith)
endif()
string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" platform)
set(CPACK_PACKAGE_FILE_NAME "${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-${platform}")

include(CPack)
