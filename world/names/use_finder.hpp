#pragma once

#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "world/names/uses.hpp"

namespace arcsmith {

// Finds the uses of one name, reading only the files whose summary has a word that may mean it.
class UseFinder {
 public:
  // Both arguments must outlive the finder.
  UseFinder(const Snapshot& tree, const Named& named);

  std::vector<Use> uses_in(const File& file, Alike alike);

 private:
  std::vector<Use> parsed_uses_in(const File& file, Alike alike);
  bool may_mean_it(Kind kind, std::string_view text) const;
  bool may_mean_archetype(std::string_view text) const;
  bool label_may_mean_it(const File& file, const ObjectLabel& label) const;
  // Every use of the name contains one of these words. Empty if no such words are known.
  std::vector<std::string_view> telling_words() const;
  bool may_be_in(const File& file) const;

  // Each notes in `use` how it fits, and the namesake.
  bool fits(Use& use);
  bool fits_path(Use& use) const;
  bool fits_where_placed(Use& use) const;
  bool fits_archetype(Use& use);
  bool fits_by_label(Use& use);
  bool fits_artifact(Use& use) const;
  bool is_built_with(std::string_view suffix) const;

  void add_uses_in_script(const File& script, std::vector<Use>& uses) const;
  void add_arguments_of_hooks(const File& file, std::vector<Use>& uses) const;
  void add_unread_use(const File& file, std::vector<Use>& uses) const;
  const std::vector<Provider>& providers(const Reference& reference);

  const Snapshot& tree_;
  const Named& named_;
  uint32_t hash_;
  uint32_t label_hash_;
  std::string_view word_;  // Every use of the name contains this.
  // Of an archetype.
  std::string_view shown_name_;
  std::vector<std::string_view> own_labels_;  // Those that no other archetype has.
  int64_t type_ = 0;
  std::map<std::pair<std::string, uint16_t>, std::vector<Provider>> providers_;
};

// The key of a use in bytes that no parser has read, where nothing tells what the word means.
inline constexpr std::string_view kUnreadKey = "unread";
// That of a use as what a hook passes to its script.
inline constexpr std::string_view kArgumentKey = "argument";

// `text` points into the script.
Use use_in_script(const File& script, Kind kind, std::string_view text, std::string_view key,
                  Reference::Match match);

}  // namespace arcsmith
