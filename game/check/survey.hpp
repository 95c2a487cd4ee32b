#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "image_headers.hpp"
#include "subject.hpp"

namespace arcsmith {

// An entry of a treasure list, as the rules see it.
struct ListEntry {
  Record list;
  Record record;
  bool is_top = false;  // Not in a branch.

  const File& file() const { return *record.file; }
  const TreasureEntry& entry() const { return record.entry(); }
  // Null if the entry has no such line.
  const Line* find(std::string_view key) const { return file().last_line(entry().lines, key); }
  std::string_view text(std::string_view key) const;
  // Cut to the key's width; its default without a line.
  int64_t number(std::string_view key) const;
  // Whether its chance is a weight among its neighbours, and not a percentage.
  bool is_weighted() const { return is_top && list.list().picks_one; }
  // The "yes" or "no" line that opens a branch.
  Span opening_of(int chain) const;
  // That of its first branch, if it has one.
  std::optional<Span> first_branch() const;
};

// The list's entries at any depth, each before those of its branches.
std::vector<ListEntry> entries_of(Record list);

// What all rules read: a snapshot, laid out once for them. It is for one thread.
class Survey {
 public:
  Survey(const Snapshot& tree, const ImageHeaders& headers);
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;

  const Snapshot& tree() const { return tree_; }
  const ImageHeaders& headers() const { return headers_; }
  // All of these are in load order, and include shadowed definitions. Maps are left out.
  const std::vector<const File*>& text_files() const { return text_files_; }
  const std::vector<const File*>& images() const { return images_; }
  const std::vector<Subject>& objects() const { return objects_; }
  const std::vector<const Subject*>& heads() const { return heads_; }
  const std::vector<ListEntry>& entries() const { return entries_; }

  const Subject& subject(Record object) const;
  // The winning definition, or null.
  const Subject* archetype(std::string_view name) const;
  // The face's image in a set without fallback, or null.
  const File* image_of(std::string_view face) const;
  // The closest defined name. For Kind::face, the closest face with an image.
  std::optional<std::string> closest(Kind kind, std::string_view name) const;

 private:
  void add_objects(const File& file);
  std::vector<std::string> face_names() const;

  // A tree without its base layer lacks the same few names thousands of times.
  struct Guesses {
    std::vector<std::string> faces;
    std::vector<std::string_view> candidates;
    std::map<std::string, std::optional<std::string>, std::less<>> made;
  };

  const Snapshot& tree_;
  const ImageHeaders& headers_;
  std::vector<const File*> text_files_;
  std::vector<const File*> images_;
  std::vector<Subject> objects_;
  std::vector<const Subject*> heads_;
  std::vector<ListEntry> entries_;
  std::unordered_map<const File*, size_t> first_object_;
  mutable std::map<Kind, Guesses> guesses_;
};

// A face's name up to its last dot.
std::string_view stem_of(std::string_view face);

}  // namespace arcsmith
