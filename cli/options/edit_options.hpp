#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/core/command.hpp"
#include "report/words/json.hpp"
#include "workspace/change.hpp"

// What the commands that edit share.
namespace arcsmith {

// Adds --write, --dry-run and `format`.
std::vector<Option> with_write_options(std::vector<Option> options,
                                       Option format = format_option());

// Options that more than one command has.
Option facings_option();
Option face_set_option();
Option destination_option();
Option set_option();
Option unset_option();
Option force_key_option();

// The one of `edits` that was given, or empty if none was. --write needs one, or `has_other_edit`.
Result<std::string_view> chosen_edit(const Arguments& arguments,
                                     const std::vector<std::string_view>& edits,
                                     bool has_other_edit = false);
// A diff is not a table.
Result<> check_format_of_edit(const Arguments& arguments);
// The change that sets `key`, or a refusal if nothing reads that key and --force is not given.
Result<Change> unless_key_is_unread(const Arguments& arguments, const Snapshot& tree,
                                    std::string_view key, Result<Change> change);
// Refuses a key that the object lacks and that looks like a slip.
Result<Change> unset_known_key(Record object, std::string_view key);
bool lacks_key(Record object, std::string_view key);

struct KeyAndValue {
  std::string key;
  std::string value;  // Empty to remove the line.
};
// What --set KEY=VALUE and --unset KEY ask for.
Result<std::vector<KeyAndValue>> asked_settings(const Arguments& arguments);

// Two whole numbers with `separator` between them.
Result<std::array<int, 2>> number_pair(const Arguments& arguments, std::string_view option,
                                       char separator);

// Prints the diff, or with --write saves it and names the files. `json` has what else to say.
Exit print_or_write(const Arguments& arguments, const Console& console, const SnapshotPtr& tree,
                    const Result<Change>& change, Json json = Json::object());

// Several edits, each worked out on the result of those before, as one change.
class EditSteps {
 public:
  explicit EditSteps(const SnapshotPtr& tree) : first_(tree), now_(tree) {}

  // Records of this snapshot are valid until the next step.
  const Snapshot& tree() const { return *now_; }
  bool is_refused() const { return refusal_.has_value(); }
  // Does nothing after a refusal.
  void make(const Result<Change>& step);
  // All steps, or the first refusal.
  Result<Change> change() const;

 private:
  SnapshotPtr first_;
  SnapshotPtr now_;
  std::vector<std::string> labels_;
  std::optional<Error> refusal_;
};

}  // namespace arcsmith
