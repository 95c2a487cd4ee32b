#include "formats/splices/trs_edit.hpp"
#include "formats/trs/trs.hpp"
#include "tests/fuzz/fuzzing.hpp"

// Treasure lists.
namespace arcsmith {

void fuzz_lists(std::string_view bytes) {
  const FilePtr file = parse_checked(Format::treasures, bytes);
  const Parsed& parsed = file->parsed();
  if (parsed.entries.empty()) return;
  const auto index = static_cast<int>(choose(bytes, parsed.entries.size()));
  const TreasureEntry& entry = parsed.entries[index];
  std::vector<Splices> edits = {
      put_entry_line(*file, index, "chance", "7"), retarget_entry(*file, index, {"list", "x"}),
      insert_entry(*file, entry.chain, 1, {"arch", "x"}),
      remove_entries(*file, run_of_entry(*file, index)), move_entry(*file, index, 0)};
  if (entry.no == kNoRecord && parsed.chains.size() < kMaxBranchDepth)
    edits.push_back(insert_branch(*file, index, Branch::no, EntryTarget{"arch", "x"}));
  for (const Splices& edit : edits) {
    const FilePtr edited = edit_checked(*file, edit);
    if (!parsed.problems.empty()) continue;
    promise(edited->problems().empty(), "an edit adds no syntax problem");
    promise(edited->parsed().lists.size() == parsed.lists.size(), "an edit keeps the lists");
  }
}

}  // namespace arcsmith
