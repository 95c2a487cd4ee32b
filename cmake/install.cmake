# What `cmake --install` puts where. The tree works from any place, as it names no absolute path.
set(private_libraries lib/arcsmith)
set(manual share/doc/arcsmith)

function(arcsmith_install_program target)
  set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/../${private_libraries}")
  install(TARGETS ${target} DESTINATION bin)
endfunction()

# Installs the real file behind LIBRARY under the name that programs ask for.
function(arcsmith_bundle library name)
  file(REAL_PATH "${library}" real)
  install(FILES "${real}" DESTINATION ${private_libraries} RENAME ${name})
endfunction()

# Installs what the COMMAND prints as DESTINATION, packed if that ends in .gz.
function(arcsmith_install_output destination)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "COMMAND;DEPENDS")
  set(output "${PROJECT_BINARY_DIR}/generated/${destination}")
  string(REGEX REPLACE "\\.gz$" "" plain "${output}")
  cmake_path(GET output PARENT_PATH folder)
  file(MAKE_DIRECTORY "${folder}")
  if(NOT plain STREQUAL output)
    set(pack COMMAND gzip -9nf "${plain}")
  endif()
  add_custom_command(OUTPUT "${output}" COMMAND ${arg_COMMAND} > "${plain}" ${pack}
                     DEPENDS ${arg_DEPENDS} VERBATIM)
  string(MAKE_C_IDENTIFIER "${destination}" target)
  add_custom_target(${target} ALL DEPENDS "${output}")
  cmake_path(GET destination PARENT_PATH folder)
  install(FILES "${output}" DESTINATION "${folder}")
endfunction()

arcsmith_install_program(arcsmith)
# Their versions differ from one distribution to the next. The C and C++ libraries, OpenGL and X11
# are never bundled, as they must match the system's drivers.
get_target_property(fmt_library fmt::fmt LOCATION)
if(fmt_library MATCHES "\\.so")
  arcsmith_bundle("${fmt_library}" libfmt.so.${fmt_VERSION_MAJOR})
endif()

arcsmith_install_output(share/man/man1/arcsmith.1.gz COMMAND arcsmith manual DEPENDS arcsmith)
arcsmith_install_output(share/bash-completion/completions/arcsmith
                        COMMAND arcsmith completion bash DEPENDS arcsmith)
arcsmith_install_output(share/zsh/vendor-completions/_arcsmith
                        COMMAND arcsmith completion zsh DEPENDS arcsmith)
arcsmith_install_output(share/fish/vendor_completions.d/arcsmith.fish
                        COMMAND arcsmith completion fish DEPENDS arcsmith)

# Laid out as in the source, so that the manual's links hold.
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${manual})
install(FILES LICENSE DESTINATION ${manual} RENAME copyright)
install(FILES assets/README.md DESTINATION ${manual}/assets)
install(DIRECTORY docs DESTINATION ${manual})
install(DIRECTORY samples DESTINATION share/arcsmith PATTERN ".*" EXCLUDE)
file(CREATE_LINK ../../arcsmith/samples "${PROJECT_BINARY_DIR}/generated/samples" SYMBOLIC)
install(FILES "${PROJECT_BINARY_DIR}/generated/samples" DESTINATION ${manual})

include(cmake/licences.cmake)

if(NOT ARCSMITH_EDITOR)
  return()
endif()

arcsmith_install_program(arcsmith-editor)
install(FILES packaging/arcsmith.desktop DESTINATION share/applications)
install(FILES assets/icon.png DESTINATION share/icons/hicolor/64x64/apps RENAME arcsmith.png)
set(editor_page "${PROJECT_SOURCE_DIR}/packaging/arcsmith-editor.1")
arcsmith_install_output(share/man/man1/arcsmith-editor.1.gz
                        COMMAND "${CMAKE_COMMAND}" -E cat "${editor_page}" DEPENDS "${editor_page}")

foreach(library glfw imgui implot)
  if(ARCSMITH_FETCH_GUI)
    set_target_properties(${library} PROPERTIES INSTALL_RPATH "$ORIGIN")
    install(TARGETS ${library} LIBRARY DESTINATION ${private_libraries} NAMELINK_SKIP)
  else()
    string(REPLACE "glfw.so" "glfw.so.3" name "lib${library}.so")
    arcsmith_bundle("${ARCSMITH_GUI_PREFIX}/lib/lib${library}.so" ${name})
  endif()
  arcsmith_gui_licence(licence ${library})
  arcsmith_install_licence(${library} "${licence}")
endforeach()
arcsmith_install_debian_licence(Inter fonts-inter)
arcsmith_install_debian_licence(JetBrains-Mono fonts-jetbrains-mono)
arcsmith_install_debian_licence(Material-Icons fonts-material-design-icons-iconfont)
# That of the icons refers to it.
arcsmith_install_licence(Apache-2.0 /usr/share/common-licenses/Apache-2.0)
