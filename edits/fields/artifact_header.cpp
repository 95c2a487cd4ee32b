#include "edits/fields/artifact_header.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "world/fields/field_value.hpp"

namespace arcsmith {

std::vector<AllowedName> allowed_names(Record artifact) {
  return allowed_names(artifact.file->bytes(), artifact.object());
}

Result<Change> add_allowed(Record artifact, std::string_view name, bool excludes) {
  const File& file = *artifact.file;
  if (name.empty() || name == "all" || name.find_first_of(",!") != std::string_view::npos)
    return Error{fmt::format("'{}' cannot be one name of an Allowed line", name)};
  const Result<std::string> bytes = in_encoding_of(file, name);
  if (!bytes) return bytes.error();
  if (std::ranges::count(allowed_names(artifact), *bytes, &AllowedName::name) > 0)
    return Error{fmt::format("{} lists '{}' already", artifact.object_name(), name)};
  const std::vector<Line>& header = artifact.object().header;
  const Line* line = file.last_line(header, "Allowed");
  const std::string_view old = line != nullptr ? file.text(line->value) : "";
  std::string names(old == "all" ? "" : old);
  if (!names.empty()) names += old.find(", ") != std::string_view::npos ? ", " : ",";
  names.append(excludes ? "!" : "").append(*bytes);
  if (const Result<> fits = check_single_line("Allowed", names); !fits) return fits.error();
  Change change(
      fmt::format("{} {} on {}", excludes ? "Forbid" : "Allow", artifact.object_name(), name));
  if (line != nullptr && old.empty())
    return change.replace(file, {line->key.end, line->value.end}, " " + names);
  if (line != nullptr) return change.replace(file, line->value, names);
  const Span first = header.empty() ? artifact.object().opening : header.front().whole;
  return change.edit(file, {insert_lines(file.bytes(), first.begin, "Allowed " + names + "\n")});
}

Change remove_allowed(Record artifact, const AllowedName& entry) {
  const File& file = *artifact.file;
  Change change(fmt::format("Take {} off the Allowed of {}", entry.name, artifact.object_name()));
  const std::string_view before = trim_right(file.text({entry.list.begin, entry.span.begin}), ", ");
  const std::string_view after = file.text({entry.span.end, entry.list.end});
  const std::string names =
      fmt::format("{}{}", before, before.empty() ? trim_left(after, ", ") : after);
  return change.replace(file, entry.list, names.empty() ? "all" : names);
}

Change flip_allowed(Record artifact, const AllowedName& entry) {
  return Change(fmt::format("{} {} on {}", entry.excludes ? "Allow" : "Forbid",
                            artifact.object_name(), entry.name))
      .replace(*artifact.file, entry.span, (entry.excludes ? "" : "!") + std::string(entry.name));
}

Result<Change> set_header_number(Record artifact, std::string_view key, std::string_view typed) {
  const File& file = *artifact.file;
  const Object& object = artifact.object();
  if (typed.empty()) {
    Change unset(fmt::format("Unset {} of {}", key, artifact.object_name()));
    for (const Line& line : object.header) {
      if (file.text(line.key) == key) unset.replace(file, line.whole, "");
    }
    return unset;
  }
  const Result<int64_t> number = parse_number_for(
      key, (key == kArtifactChance.key ? kArtifactChance : kArtifactDifficulty).width, trim(typed));
  if (!number) return number.error();
  Change change(fmt::format("Set {} of {} to {}", key, artifact.object_name(), *number));
  const Line* line = file.last_line(object.header, key);
  if (read_integer(header_text(artifact, key)) == *number) return change;
  if (line != nullptr && !line->value.empty())
    return change.replace(file, line->value, std::to_string(*number));
  const uint32_t place = object.opening.begin;
  const std::string_view indent =
      object.header.empty() ? "" : indent_at(file.bytes(), object.header.back().whole.begin);
  return change.edit(
      file, {insert_lines(file.bytes(), place, fmt::format("{}{} {}\n", indent, key, *number))});
}

}  // namespace arcsmith
