#include "edits/migrate/conversion.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "edits/records/record_text.hpp"

namespace arcsmith {
namespace {

std::string face_path_beside(const File& file) {
  return file.path().substr(0, file.path().rfind('.')) + ".face";
}

}  // namespace

std::vector<const Line*> ConversionRun::old_lines(Record object) const {
  std::vector<const Line*> lines;
  for (const Line& line : object.object().lines) {
    const auto is_key = [&](std::string_view key) {
      return equal_ignoring_case(key, object.file->text(line.key));
    };
    // An indented line was no field to the old loader either.
    if (line.key.begin == line.whole.begin && std::ranges::any_of(conversion_.keys, is_key))
      lines.push_back(&line);
  }
  return lines;
}

bool ConversionRun::may_edit(const File& file) {
  if (!tree_.is_read_only(file.origin())) return true;
  if (std::exchange(last_refused_, &file) != &file) {
    decisions_.push_back({conversion_.name,
                          Severity::warning,
                          file.origin(),
                          {},
                          0,
                          "has old keys, but belongs to an installed game or an archive, which "
                          "arcsmith only reads"});
  }
  return false;
}

bool ConversionRun::convert(const File& file, Splices splices) {
  if (splices.empty() || !may_edit(file)) return false;
  change_.edit(file, std::move(splices));
  ++count_;
  return true;
}

void ConversionRun::also_edit(const File& file, Splices splices) {
  if (!splices.empty() && may_edit(file)) change_.edit(file, std::move(splices));
}

void ConversionRun::rename(const File& file, std::string path) {
  if (!may_edit(file)) return;
  change_.remove(file).create({file.layer(), std::move(path)}, file.format(), file.bytes());
  ++count_;
}

bool ConversionRun::may_move_to_face_file(const File& beside, const Line& line) {
  const FilePtr faces = tree_.file({beside.layer(), face_path_beside(beside)});
  if (!faces) return true;
  const auto [checked, is_new] = face_file_checks_.try_emplace(faces.get());
  Result<>& usable = checked->second;
  if (is_new) usable = check_is_read_as_text(tree_, *faces);
  if (!usable) leave_to_person(beside, line.key, "this would move, but " + usable.error().message);
  return static_cast<bool>(usable);
}

void ConversionRun::add_to_face_file(const File& beside, std::string_view lines) {
  face_file_additions_[{beside.layer(), face_path_beside(beside)}] += lines;
}

void ConversionRun::leave_to_person(const File& file, Span span, std::string message) {
  decisions_.push_back({conversion_.name, Severity::warning, file.origin(), span,
                        file.line_number(span), std::move(message)});
}

ConversionRun::Outcome ConversionRun::run() && {
  conversion_.convert(*this);
  for (auto& [place, lines] : face_file_additions_) {
    const Origin origin{place.first, place.second};
    if (const FilePtr file = tree_.file(origin)) {
      // A block that is never closed would swallow what came after it.
      const bool has_open_block =
          std::ranges::count(file->problems(), "unclosed-block", &SyntaxProblem::rule) > 0;
      const uint32_t offset = has_open_block ? offset_of_line(file->bytes(), 1)
                                             : static_cast<uint32_t>(file->bytes().size());
      change_.edit(*file, {insert_lines(file->bytes(), offset, lines)});
    } else {
      change_.create(origin, Format::faces, std::move(lines));
    }
  }
  return {std::move(change_), count_, std::move(decisions_)};
}

Change convert_object(const Snapshot& tree, const Conversion& conversion, Record object) {
  return ConversionRun(tree, conversion, {}, {object}).run().change;
}

Splice replace_line(const File& file, const Line& line, std::string_view lines) {
  return {line.whole, replace_all(lines, "\n", line_ending_at(file.bytes(), line.whole.begin))};
}

Splices delete_lines(std::span<const Line* const> lines) {
  Splices splices;
  for (const Line* line : lines) splices.push_back({line->whole, ""});
  return splices;
}

}  // namespace arcsmith
