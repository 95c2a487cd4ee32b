#include "formats/dialog/json_text.hpp"

#include <fmt/core.h>
#include <utf8/unchecked.h>

#include <charconv>
#include <iterator>

#include "base/encoding.hpp"

namespace arcsmith {
namespace {

// The game's cjson module takes Python's escapes, so unlike JSON it keeps a backslash before '/'.
constexpr std::string_view kEscapeLetters = "\"\\ntrbf";
constexpr std::string_view kEscapedBytes = "\"\\\n\t\r\b\f";

// The "\u1234"s at the start of `rest`, which loses them.
std::string take_unicode_escapes(std::string_view& rest) {
  constexpr size_t kLength = 6;
  std::u16string units;
  for (uint16_t unit = 0;
       rest.starts_with("\\u") && rest.size() >= kLength &&
       std::from_chars(&rest[2], rest.data() + kLength, unit, 16).ptr == rest.data() + kLength;
       rest.remove_prefix(kLength))
    units.push_back(unit);
  if (units.empty()) return "";
  // Half of a pair at the end must not read past it.
  std::string text;
  if ((units.back() & 0xFC00U) == 0xD800U) units.back() = 0xFFFD;
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return text;
}

}  // namespace

std::string unescaped_json_text(std::string_view written) {
  std::string text;
  for (text += take_unicode_escapes(written); !written.empty();
       text += take_unicode_escapes(written)) {
    const size_t escape = written.starts_with('\\') && written.size() > 1
                              ? kEscapeLetters.find(written[1])
                              : std::string_view::npos;
    const bool is_escape = escape != std::string_view::npos;
    if (!written.starts_with("\r\n")) text += is_escape ? kEscapedBytes[escape] : written.front();
    written.remove_prefix(is_escape ? 2 : 1);
  }
  return to_utf8(text);
}

std::string quoted_json_text(std::string_view text) {
  const std::string valid = to_utf8(text);
  std::u16string units;
  utf8::unchecked::utf8to16(valid.begin(), valid.end(), std::back_inserter(units));
  std::string quoted = "\"";
  for (const char16_t unit : units) {
    const size_t escape =
        unit < 127 ? kEscapedBytes.find(static_cast<char>(unit)) : std::string_view::npos;
    if (escape != std::string_view::npos) {
      quoted += {'\\', kEscapeLetters[escape]};
    } else if (unit < ' ' || unit >= 127) {
      quoted += fmt::format("\\u{:04x}", static_cast<unsigned>(unit));
    } else {
      quoted += static_cast<char>(unit);
    }
  }
  return quoted + '"';
}

}  // namespace arcsmith
