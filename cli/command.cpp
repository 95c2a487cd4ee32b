#include "command.hpp"

#include <fmt/core.h>

#include "figures.hpp"
#include "numbers.hpp"
#include "text.hpp"

namespace arcsmith {

Option format_option(std::vector<std::string> formats, std::string_view help) {
  return {.name = "--format", .help = help, .value_name = "FORMAT", .choices = std::move(formats)};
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

}  // namespace arcsmith
