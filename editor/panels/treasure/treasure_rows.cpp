#include "editor/panels/treasure/treasure_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "game/loot/entry_context.hpp"
#include "workspace/change.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

class RowBuilder {
 public:
  RowBuilder(const Snapshot& tree, ItemFacts& facts, const std::set<std::string>& unfolded)
      : tree_(tree), facts_(facts), unfolded_(unfolded) {}

  void add_list(Record list, const std::string& path, int depth) {
    around_.push_back(list);
    add_chain(list.with(list.list().chain), path, depth, "");
    around_.pop_back();
  }

  std::vector<TreasureRow> rows;

 private:
  void add_comments(const File& file, Span span, int depth) {
    LineReader reader(file.text(span));
    while (const auto line = reader.next()) {
      const std::string_view comment = line->is_comment() ? trim(line->text, "# \t") : "";
      if (comment.empty() || around_.size() > 1) continue;
      rows.push_back({.is = TreasureRow::Is::comment,
                      .depth = depth,
                      .comment = fmt::format("# {}", comment)});
    }
  }

  void add_chain(Record chain, const std::string& path, int depth, std::string_view branch) {
    const std::vector<int>& entries = chain.chain().entries;
    for (size_t position = 0; position < entries.size(); ++position) {
      TreasureRow row{.entry = chain.with(entries[position]),
                      .path = fmt::format("{}{}", path, position),
                      .depth = depth};
      row.branch = position == 0 ? branch : "";
      row.values = read_entry(row.entry);
      row.position = position;
      row.siblings = entries.size();
      row.weighted = is_picked_by_weight(row.entry);
      row.borrowed = around_.size() > 1;
      add_entry_row(std::move(row));
    }
  }

  void add_entry_row(TreasureRow row) {
    const Record inner = tree_.find(Kind::list, row.values.list);
    row.is_cycle = inner && std::ranges::count(around_, inner) > 0;
    const ItemFacts::Item& item = facts_.of(row.values.arch);
    row.face = item.face;
    const auto artifacts =
        row.values.artifact.empty() ? std::span(item.artifacts) : std::span<const ArtifactChoice>();
    row.can_unfold = (inner && !row.is_cycle) || !artifacts.empty();
    const TreasureEntry& entry = row.entry.entry();
    const File& file = *row.entry.file;
    uint32_t read = entry.lines.empty() ? entry.body.begin : entry.lines.front().whole.begin;
    read = std::min(read, first_branch_start(row.entry));
    add_comments(file, {entry.body.begin, read}, row.depth);
    rows.push_back(row);
    if (row.can_unfold && unfolded_.contains(row.path)) {
      if (inner) add_list(inner, row.path + "/in/", row.depth + 1);
      for (const ArtifactChoice& choice : artifacts) {
        rows.push_back({.is = TreasureRow::Is::artifact,
                        .path = fmt::format("{}/of/{}", row.path, &choice - artifacts.data()),
                        .depth = row.depth + 1,
                        .artifact = choice});
      }
    }
    // Chains are numbered in file order.
    for (const int branch : {std::min(entry.yes, entry.no), std::max(entry.yes, entry.no)}) {
      if (branch == kNoRecord) continue;
      const Record chain = row.entry.with(branch);
      add_comments(file, {read, start_of(chain)}, row.depth);
      const bool is_yes = branch == entry.yes;
      add_chain(chain, row.path + (is_yes ? "/yes/" : "/no/"), row.depth + 1,
                is_yes ? "if it hits" : "if it misses");
      read = chain.chain().closing.end;
    }
    add_comments(file, {read, entry.body.end}, row.depth);
  }

  static uint32_t start_of(Record chain) {
    return chain.with(chain.chain().entries[0]).entry().opening.begin;
  }

  static uint32_t first_branch_start(Record entry) {
    uint32_t start = entry.entry().body.end;
    for (const int branch : {entry.entry().yes, entry.entry().no}) {
      if (branch != kNoRecord) start = std::min(start, start_of(entry.with(branch)));
    }
    return start;
  }

  const Snapshot& tree_;
  ItemFacts& facts_;
  const std::set<std::string>& unfolded_;

  std::vector<Record> around_;  // The open list, then the inner lists down to the row being added.
};

}  // namespace

void ItemFacts::follow(const SnapshotPtr& tree) {
  if (std::exchange(followed_, tree) == tree) return;
  const auto is_of_lists = [](const FileDelta& delta) {
    return delta.format() == Format::treasures;
  };
  if (source_ && std::ranges::all_of(compare_files(*source_, *tree), is_of_lists)) return;
  items_.clear();
  compiler_ = std::make_unique<LootCompiler>(*tree);
  gods_ = gods_by_list(*tree);
  source_ = tree;
}

const ItemFacts::Item& ItemFacts::of(std::string_view archetype) {
  if (const auto known = items_.find(archetype); known != items_.end()) return known->second;
  Item item;
  if (const Record found = source_->find(Kind::archetype, archetype))
    item = {face_for_name(*source_, Kind::archetype, archetype), artifacts_for(*compiler_, found)};
  return items_.emplace(archetype, std::move(item)).first->second;
}

std::string ItemFacts::god_of(const std::string& list) const {
  const auto found = gods_.find(list);
  return found != gods_.end() ? found->second : "";
}

std::vector<TreasureRow> treasure_rows(const Snapshot& tree, ItemFacts& facts, Record list,
                                       const std::set<std::string>& unfolded) {
  RowBuilder builder(tree, facts, unfolded);
  builder.add_list(list, "", 0);
  return std::move(builder.rows);
}

}  // namespace arcsmith
