#include "editor/window/window.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#include <implot.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/context/look.hpp"
#include "editor/context/platform.hpp"
#include "editor/shell/editor.hpp"
#include "formats/image/pixels.hpp"
#include "platform/process.hpp"
#include "platform/system_disk.hpp"

namespace arcsmith {
namespace {

// Needs a current OpenGL context.
class GlTextures final : public Textures {
 public:
  Result<Texture> load(std::string_view png) override;
  Texture upload(const Pixels& pixels) override;
  void release(const Texture& texture) override;
};

Result<Texture> GlTextures::load(std::string_view png) {
  const Result<Pixels> pixels = decode_png(png);
  if (!pixels) return pixels.error();
  return upload(*pixels);
}

Texture GlTextures::upload(const Pixels& pixels) {
  GLuint name = 0;
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  // Sharp when enlarged; only thumbnails of big images shrink.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, pixels.width, pixels.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               pixels.rgba.data());
  return Texture{name, {static_cast<float>(pixels.width), static_cast<float>(pixels.height)}};
}

void GlTextures::release(const Texture& texture) {
  const auto name = static_cast<GLuint>(texture.id);
  glDeleteTextures(1, &name);
}

// ImGui settles a layout over a few frames.
constexpr int kFramesAfterEvent = 3;

constexpr int kLeastWindowWidth = 800;
constexpr int kLeastWindowHeight = 500;

// The desktop uses this id to find arcsmith.desktop, with its name and icon.
constexpr const char* kApplicationId = "arcsmith";

Error window_error(std::string_view need) {
  const char* cause = nullptr;
  glfwGetError(&cause);
  return {fmt::format("cannot open a window: the editor needs {} ({}); 'arcsmith' works without",
                      need, cause != nullptr ? cause : "no cause given")};
}

GLFWwindow* create_window() {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  for (const int hint : {GLFW_X11_CLASS_NAME, GLFW_X11_INSTANCE_NAME, GLFW_WAYLAND_APP_ID})
    glfwWindowHintString(hint, kApplicationId);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);  // Until the settings have given its size.
  GLFWwindow* window =
      glfwCreateWindow(kLeastWindowWidth, kLeastWindowHeight, "arcsmith", nullptr, nullptr);
  if (window == nullptr) return nullptr;
  glfwSetWindowSizeLimits(window, kLeastWindowWidth, kLeastWindowHeight, GLFW_DONT_CARE,
                          GLFW_DONT_CARE);
  if (Result<Pixels> icon = decode_png(embedded::icon_png())) {
    const GLFWimage image{icon->width, icon->height, icon->rgba.data()};
    glfwSetWindowIcon(window, 1, &image);
  }
  return window;
}

// As it was left, but no larger than the screen that it opens on.
WindowShape show_window(GLFWwindow* window, WindowShape shape) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  const float scale = monitor != nullptr ? ImGui_ImplGlfw_GetContentScaleForMonitor(monitor) : 1;
  if (shape.width < kLeastWindowWidth || shape.height < kLeastWindowHeight) {
    shape.width = static_cast<int>(1440 * scale);
    shape.height = static_cast<int>(900 * scale);
  }
  WindowShape room = shape;
  if (monitor != nullptr)
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
  shape.width = std::min(shape.width, room.width);
  shape.height = std::min(shape.height, room.height);
  glfwSetWindowSize(window, shape.width, shape.height);
  if (shape.is_maximised) glfwMaximizeWindow(window);
  glfwShowWindow(window);
  return shape;
}

void note_shape(GLFWwindow* window, WindowShape& shape) {
  if (glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_TRUE) return;
  shape.is_maximised = glfwGetWindowAttrib(window, GLFW_MAXIMIZED) == GLFW_TRUE;
  if (!shape.is_maximised) glfwGetWindowSize(window, &shape.width, &shape.height);
}

Editor& editor_of(GLFWwindow* window) {
  return *static_cast<Editor*>(glfwGetWindowUserPointer(window));
}

void draw_in_window(GLFWwindow* window, Editor& editor) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  editor.prepare_frame(ImGui_ImplGlfw_GetContentScaleForWindow(window));
  ImGui::NewFrame();
  editor.draw_frame();
  ImGui::Render();
  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(window, &width, &height);
  glViewport(0, 0, width, height);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glfwSwapBuffers(window);
}

// Sleeps until there is input, a job is done or an animation moves on. True if something woke it
// early.
bool wait_for_work() {
  const double seconds = look().seconds_to_next_frame;
  const double start = glfwGetTime();
  if (seconds == Look::kNever) {
    glfwWaitEvents();
  } else {
    glfwWaitEventsTimeout(seconds);
  }
  return seconds == 0 || glfwGetTime() - start < seconds;
}

std::string inside_user_folder(const std::string& folder, const char* name) {
  return folder.empty() ? "" : join_path(folder, name);
}

void run_editor(GLFWwindow* window, const WantedFolders& wanted) {
  const auto disk = make_system_disk();
  GlTextures textures;
  const Platform platform{*disk,
                          textures,
                          glfwPostEmptyEvent,
                          inside_user_folder(config_folder_of_user(), "settings.json"),
                          inside_user_folder(data_folder_of_user(), "samples/world"),
                          working_folder(),
                          state_folder_of_user(),
                          true};
  Editor editor(platform);
  if (!wanted.content.empty()) editor.open_wanted(wanted);
  glfwSetWindowUserPointer(window, &editor);
  glfwSetWindowCloseCallback(window, [](GLFWwindow* closed) { editor_of(closed).quit(); });
  glfwSetDropCallback(window, [](GLFWwindow* target, int count, const char** paths) {
    editor_of(target).drop_files({paths, paths + count});
  });

  const WindowShape first_shape = show_window(window, editor.settings().window);
  WindowShape shape = first_shape;
  bool had_focus = true;
  std::string title;
  for (int frames_due = kFramesAfterEvent; !editor.has_quit(); --frames_due) {
    if (frames_due > 0) {
      glfwPollEvents();
    } else {
      frames_due = wait_for_work() ? kFramesAfterEvent : 1;
    }
    // ImGui spreads fast input over several frames, and repeats a held key only if it gets frames.
    const bool has_input =
        !editor.is_saving() && (!GImGui->InputEventsQueue.empty() || ImGui::IsAnyMouseDown());
    if (has_input) frames_due = kFramesAfterEvent + 1;
    const bool has_focus = glfwGetWindowAttrib(window, GLFW_FOCUSED) == GLFW_TRUE;
    if (!std::exchange(had_focus, has_focus) && has_focus && editor.ui() != nullptr)
      editor.workbench()->safekeeping().scan_soon();
    draw_in_window(window, editor);
    if (title != editor.window_title()) {
      title = editor.window_title();
      glfwSetWindowTitle(window, title.c_str());
    }
    if (frames_due == 1 || editor.has_quit()) note_shape(window, shape);
  }
  if (shape != first_shape)
    editor.change_settings([&](Settings& settings) { settings.window = shape; });
}

}  // namespace

Result<> run_in_window(const WantedFolders& wanted) {
  if (glfwInit() == GLFW_FALSE) return window_error("an X11 or Wayland display");
  GLFWwindow* window = create_window();
  if (window == nullptr) {
    const Error error = window_error("a graphics driver with OpenGL 3.2");
    glfwTerminate();
    return error;
  }
  glfwMakeContextCurrent(window);
  glfwSwapInterval(1);
  ImGui::CreateContext();
  ImPlot::CreateContext();
  ImGui_ImplGlfw_InitForOpenGL(window, true);
  ImGui_ImplOpenGL3_Init("#version 150");
  run_editor(window, wanted);
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImPlot::DestroyContext();
  ImGui::DestroyContext();
  glfwTerminate();
  return {};
}

}  // namespace arcsmith
