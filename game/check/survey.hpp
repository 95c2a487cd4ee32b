#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "image_headers.hpp"
#include "list_entry.hpp"
#include "name_uses.hpp"
#include "number_uses.hpp"
#include "subject.hpp"

namespace arcsmith {

// What all rules read: a snapshot, laid out once for them. It is for one thread.
class Survey {
 public:
  Survey(const Snapshot& tree, const ImageHeaders& headers);
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;

  const Snapshot& tree() const { return tree_; }
  const ImageHeaders& headers() const { return headers_; }
  bool has_maps() const { return !maps_.empty(); }
  const std::vector<const File*>& maps() const { return maps_; }
  // Whether the content is judged by the server of 1.75, as it builds on an installed one.
  bool is_for_1_75() const { return is_for_1_75_; }
  // The objects of maps, but for the plain copies that no rule has a word for.
  const std::deque<Subject>& map_objects() const { return map_objects_; }
  // All of these are in load order, and include shadowed definitions. They leave out maps.
  const std::vector<const File*>& text_files() const { return text_files_; }
  const std::vector<const File*>& images() const { return images_; }
  const std::vector<Subject>& objects() const { return objects_; }
  const std::vector<const Subject*>& heads() const { return heads_; }
  const std::vector<ListEntry>& entries() const { return entries_; }
  // These three cover maps too. Of a name that maps use and that is defined, one use is kept.
  const NameUses& uses(Kind kind) const { return uses_.at(static_cast<size_t>(kind)); }
  // The few with a key that is unknown or old, or with a value that is missing or very long.
  const std::vector<const Subject*>& irregular_objects() const { return irregular_; }
  const std::vector<NumberUse>& unusual_numbers() const { return numbers_.all(); }

  const Subject& subject(Record object) const;
  // The winning definition, or null.
  const Subject* archetype(std::string_view name) const;
  // The face's image in a set without fallback, or null.
  const File* image_of(std::string_view face) const;
  // The shown names of the skills, sorted.
  const std::vector<std::string_view>& skills() const { return skills_; }
  // A spell that the list can reach. Empty if there is none.
  std::string_view spell_in(std::string_view list) const;
  // The closest defined name. For Kind::face, the closest face with an image.
  std::optional<std::string> closest(Kind kind, std::string_view name) const;

 private:
  void add_objects(const File& file);
  void add_pictures(const File& file);
  void add_maps();
  void find_spells_in_lists();
  bool is_defined(const NameUse& use) const;
  void sort_uses_by_kind();
  std::vector<std::string> face_names() const;

  // A tree without its base layer lacks the same few names thousands of times.
  struct Guesses {
    std::vector<std::string> faces;
    std::vector<std::string_view> candidates;
    std::map<std::string, std::optional<std::string>, std::less<>> made;
  };

  const Snapshot& tree_;
  const ImageHeaders& headers_;
  bool is_for_1_75_;
  std::vector<std::string_view> skills_;
  std::unordered_map<std::string_view, std::string_view> spell_in_list_;
  std::vector<const File*> text_files_;
  std::vector<const File*> images_;
  std::vector<Subject> objects_;
  std::vector<const Subject*> heads_;
  std::vector<const Subject*> irregular_;
  std::vector<ListEntry> entries_;
  std::vector<const File*> maps_;
  std::deque<Subject> map_objects_;
  std::array<NameUses, static_cast<size_t>(Kind::material)> uses_;
  NameUses unsorted_;
  UnusualNumbers numbers_;
  std::unordered_map<const File*, size_t> first_object_;
  mutable std::map<Kind, Guesses> guesses_;
};

// Whether a parser has reported a line in `span` that is not blank. What looks wrong there may only
// follow from that.
bool has_misread_line(const File& file, Span span);

// The text of the line at which `span` begins.
Span first_line_of(const File& file, Span span);

// A face's name up to its last dot.
std::string_view stem_of(std::string_view face);

}  // namespace arcsmith
