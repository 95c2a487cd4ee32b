#pragma once

#include <imgui.h>

#include <functional>
#include <string>
#include <string_view>

#include "formats/image/pixels.hpp"
#include "platform/disk.hpp"

namespace arcsmith {

struct Texture {
  ImTextureID id = 0;
  ImVec2 size;
};

class Textures {
 public:
  virtual ~Textures() = default;

  virtual Result<Texture> load(std::string_view png) = 0;
  virtual Texture upload(const Pixels& pixels) = 0;
  virtual void release(const Texture& texture) = 0;
};

// All that the editor needs of the machine. Tests supply their own, and need no window.
struct Platform {
  Disk& disk;
  Textures& textures;
  std::function<void()> wake;  // Asks for a frame, from any thread.
  std::string settings_file;   // Empty if there is nowhere to keep settings.
  std::string sample_folder;   // The user's copy of the sample world, made when it is first wanted.
  std::string start_folder;    // Where the folder picker begins.
  std::string state_folder;    // For recovery files. Empty if there is none.
  // Without it, a save is done within its frame, and scans and recovery writes in a frame that
  // comes a second or more after the last.
  bool has_disk_thread = false;
};

}  // namespace arcsmith
