#include "platform/disk.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "platform/porting.hpp"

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

Disk::Pieces Disk::one_piece(std::string_view bytes) {
  return [bytes](const auto& write) { write(bytes); };
}

Result<> Disk::create_of_pieces(const std::string& path, const Pieces& pieces,
                                std::optional<uint32_t> permissions) {
  std::string bytes;
  pieces([&](std::string_view piece) { bytes += piece; });
  return create(path, bytes, permissions);
}

void Disk::copy_owner(const std::string&, const std::string&) {}

Result<Disk::Lock> Disk::lock(const std::string&, Sharing) { return Error{"No locks available"}; }

uint64_t version_of_file(uint64_t identity, std::initializer_list<int64_t> size_and_times) {
  uint64_t version = identity;
  for (const int64_t part : size_and_times)
    version = version * 0x9E3779B97F4A7C15U + static_cast<uint64_t>(part);
  return version;
}

Result<size_t> bytes_to_read(size_t wanted, size_t size) {
  const size_t count = std::min(wanted, size);
  if (count > Disk::kMaxFileBytes)
    return Error{fmt::format("Larger than {} MB", kMaxFileMegabytes)};
  return count;
}

}  // namespace arcsmith
