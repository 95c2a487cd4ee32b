#include "workspace/samples.hpp"

#include <fmt/core.h>

#include "assets/embedded.hpp"
#include "base/text.hpp"
#include "formats/archive/archive.hpp"

namespace arcsmith {

Result<> copy_samples(Disk& disk, const std::string& folder) {
  if (folder.empty()) return Error{"the folder for the samples needs a name"};
  if (const auto entries = disk.list(folder); entries && !entries->empty())
    return Error{fmt::format("'{}' is not empty; name a new folder for the samples", folder)};
  for (const Archive::Member& member : read_tar(embedded::samples_tar()).members) {
    const std::string path = join_path(folder, member.path);
    Result<> written = disk.make_folders(std::string(folder_of(path)));
    if (written) written = disk.create(path, member.bytes, std::nullopt);
    if (!written)
      return Error{fmt::format("{} cannot be written: {}", path, written.error().message)};
  }
  return {};
}

}  // namespace arcsmith
