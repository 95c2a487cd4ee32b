#include "disk.hpp"

#include "text.hpp"

namespace arcsmith {

std::vector<Result<std::string>> Disk::read_each(const std::string& folder,
                                                 const std::vector<std::string_view>& names,
                                                 size_t count) {
  std::vector<Result<std::string>> files;
  files.reserve(names.size());
  for (const std::string_view name : names)
    files.push_back(read_start(join_path(folder, name), count));
  return files;
}

}  // namespace arcsmith
