#include "formats/arc/arc_line.hpp"

#include "base/text.hpp"

namespace arcsmith {
namespace {

ArcLine::Is meaning_of_lone_word(std::string_view key) {
  using Is = ArcLine::Is;
  if (key == "end") return Is::end;
  if (key == "more") return Is::more;
  if (key == "msg" || key == "lore") return Is::text_block;
  return key == "anim" ? Is::inline_animation : Is::pair;
}

}  // namespace

std::string_view value_after_space(std::string_view rest) {
  const size_t space = rest.starts_with(' ') ? 0 : rest.find(' ');
  return space == std::string_view::npos ? rest.substr(rest.size()) : trim(rest.substr(space), " ");
}

[[gnu::flatten]] ArcLine split_arc_line(std::string_view text) {
  using Is = ArcLine::Is;
  ArcLine line;
  line.key = first_word(text);
  if (line.key.empty() || text.front() == '#') return line;
  line.indented = line.key.data() != text.data();
  line.field = schema().find(line.key);
  const std::string_view rest =
      text.substr(static_cast<size_t>(line.key.data() - text.data()) + line.key.size());
  const bool has_value = rest.size() >= 2 && is_blank(rest.front());
  const auto as = [&](Is is, std::string_view value) {
    line.is = is;
    line.value = value;
    return line;
  };

  if (line.indented) return as(Is::pair, trim(rest));
  if (has_value && starts_ignoring_case(line.key, "body_")) {
    const bool known = line.field != nullptr && line.field->key == line.key;
    return as(known ? Is::field : Is::bad_body_slot, trim(rest));
  }
  if (line.field == nullptr) return as(Is::pair, trim(rest));
  const std::string_view key = line.field->key;
  if (line.field->storage == Storage::syntax || line.field->kind == ValueKind::block) {
    if (key == "object" && has_value) return as(Is::object, value_after_space(rest));
    if (key == "arch" && has_value) return as(Is::arch, value_after_space(rest));
    const std::string_view value = trim(rest);
    return as(value.empty() ? meaning_of_lone_word(key) : Is::pair, value);
  }
  if (line.field->built_in() && has_value) return as(Is::field, value_after_space(rest));
  return as(Is::pair, trim(rest));
}

[[gnu::flatten]] bool is_keyword_line(std::string_view text, std::string_view word) {
  return starts_ignoring_case(text, word) && trim_left(text.substr(word.size()), kBlanks).empty();
}

std::string_view closing_word_of(std::string_view block_key) {
  if (equal_ignoring_case(block_key, "msg")) return "endmsg";
  if (equal_ignoring_case(block_key, "lore")) return "endlore";
  return equal_ignoring_case(block_key, "maplore") ? "endmaplore" : "mina";
}

}  // namespace arcsmith
