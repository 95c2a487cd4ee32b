#include "checks/baseline.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace arcsmith {
namespace {

// Not the message of a finding on a line, as that may hold line numbers and suggestions.
std::string fingerprint_of(const Snapshot& tree, const Diagnostic& found) {
  const FilePtr file = found.line > 0 ? tree.file(found.origin) : nullptr;
  if (!file)
    return fmt::format("{}\n{}\n{}", found.rule, file_name_of(found.origin.path), found.message);
  // A CRLF file is one finding, whichever line comes first.
  const bool of_line_ends = file->text(found.span) == "\r";
  return fmt::format("{}\n{}\n{}\n{}", found.rule, severity_name(found.severity),
                     trim(file->text(found.span)),
                     of_line_ends ? "" : trim(line_at(file->bytes(), found.span.begin).text));
}

size_t count_lines_like(const File& file, std::string_view text) {
  size_t count = 0;
  LineReader reader(file.bytes());
  while (const auto line = reader.next()) count += trim(line->text) == text ? 1 : 0;
  return count;
}

// Whether a file is gone, or has lost a line like that of the finding. This compares text, as the
// caller may have left out that file's findings.
bool has_given_away(const Snapshot& tree, const Origin& origin, const FilePtr& was,
                    const Diagnostic& found) {
  const FilePtr is = tree.file(origin);
  const FilePtr home = tree.file(found.origin);
  if (!is) return true;
  if (!was || was == is || !home) return false;
  const std::string_view text = trim(line_at(home->bytes(), found.span.begin).text);
  return count_lines_like(*is, text) < count_lines_like(*was, text);
}

}  // namespace

Baseline::Baseline(const Snapshot& tree, const std::vector<Diagnostic>& found) {
  for (const Diagnostic& each : found) {
    known_[fingerprint_of(tree, each)].push_back(
        {each.origin, each.line > 0 ? tree.file(each.origin) : nullptr});
  }
}

std::vector<Diagnostic> Baseline::new_among(const Snapshot& tree,
                                            std::vector<Diagnostic> found) const {
  auto unmatched = known_;
  const auto drop_matched = [&](const auto& is_same) {
    std::vector<Diagnostic> fresh;
    for (Diagnostic& each : found) {
      std::vector<Known>& places = unmatched[fingerprint_of(tree, each)];
      const auto match =
          std::ranges::find_if(places, [&](const Known& old) { return is_same(old, each); });
      if (match == places.end()) {
        fresh.push_back(std::move(each));
      } else {
        places.erase(match);
      }
    }
    found = std::move(fresh);
  };
  // Those that have stayed go first, so that none of them is taken for one that has moved.
  drop_matched([](const Known& old, const Diagnostic& each) { return old.origin == each.origin; });
  drop_matched([&](const Known& old, const Diagnostic& each) {
    return has_given_away(tree, old.origin, old.file, each);
  });
  return found;
}

}  // namespace arcsmith
