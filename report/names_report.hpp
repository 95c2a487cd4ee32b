#pragma once

#include <string>
#include <vector>

#include "edits/names/rearranging.hpp"
#include "edits/recipe/recipe.hpp"
#include "report/words/table.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {

// The server's own use comes first, without a file.
Table uses_table(const Snapshot& tree, const Named& named, std::span<const Use> uses);
// Without `in_full`, the tiles are only in the shortened text, and not in JSON or CSV.
Table uses_by_map_table(std::span<const UsesInMap> maps, bool in_full);
Table comments_table(const Snapshot& tree, const std::vector<CommentLine>& comments);
Table left_lines_table(const Snapshot& tree, const std::vector<RecordEdit::Left>& left);
Table recipe_steps_table(const RecipeRun& run);

// "Not searched: maps, scripts, ...", and files that cannot be read. Empty if all was searched.
std::string not_searched_sentence(const Snapshot& tree);
// "12 uses in 3 files". Empty if there is none.
std::string uses_in_words(const Named& named, int64_t uses, int64_t files);
std::string uses_in_words(const Named& named, const std::vector<Use>& uses);

// What became of the files of a change. A file that is gone from one place and has appeared with
// the same bytes in another has moved.
struct FileFates {
  struct Move {
    FilePtr from;
    FilePtr to;
  };
  FileDeltas others;
  std::vector<Move> moves;
};
FileFates fates_of(const FileDeltas& files);
// "15 lines in 10 files, 2 moved files"
std::string size_in_words(const FileFates& fates);

}  // namespace arcsmith
