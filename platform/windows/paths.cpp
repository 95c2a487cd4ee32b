#include "platform/paths.hpp"

#include "base/text.hpp"

namespace arcsmith {

std::string portable_path(std::string_view native) {
  // In "C:\my arch\", as a shell completes it, the last backslash makes the quote part of the word.
  std::string path = replace_all(trim_right(native, "\""), "\\", "/");
  if (path.starts_with("//?/UNC/")) path.erase(2, 6);
  if (path.starts_with("//?/")) path.erase(0, 4);
  return drive_of(path).empty() ? path : capitalised(path.substr(0, 1)) + path.substr(1);
}

std::string_view drive_of(std::string_view path) {
  if (path.starts_with("//")) {
    const size_t share = path.find('/', 2);
    return share == std::string_view::npos ? path : path.substr(0, path.find('/', share + 1));
  }
  const std::string_view first = path.substr(0, path.find('/'));
  const bool is_drive = first.size() == 2 && first[1] == ':' && is_letter(first[0]);
  return is_drive ? first : std::string_view();
}

bool file_names_ignore_case() { return true; }

}  // namespace arcsmith
