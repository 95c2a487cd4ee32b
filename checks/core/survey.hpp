#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "checks/core/subject.hpp"
#include "workspace/image_headers.hpp"

namespace arcsmith {

// What takes a look at the whole tree, and so is worked out once for all files.
struct TreeFacts {
  explicit TreeFacts(const Snapshot& tree);

  bool is_for_1_75;
  std::vector<std::string> skills;  // Their shown names, sorted.
  std::map<std::string, std::string, std::less<>> spell_in_list;
};

// What a rule may ask about the tree. Each question is noted, so that the findings of a file stand
// until an answer changes. It is for one thread.
class Survey {
 public:
  Survey(const Snapshot& tree, const ImageHeaders& headers, const TreeFacts& facts,
         bool notes_questions);
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;

  // The questions since the last call.
  Lookups take_lookups();

  const Snapshot& tree() const { return tree_; }
  const ImageHeaders& headers() const { return headers_; }
  // Whether the content is judged by the server of 1.75, as it builds on an installed one.
  bool is_for_1_75() const { return facts_.is_for_1_75; }
  const std::vector<std::string_view>& skills() const { return skills_; }
  // A spell that the list can reach. Empty if there is none.
  std::string_view spell_in(std::string_view list) const;

  // For a record of the snapshot, not of an excerpt.
  const Subject& subject(Record object) const;
  // The winning definition, or null. Unlike `tree().find`, it ties the findings only to those of
  // its fields that are read, so that editing the grass does not check every meadow again.
  const Subject* archetype(std::string_view name) const;
  bool wins(const Subject& archetype) const;
  struct Heads {
    std::vector<const Subject*> all;
    std::multimap<std::string_view, const Subject*> by_either_name;  // The shown one too.
  };
  const Heads& heads_of_type(int64_t type) const;
  // The face's image in a set without fallback, or null.
  const File* image_of(std::string_view face) const;
  // Ties the findings to a question of map_questions.hpp.
  void note(uint32_t question) const { lookups_.names.push_back(question); }
  bool has_any(Kind kind) const;
  // The closest defined name. For Kind::face, the closest face with an image. For a file, the only
  // file of that name in another folder is preferred.
  std::optional<std::string> closest(Kind kind, std::string_view name) const;

  // What was worked out for a text in the file at hand, which often has it many times.
  using Guess = std::optional<std::string>;
  std::map<std::pair<std::string_view, uint16_t>, Guess>& guessed_labels() const {
    return guessed_labels_;
  }

 private:
  // A tree without its base layer lacks the same few names thousands of times.
  struct Guesses {
    std::vector<std::string> names;  // Copies, which lie together in memory.
    std::vector<std::string_view> candidates;
    std::map<std::string, std::optional<std::string>, std::less<>> made;
  };

  mutable Lookups lookups_;
  bool notes_questions_;
  const Snapshot& unwatched_;
  Snapshot tree_;
  const ImageHeaders& headers_;
  const TreeFacts& facts_;
  std::vector<std::string_view> skills_;
  mutable std::unordered_map<const Object*, Subject> subjects_;
  mutable std::vector<Subject*> recent_;  // Winning archetypes, by the hash of their name.
  mutable std::vector<Subject*> watched_;
  mutable std::map<int64_t, Heads> heads_of_type_;
  mutable std::map<Kind, Guesses> guesses_;
  mutable std::map<std::pair<std::string_view, uint16_t>, Guess> guessed_labels_;
};

// Whether a parser has reported a line in `span` that is not blank. What looks wrong there may only
// follow from that.
bool has_misread_line(const File& file, Span span);

// The text of the line at which `span` begins.
Span first_line_of(const File& file, Span span);

// A face's name up to its last dot.
std::string_view stem_of(std::string_view face);

}  // namespace arcsmith
