#include <algorithm>

#include "base/diff.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/image/image.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "world/formulae/formulae.hpp"
#include "world/names/references.hpp"
#include "world/names/targets.hpp"
#include "world/quests/quests.hpp"
#include "world/regions/regions.hpp"

// Faces, the small tables, the side files, and the helpers that take any text.
namespace arcsmith {
namespace {

void show_as_text(std::string_view bytes) {
  promise(is_utf8(to_utf8(bytes)), "any bytes can be shown");
  promise(utf8_to_latin1(latin1_to_utf8(bytes)) == bytes, "Latin-1 survives being shown");
  const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' ' || c == 0x7F; };
  promise(std::ranges::none_of(printable(bytes), is_control), "no escape reaches the terminal");
}

void read_side_file(const FilePtr& file) {
  const Snapshot tree({{.holds_maps = true}}, {file}, {});
  for (const Reference& reference : references_in(tree, *file)) {
    promise(reference.span.end <= file->bytes().size(), "spans lie inside the file");
    is_dangling(tree, reference);
  }
  quests_of(tree);
  formulae_of(tree);
  const Regions regions(tree);
}

void compare_halves(std::string_view bytes) {
  const std::string_view before = bytes.substr(0, bytes.size() / 2);
  const std::string_view after = bytes.substr(before.size());
  promise(*apply_splices(before, {splice_between(before, after)}) == after, "a splice is exact");
  std::string rebuilt;
  for (const Hunk& hunk : diff_lines(before, after, bytes.size())) {
    for (const DiffLine& line : hunk) {
      if (line.is != DiffLine::Is::removed) rebuilt += line.text;
    }
  }
  promise(before == after || rebuilt == after, "a diff leads to the new text");
}

}  // namespace

void fuzz_faces(std::string_view bytes) {
  for (const Format format : {Format::faces, Format::materials, Format::face_sets}) {
    parse_checked(format, bytes);
  }
  for (const FileFormat& format : file_formats()) {
    if (is_side_file(format.holds)) read_side_file(parse_checked(format.holds, bytes));
  }
  const std::string_view word = first_word(bytes);
  format_of(word);
  image_name_of(word);
  if (const auto real = parse_real(word)) {
    const std::optional<double> again = parse_real(format_real(*real));
    promise(again && (*again == *real || static_cast<float>(*again) == *real), "reals read back");
  }
  show_as_text(bytes);
  compare_halves(bytes.substr(0, 512));
}

}  // namespace arcsmith
