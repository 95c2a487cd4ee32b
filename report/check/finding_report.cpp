#include "report/check/finding_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "report/check/folding.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

constexpr size_t kMostQuotedBytes = 60;

// A line in three pieces, of which the middle is what the finding points at.
struct QuotedLine {
  std::string before;
  std::string marked;
  std::string after;
};

std::string clipped_at_end(std::string_view text) {
  if (text.size() <= kMostQuotedBytes) return std::string(text);
  return fmt::format("{}...", text.substr(0, start_of_character(text, kMostQuotedBytes)));
}

std::string clipped_at_start(std::string_view text) {
  if (text.size() <= kMostQuotedBytes) return std::string(text);
  return fmt::format("...{}",
                     text.substr(start_of_character(text, text.size() - kMostQuotedBytes)));
}

QuotedLine quote_line(const File& file, const Diagnostic& finding) {
  const TextLine line = line_at(file.bytes(), finding.span.begin);
  const std::string_view text = trim_right(file.text(line.whole), "\n");
  const auto place = [&](uint32_t offset) {
    return std::min<size_t>(std::max(offset, line.whole.begin) - line.whole.begin, text.size());
  };
  const size_t begin = place(finding.span.begin);
  const size_t end = place(finding.span.end);
  // Where white space is the mistake, it has to show.
  const bool shows_space = finding.rule == "bad-whitespace";
  const auto shown = [&](const std::string& piece) {
    return printable(replace_all(replace_all(piece, "\t", shows_space ? "\\t" : "  "), "\r",
                                 shows_space ? "\\r" : ""));
  };
  return {shown(clipped_at_start(text.substr(0, begin))),
          shown(clipped_at_end(text.substr(begin, end - begin))),
          shown(clipped_at_end(text.substr(end)))};
}

std::string excerpt_text(const File& file, const Diagnostic& finding, const Style& style) {
  const QuotedLine quoted = quote_line(file, finding);
  const std::string caret =
      "^" + std::string(std::max<size_t>(count_characters(quoted.marked), 1) - 1, '~');
  return fmt::format("{} {}{}{}\n{} {}{}\n", style.dim(fmt::format("{:>6} |", finding.line)),
                     quoted.before, quoted.marked, quoted.after, style.dim("       |"),
                     std::string(count_characters(quoted.before), ' '), style.green(caret));
}

std::vector<EqualFindings> folded_as(Folding folding, const std::vector<Diagnostic>& findings) {
  std::vector<const Diagnostic*> all;
  std::vector<EqualFindings> singles;
  for (const Diagnostic& each : findings) {
    all.push_back(&each);
    if (folding == Folding::none) singles.push_back({&each});
  }
  return folding == Folding::none ? singles : fold_equal(all);
}

std::string other_places_in_words(const Snapshot& tree, const EqualFindings& equal) {
  constexpr size_t kMostPlaces = 3;
  std::vector<std::string> places;
  for (size_t at = 1; at < equal.size() && at <= kMostPlaces; ++at)
    places.push_back(place_text(tree, equal[at]->origin, equal[at]->line));
  const int64_t more = std::ssize(equal) - 1 - std::ssize(places);
  return "also at " + join(places, ", ") +
         (more > 0 ? fmt::format(" and {} more; --each lists them", with_thousands(more)) : "");
}

}  // namespace

std::string findings_text(const Snapshot& tree, const std::vector<Diagnostic>& findings,
                          const Style& style, Folding folding) {
  std::string text;
  const auto add_note = [&](std::string_view label, std::string_view note) {
    text += fmt::format("{} {} {}\n", style.dim("       ="), style.cyan(label), printable(note));
  };
  std::set<std::pair<std::string_view, std::string_view>> explained;
  for (const EqualFindings& equal : folded_as(folding, findings)) {
    const Diagnostic& finding = *equal.front();
    text += diagnostic_text(tree, finding, style) + "\n";
    if (const FilePtr file = finding.line > 0 ? tree.file(finding.origin) : nullptr)
      text += excerpt_text(*file, finding, style);
    if (equal.size() > 1)
      add_note(with_thousands(std::ssize(equal)) + " times:", other_places_in_words(tree, equal));
    if (explained.emplace(finding.rule, finding.effect).second)
      add_note("in the game:", finding.effect);
    if (finding.fix)
      add_note(finding.fix->safe ? "safe fix:" : "suggestion:", finding.fix->change.label());
  }
  return text;
}

std::string severity_counts_in_words(const std::vector<Diagnostic>& findings) {
  std::vector<std::string> counts;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::hint}) {
    counts.push_back(counted(std::ranges::count(findings, severity, &Diagnostic::severity),
                             severity_name(severity)));
  }
  return join(counts, ", ");
}

Json finding_json(const Snapshot& tree, const Diagnostic& finding) {
  Json fix;
  if (finding.fix) {
    fix = Json::object();
    fix.set("label", finding.fix->change.label()).set("safe", finding.fix->safe);
  }
  Json one = diagnostic_json(tree, finding);
  one.add("column", column_of(tree, finding))
      .add("folder", tree.layers()[finding.origin.layer].shown_root())
      .add("in_game", finding.effect)
      .add("fix", std::move(fix));
  return one;
}

Json findings_json(const Snapshot& tree, const std::vector<Diagnostic>& findings) {
  Json all = Json::array();
  for (const Diagnostic& finding : findings) all.push(finding_json(tree, finding));
  return all;
}

int column_of(const Snapshot& tree, const Diagnostic& finding) {
  const FilePtr file = finding.line > 0 ? tree.file(finding.origin) : nullptr;
  if (!file) return 0;
  const uint32_t line_start =
      std::min(line_at(file->bytes(), finding.span.begin).whole.begin, finding.span.begin);
  return 1 + static_cast<int>(count_characters(file->text({line_start, finding.span.begin})));
}

}  // namespace arcsmith
