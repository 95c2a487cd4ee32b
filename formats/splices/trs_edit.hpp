#pragma once

#include <string>
#include <string_view>

#include "base/splice.hpp"
#include "formats/file.hpp"

// Splices for treasure lists. They write "more", "yes", "no" and "end", and indent new lines as the
// file indents their neighbours. Entries and chains are indices into File::parsed().
namespace arcsmith {

enum class Branch : uint8_t { yes, no };

// What a new entry names: {"arch", "opal"} or {"list", "gems"}.
struct EntryTarget {
  std::string_view key;
  std::string_view name;

  std::string line() const { return std::string(key).append(" ").append(name).append("\n"); }
};

// Entries that follow each other in one chain.
struct EntryRun {
  int chain = kNoRecord;
  size_t first = 0;
  size_t count = 1;

  size_t end() const { return first + count; }
};

EntryRun run_of_entry(const File& file, int entry);
// With their comments and branches, and the "more" lines between them.
Span span_of_run(const File& file, EntryRun run);

Splices put_entry_line(const File& file, int entry, std::string_view key, std::string_view value);
Splices remove_entry_lines(const File& file, int entry, std::string_view key);
// Turns the line that names the entry's archetype or list into one that names `target`.
Splices retarget_entry(const File& file, int entry, EntryTarget target);

// `position` counts the entries of the chain that come before the new one.
Splices insert_entry(const File& file, int chain, size_t position, EntryTarget target);
// The same for the lines of whole entries, each with a LF.
Splices insert_entries(const File& file, int chain, size_t position, std::string_view lines);
// Gives the entry a branch that it does not have yet.
Splices insert_branch_of(const File& file, int entry, Branch branch, std::string_view lines);
Splices insert_branch(const File& file, int entry, Branch branch, EntryTarget target);
Splices swap_branch_keywords(const File& file, int entry);
// Removes entries with their comments and branches. The last entry of a branch takes the branch
// along; that of a list must stay.
Splices remove_entries(const File& file, EntryRun run);
// Moves the entry, with its comments and branches, to `position` in its own chain.
Splices move_entry(const File& file, int entry, size_t position);

}  // namespace arcsmith
