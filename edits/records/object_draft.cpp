#include "edits/records/object_draft.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/splices/arc_edit.hpp"

namespace arcsmith {

ObjectDraft::ObjectDraft(std::string_view name) { adopt(fmt::format("Object {}\nend\n", name)); }

ObjectDraft::ObjectDraft(Record model, std::string_view name) {
  const File& file = *model.file;
  const Object& object = model.object();
  std::string text = fmt::format("Object {}\n", name);
  uint32_t copied = object.opening.end;
  // A "More" may stand among its lines.
  for (const Span more : more_lines_in(file, object, {copied, object.closing.begin})) {
    text += file.text({copied, more.begin});
    copied = more.end;
  }
  text += file.text({copied, object.closing.begin});
  adopt(replace_all(text, "\r\n", "\n") + "end\n");
}

void ObjectDraft::adopt(std::string text) {
  file_ = std::make_shared<const File>(Origin{}, Format::archetypes, std::move(text));
}

ObjectDraft& ObjectDraft::splice(Splices splices) {
  if (!splices.empty()) adopt(*apply_splices(text(), std::move(splices)));
  return *this;
}

bool ObjectDraft::has(std::string_view key) const {
  return find_line(*file_, record().object(), key) != nullptr;
}

ObjectDraft& ObjectDraft::put(std::string_view key, std::string_view value) {
  return splice(put_line(*file_, record().object(), key, value));
}

ObjectDraft& ObjectDraft::put_number(std::string_view key, int64_t value) {
  return value == 0 ? remove(key) : put(key, std::to_string(value));
}

ObjectDraft& ObjectDraft::remove(std::string_view key) {
  return splice(remove_lines(*file_, record().object(), key));
}

ObjectDraft& ObjectDraft::remove_inline_animation() {
  const int index = record().object().inline_animation;
  return index == kNoRecord ? *this : splice({{record().with(index).animation().whole, ""}});
}

std::vector<Span> more_lines_in(const File& file, const Object& object, Span span) {
  std::vector<Span> found;
  for (uint32_t at = span.begin; at < span.end;) {
    const TextLine line = line_at(file.bytes(), at);
    const bool is_text = std::ranges::any_of(
        object.lines, [&](const Line& own) { return own.whole.contains(line.whole.begin); });
    if (!is_text && equal_ignoring_case(trim(line.text), "More")) found.push_back(line.whole);
    at = line.whole.end;
  }
  return found;
}

Result<> check_is_closed(Record object) {
  if (has_clear_end(object.object())) return {};
  return Error{fmt::format("{}:{}: it is not clear where '{}' ends; mend that first",
                           object.file->path(), object.file->line_number(object.object().opening),
                           object.object_name())};
}

}  // namespace arcsmith
