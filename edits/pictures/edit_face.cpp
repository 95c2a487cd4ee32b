#include "edits/pictures/edit_face.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "edits/fields/bulk_edit.hpp"
#include "edits/records/edit_effects.hpp"
#include "edits/records/new_record.hpp"
#include "edits/records/record_text.hpp"
#include "formats/splices/face_edit.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

Result<std::string> spell_face_value(std::string_view key, std::string_view value,
                                     std::string_view old) {
  if (key == "magicmap") {
    const WordTable& colours = schema().table("magicmap");
    if (const WordTable::Word* colour = colours.find(value)) return std::string(colour->word);
    std::vector<std::string> words;
    words.reserve(colours.words.size());
    for (const WordTable::Word& colour : colours.words) words.emplace_back(colour.word);
    return Error{fmt::format("magicmap is one of {}, not '{}'", join(words, ", "), value)};
  }
  if (key == kSmoothKey) {
    if (words_of(value) == std::vector{value}) return std::string(value);
    return Error{fmt::format("'{}' cannot be the name of a face", value)};
  }
  const int64_t most = key == "is_floor" ? 1 : Width{8, false}.max();
  const Result<std::string> typed =
      typed_number(value, static_cast<long double>(read_integer(old)));
  if (!typed) return typed.error();
  const std::optional<int64_t> number = parse_integer(*typed);
  if (number && *number >= 0 && *number <= most) return std::to_string(*number);
  return Error{fmt::format("{} takes a whole number from 0 to {}, not '{}'", key, most, value)};
}

// A new block comes after any "smoothface" line, and so keeps what that says.
Result<Change> add_face_block(Change change, const Snapshot& tree, std::string_view face,
                              std::string_view line) {
  const std::vector<const File*> images = images_of(tree, face, "");
  if (images.empty() || words_of(face) != std::vector{face})
    return Error{fmt::format("the face '{}' has no image, so its block has no place yet", face)};
  const Origin origin{layer_for_new_content(tree),
                      join_path(images[0]->origin().archive > 0 ? "" : folder_of(images[0]->path()),
                                fmt::format("{}.face", face.substr(0, face.rfind('.'))))};
  const std::string text = fmt::format("face {}\n{}\nend\n", face, line);
  const Result<> added = add_to_file(tree, origin, Format::faces, text, change);
  if (!added) return added.error();
  return change;
}

Splices remove_face_lines(Record definition, std::string_view key) {
  const File& file = *definition.file;
  const FaceBlock& block = definition.face();
  Splices splices;
  for (const Line& line : block.lines) {
    if (file.text(line.key) == key) splices.push_back({line.whole, ""});
  }
  return splices;
}

// Any earlier line would count again, so all of that layer go.
Result<Change> unset_smoothface(const Snapshot& tree, std::string_view face, Change change) {
  const Record last = definition_with(tree, face, kSmoothKey);
  for (const Record definition : tree.definitions(Kind::face, face)) {
    const File& file = *definition.file;
    if (last && file.layer() == last.file->layer() && !tree.is_read_only(file.origin()))
      change.edit(file, remove_face_lines(definition, kSmoothKey));
  }
  const Result<SnapshotPtr> after = apply_change(std::make_shared<const Snapshot>(tree), change);
  const Result<> gone = after ? check_has_no_smoothface(**after, face) : after.error();
  if (!gone) return gone.error();
  return change;
}

}  // namespace

Result<Change> set_face_property(const Snapshot& tree, std::string_view face, std::string_view key,
                                 std::string_view value) {
  if (std::ranges::count(kFaceProperties, key, &FaceProperty::key) == 0) {
    std::vector<std::string_view> keys(kFaceProperties.size());
    std::ranges::transform(kFaceProperties, keys.begin(), &FaceProperty::key);
    return Error{
        fmt::format("a face has no property '{}'{}", key, did_you_mean(best_guess(key, keys)))};
  }
  const Record definition = definition_with(tree, face, key);
  if (value.empty()) {
    Change change(fmt::format("Unset {} of {}", key, face));
    if (key == kSmoothKey) return unset_smoothface(tree, face, std::move(change));
    return definition ? change.edit(*definition.file, remove_face_lines(definition, key)) : change;
  }
  const Result<std::string> text = spell_face_value(key, value, face_property(tree, face, key));
  if (!text) return text.error();
  Change change(fmt::format("Set {} of {} to {}", key, face, *text));
  if (!definition) return add_face_block(change, tree, face, fmt::format("{} {}", key, *text));
  const File& file = *definition.file;
  const FaceBlock& block = definition.face();
  if (!block.is_smoothface_line() && block.whole == line_at(file.bytes(), block.name.begin).whole) {
    return Error{fmt::format("{}:{}: this face has no 'end'; add that first", file.path(),
                             file.line_number(block.whole))};
  }
  if (face_property(tree, face, key) == *text) return change;
  return change.edit(file, put_face_line(file, block, key, *text));
}

std::string face_block_like(const Snapshot& tree, std::string_view face, std::string_view model) {
  const Record definition = definition_with(tree, model, "");
  if (!definition) return "";
  std::string lines;
  for (const Line& line : definition.face().lines) {
    const std::string_view key = definition.file->text(line.key);
    if (key != kSmoothKey) lines += fmt::format("{} {}\n", key, definition.file->text(line.value));
  }
  return lines.empty() ? "" : fmt::format("face {}\n{}end\n", face, lines);
}

Result<Origin> origin_for_image(const Snapshot& tree, std::string_view folder,
                                std::string_view face, std::string_view set) {
  if (std::ranges::count(tree.face_sets(), set, &FaceSet::name) == 0)
    return Error{fmt::format("no face set is named '{}'", set)};
  const std::string name = image_key(face, set) + ".png";
  if (!is_image_name(name) || name.find('/') != std::string::npos)
    return Error{fmt::format("no file name fits the face '{}', which is not NAME.CODE", face)};
  return Origin{layer_for_new_content(tree), join_path(folder, name)};
}

Result<Change> set_face_image(const Snapshot& tree, std::string_view face, std::string_view set,
                              const std::string& png, const ReadImage& read) {
  Change change(fmt::format("Give {} a new picture in {}", face, set));
  const Record own = tree.find(Kind::image, image_key(face, set));
  if (own && !tree.is_read_only(own.file->origin())) {
    Result<std::string> old = read(*own.file);
    if (!old) return Error{fmt::format("{}: {}", own.file->path(), old.error().message)};
    const File& loaded = change.load_image(*own.file, std::move(*old));
    return change.edit(loaded, {splice_between(loaded.bytes(), png)});
  }
  const std::vector<const File*> others = images_of(tree, face, set);
  const File* neighbour = others.empty() ? tree.find(Kind::face, face).file : others.front();
  const bool has_folder = neighbour != nullptr && neighbour->origin().archive == 0;
  const Result<Origin> origin =
      origin_for_image(tree, has_folder ? folder_of(neighbour->path()) : "", face, set);
  if (!origin) return origin.error();
  if (own && loads_before(*origin, own.file->origin())) {
    return Error{fmt::format("the server would keep {}, which it reads after {}",
                             tree.shown_path(own.file->origin()), tree.shown_path(*origin))};
  }
  return change.create(*origin, Format::image, png);
}

}  // namespace arcsmith
