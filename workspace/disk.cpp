#include "disk.hpp"

#include "text.hpp"

namespace arcsmith {

std::vector<Result<std::string>> Disk::read_each(const std::string& folder,
                                                 const std::vector<std::string>& names) {
  std::vector<Result<std::string>> files;
  files.reserve(names.size());
  for (const std::string& name : names) files.push_back(read(join_path(folder, name)));
  return files;
}

}  // namespace arcsmith
