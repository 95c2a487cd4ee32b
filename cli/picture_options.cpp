#include "picture_options.hpp"

#include <fmt/core.h>

#include "encoding.hpp"
#include "figures.hpp"
#include "text.hpp"
#include "write_change.hpp"

namespace arcsmith {

std::vector<Option> with_write_options(std::vector<Option> options) {
  options.push_back({.name = "--write", .help = "Write the change, instead of printing its diff"});
  options.push_back(format_option({"text", "json"}));
  return options;
}

Result<std::string_view> chosen_edit(const Arguments& arguments,
                                     const std::vector<std::string_view>& edits) {
  std::string_view chosen;
  for (const std::string_view edit : edits) {
    if (!arguments.has(edit)) continue;
    if (!chosen.empty() || arguments.all(edit).size() > 1)
      return Error{fmt::format("{} is one edit too many; give one at a time", edit)};
    chosen = edit;
  }
  if (chosen.empty() && arguments.has("--write"))
    return Error{fmt::format("--write needs an edit, such as {}", edits.front())};
  return chosen;
}

Result<std::array<int, 2>> number_pair(const Arguments& arguments, std::string_view option,
                                       char separator) {
  constexpr Width kRange{16, true};
  const std::string text = arguments.text(option);
  const std::vector<std::string_view> pieces = split(text, separator);
  const std::optional<int64_t> first = parse_integer(pieces.front());
  const std::optional<int64_t> second = parse_integer(pieces.back());
  if (pieces.size() == 2 && first && second && kRange.holds(*first) && kRange.holds(*second))
    return std::array{static_cast<int>(*first), static_cast<int>(*second)};
  return Error{fmt::format("{} takes two whole numbers with '{}' between them, not '{}'", option,
                           separator, text)};
}

Exit print_or_write(const Arguments& arguments, const Console& console, const SnapshotPtr& tree,
                    const Result<Change>& change, Json json) {
  const WriteOutcome outcome = write_change(console, tree, change, arguments.has("--write"));
  if (arguments.text("--format") == "json") {
    console.out.line(outcome.added_to(std::move(json)).dump());
  } else if (outcome.written) {
    console.out.line(printable(change->label()));
    for (const FileDelta& file : outcome.files)
      console.out.line("  " + printable(tree->shown_path(file.origin())));
  } else {
    print_diff(console, outcome.files);
  }
  if (outcome.exit != Exit::fine || outcome.written) return outcome.exit;
  console.note(outcome.files.empty() ? "It is that way already; nothing changed."
                                     : "Nothing was written; --write writes " +
                                           counted_size(outcome.files, "file") + ".");
  return outcome.exit;
}

}  // namespace arcsmith
