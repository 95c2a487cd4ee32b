#include "edits/lists/move_entries.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "edits/lists/edit_treasure.hpp"
#include "edits/records/record_text.hpp"
#include "formats/splices/trs_indentation.hpp"
#include "formats/trs/trs.hpp"
#include "game/loot/entry_context.hpp"
#include "game/loot/god_list.hpp"
#include "world/fields/field_value.hpp"
#include "world/lists/treasure_entry.hpp"

namespace arcsmith {
namespace {

Record first_of_run(const File& file, EntryRun run) {
  return {&file, file.parsed().chains[run.chain].entries[run.first]};
}

// "opal in random_gem", or "opal in random_gem and 2 more".
std::string run_in_words(const File& file, EntryRun run) {
  const std::string first = entry_in_list(first_of_run(file, run));
  return run.count == 1 ? first : fmt::format("{} and {} more", first, run.count - 1);
}

std::string lines_of_run(const File& file, EntryRun run) {
  return as_lf_lines(file.text(span_of_run(file, run)));
}

File as_a_list(std::string_view lines) {
  return {{}, Format::treasures, fmt::format("treasure pasted\n{}end\n", lines)};
}

Result<> check_pasted_entries(std::string_view lines) {
  const File trial = as_a_list(lines);
  const Parsed& parsed = trial.parsed();
  const auto names_nothing = [&](const TreasureEntry& entry) {
    return target_line(trial, entry) == nullptr;
  };
  if (parsed.lists.size() != 1 || std::ranges::any_of(parsed.entries, names_nothing))
    return Error{"the pasted text is not entries of a list, each with an 'arch' or 'list' line"};
  if (parsed.problems.empty()) return {};
  const SyntaxProblem& problem = parsed.problems.front();
  return Error{fmt::format("line {} of the pasted text: {}",
                           std::max(trial.line_number(problem.span) - 1, 1), problem.message)};
}

bool is_branch_slot(EntrySlot slot) {
  return slot.is == EntrySlot::Is::if_hit || slot.is == EntrySlot::Is::if_missed;
}

// The chain and the position that the slot stands for. No chain if it is a branch yet to be made.
EntryRun gap_at(EntrySlot slot) {
  const File& file = *slot.entry.file;
  if (!is_branch_slot(slot)) {
    const EntryRun beside = run_of_entry(file, slot.entry.index);
    return {beside.chain, slot.is == EntrySlot::Is::above ? beside.first : beside.end(), 0};
  }
  const int chain =
      slot.is == EntrySlot::Is::if_hit ? slot.entry.entry().yes : slot.entry.entry().no;
  return {chain, chain == kNoRecord ? 0 : file.parsed().chains[chain].entries.size(), 0};
}

Result<Splices> insert_at_slot(EntrySlot slot, std::string_view lines) {
  const File& file = *slot.entry.file;
  const bool brings_branches = as_a_list(lines).parsed().chains.size() > 1;
  if (!can_have_branches(slot.entry) && (is_branch_slot(slot) || brings_branches))
    return Error{"the server never walks the branches of a treasureone"};
  const EntryRun gap = gap_at(slot);
  if (gap.chain == kNoRecord) {
    return insert_branch_of(file, slot.entry.index,
                            slot.is == EntrySlot::Is::if_hit ? Branch::yes : Branch::no, lines);
  }
  // A chain with no lines still has one entry, which the new ones fill.
  const Record first = first_of_run(file, {gap.chain});
  if (file.parsed().chains[gap.chain].entries.size() == 1 && first.entry().lines.empty()) {
    return Splices{insert_lines(file.bytes(), first.entry().body.end,
                                Indentation(file, first.index).fitted(lines))};
  }
  return insert_entries(file, gap.chain, gap.first, lines);
}

// The lines that name the extracted list. In a list that picks one, it weighs what they did.
Result<std::string> entry_for_extracted(const File& file, EntryRun run, std::string_view name) {
  const Record first = first_of_run(file, run);
  std::string lines = EntryTarget{"list", name}.line();
  if (!can_have_branches(first)) {
    int weight = 0;
    for (size_t position = run.first; position < run.end(); ++position) {
      const EntryValues entry = read_entry(first_of_run(file, {run.chain, position}));
      if (entry.is_list() && entry.magic > 0 && entry.nrof != 0) {
        return Error{fmt::format(
            "the shut gate of '{}' picks again from its whole list, so the odds would change",
            entry.list)};
      }
      weight += entry.chance;
    }
    const int64_t most = find_entry_key("chance")->width.max();
    if (weight < 1 || weight > most) {
      return Error{fmt::format(
          "these entries weigh {} together, and the one in their place must weigh from 1 to {}",
          weight, most)};
    }
    lines += fmt::format("chance {}\n", weight);
  }
  return lines;
}

}  // namespace

EntrySlot slot_at_end(Record list) {
  return {list.with(list.with(list.list().chain).chain().entries.back())};
}

Result<Change> add_item_with_share(Record list, std::string_view item, double share) {
  const File& file = *list.file;
  const EntryTarget target{"arch", item};
  Result<Change> plain = add_entry(list.with(list.list().chain), SIZE_MAX, target);
  if (!plain) return plain;
  const File trial(file.origin(), file.format(),
                   *apply_splices(file.bytes(), plain->edits().front().splices));
  const Result<int> chance = chance_for_share(slot_at_end({&trial, list.index}).entry, share);
  if (!chance) return chance.error();
  if (*chance == 0) return Error{"this list cannot give so small a share; it would never drop"};
  Result<Change> change =
      paste_entries(slot_at_end(list), to_utf8(fmt::format("{}chance {}", target.line(), *chance)));
  if (change) change->relabel(fmt::format("{} with chance {}", plain->label(), *chance));
  return change;
}

std::string copy_entries(const File& file, EntryRun run) {
  return to_utf8(lines_of_run(file, run));
}

Result<Change> paste_entries(EntrySlot slot, std::string_view text) {
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  const Result<std::string> lines =
      in_encoding_of(*slot.entry.file, as_lf_lines(trim_left(trim_right(text), "\r\n")));
  if (!lines) return lines.error();
  if (const Result<> sound = check_pasted_entries(*lines); !sound) return sound.error();
  // Without their own indent, they take on that of the file.
  std::string bare;
  for (LineReader reader(*lines); const auto line = reader.next();)
    bare.append(trim_left(line->text, kBlanks)).append("\n");
  Result<Splices> splices = insert_at_slot(slot, bare);
  if (!splices) return splices.error();
  return Change("Paste beside " + entry_in_list(slot.entry))
      .edit(*slot.entry.file, std::move(*splices));
}

Result<Change> delete_entries(const File& file, EntryRun run) {
  Splices splices = remove_entries(file, run);
  if (splices.empty())
    return Error{"a list needs at least one entry; make this one the list NONE to drop nothing"};
  const bool takes_more = run.count == 1 && has_branches(first_of_run(file, run));
  return Change("Remove " + run_in_words(file, run) +
                (takes_more ? ", with all in its branches" : ""))
      .edit(file, std::move(splices));
}

Result<Change> move_entries(EntryRun run, EntrySlot slot) {
  const File& file = *slot.entry.file;
  const EntryRun gap = gap_at(slot);
  Change change("Move " + run_in_words(file, run));
  if (gap.chain == run.chain && gap.first >= run.first && gap.first <= run.end()) return change;
  if (gap.chain == run.chain && run.count == 1)
    return reorder_entry(first_of_run(file, run), gap.first - (gap.first > run.first ? 1 : 0));
  if (span_of_run(file, run).contains(slot.entry.entry().body.begin))
    return Error{"an entry cannot go into its own branch"};
  Result<Splices> insertion = insert_at_slot(slot, lines_of_run(file, run));
  if (!insertion) return insertion.error();
  return change.edit(file, std::move(*insertion)).edit(file, remove_entries(file, run));
}

Result<Change> extract_entries(const Snapshot& tree, const File& file, EntryRun run,
                               std::string_view name) {
  if (const Result<> fits = check_entry_word("treasure", name); !fits) return fits.error();
  if (name == kNoList || tree.find(Kind::list, name))
    return Error{fmt::format("the name '{}' is taken by another list", name)};
  const Record first = first_of_run(file, run);
  const TreasureList& list = list_of_entry(first).list();
  const TreasureChain& top = file.parsed().chains[list.chain];
  if (gods_by_list(tree).contains(std::string(file.text(list.name))))
    return Error{"a god reads its own list in order, but would roll an inner one"};
  if (top.closing.empty()) return Error{"the list lacks its 'end'; mend that first"};
  const Result<std::string> stand_in = entry_for_extracted(file, run, name);
  if (!stand_in) return stand_in.error();

  const Span span = span_of_run(file, run);
  Splice replacement =
      insert_lines(file.bytes(), span.begin, Indentation(file, first.index).fitted(*stand_in));
  replacement.span = span;
  const std::string new_list =
      fmt::format("{} {}\n{}{}end\n", can_have_branches(first) ? "treasure" : "treasureone", name,
                  Indentation(file, top.entries.front()).fitted(lines_of_run(file, run)),
                  indent_at(file.bytes(), top.closing.begin));
  return Change(fmt::format("Extract {} to {}", run_in_words(file, run), name))
      .edit(file, {std::move(replacement), insert_record(file, list.whole.end, new_list)});
}

}  // namespace arcsmith
