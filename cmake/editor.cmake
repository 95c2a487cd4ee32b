include(cmake/gui_libraries.cmake)

# Panels and widgets, which draw without a window. editor/window/ alone knows GLFW and OpenGL.
arcsmith_library(editor arcsmith_report imgui::imgui implot::implot)
target_compile_definitions(arcsmith_editor PUBLIC IMGUI_DEFINE_MATH_OPERATORS)

function(arcsmith_embed_font name file_name)
  find_file(ARCSMITH_FONT_${name} "${file_name}" REQUIRED PATHS /usr/share/fonts /usr/local/share/fonts
            PATH_SUFFIXES opentype/inter truetype/jetbrains-mono truetype/material-design-icons-iconfont)
  arcsmith_embed(arcsmith_editor ${name}_font "${ARCSMITH_FONT_${name}}")
endfunction()
arcsmith_embed_font(regular Inter-Regular.otf)
arcsmith_embed_font(semibold Inter-SemiBold.otf)
arcsmith_embed_font(mono JetBrainsMono-Regular.ttf)
arcsmith_embed_font(icon MaterialIcons-Regular.ttf)
arcsmith_embed(arcsmith_editor icon_png "${PROJECT_SOURCE_DIR}/assets/icon.png")
arcsmith_embed(arcsmith_editor readme_md "${PROJECT_SOURCE_DIR}/README.md")
arcsmith_embed_folder(arcsmith_editor manual_tar "${PROJECT_SOURCE_DIR}/docs" "[.]md$")

file(GLOB window_sources CONFIGURE_DEPENDS editor/window/*.cpp)
add_executable(arcsmith-editor editor/main.cpp ${window_sources})
target_link_libraries(arcsmith-editor PRIVATE arcsmith_editor)
target_compile_definitions(arcsmith-editor PRIVATE ARCSMITH_VERSION="${PROJECT_VERSION}")
arcsmith_strict(arcsmith-editor)
