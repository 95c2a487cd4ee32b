#include "migration.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "check_tree.hpp"
#include "follow_lines.hpp"

namespace arcsmith {
namespace {

ConversionRun run_on(const Snapshot& tree, const Conversion& conversion,
                     const MigrationChoice& choice) {
  std::vector<const File*> files;
  std::vector<Record> objects;
  for (const FilePtr& file : tree.files()) {
    if ((file->format() == Format::map) != (choice.target == MigrationTarget::maps)) continue;
    if (file->format() == Format::image ||
        (choice.takes_file && !choice.takes_file(file->origin())))
      continue;
    files.push_back(file.get());
    for (int index = 0; index <= last_index(file->parsed().objects); ++index)
      objects.push_back({file.get(), index});
  }
  return {tree, conversion, std::move(files), std::move(objects)};
}

void describe_movement(const ConversionRun& run, Migration& migration) {
  for (const Record object : run.objects()) {
    std::optional<MovementConversion> converted = convert_movement(run.tree(), object);
    if (!converted || converted->splices.empty() || run.tree().is_read_only(object.file->origin()))
      continue;
    for (const std::string_view flag : converted->flags) ++migration.per_flag[flag];
    migration.objects.push_back(std::move(*converted));
  }
}

// A conversion that gave up on a line has said why, which tells more than the rule.
void add_what_check_finds(Migration& migration) {
  const auto line_of = [](const Diagnostic& each) {
    return std::tuple(each.origin.layer, each.origin.path, each.line);
  };
  std::set<std::tuple<int, std::string, int>> explained;
  for (const Diagnostic& each : migration.decisions) explained.insert(line_of(each));
  for (Diagnostic& found : check_tree(*migration.after, {})) {
    const bool is_old_key = found.rule == "obsolete-key" || found.rule == "legacy-move-flag";

    if (found.severity == Severity::error || (is_old_key && !explained.contains(line_of(found)))) {
      found.fix = nullptr;
      migration.decisions.push_back(std::move(found));
    }
  }
}

}  // namespace

void MigrationChoice::choose_all() {
  conversions.clear();
  for (const Conversion& conversion : all_conversions()) conversions.push_back(&conversion);
}

bool MigrationChoice::has(const Conversion& conversion) const {
  return std::ranges::count(conversions, &conversion) > 0;
}

bool MigrationChoice::has_all() const {
  return std::ranges::all_of(all_conversions(), [&](const Conversion& each) { return has(each); });
}

std::vector<Diagnostic> Migration::decisions_before() const {
  return follow_lines(decisions, *after, *before);
}

Result<Migration> plan_migration(const SnapshotPtr& tree, const MigrationChoice& choice,
                                 Progress* progress) {
  Migration migration{tree, tree, Change()};
  // Each works on what the one before it left, so no two edit the same bytes.
  for (const Conversion& conversion : all_conversions()) {
    if (!choice.has(conversion)) continue;
    if (progress != nullptr) {
      if (progress->cancelled) return Error{std::string(kCancelledMessage)};
      progress->fraction = static_cast<float>(migration.counts.size()) /
                           static_cast<float>(choice.conversions.size());
    }
    ConversionRun run = run_on(*migration.after, conversion, choice);
    if (&conversion == &all_conversions().front()) describe_movement(run, migration);
    const ConversionRun::Outcome outcome = std::move(run).run();
    const Result<SnapshotPtr> next = apply_change(migration.after, outcome.change);
    if (!next) return next.error();
    migration.counts.push_back({&conversion, outcome.count});
    migration.decisions.insert(migration.decisions.end(), outcome.decisions.begin(),
                               outcome.decisions.end());
    migration.decisions = follow_lines(std::move(migration.decisions), *migration.after, **next);
    migration.after = *next;
  }
  if (choice.has_all() && choice.target == MigrationTarget::archetypes)
    add_what_check_finds(migration);
  std::ranges::stable_sort(migration.decisions, {}, [](const Diagnostic& each) {
    return std::tie(each.origin.layer, each.origin.path, each.line);
  });
  const std::string_view label = migration.counts.size() == 1
                                     ? migration.counts.front().conversion->title
                                     : "Convert old content";
  migration.change = change_between(*tree, *migration.after, std::string(label));
  return migration;
}

}  // namespace arcsmith
