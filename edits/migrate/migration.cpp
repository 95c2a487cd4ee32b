#include "edits/migrate/migration.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "workspace/follow_lines.hpp"
#include "world/other_game.hpp"

namespace arcsmith {
namespace {

// What the conversions work on. Most change nothing, and then the next can use it again.
struct Convertible {
  SnapshotPtr tree;
  std::vector<const File*> files;
  std::map<FilePtr, FilePtr> excerpts;  // Of each map, the objects that some conversion takes up.
  std::vector<Record> objects;
  // Those that have one of its keys, so that not every conversion reads every line.
  std::map<const Conversion*, std::vector<Record>> objects_with_keys;
};

void sort_out_by_keys(Convertible& found, const MigrationChoice& choice) {
  std::vector<std::vector<std::pair<std::string_view, const Conversion*>>> keys_by_size;
  for (const Conversion* conversion : choice.conversions) {
    for (const std::string_view key : conversion->keys) {
      keys_by_size.resize(std::max(keys_by_size.size(), key.size() + 1));
      keys_by_size[key.size()].emplace_back(key, conversion);
    }
  }
  if (keys_by_size.empty()) return;
  for (const Record object : found.objects) {
    for (const Line& line : object.object().lines) {
      if (line.key.size() >= keys_by_size.size()) continue;
      const std::string_view written = object.file->text(line.key);
      for (const auto& [key, conversion] : keys_by_size[written.size()]) {
        if (to_lower(written.front()) != key.front() || !equal_ignoring_case(key, written))
          continue;
        std::vector<Record>& objects = found.objects_with_keys[conversion];
        if (objects.empty() || objects.back() != object) objects.push_back(object);
      }
    }
  }
}

void add_file(Convertible& found, const File& file) {
  found.files.push_back(&file);
  for (int index = 0; index <= last_index(file.parsed().objects); ++index)
    found.objects.push_back({&file, index});
}

ConversionRun run_on(Convertible& found, const Conversion& conversion) {
  return {*found.tree, conversion, found.files,
          conversion.keys.empty() ? found.objects : found.objects_with_keys[&conversion]};
}

// An excerpt with the objects that need converting, found by a trial on the map's samples.
FilePtr convertible_part_of(const File& map, const SnapshotPtr& tree,
                            const MigrationChoice& choice) {
  const FilePtr samples = map.samples();
  Convertible trial{tree};
  add_file(trial, *samples);
  sort_out_by_keys(trial, choice);
  std::vector<uint32_t> offsets;
  for (const Conversion* conversion : choice.conversions) {
    for (const Record object : trial.objects_with_keys[conversion])
      offsets.push_back(object.object().opening.begin);
    if (!conversion->keys.empty()) continue;
    const ConversionRun::Outcome outcome = run_on(trial, *conversion).run();
    for (const Diagnostic& each : outcome.decisions) offsets.push_back(each.span.begin);
    for (const Change::Edit& edit : outcome.change.edits()) {
      for (const Splice& splice : edit.splices) offsets.push_back(splice.span.begin);
    }
  }
  return map.objects_like(offsets);
}

Convertible convertible_in(const SnapshotPtr& tree, const MigrationChoice& choice,
                           const Convertible& earlier) {
  Convertible found{tree};
  for (const FilePtr& file : tree->files()) {
    const bool is_map = file->format() == Format::map;
    if (is_map != (choice.target == MigrationTarget::maps) || file->format() == Format::image ||
        (choice.takes_file && !choice.takes_file(file->origin())))
      continue;
    FilePtr part = file;
    if (is_map) {
      const auto known = earlier.excerpts.find(file);
      part = found.excerpts[file] = known != earlier.excerpts.end()
                                        ? known->second
                                        : convertible_part_of(*file, tree, choice);
    }
    if (part) add_file(found, *part);
  }
  sort_out_by_keys(found, choice);
  return found;
}

void describe_movement(const ConversionRun& run, Migration& migration) {
  for (const Record object : run.objects()) {
    std::optional<MovementConversion> converted = convert_movement(run.tree(), object);
    if (!converted || converted->splices.empty() || run.tree().is_read_only(object.file->origin()))
      continue;
    for (const std::string_view flag : converted->flags) ++migration.per_flag[flag];
    migration.objects.push_back(std::move(*converted));
    migration.files_of_objects.push_back(object.file->shared_from_this());
  }
}

template <typename Placed>
void sort_by_file_and_line(std::vector<Placed>& all) {
  std::ranges::stable_sort(all, {}, [](const Placed& each) {
    return std::tie(each.origin.layer, each.origin.path, each.line);
  });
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
  if (std::optional<std::string> why = other_game(*tree)) return Error{std::move(*why)};
  Migration migration{tree, tree, Change()};
  Convertible convertible;
  // Each works on what the one before it left, so no two edit the same bytes.
  for (const Conversion& conversion : all_conversions()) {
    if (!choice.has(conversion)) continue;
    if (progress != nullptr && !progress->reach(migration.counts.size(), choice.conversions.size()))
      return Error{std::string(kCancelledMessage)};
    if (convertible.tree != migration.after)
      convertible = convertible_in(migration.after, choice, convertible);
    ConversionRun run = run_on(convertible, conversion);
    if (&conversion == &all_conversions().front()) describe_movement(run, migration);
    const ConversionRun::Outcome outcome = std::move(run).run();
    const Result<SnapshotPtr> next = apply_change(migration.after, outcome.change);
    if (!next) return next.error();
    migration.counts.push_back({&conversion, outcome.count});
    if (conversion.counts == "file") {
      std::ranges::move(files_brought_to_life(outcome.change),
                        std::back_inserter(migration.changes_play));
    }
    migration.decisions.insert(migration.decisions.end(), outcome.decisions.begin(),
                               outcome.decisions.end());
    migration.decisions = follow_lines(std::move(migration.decisions), *migration.after, **next);
    migration.after = *next;
  }
  std::ranges::move(play_changes(*tree, *migration.after),
                    std::back_inserter(migration.changes_play));
  sort_by_file_and_line(migration.changes_play);
  sort_by_file_and_line(migration.decisions);
  const std::string_view label = migration.counts.size() == 1
                                     ? migration.counts.front().conversion->title
                                     : "Convert old content";
  migration.change = change_between(*tree, *migration.after, std::string(label));
  return migration;
}

}  // namespace arcsmith
