#include "baseline.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "text.hpp"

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

}  // namespace

Baseline::Baseline(const Snapshot& tree, const std::vector<Diagnostic>& found) {
  for (const Diagnostic& each : found) known_[fingerprint_of(tree, each)].push_back(each.origin);
}

std::vector<Diagnostic> Baseline::new_among(const Snapshot& tree,
                                            std::vector<Diagnostic> found) const {
  auto unmatched = known_;
  std::vector<Diagnostic> fresh;
  for (Diagnostic& each : found) {
    std::vector<Origin>& places = unmatched[fingerprint_of(tree, each)];
    auto match = std::ranges::find(places, each.origin);
    if (match == places.end())
      match = std::ranges::find_if(places, [&](const Origin& old) { return !tree.file(old); });
    if (match == places.end()) {
      fresh.push_back(std::move(each));
    } else {
      places.erase(match);
    }
  }
  return fresh;
}

}  // namespace arcsmith
