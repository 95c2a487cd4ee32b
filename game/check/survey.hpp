#pragma once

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
  // All of these are in load order, and include shadowed definitions. Maps are left out.
  const std::vector<const File*>& text_files() const { return text_files_; }
  const std::vector<const File*>& images() const { return images_; }
  const std::vector<Subject>& objects() const { return objects_; }
  const std::vector<const Subject*>& heads() const { return heads_; }
  // The few with a key that is unknown or old, or with a value that is missing or very long.
  const std::vector<const Subject*>& irregular_objects() const { return irregular_; }
  const std::vector<ListEntry>& entries() const { return entries_; }
  const std::vector<NameUse>& uses(Kind kind) const { return names_.of(kind); }
  const std::vector<NumberUse>& unusual_numbers() const { return numbers_.all(); }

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
  std::vector<const Subject*> irregular_;
  std::vector<ListEntry> entries_;
  NameUses names_;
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
