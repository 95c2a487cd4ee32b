# Defines the targets imgui::imgui (with its GLFW and OpenGL 3 backends), implot::implot and glfw.
include_guard(GLOBAL)

set(ARCSMITH_GUI_PREFIX "${PROJECT_SOURCE_DIR}/.deps/gui" CACHE PATH
    "The folder whose lib/ and include/ hold the libraries of gui-packages.txt")
option(ARCSMITH_FETCH_GUI "Download and build those libraries instead, which needs the internet" OFF)

set(OpenGL_GL_PREFERENCE LEGACY)
find_package(OpenGL REQUIRED)

# Not find_package: that of Dear ImGui wants Vulkan's headers, and any of them could settle on a
# system copy that is too old.
function(arcsmith_import_gui_library target name)
  find_library(library ${name} PATHS "${ARCSMITH_GUI_PREFIX}/lib" NO_DEFAULT_PATH NO_CACHE)
  if(NOT library)
    message(FATAL_ERROR "The editor needs the ${name} library in ${ARCSMITH_GUI_PREFIX}/lib. "
            "'./run build' installs it, -DARCSMITH_GUI_PREFIX=DIR names another copy, and "
            "-DARCSMITH_EDITOR=OFF builds without the editor.")
  endif()
  add_library(${target} SHARED IMPORTED GLOBAL)
  set_target_properties(${target} PROPERTIES IMPORTED_LOCATION "${library}"
                        INTERFACE_INCLUDE_DIRECTORIES "${ARCSMITH_GUI_PREFIX}/include")
endfunction()

# Sets `variable` to the version that gui-packages.txt gives for `package`.
function(arcsmith_gui_version variable package)
  file(STRINGS "${PROJECT_SOURCE_DIR}/gui-packages.txt" line REGEX "^${package}==")
  string(REGEX REPLACE ".*==" "" version "${line}")
  set(${variable} "${version}" PARENT_SCOPE)
endfunction()

# Sets `variable` to the file with the licence of `package`, or to nothing.
function(arcsmith_gui_licence variable package)
  set(found "")
  file(GLOB record "${ARCSMITH_GUI_PREFIX}/conda-meta/${package}-*.json")
  if(ARCSMITH_FETCH_GUI)
    FetchContent_GetProperties(${package} SOURCE_DIR folder)
    file(GLOB found "${folder}/LICENSE*")
  elseif(record)
    # conda leaves it in the unpacked package, outside the prefix.
    file(READ "${record}" json)
    string(JSON folder ERROR_VARIABLE ignored GET "${json}" extracted_package_dir)
    file(GLOB found "${folder}/info/licenses/LICENSE*")
  endif()
  set(${variable} "${found}" PARENT_SCOPE)
endfunction()

# Shared libraries, like the packaged ones: the test driver interposes functions of Dear ImGui.
function(arcsmith_fetch_gui_libraries)
  include(FetchContent)
  set(BUILD_SHARED_LIBS ON)
  set(GLFW_BUILD_DOCS OFF)
  set(GLFW_BUILD_WAYLAND OFF)
  set(GLFW_INSTALL OFF)
  arcsmith_gui_version(glfw_version glfw)
  arcsmith_gui_version(imgui_version imgui)
  arcsmith_gui_version(implot_version implot)
  FetchContent_Declare(glfw GIT_REPOSITORY https://github.com/glfw/glfw.git
                       GIT_TAG ${glfw_version} GIT_SHALLOW ON SYSTEM)
  FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui.git
                       GIT_TAG v${imgui_version} GIT_SHALLOW ON)
  FetchContent_Declare(implot GIT_REPOSITORY https://github.com/epezent/implot.git
                       GIT_TAG v${implot_version} GIT_SHALLOW ON)
  FetchContent_MakeAvailable(glfw imgui implot)

  set(imgui_sources imgui.cpp imgui_demo.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp
      backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.cpp misc/cpp/imgui_stdlib.cpp)
  list(TRANSFORM imgui_sources PREPEND "${imgui_SOURCE_DIR}/")
  add_library(imgui SHARED ${imgui_sources})
  target_include_directories(imgui SYSTEM PUBLIC "${imgui_SOURCE_DIR}"
                             "${imgui_SOURCE_DIR}/backends" "${imgui_SOURCE_DIR}/misc/cpp")
  target_link_libraries(imgui PUBLIC glfw PRIVATE OpenGL::GL ${CMAKE_DL_LIBS})
  add_library(imgui::imgui ALIAS imgui)

  add_library(implot SHARED "${implot_SOURCE_DIR}/implot.cpp" "${implot_SOURCE_DIR}/implot_items.cpp")
  target_include_directories(implot SYSTEM PUBLIC "${implot_SOURCE_DIR}")
  target_link_libraries(implot PUBLIC imgui)
  add_library(implot::implot ALIAS implot)
endfunction()

if(ARCSMITH_FETCH_GUI)
  arcsmith_fetch_gui_libraries()
else()
  arcsmith_import_gui_library(glfw glfw)
  arcsmith_import_gui_library(imgui::imgui imgui)
  arcsmith_import_gui_library(implot::implot implot)
  target_link_libraries(imgui::imgui INTERFACE glfw OpenGL::GL)
  target_link_libraries(implot::implot INTERFACE imgui::imgui)
endif()
