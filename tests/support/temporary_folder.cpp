#include "tests/support/temporary_folder.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "base/text.hpp"
#include "platform/system_disk.hpp"

namespace arcsmith {

TemporaryFolder::TemporaryFolder()
    : root_(std::filesystem::canonical(std::filesystem::temp_directory_path()) /
            "arcsmith-XXXXXX") {
  if (::mkdtemp(root_.data()) == nullptr) throw std::runtime_error("cannot create " + root_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

std::string TemporaryFolder::path(std::string_view inside) const {
  return join_path(root_, inside);
}

void TemporaryFolder::write(std::string_view inside, std::string_view bytes) const {
  std::filesystem::create_directories(folder_of(path(inside)));
  std::ofstream(path(inside), std::ios::binary) << bytes;
}

std::string TemporaryFolder::read(std::string_view inside) const {
  const auto bytes = make_system_disk()->read(path(inside));
  if (!bytes) throw std::runtime_error(path(inside) + ": " + bytes.error().message);
  return *bytes;
}

}  // namespace arcsmith
