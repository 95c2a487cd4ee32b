#include "formats/archive/archive.hpp"

#include <fmt/core.h>

#include <charconv>
#include <optional>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/image/image.hpp"

namespace arcsmith {
namespace {

constexpr size_t kTarBlock = 512;

std::string_view up_to_nul(std::string_view field) { return field.substr(0, field.find('\0')); }

std::optional<size_t> read_octal(std::string_view field) {
  field = trim(up_to_nul(field));
  size_t value = 0;
  const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), value, 8);
  if (error != std::errc{} || end != field.data() + field.size()) return std::nullopt;
  return value;
}

std::string path_in_header(std::string_view header) {
  const bool has_prefix = up_to_nul(header.substr(257, 6)) == "ustar";
  return join_path(has_prefix ? up_to_nul(header.substr(345, 155)) : "",
                   up_to_nul(header.substr(0, 100)));
}

std::string_view path_in_pax_records(std::string_view records) {
  constexpr std::string_view kKey = " path=";
  const size_t at = records.find(kKey);
  if (at == std::string_view::npos) return {};
  records.remove_prefix(at + kKey.size());
  return records.substr(0, records.find('\n'));
}

bool has_right_checksum(std::string_view header) {
  constexpr Span kField{148, 156};
  size_t sum = 0;
  for (uint32_t i = 0; i < header.size(); ++i)
    sum += kField.contains(i) ? ' ' : static_cast<unsigned char>(header[i]);
  return read_octal(header.substr(kField.begin, kField.size())) == sum;
}

// The server knows only the header's own name field, and no links.
std::string_view fault_of_member(std::string_view header, std::string_view path, bool is_link) {
  constexpr size_t kNameBytes = 100;
  const std::string_view name = up_to_nul(header.substr(0, kNameBytes));
  if (is_link) return "it is a link, which the server reads as an empty file";
  if (name.size() == kNameBytes || file_name_of(name) != file_name_of(path))
    return "its name is longer than 99 bytes";
  if (name.find_first_of("./") == std::string_view::npos)
    return "a file of this name must lie in a folder of the archive, or start with './'";
  return "";
}

std::string damage_at(size_t offset) {
  return fmt::format("the archive is damaged or cut short at byte {}; what follows is left out",
                     offset);
}

}  // namespace

Archive read_tar(std::string_view bytes) {
  Archive archive;
  std::string long_path;
  for (size_t at = 0; at < bytes.size() && bytes[at] != '\0';) {
    const std::string_view header = bytes.substr(at, kTarBlock);
    const auto size =
        header.size() == kTarBlock ? read_octal(header.substr(124, 12)) : std::nullopt;
    // The server reads nothing that touches the last byte.
    if (!size || *size >= bytes.size() - at - kTarBlock || !has_right_checksum(header)) {
      archive.damage = damage_at(at);
      break;
    }
    const std::string_view data = bytes.substr(at + kTarBlock, *size);
    const char type = header[156];
    if (type == 'L' || type == 'x') {
      long_path = type == 'L' ? up_to_nul(data) : path_in_pax_records(data);
    } else {
      std::string path = long_path.empty() ? path_in_header(header) : std::exchange(long_path, {});
      if (path.starts_with("./")) path.erase(0, 2);
      const bool is_link = type == '1' || type == '2';
      const std::string_view fault = fault_of_member(header, path, is_link);
      if (type == '0' || type == '\0' || is_link)
        archive.members.push_back({std::move(path), data, fault});
    }
    at += kTarBlock + (*size + kTarBlock - 1) / kTarBlock * kTarBlock;
  }
  return archive;
}

Archive read_image_bundle(std::string_view bytes, std::string_view face_set) {
  Archive archive;
  for (size_t at = 0; at < bytes.size();) {
    const size_t newline = bytes.find('\n', at);
    const std::vector<std::string_view> words = words_of(bytes.substr(at, newline - at));
    // Older bundles have the face's number before the length.
    const bool is_header =
        newline != std::string_view::npos && words.size() >= 3 && words[0] == "IMAGE";
    const auto size = is_header ? parse_integer(words[words.size() - 2]) : std::nullopt;
    if (!size || static_cast<size_t>(*size) > bytes.size() - newline - 1) {
      archive.damage = damage_at(at);
      break;
    }
    const std::string_view data = bytes.substr(newline + 1, static_cast<size_t>(*size));
    archive.members.push_back({image_key(file_name_of(words.back()), face_set) + ".png", data});
    at = newline + 1 + data.size();
  }
  return archive;
}

}  // namespace arcsmith
