#include "report/names_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/text.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/records/diff_report.hpp"
#include "report/words/figures.hpp"
#include "world/names/server_names.hpp"

namespace arcsmith {
namespace {

Table table_of_lines(const std::vector<Table::Column>& more) {
  std::vector<Table::Column> columns{{"", "Place"}, {"file", ""}, {"line", ""}, {"folder", ""}};
  columns.insert(columns.end(), more.begin(), more.end());
  return Table(std::move(columns));
}

void add_line_row(Table& table, const Snapshot& tree, const Origin& origin, int line,
                  const std::vector<Table::Cell>& more) {
  std::vector<Table::Cell> cells{place_text(tree, origin, line), tree.relative_path(origin),
                                 int64_t{line}, tree.layers()[origin.layer].root};
  cells.insert(cells.end(), more.begin(), more.end());
  table.add(std::move(cells));
}

Table::Cell line_cell(std::string_view line) { return {replace_all(line, "\t", " "), line}; }

constexpr std::array<std::string_view, 3> kCertaintyWords = {"exact", "loose", "computed"};

Table::Cell no_cell() { return {"", Json()}; }

Table::Cell holder_cell(const Use& use, std::string_view match) {
  const std::string holder = holder_in_words(use.reference);
  return {certainty_of(use) == Certainty::exact ? holder : fmt::format("{} ({})", holder, match),
          holder};
}

// A line that is replaced counts once.
int64_t count_changed_lines(const FileDelta& file) {
  int64_t removed = 0;
  int64_t added = 0;
  for (const Hunk& hunk : hunks_of(file)) {
    removed += std::ranges::count(hunk, DiffLine::Is::removed, &DiffLine::is);
    added += std::ranges::count(hunk, DiffLine::Is::added, &DiffLine::is);
  }
  return std::max(removed, added);
}

}  // namespace

Table uses_table(const Snapshot& tree, const Named& named, std::span<const Use> uses) {
  Table table = table_of_lines({{"in", "In"},
                                {"key", ""},
                                {"text", "Line"},
                                {"match", ""},
                                {"map", ""},
                                {"x", ""},
                                {"y", ""},
                                {"custom_name", ""}});
  if (const ServerName* needed = find_server_name(named.kind, named.name)) {
    table.add({"the server", "", int64_t{0}, "", "its own code",
               needed->needed_to_start ? "start" : "play",
               needed->needed_to_start ? "needed to start" : "needed in play", "exact", no_cell(),
               no_cell(), no_cell(), no_cell()});
  }
  for (const Use& use : uses) {
    const Reference& reference = use.reference;
    const std::string_view match = kCertaintyWords.at(static_cast<size_t>(certainty_of(use)));
    const bool is_in_map = reference.file->format() == Format::map;
    const auto coordinate = [&](size_t axis) {
      return use.tile ? Table::Cell(int64_t{use.tile->at(axis)}) : no_cell();
    };
    add_line_row(
        table, tree, reference.file->origin(), use.line,
        {holder_cell(use, match), reference.key, line_cell(line_of(reference)), match,
         is_in_map ? Table::Cell(reference.file->game_path()) : no_cell(), coordinate(0),
         coordinate(1), use.custom_name.empty() ? no_cell() : Table::Cell(use.custom_name)});
  }
  return table;
}

Table uses_by_map_table(std::span<const UsesInMap> maps, bool in_full) {
  constexpr size_t kMostShown = 4;
  Table table({{"map", "Map"},
               {"count", "Uses", true},
               {"tiles", "Tiles"},
               {"custom_names", "Custom names"}});
  for (const UsesInMap& each : maps) {
    std::vector<std::string> tiles;
    Json all_tiles = Json::array();
    for (const auto& [x, y] : each.tiles) {
      if (tiles.size() < kMostShown) tiles.push_back(fmt::format("{},{}", x, y));
      if (in_full) all_tiles.push(Json::array().push(x).push(y));
    }
    if (each.tiles.size() > kMostShown) tiles.emplace_back("...");
    std::vector<std::string> names(each.custom_names.begin(), each.custom_names.end());
    const Json all_names = Json::array_of(names);
    if (names.size() > kMostShown) {
      names.resize(kMostShown);
      names.emplace_back("...");
    }
    table.add({each.map->game_path(),
               each.count,
               {join(tiles, " "), std::move(all_tiles)},
               {join(names, ", "), all_names}});
  }
  return table;
}

Table comments_table(const Snapshot& tree, const std::vector<CommentLine>& comments) {
  Table table = table_of_lines({{"text", "Comment"}});
  for (const CommentLine& each : comments)
    add_line_row(table, tree, each.file->origin(), each.line, {line_cell(each.text)});
  return table;
}

Table left_lines_table(const Snapshot& tree, const std::vector<RecordEdit::Left>& left) {
  Table table = table_of_lines({{"text", "Line"}, {"why", "Why"}});
  for (const RecordEdit::Left& each : left)
    add_line_row(table, tree, each.origin, each.line, {line_cell(each.text), each.why});
  return table;
}

Table recipe_steps_table(const RecipeRun& run) {
  Table table({{"line", "Line", true}, {"step", "Step"}, {"places", "Places", true}});
  for (const RecipeRun::Step& step : run.steps)
    table.add({int64_t{step.line}, step.text, step.places});
  return table;
}

std::string not_searched_sentence(const Snapshot& tree) {
  std::vector<std::string> left_out;
  for (const Diagnostic& each : tree.unreadable()) left_out.push_back(tree.shown_path(each.origin));
  for (const FilePtr& file : tree.files()) {
    const bool is_wide =
        file->format() != Format::image &&
        std::string_view(file->bytes()).substr(0, 4).find('\0') != std::string_view::npos;
    if (is_wide) left_out.push_back(tree.shown_path(file->origin()));
  }
  if (left_out.size() > 2) left_out = {counted_size(left_out, "file") + " that cannot be read"};
  if (!has_maps(tree)) left_out.emplace_back("maps, scripts and quests");
  return left_out.empty() ? "" : fmt::format("Not searched: {}.", join(left_out, ", "));
}

std::string uses_in_words(const Named& named, int64_t uses, int64_t files) {
  const bool by_server = find_server_name(named.kind, named.name) != nullptr;
  if (uses == 0) return by_server ? "a use in the server's code" : "";
  return counted(uses, "use") +
         (by_server ? ", plus the server's" : " in " + counted(files, "file"));
}

std::string uses_in_words(const Named& named, const std::vector<Use>& uses) {
  std::set<const File*> files;
  int64_t count = 0;
  for (const Use& use : uses) {
    files.insert(use.reference.file);
    count += use.count;
  }
  return uses_in_words(named, count, std::ssize(files));
}

FileFates fates_of(const FileDeltas& files) {
  std::multimap<std::string_view, FilePtr> gone;
  for (const FileDelta& file : files) {
    if (!file.after) gone.emplace(file.before->bytes(), file.before);
  }
  FileFates fates;
  std::set<FilePtr> moved;
  for (const FileDelta& file : files) {
    const auto twin = file.before ? gone.end() : gone.lower_bound(file.after->bytes());
    if (twin == gone.end() || twin->first != file.after->bytes()) continue;
    fates.moves.push_back({twin->second, file.after});
    moved.insert({twin->second, file.after});
    gone.erase(twin);
  }
  for (const FileDelta& file : files) {
    if (!moved.contains(file.after ? file.after : file.before)) fates.others.push_back(file);
  }
  return fates;
}

std::string size_in_words(const FileFates& fates) {
  int64_t lines = 0;
  int64_t changed = 0;
  int64_t made = 0;
  for (const FileDelta& file : fates.others) {
    if (file.before && file.after) lines += count_changed_lines(file.assembled());
    changed += file.before && file.after ? 1 : 0;
    made += file.before ? 0 : 1;
  }
  const int64_t deleted = std::ssize(fates.others) - changed - made;
  std::vector<std::string> pieces;
  if (changed > 0) pieces.push_back(counted(lines, "line") + " in " + counted(changed, "file"));
  if (!fates.moves.empty()) pieces.push_back(counted_size(fates.moves, "moved file"));
  if (made > 0) pieces.push_back(counted(made, "new file"));
  if (deleted > 0) pieces.push_back(counted(deleted, "deleted file"));
  return join(pieces, ", ");
}

}  // namespace arcsmith
