#pragma once

#include <atomic>
#include <cstdint>
#include <set>
#include <span>
#include <vector>

#include "checks/core/findings.hpp"
#include "checks/core/survey.hpp"
#include "checks/rule_table.hpp"

namespace arcsmith {

// A cache, shared by all threads, of the likenesses of map objects on which `check_object` has
// found nothing. Each likeness has one slot, and replaces what was there.
using SoundObjects = std::span<std::atomic<uint64_t>>;

// The rules that have this hook, in the order of their table.
template <auto Hook>
const std::vector<const Rule*>& rules_with() {
  static const std::vector<const Rule*> rules = [] {
    std::vector<const Rule*> hooked = all_rules();
    std::erase_if(hooked, [](const Rule* rule) { return rule->*Hook == nullptr; });
    return hooked;
  }();
  return rules;
}

// Runs the rules on one file after another. It is for one thread.
class FileChecker {
 public:
  FileChecker(const Snapshot& tree, const ImageHeaders& headers, const TreeFacts& facts,
              bool notes_questions, SoundObjects sound = {});

  struct Result {
    std::vector<Diagnostic> findings;
    Lookups lookups;
  };
  Result check(const File& file);
  // For a rule with `check_tree`.
  Result check_tree(const Rule& rule);

 private:
  template <auto Hook, typename... Things>
  void run(const Things&... things);
  template <auto... Hooks>
  bool runs_any() const;
  void check_object(const Subject& object, uint64_t likeness);
  void check_syntax(const File& file);
  // The items of a file, or all objects of a map.
  std::vector<Subject> copies_in(const File& file) const;
  void check_records(const File& file, const std::vector<Subject>& copies);
  std::vector<Diagnostic> spread_to_those_alike(const File& samples, std::vector<Diagnostic> found);
  std::vector<Diagnostic> finish(std::vector<Diagnostic> found);

  Survey survey_;
  SoundObjects sound_;  // Empty while questions are noted, as a skipped object asks none.
  Findings findings_;
  std::set<const Rule*> only_rules_;  // Empty for all.
};

}  // namespace arcsmith
