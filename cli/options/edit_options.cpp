#include "cli/options/edit_options.hpp"

#include <fmt/core.h>

#include "base/closest.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/core/write_change.hpp"
#include "edits/fields/set_field.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "formats/splices/arc_edit.hpp"

namespace arcsmith {

std::vector<Option> with_write_options(std::vector<Option> options, Option format) {
  options.push_back({"--write", "Change the files"});
  options.push_back({"--dry-run", "Print the diff, and change no file"});
  options.push_back(std::move(format));
  return options;
}

Option facings_option() {
  return {"--facings", "Divide the frames among 1, 2, 4, 8 or 9 facings", "N"};
}

Option face_set_option() {
  return {"--face-set", "The face set of the images (default: the first)", "SET"};
}

Option destination_option() {
  return {"--in", "The file or folder of the content to put it in", "PATH"};
}

Option set_option() { return repeated("--set", "Set one of its lines", "KEY=VALUE"); }

Option unset_option() { return repeated("--unset", "Remove one of its lines", "KEY"); }

Option force_key_option() { return {"--force", "Write it although the server would not read it"}; }

Result<> check_format_of_edit(const Arguments& arguments) {
  if (arguments.wants("text") || arguments.wants("json")) return {};
  return Error{fmt::format("an edit cannot be printed as {}", arguments.text("--format"))};
}

bool lacks_key(Record object, std::string_view key) {
  return find_line(*object.file, object.object(), key) == nullptr;
}

Result<Change> unless_key_is_unread(const Arguments& arguments, const Snapshot& tree,
                                    std::string_view key, Result<Change> change) {
  if (!change || arguments.has("--force")) return change;
  const Result<> read = check_key_is_read(tree, key);
  return read ? std::move(change) : unless_forced(read.error());
}

Result<Change> unset_known_key(Record object, std::string_view key) {
  const std::optional<std::string> meant = likely_meant_key(key);
  if (!meant || !lacks_key(object, key)) return unset_field(object, key);
  return Error{fmt::format("{} has no key '{}'{}", object.object_name(), key, did_you_mean(meant))};
}

Result<std::vector<KeyAndValue>> asked_settings(const Arguments& arguments) {
  std::vector<KeyAndValue> settings;
  for (const std::string& typed : arguments.all("--set")) {
    const size_t equals = typed.find('=');
    if (equals == std::string::npos)
      return Error{fmt::format("--set takes KEY=VALUE, not '{}'", typed)};
    if (trim(typed.substr(equals + 1)).empty())
      return Error{fmt::format("--set {} has no value; --unset removes a line", typed)};
    settings.push_back({typed.substr(0, equals), typed.substr(equals + 1)});
  }
  if (!arguments.has("--unset")) return settings;
  for (const std::string& key : arguments.all("--unset")) settings.push_back({key, ""});
  return settings;
}

Result<std::string_view> chosen_edit(const Arguments& arguments,
                                     const std::vector<std::string_view>& edits,
                                     bool has_other_edit) {
  std::string_view chosen;
  for (const std::string_view edit : edits) {
    if (!arguments.has(edit)) continue;
    if (!chosen.empty() || arguments.all(edit).size() > 1)
      return Error{fmt::format("{} is one edit too many; give one at a time", edit)};
    chosen = edit;
  }
  if (chosen.empty() && !has_other_edit && arguments.has("--write"))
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
  const WriteOutcome outcome =
      write_change(arguments, console, tree, change, {.edits_records = true});
  outcome.print(arguments, console, std::move(json));
  if (outcome.written && !arguments.wants("json")) {
    console.out.line(printable(change->label()));
    for (const FileDelta& file : outcome.files)
      console.out.line("  " + printable(tree->shown_path(file.origin())));
  }
  if (outcome.exit == Exit::fine) console.note(outcome.summary());
  return outcome.exit;
}

void EditSteps::make(const Result<Change>& step) {
  if (refusal_) return;
  const Result<Change> placed = step ? into_top_layer(now_, *step) : step.error();
  const Result<SnapshotPtr> next = placed ? apply_change(now_, *placed) : placed.error();
  if (!next) {
    refusal_ = next.error();
    return;
  }
  if (*next != now_) labels_.push_back(step->label());
  now_ = *next;
}

Result<Change> EditSteps::change() const {
  if (refusal_) return *refusal_;
  return change_between(*first_, *now_, join(labels_, "; "));
}

}  // namespace arcsmith
