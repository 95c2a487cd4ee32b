#pragma once

#include <string>
#include <string_view>

namespace arcsmith {

// A new folder on the real disk, for what MemoryDisk cannot show. It goes with the object.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  // The absolute path of something inside, or of the folder itself.
  std::string path(std::string_view inside = "") const;
  // Makes the folders on the way.
  void write(std::string_view inside, std::string_view bytes) const;
  std::string read(std::string_view inside) const;

 private:
  std::string root_;
};

}  // namespace arcsmith
