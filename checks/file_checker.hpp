#pragma once

#include <set>
#include <vector>

#include "checks/core/findings.hpp"
#include "checks/core/survey.hpp"

namespace arcsmith {

// Runs the rules on one file after another. It is for one thread.
class FileChecker {
 public:
  FileChecker(const Snapshot& tree, const ImageHeaders& headers, const TreeFacts& facts,
              bool notes_questions);

  struct Result {
    std::vector<Diagnostic> findings;
    Lookups lookups;
  };
  Result check(const File& file);
  // For a rule with `check_tree`.
  std::vector<Diagnostic> check_tree(const Rule& rule);

 private:
  template <auto Hook, typename... Things>
  void run(const Things&... things);
  void check_syntax(const File& file);
  // The items of a file, or all objects of a map.
  std::vector<Subject> copies_in(const File& file) const;
  void check_records(const File& file, const std::vector<Subject>& copies);
  std::vector<Diagnostic> spread_to_those_alike(const File& samples, std::vector<Diagnostic> found);
  std::vector<Diagnostic> finish(std::vector<Diagnostic> found);

  Survey survey_;
  Findings findings_;
  std::set<const Rule*> only_rules_;  // Empty for all.
};

}  // namespace arcsmith
