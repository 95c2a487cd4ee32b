#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "change.hpp"
#include "command.hpp"
#include "json.hpp"

// What the commands that edit share.
namespace arcsmith {

// Adds --write, --dry-run and `format`.
std::vector<Option> with_write_options(std::vector<Option> options,
                                       Option format = format_option());

// Those that more than one command has.
Option facings_option();
Option face_set_option();
Option destination_option();

// The one of `edits` that was given, or empty if none was.
Result<std::string_view> chosen_edit(const Arguments& arguments,
                                     const std::vector<std::string_view>& edits);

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

}  // namespace arcsmith
