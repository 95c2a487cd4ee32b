#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "edits/migrate/conversions.hpp"
#include "formats/splices/arc_edit.hpp"

namespace arcsmith {
namespace {

bool has_same_frames(Record a, Record b) {
  return a.animation().facings == b.animation().facings &&
         std::ranges::equal(
             a.animation().frames, b.animation().frames, {},
             [&](Span frame) { return a.file->text(frame); },
             [&](Span frame) { return b.file->text(frame); });
}

// One of that name with other frames that wins in the same layer, or that today's server shows.
Record rival_animation(const Snapshot& tree, Record own, std::string_view name) {
  const std::vector<Record> all = tree.definitions(Kind::animation, name);
  if (all.empty() || all.front().file->layer() > own.file->layer()) return {};
  if (!has_same_frames(all.front(), own)) return all.front();
  const auto shown =
      std::ranges::find(all, Format::faces, [](Record each) { return each.file->format(); });
  return shown != all.end() && !has_same_frames(*shown, own) ? *shown : Record();
}

// Empty if it can. The .face file is read after its .arc file, so a winner stays the winner.
std::string why_animation_must_stay(const Snapshot& tree, Record object,
                                    const std::vector<const Line*>& blocks) {
  if (object.object().role > Role::part)
    return "only an archetype could define an animation; give this one a name in a .face file";
  const Line& block = *blocks.front();
  if (blocks.size() > 1) return "the object has several 'anim' blocks; keep one";
  if (block.field == nullptr || block.value.end == block.whole.end)
    return "this is no whole block from 'anim' to 'mina'";
  if (object.object().inline_animation == kNoRecord) return "this block stands outside any object";
  const Record own = object.with(object.object().inline_animation);
  for (const Span frame : own.animation().frames) {
    if (words_of(own.file->text(frame)).size() > 1)
      return fmt::format("'{}' is no frame; is a 'mina' missing above it?", own.file->text(frame));
    if (own.file->text(frame).starts_with("mina")) {
      return fmt::format("in a .face file the frame '{}' would end the animation; rename it",
                         own.file->text(frame));
    }
  }
  if (object.object_name().empty()) return "the object has no name to give its animation";
  const Record rival = rival_animation(tree, own, object.object_name());
  if (!rival) return "";
  return fmt::format(
      "{} defines the animation '{}' too, with other frames, and wins; keep one or rename one",
      rival.file->path(), object.object_name());
}

// A .face file takes blanks as part of a name.
std::string trimmed_lines(std::string_view body) {
  std::string lines;
  for (const std::string_view line : words_of(body, "\r\n")) {
    if (!trim(line).empty()) lines.append(trim(line)).push_back('\n');
  }
  return lines;
}

}  // namespace

void convert_inline_animations(ConversionRun& run) {
  for (const Record object : run.objects()) {
    const std::vector<const Line*> blocks = run.old_lines(object);
    if (blocks.empty()) continue;
    const File& file = *object.file;
    const Line& block = *blocks.front();
    const std::string opening = fmt::format("animation {}\n", object.object_name());
    // Today's server obeys an "animation" line, so that stays the only one.
    const bool is_named = find_line(file, object.object(), "animation") != nullptr;
    if (std::string why = why_animation_must_stay(run.tree(), object, blocks); !why.empty()) {
      run.leave_to_person(file, block.key, std::move(why));
    } else if (run.may_move_to_face_file(file, block) &&
               run.convert(file, {replace_line(file, block, is_named ? "" : opening)})) {
      run.add_to_face_file(file, opening + trimmed_lines(file.text(block.value)) + "mina\n");
    }
  }
}

void convert_smooth_faces(ConversionRun& run) {
  for (const Record object : run.objects()) {
    const File& file = *object.file;
    Splices deletions;
    std::string moved;
    for (const Line* line : run.old_lines(object)) {
      const std::vector<std::string_view> faces = words_of(file.text(line->value));
      if (faces.size() != 2 || file.format() == Format::map) {
        run.leave_to_person(file, line->whole,
                            "write this as 'smoothface FACE SMOOTH_FACE' in a .face file");
        continue;
      }
      if (!run.may_move_to_face_file(file, *line)) continue;
      deletions.push_back({line->whole, ""});
      moved += fmt::format("smoothface {} {}\n", faces[0], faces[1]);
    }
    if (run.convert(file, std::move(deletions))) run.add_to_face_file(file, moved);
  }
}

}  // namespace arcsmith
