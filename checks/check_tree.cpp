#include "checks/check_tree.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <deque>
#include <iterator>
#include <map>
#include <span>
#include <tuple>

#include "base/parallel.hpp"
#include "checks/core/map_questions.hpp"
#include "checks/file_checker.hpp"
#include "checks/rule_table.hpp"
#include "workspace/project/project.hpp"
#include "world/other_game.hpp"

namespace arcsmith {
namespace {

// On less, a second thread adds more work than it saves time.
constexpr size_t kBytesWorthThreads = size_t{4} << 20U;

using FileResults = std::vector<std::shared_ptr<const FileChecker::Result>>;

// The questions that may have another answer than in the earlier snapshot.
class ChangedAnswers {
 public:
  ChangedAnswers(const Snapshot& before, const Snapshot& after) : before_(before), after_(after) {}

  void add(const File& file, bool is_new) {
    changed_.all_files = true;
    changed_.add_path(file.origin());
    for (const Definition& each : file.definitions()) {
      if (!add_edit_of_map(file, each) && !is_unchanged_list(each))
        changed_.names.push_back(each.hash);
      changed_.add_kind(each.kind);
      if (each.kind != Kind::image) changed_.add_type(each.kind, each.type);
      if (!before_.find(each.kind, each.name) || !after_.find(each.kind, each.name))
        changed_.names.push_back(hash_of_all_names(each.kind));
      if (each.kind == Kind::archetype) add_archetype(each.name);
    }
    for (const ObjectLabel& each : file.labels()) {
      changed_.names.push_back(each.hash);
      (is_new ? new_labels_ : old_labels_).emplace_back(each.hash, each.key);
    }
    for (const ReferredName& each : file.referred_names())
      added_references_[{each.kind, each.hash}] += is_new ? each.count : -int64_t{each.count};
  }

  void add_differences(const TreeFacts& before, const TreeFacts& after) {
    std::vector<std::pair<std::string, std::string>> lists;
    std::ranges::set_symmetric_difference(before.spell_in_list, after.spell_in_list,
                                          std::back_inserter(lists));
    for (const auto& [list, spell] : lists) changed_.names.push_back(hash_name(Kind::list, list));
    if (old_labels_ != new_labels_) changed_.names.push_back(hash_of_all_names(Kind::label));
    for (const auto& [name, added] : added_references_) {
      if (added != 0) changed_.names.push_back(hash_of_all_references(name.first));
    }
    std::ranges::sort(changed_.names);
    for (const uint32_t name : changed_.names) may_have_changed_[name % kSieveSize] = true;
  }

  bool touch(const Lookups& asked) const {
    if ((asked.all_files && changed_.all_files) || (asked.whole_kinds & changed_.whole_kinds) != 0)
      return true;
    return std::ranges::any_of(asked.names, [&](uint32_t name) {
      return may_have_changed_[name % kSieveSize] &&
             std::ranges::binary_search(changed_.names, name);
    });
  }

 private:
  // False unless the definition is that of a map which both snapshots have.
  bool add_edit_of_map(const File& file, const Definition& definition) {
    if (definition.kind != Kind::map) return false;
    const File* old = before_.find(Kind::map, definition.name).file;
    const File* now = after_.find(Kind::map, definition.name).file;
    if (old == nullptr || now == nullptr || old->origin() != now->origin()) return false;
    if (&file == now) add_differences_of_maps(*old, *now, changed_);
    return true;
  }

  // One file holds many lists, and no finding in another file depends on where each stands in it.
  bool is_unchanged_list(const Definition& definition) const {
    if (definition.kind != Kind::list) return false;
    const Record old = before_.find(Kind::list, definition.name);
    const Record now = after_.find(Kind::list, definition.name);
    return old && now && old.file->origin() == now.file->origin() &&
           old.file->text(old.list().whole) == now.file->text(now.list().whole);
  }

  void add_archetype(std::string_view name) {
    const Record old = before_.find(Kind::archetype, name);
    const Record now = after_.find(Kind::archetype, name);
    const int64_t old_type = before_.type_of_archetype(name);
    const int64_t new_type = after_.type_of_archetype(name);
    // The winner may be in another file.
    for (const int64_t type : {old_type, new_type}) changed_.add_type(Kind::archetype, type);
    if (old_type != new_type) changed_.add_type_of(name);
    if (!old) return;
    const std::optional<Subject> edited = now ? std::optional(Subject(now)) : std::nullopt;
    Subject(old).add_differences(edited ? &*edited : nullptr, changed_);
  }

  // A world has asked millions of questions, and this rules nearly all of them out at a glance.
  static constexpr size_t kSieveSize = 1U << 14U;
  std::array<bool, kSieveSize> may_have_changed_{};
  const Snapshot& before_;
  const Snapshot& after_;
  Lookups changed_;
  std::vector<std::pair<uint32_t, ObjectLabel::Key>> old_labels_;
  std::vector<std::pair<uint32_t, ObjectLabel::Key>> new_labels_;
  std::map<std::pair<Kind, uint32_t>, int64_t> added_references_;
};

bool have_same_settings(const Snapshot& a, const Snapshot& b) {
  const auto same_layer = [](const Layer& one, const Layer& other) {
    return one.root == other.root && one.read_only == other.read_only;
  };
  const auto same_set = [](const FaceSet& one, const FaceSet& other) {
    return one.name == other.name && one.fallback == other.fallback;
  };
  return std::ranges::equal(a.layers(), b.layers(), same_layer) &&
         a.maps_are_loaded() == b.maps_are_loaded() &&
         std::ranges::equal(a.face_sets(), b.face_sets(), same_set);
}

[[gnu::flatten]] bool is_reported_before(const Diagnostic* a, const Diagnostic* b) {
  return std::tie(a->origin.layer, a->origin.path, a->line, a->rule, a->span.begin) <
         std::tie(b->origin.layer, b->origin.path, b->line, b->rule, b->span.begin);
}

const Diagnostic* address_of(const Diagnostic& finding) { return &finding; }

// The findings of each file are sorted already, so after an edit little is left to compare.
std::vector<Diagnostic> sorted_findings(const FileResults& files, const FileResults& of_rules) {
  std::vector<std::span<const Diagnostic>> of_files;
  for (const auto& file : files) {
    if (file && !file->findings.empty()) of_files.emplace_back(file->findings);
  }
  std::ranges::stable_sort(of_files, is_reported_before,
                           [](std::span<const Diagnostic> each) { return each.data(); });
  std::vector<const Diagnostic*> all;
  const auto add = [&](std::span<const Diagnostic> found) {
    std::ranges::transform(found, std::back_inserter(all), address_of);
  };
  std::ranges::for_each(of_files, add);
  const auto in_order = std::ranges::is_sorted_until(all, is_reported_before) - all.begin();
  for (const auto& rule : of_rules) add(rule->findings);
  std::stable_sort(all.begin() + in_order, all.end(), is_reported_before);
  std::ranges::inplace_merge(all, all.begin() + in_order, is_reported_before);
  std::vector<Diagnostic> sorted;
  sorted.reserve(all.size());
  for (const Diagnostic* each : all) sorted.push_back(*each);
  return sorted;
}

}  // namespace

struct Checker::Memory {
  Snapshot tree;
  TreeFacts facts;
  FileResults results;  // For each file of the tree. Null for an image.
  FileResults of_rules = FileResults(rules_with<&Rule::check_tree>().size());

  void keep_what_holds(const Memory& earlier) {
    if (!have_same_settings(earlier.tree, tree) || earlier.facts.skills != facts.skills ||
        earlier.facts.is_for_1_75 != facts.is_for_1_75)
      return;
    const std::vector<FilePtr>& before = earlier.tree.files();
    const std::vector<FilePtr>& after = tree.files();
    ChangedAnswers changed(earlier.tree, tree);
    for (size_t old = 0, now = 0; old < before.size() || now < after.size();) {
      const bool has_both = old < before.size() && now < after.size();
      if (has_both && before[old] == after[now]) {
        results[now++] = earlier.results[old++];
      } else if (has_both ? loads_before(after[now]->origin(), before[old]->origin())
                          : now < after.size()) {
        changed.add(*after[now++], true);
      } else {
        changed.add(*before[old++], false);
      }
    }
    changed.add_differences(earlier.facts, facts);
    for (auto& result : results) {
      if (result && changed.touch(result->lookups)) result = nullptr;
    }
    for (size_t rule = 0; rule < of_rules.size(); ++rule) {
      if (rules_with<&Rule::check_tree>()[rule]->asks_only_survey &&
          !changed.touch(earlier.of_rules[rule]->lookups))
        of_rules[rule] = earlier.of_rules[rule];
    }
  }
};

std::vector<Diagnostic> Checker::check(const Snapshot& tree, const ImageHeaders& headers,
                                       Progress* progress) {
  if (std::optional<Diagnostic> sign = sign_of_other_game(tree)) {
    sign->effect = find_rule(sign->rule)->in_game;
    return {std::move(*sign)};
  }
  auto memory =
      std::make_shared<Memory>(Memory{tree, TreeFacts(tree), FileResults(tree.files().size())});
  if (memory_) memory->keep_what_holds(*memory_);
  std::vector<size_t> waiting;
  size_t bytes = 0;
  for (size_t i = 0; i < tree.files().size(); ++i) {
    const File& file = *tree.files()[i];
    if (memory->results[i] || file.format() == Format::image) continue;
    waiting.push_back(i);
    bytes += file.bytes().size();
  }
  const std::vector<const Rule*>& rules = rules_with<&Rule::check_tree>();
  constexpr size_t kFewestSound = 1021;
  std::vector<std::atomic<uint64_t>> sound(checks_again_ ? 0 : kFewestSound + bytes / 1024);
  std::deque<FileChecker> checkers;
  while (checkers.size() < (bytes > kBytesWorthThreads ? worker_count() : 1))
    checkers.emplace_back(tree, headers, memory->facts, checks_again_, sound);
  const size_t tasks = rules.size() + waiting.size();
  const auto run_task = [&](size_t task, size_t worker) {
    if (progress != nullptr && !progress->reach(task, tasks)) return;
    if (task >= waiting.size()) {
      const size_t rule = task - waiting.size();
      if (!memory->of_rules[rule])
        memory->of_rules[rule] =
            std::make_shared<const FileChecker::Result>(checkers[worker].check_tree(*rules[rule]));
      return;
    }
    const size_t file = waiting[task];
    FileChecker::Result result = checkers[worker].check(*tree.files()[file]);
    std::ranges::stable_sort(result.findings, is_reported_before, address_of);
    memory->results[file] = std::make_shared<const FileChecker::Result>(std::move(result));
  };
  run_in_parallel(tasks, run_task, checkers.size());
  if (progress != nullptr && progress->cancelled) return {};
  if (checks_again_) memory_ = memory;
  files_checked_ = waiting.size();
  std::vector<Diagnostic> found = sorted_findings(memory->results, memory->of_rules);
  std::erase_if(found, [&](const Diagnostic& each) {
    return is_ignored(tree.layers()[each.origin.layer], each);
  });
  return found;
}

}  // namespace arcsmith
