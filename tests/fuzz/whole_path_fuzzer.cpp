#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "checks/check_tree.hpp"
#include "checks/checked_migration.hpp"
#include "checks/safe_fixes.hpp"
#include "edits/fields/set_field.hpp"
#include "edits/migrate/migration.hpp"
#include "game/loot/odds.hpp"
#include "search/line_completion.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tests/fuzz/sample_world.hpp"
#include "workspace/workspace.hpp"
#include "world/names/references.hpp"

// From parsing through editing, checking, fixing and migrating to rolling. Form feeds divide the
// input into a line "KEY VALUE" to set, and then the files of kFuzzedPaths.
namespace arcsmith {
namespace {

constexpr std::array kFuzzedPaths = {"a.arc", "a.face", "a.trs", "artifacts"};

SnapshotPtr tree_of(std::span<const std::string_view> texts) {
  std::vector<FilePtr> files;
  for (size_t i = 0; i < std::min(texts.size(), kFuzzedPaths.size()); ++i) {
    files.push_back(parse_checked(*format_of(kFuzzedPaths.at(i)), texts[i], kFuzzedPaths.at(i)));
  }
  return snapshot_of(std::move(files));
}

void compare_with_a_fresh_load(const Snapshot& edited) {
  const Snapshot fresh(edited.layers(), edited.files(), {});
  for (const Kind kind : {Kind::archetype, Kind::animation, Kind::list, Kind::artifact}) {
    promise(edited.names(kind) == fresh.names(kind), "an edited snapshot has the same names");
    for (const std::string_view name : fresh.names(kind)) {
      promise(edited.definitions(kind, name) == fresh.definitions(kind, name),
              "an edited snapshot has the same definitions");
    }
  }
}

void set_and_undo(const SnapshotPtr& tree, std::string_view line) {
  const File& file = *tree->files().front();
  if (file.parsed().objects.empty()) return;
  const Record object{&file, static_cast<int>(choose(line, file.parsed().objects.size()))};
  const std::string_view key = line.substr(0, line.find(' '));
  const std::string_view value = trim_left(line.substr(key.size()), " ");
  const Result<Change> change = set_field(*tree, object, key, value);
  if (!change) return;
  Workspace workspace(tree);
  promise(static_cast<bool>(workspace.apply(*change)), "an edit that is not refused applies");
  const SnapshotPtr edited = workspace.current();
  compare_with_a_fresh_load(*edited);
  const auto again = set_field(*edited, {edited->files().front().get(), object.index}, key, value);
  promise(again && *apply_change(edited, *again) == edited, "setting a value again does nothing");
  workspace.undo();
  promise(compare_files(*tree, *workspace.current()).empty(), "undo restores the bytes");
}

std::vector<Diagnostic> findings_in(const Snapshot& tree) { return check_tree(tree, {}); }

void check_and_fix(const SnapshotPtr& tree, bool in_bulk) {
  const std::vector<Diagnostic> findings = findings_in(*tree);
  for (const Diagnostic& finding : findings) {
    if (!finding.fix) continue;
    const Result<SnapshotPtr> fixed = apply_change(tree, finding.fix->change);
    promise(static_cast<bool>(fixed), std::string(finding.rule) + ": a fix applies");
  }
  if (!in_bulk || std::ranges::none_of(findings, has_safe_fix)) return;
  const Result<SafeFixes> fixes = make_safe_fixes(tree, findings_in);
  promise(fixes && std::ranges::none_of(fixes->left, has_safe_fix), "safe fixes settle");
  compare_with_a_fresh_load(*fixes->after);
}

void migrate_twice(const SnapshotPtr& tree) {
  MigrationChoice choice;
  choice.choose_all();
  const Result<Migration> first = plan_checked_migration(tree, choice);
  promise(static_cast<bool>(first), "a migration applies");
  if (first->change.empty()) return;
  const Result<Migration> second = plan_checked_migration(first->after, choice);
  promise(second && second->change.empty(), "migrating settles");
}

void roll_a_case(const SnapshotPtr& tree, std::string_view bytes) {
  std::vector<LootCase> cases = all_cases(*tree, {.rolls = 4});
  if (cases.empty()) return;
  LootCase loot = cases[choose(bytes, cases.size())];
  loot.difficulty = static_cast<int>(choose(bytes, 41));
  LootCalculator calculator(*tree);
  Progress progress;
  const Result<LootSample> sample = simulate_loot(calculator.compiler(), loot, {progress, 1});
  if (!sample) return;
  const Result<LootSample> again = simulate_loot(calculator.compiler(), loot, {progress, 1});
  promise(again && again->histograms == sample->histograms, "a seed gives the same rolls");
  const Result<LootOdds> odds = calculator.odds(loot);
  if (!odds) return;
  for (const DropRow& row : odds->rows) {
    promise(row.chance.value >= 0 && row.chance.value <= 1.000001, "a chance is from 0 to 1");
  }
  for (const DropRow& row : sample->rows) {
    promise(odds->find(row.archetype) != nullptr, "what drops has odds");
  }
}

}  // namespace

void fuzz_whole_path(std::string_view bytes) {
  const std::vector<std::string_view> pieces = split(bytes, '\f');
  if (pieces.size() < 2) return;
  const SnapshotPtr tree = tree_of(std::span(pieces).subspan(1));
  for (const FilePtr& file : tree->files()) {
    const auto offset = static_cast<uint32_t>(choose(bytes, file->bytes().size() + 1));
    if (choose(file->bytes(), 16) == 0) completions_at(*tree, *file, offset);
    for (const Reference& reference : references_in(*tree, *file))
      promise(reference.span.end <= file->bytes().size(), "a reference lies inside its file");
  }
  set_and_undo(tree, pieces.front());
  // Each of these two checks the tree several times over, so only some inputs get them.
  const size_t turn = choose(bytes, 6);
  check_and_fix(tree, turn == 0);
  if (turn == 1) migrate_twice(tree);
  roll_a_case(tree, bytes);
}

}  // namespace arcsmith
