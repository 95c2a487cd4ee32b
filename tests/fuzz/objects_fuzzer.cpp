#include "formats/splices/arc_edit.hpp"
#include "tests/fuzz/fuzzing.hpp"

// Archetypes, artifacts and maps.
namespace arcsmith {
namespace {

void edit_an_object(const File& file) {
  const std::vector<Object>& objects = file.parsed().objects;
  if (objects.empty()) return;
  const size_t index = choose(file.bytes(), objects.size());
  const Object& object = objects[index];
  if (unclosed_block_of(object) != nullptr) return;
  for (const std::string_view key : {"hp", "move_type"}) {
    const FilePtr edited = edit_checked(file, put_line(file, object, key, "7"));
    edit_checked(file, remove_lines(file, object, key));
    if (!file.problems().empty() || object.closing.empty()) continue;
    promise(edited->parsed().objects.size() == objects.size(), "an edit keeps the objects");
    const Line* line = find_line(*edited, edited->parsed().objects[index], key);
    promise(line != nullptr && read_integer(edited->text(line->value)) == 7, "a value reads back");
  }
}

}  // namespace

void fuzz_one_input(std::string_view bytes) {
  looks_like_map(bytes);
  for (const Format format : {Format::archetypes, Format::artifacts, Format::map}) {
    const FilePtr file = parse_checked(format, bytes);
    for (const Object& object : file->parsed().objects) {
      promise(object.owner < std::ssize(file->parsed().objects), "an owner is in the file");
    }
    edit_an_object(*file);
  }
}

}  // namespace arcsmith
