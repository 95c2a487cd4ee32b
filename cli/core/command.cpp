#include "cli/core/command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ostream>

#include "base/encoding.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {

std::string_view Option::default_text() const {
  return choices.empty() || required || !default_value.empty() ? default_value : choices[0];
}

Option needed(std::string_view name, std::string_view help, std::string_view holds) {
  return {.name = name, .help = help, .value_name = holds, .required = true};
}

Option repeated(std::string_view name, std::string_view help, std::string_view holds) {
  return {.name = name, .help = help, .value_name = holds, .repeats = true};
}

Option one_of(std::string_view name, std::string_view help, std::string_view holds,
              std::vector<std::string> choices) {
  return {.name = name, .help = help, .value_name = holds, .choices = std::move(choices)};
}

Option format_option(const std::vector<std::string>& more) {
  Option option{"--format", "How to print the result", "FORMAT", "", {"text", "json"}};
  option.choices.insert(option.choices.end(), more.begin(), more.end());
  return option;
}

Option table_format_option(std::vector<std::string> more) {
  more.insert(more.begin(), {"csv", "tsv"});
  return format_option(more);
}

std::vector<Option> content_options() {
  return {{.name = "-C",
           .help = "The content folder, if you are not inside it; a later one overrides an earlier",
           .value_name = "DIR"},
          {"--lock", "Change only the last folder of -C, by copying what is edited into it"}};
}

std::vector<Option> shown_options(const Command& command) {
  std::vector<Option> options = command.options;
  if (command.reads_content) std::ranges::move(content_options(), std::back_inserter(options));
  std::ranges::stable_partition(options, &Option::is_positional);
  return options;
}

void Arguments::add(std::string_view name, const std::vector<std::string>& given,
                    std::string_view default_value) {
  Values& values = values_[std::string(name)];
  values.given.insert(values.given.end(), given.begin(), given.end());
  values.default_value = default_value;
}

const std::vector<std::string>& Arguments::all(std::string_view name) const {
  return values_.at(std::string(name)).given;
}

std::vector<std::string> Arguments::list(std::string_view name) const {
  std::vector<std::string> pieces;
  for (const std::string& value : all(name)) {
    for (const std::string_view piece : split(value, ',')) pieces.emplace_back(trim(piece));
  }
  return pieces;
}

std::string Arguments::text(std::string_view name) const {
  const Values& values = values_.at(std::string(name));
  return values.given.empty() ? values.default_value : values.given.back();
}

Result<int64_t> Arguments::integer(std::string_view name, int64_t least, int64_t most) const {
  const std::optional<int64_t> number = parse_integer(text(name));
  if (number && *number >= least && *number <= most) return *number;
  return Error{fmt::format("{} takes a whole number from {} to {}, not '{}'", name,
                           with_thousands(least), with_thousands(most), text(name))};
}

Result<> Arguments::at_most_one(std::initializer_list<std::string_view> names) const {
  std::string_view first;
  for (const std::string_view name : names) {
    if (!has(name)) continue;
    if (!first.empty()) return Error{fmt::format("give either {} or {}", first, name)};
    first = name;
  }
  return {};
}

Result<> Arguments::only_with(std::initializer_list<std::string_view> names,
                              std::string_view other) const {
  for (const std::string_view name : names) {
    if (has(name) && !has(other)) return Error{fmt::format("{} needs {}", name, other)};
  }
  return {};
}

void Console::Stream::write(std::string_view text) const { sink << text; }

void Console::Stream::line(std::string_view text) const { sink << text << '\n'; }

void Console::error(std::string_view message) const {
  err.line(err.style.red("error") + ": " + printable(message));
}

void Console::Stream::json(const Json& value) const {
  value.dump([&](std::string_view piece) { write(piece); });
  line("");
}

void Console::warning(std::string_view message) const {
  err.line(err.style.yellow("warning") + ": " + printable(message));
}

void Console::note(std::string_view message) const { err.line(printable(message)); }

}  // namespace arcsmith
