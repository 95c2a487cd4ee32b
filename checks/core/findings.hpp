#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checks/core/rule.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

// A diagnostic while its rule works on it.
class Finding {
 public:
  // `file` is null for a file that no snapshot holds.
  Finding(const File* file, Diagnostic diagnostic)
      : file_(file), diagnostic_(std::move(diagnostic)) {}

  const File& file() const { return *file_; }
  Span span() const { return diagnostic_.span; }
  Diagnostic& diagnostic() { return diagnostic_; }

  Finding& as(Severity severity);
  // For an effect that is not the rule's usual one.
  Finding& in_game(std::string_view effect);
  Finding& offer(Fix fix);
  // For a fix with one possible reading.
  Finding& safe_fix(std::string label, Splices splices);
  // For a guess.
  Finding& unsafe_fix(std::string label, Splices splices);
  // If there is a guess: asks "did you mean", and offers to put it at `span`.
  Finding& suggest(Span span, const std::optional<std::string>& guess);

 private:
  friend class Findings;

  const File* file_;
  Diagnostic diagnostic_;
};

// What the rules find.
class Findings {
 public:
  // What is added from now on is of this rule.
  void begin(const Rule& rule) { rule_ = &rule; }

  // Each result is valid until the next call.
  Finding& add(const File& file, Span span, std::string message);
  Finding& add_for_whole_file(const Origin& origin, std::string message);
  Finding& add(const File& file, const SyntaxProblem& problem);

  // Reports that a reference names nothing: an error, or a warning if the name is looked up during
  // play.
  Finding& add_undefined(const Reference& use, std::string message,
                         std::optional<std::string> guess);

  size_t size() const { return all_.size(); }
  std::vector<Diagnostic> take();

 private:
  const Rule* rule_ = nullptr;
  std::vector<Finding> all_;
};

}  // namespace arcsmith
