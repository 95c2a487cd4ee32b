#include "lsp/protocol/uri.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace arcsmith {

namespace {

bool starts_with_drive(std::string_view path) {
  return path.size() >= 2 && is_letter(path[0]) && path[1] == ':' &&
         (path.size() == 2 || path[2] == '/');
}

// A '%' that no two digits follow stays, as some clients escape nothing.
std::string without_escapes(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  const auto digit_at = [&](size_t i) {
    return i < text.size() ? kDigits.find(to_lower(text[i])) : std::string_view::npos;
  };
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    const bool is_escape = text[i] == '%' && digit_at(i + 1) < 16 && digit_at(i + 2) < 16;
    plain += is_escape ? static_cast<char>(digit_at(i + 1) * 16 + digit_at(i + 2)) : text[i];
    if (is_escape) i += 2;
  }
  return plain;
}

}  // namespace

std::optional<std::string> path_of_uri(std::string_view uri) {
  if (!starts_ignoring_case(uri, "file:/")) return std::nullopt;
  std::string path = without_escapes(uri.substr(5));
  if (path.find('\0') != std::string::npos) return std::nullopt;
  // Any other host stays, as the start of a path on the network.
  if (path.starts_with("//localhost/")) path.erase(0, 11);
  if (path.starts_with("///")) path.erase(0, 2);
  if (starts_with_drive(std::string_view(path).substr(1)))
    path = capitalised(path.substr(1, 1)) + path.substr(2);
  while (path.size() > 1 && path.ends_with('/')) path.pop_back();
  return path;
}

std::string uri_of_path(std::string_view path) {
  std::string uri = path.starts_with("//") ? "file:" : "file://";
  if (starts_with_drive(path)) {
    uri += fmt::format("/{}", path.substr(0, 2));
    path.remove_prefix(2);
  }
  for (const char c : path) {
    if (is_letter(c) || is_digit(c) ||
        std::string_view("/-._~").find(c) != std::string_view::npos) {
      uri += c;
    } else {
      uri += fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
  }
  return uri;
}

}  // namespace arcsmith
