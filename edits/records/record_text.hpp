#pragma once

#include <string>
#include <string_view>

#include "workspace/change.hpp"

// Whole records as text, taken out of one file and put into another in that file's habits.
namespace arcsmith {

// Each line ends in LF, the last one too.
std::string as_lf_lines(std::string_view text);

// Refuses a record that cannot stand alone, or whose end is in doubt.
Result<Span> whole_record(const Snapshot& tree, Kind kind, Record record);

// With the comment lines right above it, unless those open the file.
Span with_comments_above(const File& file, Span span);

// Removes the spans, which are in order, with the blank line that sets each apart. A file that has
// nothing else goes too.
void cut_out(const File& file, const std::vector<Span>& spans, Change& change);

// Adds `text` as a record of its own at `offset`, which is the end of a record or of the file.
Splice insert_record(const File& file, uint32_t offset, std::string_view text);

// Refuses a file that is not parsed, in which a new record would be lost.
Result<> check_is_read_as_text(const Snapshot& tree, const File& file);

// Appends to the file at `origin`, which is made if need be.
Result<> add_to_file(const Snapshot& tree, const Origin& origin, Format format,
                     std::string_view text, Change& change);

// What was typed as a folder inside a layer, without a '/' at its end. Empty for the top.
Result<std::string> folder_meant_by(std::string_view typed);
// The path of the file that `typed` names, or of `file_name` in the folder that it names.
Result<std::string> file_meant_by(const Snapshot& tree, int layer, std::string_view typed,
                                  Format format, std::string_view file_name);
// ".arc"
std::string_view extension_for(Format format);
// "orc.arc"
std::string file_name_for(Format format, std::string_view name);

}  // namespace arcsmith
