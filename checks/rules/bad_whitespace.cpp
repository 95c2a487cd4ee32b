#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "formats/formula/formulae.hpp"
#include "formats/splices/arc_edit.hpp"

namespace arcsmith {
namespace {

void offer_line_feeds(Finding& finding) {
  const std::string& bytes = finding.file().bytes();
  const bool has_line_feeds = bytes.find('\n') != std::string::npos;
  Splices splices;
  bool is_plain = true;
  for (size_t at = bytes.find('\r'); at != std::string::npos; at = bytes.find('\r', at)) {
    const size_t end =
        has_line_feeds ? std::min(bytes.find_first_not_of('\r', at), bytes.size()) : at + 1;
    const bool before_line_feed = end < bytes.size() && bytes[end] == '\n';
    // Among LF line ends, a CR in mid-line may or may not have been meant as one.
    is_plain = is_plain && (before_line_feed || !has_line_feeds || end == bytes.size());
    splices.push_back(
        {{static_cast<uint32_t>(at), static_cast<uint32_t>(end)}, before_line_feed ? "" : "\n"});
    at = end;
  }
  finding.offer({Change("Use LF line ends").edit(finding.file(), std::move(splices)), is_plain});
}

std::string tidy_line(Format format, std::string_view text) {
  if (format == Format::treasures) return std::string(trim_right(text));
  const std::string_view word = first_word(text);
  const std::string_view rest = trim(trim(text).substr(word.size()));
  if (word == "Allowed") return fmt::format("{} {}", word, replace_all(rest, "\t", ""));
  if (format == Format::formulae && !rest.empty())
    return fmt::format("{} {}", word, unpadded_value(word, rest));
  return rest.empty() ? std::string(word) : fmt::format("{} {}", word, rest);
}

// With another line of the same key in the object, it is unclear which of the two is meant.
bool has_rival_line(const File& file, const TextLine& line) {
  const std::vector<Object>& objects = file.parsed().objects;
  auto after = std::ranges::upper_bound(objects, line.whole.begin, {},
                                        [](const Object& each) { return each.opening.begin; });
  const auto holds_line = [&](const Object& each) {
    return each.whole().contains(line.whole.begin);
  };
  const auto object = std::find_if(std::make_reverse_iterator(after), objects.rend(), holds_line);
  return object != objects.rend() &&
         lines_with_key(file, *object, first_word(line.text)).size() > 1;
}

void complete_bad_whitespace(Finding& finding) {
  const File& file = finding.file();
  const std::string_view reported = file.text(finding.span());
  if (reported == kByteOrderMark) {
    finding.safe_fix("Remove the byte order mark", {{finding.span(), ""}});
  } else if (reported == "\r") {
    offer_line_feeds(finding);
  } else if (const TextLine line = line_at(file.bytes(), finding.span().begin); line.is_empty()) {
    finding.safe_fix("Delete the blank line", {{line.whole, ""}});
  } else if (line.whole == finding.span()) {
    const std::string tidy = tidy_line(file.format(), line.text);
    const bool lacks_name =
        equal_ignoring_case(tidy, "Object") || equal_ignoring_case(tidy, "arch");
    if (tidy == line.text || lacks_name) return;
    finding.offer({Change("Correct the white space").replace(file, file.span_of(line.text), tidy),
                   !has_rival_line(file, line)});
  }
}

}  // namespace

Rule bad_whitespace_rule() {
  return {.name = "bad-whitespace",
          .severity = Severity::error,
          .fires_when =
              "The file is UTF-16, or has a byte order mark or CRLF line ends. In an object, a "
              "known key is "
              "indented, or a tab stands beside its value. In a list, blanks follow `more`, `end`, "
              "`yes` or `no`. In a `.face` file, blanks surround a name or fill a line of an "
              "animation. In a formula, a blank stands beside the name of an archetype.",
          .in_game =
              "The server reads something else than what you see: a field is 0 or unset, a name is "
              "another name, or a line or the whole file is lost.",
          .fix =
              "Corrects the white space (safe, unless the object has that key twice). It leaves "
              "UTF-16 to you.",
          .complete = complete_bad_whitespace};
}

}  // namespace arcsmith
