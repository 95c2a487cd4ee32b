#include "platform/disk.hpp"

#include "base/text.hpp"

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

std::vector<Disk::Stamp> Disk::stamp_each(const std::string& folder,
                                          const std::vector<std::string_view>& names) {
  std::vector<Stamp> stamps;
  stamps.reserve(names.size());
  for (const std::string_view name : names) {
    const Result<Status> status = stat(join_path(folder, name));
    stamps.push_back(status ? status->stamp : Stamp());
  }
  return stamps;
}

Result<> Disk::create_of_pieces(const std::string& path,
                                const std::vector<std::string_view>& pieces,
                                std::optional<uint32_t> permissions) {
  std::string bytes;
  for (const std::string_view piece : pieces) bytes += piece;
  return create(path, bytes, permissions);
}

void Disk::copy_owner(const std::string&, const std::string&) {}

Result<Disk::Lock> Disk::lock(const std::string&, Sharing) { return Error{"No locks available"}; }

}  // namespace arcsmith
