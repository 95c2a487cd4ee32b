#include "platform/paths.hpp"

#include <filesystem>

#include "base/text.hpp"

namespace arcsmith {
namespace {

// The library does not know the drives of a network.
std::filesystem::path without_drive(std::string_view path) {
  const std::string_view drive = drive_of(path);
  return !drive.empty() && drive == path ? "/" : path.substr(drive.size());
}

}  // namespace

bool is_absolute_path(std::string_view path) {
  return path.starts_with('/') || !drive_of(path).empty();
}

std::string normal_path(std::string_view folder, std::string_view path) {
  const std::string whole = is_absolute_path(path) ? std::string(path) : join_path(folder, path);
  return std::string(drive_of(whole)) + without_drive(whole).lexically_normal().generic_string();
}

std::string way_between(std::string_view from, std::string_view to) {
  if (drive_of(from) != drive_of(to)) return std::string(to);
  return without_drive(to).lexically_relative(without_drive(from)).generic_string();
}

}  // namespace arcsmith
