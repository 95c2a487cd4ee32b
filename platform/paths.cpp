#include "platform/paths.hpp"

#include <filesystem>

#include "base/text.hpp"

namespace arcsmith {
namespace {

// std::filesystem does not know network drives, so it gets the rest. Each byte becomes one of its
// characters, because on Windows its own conversion would fail on text that is not UTF-8.
std::filesystem::path without_drive(std::string_view path) {
  const std::string_view drive = drive_of(path);
  const std::string_view rest = !drive.empty() && drive == path ? "/" : path.substr(drive.size());
  return std::filesystem::path::string_type(rest.begin(), rest.end());
}

std::string text_of_path(const std::filesystem::path& path) {
  const auto text = path.generic_string<std::filesystem::path::value_type>();
  return {text.begin(), text.end()};
}

}  // namespace

bool is_absolute_path(std::string_view path) {
  return path.starts_with('/') || !drive_of(path).empty();
}

std::string normal_path(std::string_view folder, std::string_view path) {
  const std::string whole = is_absolute_path(path) ? std::string(path) : join_path(folder, path);
  return std::string(drive_of(whole)) + text_of_path(without_drive(whole).lexically_normal());
}

std::string way_between(std::string_view from, std::string_view to) {
  if (drive_of(from) != drive_of(to)) return std::string(to);
  return text_of_path(without_drive(to).lexically_relative(without_drive(from)));
}

}  // namespace arcsmith
