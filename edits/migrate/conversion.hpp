#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/change.hpp"

namespace arcsmith {

class ConversionRun;

// One named way to bring old content up to date.
struct Conversion {
  std::string_view name;
  std::string_view title;              // "Convert old resistances"
  std::string_view summary;            // What becomes of what.
  std::string_view counts;             // What one of its count is: "object", "file".
  std::vector<std::string_view> keys;  // The old keys that it takes away.
  void (*convert)(ConversionRun& run) = nullptr;
};

// In the order in which they run. The first is that of the movement flags.
const std::vector<Conversion>& all_conversions();
// An error suggests the closest name.
Result<const Conversion*> find_conversion(std::string_view name);
// Null if no conversion takes the key away.
const Conversion* conversion_of_key(std::string_view key);

// What the conversion does to one object alone.
Change convert_object(const Snapshot& tree, const Conversion& conversion, Record object);

// One conversion at work on some objects and files. It gathers the change, and what is left to a
// person.
class ConversionRun {
 public:
  ConversionRun(const Snapshot& tree, const Conversion& conversion, std::vector<const File*> files,
                std::vector<Record> objects)
      : tree_(tree),
        conversion_(conversion),
        files_(std::move(files)),
        objects_(std::move(objects)),
        change_(std::string(conversion.title)) {}

  const Snapshot& tree() const { return tree_; }
  const std::vector<const File*>& files() const { return files_; }
  const std::vector<Record>& objects() const { return objects_; }
  // The object's own lines with one of the conversion's keys, in file order.
  std::vector<const Line*> old_lines(Record object) const;

  // Adds the splices and counts one conversion. False for a read-only file, which is left to a
  // person.
  bool convert(const File& file, Splices splices);
  // An edit that goes with one that was counted.
  void also_edit(const File& file, Splices splices);
  void rename(const File& file, std::string path);
  // False if the .face file beside it cannot take more; the line is then left to a person.
  bool may_move_to_face_file(const File& beside, const Line& line);
  // Appends to the .face file beside an .arc file, which is made if need be.
  void add_to_face_file(const File& beside, std::string_view lines);
  void leave_to_person(const File& file, Span span, std::string message);

  struct Outcome {
    Change change;
    int64_t count = 0;
    std::vector<Diagnostic> decisions;  // Their rule is the conversion's name.
  };
  Outcome run() &&;

 private:
  bool may_edit(const File& file);

  const Snapshot& tree_;
  const Conversion& conversion_;
  std::vector<const File*> files_;
  std::vector<Record> objects_;
  Change change_;
  int64_t count_ = 0;
  std::vector<Diagnostic> decisions_;
  std::map<std::pair<int, std::string>, std::string> face_file_additions_;  // By layer and path.
  const File* last_refused_ = nullptr;
  std::map<const File*, Result<>> face_file_checks_;  // Each reads the whole file.
};

// Puts `lines`, which end in LF, in the place of a line, with that line's ending.
Splice replace_line(const File& file, const Line& line, std::string_view lines);
Splices delete_lines(std::span<const Line* const> lines);

}  // namespace arcsmith
