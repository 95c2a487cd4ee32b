#include "tests/support/temporary_folder.hpp"

#include <filesystem>
#include <fstream>
#include <random>
#include <stdexcept>

#include "base/text.hpp"
#include "platform/paths.hpp"
#include "platform/system_disk.hpp"

namespace arcsmith {

TemporaryFolder::TemporaryFolder() {
  namespace fs = std::filesystem;
  const std::string parent =
      *make_system_disk()->resolve(portable_path(fs::temp_directory_path().string()));
  std::random_device random;
  do {
    root_ = join_path(parent, "arcsmith-" + std::to_string(100000 + random() % 900000));
  } while (!fs::create_directory(root_));
  fs::permissions(root_, fs::perms::owner_all);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

std::string TemporaryFolder::path(std::string_view inside) const {
  return join_path(root_, inside);
}

void TemporaryFolder::write(std::string_view inside, std::string_view bytes) const {
  const std::string text = path(inside);
  const std::filesystem::path file(std::u8string(text.begin(), text.end()));
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
}

std::string TemporaryFolder::read(std::string_view inside) const {
  const auto bytes = make_system_disk()->read(path(inside));
  if (!bytes) throw std::runtime_error(path(inside) + ": " + bytes.error().message);
  return *bytes;
}

}  // namespace arcsmith
