#include "search/line_roles.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "search/text_place.hpp"
#include "world/names/references.hpp"

namespace arcsmith {

namespace {

bool holds_name(const File& file, std::string_view key, std::string_view value) {
  if (is_of_objects(file.format())) return kind_named_by_object_key(key).has_value();
  return std::ranges::any_of(kUsedKinds, [&](Kind kind) {
    const uint32_t hash = hash_name(kind, trim(value.substr(0, value.find(','))));
    return std::ranges::binary_search(file.referred_names(), hash, {}, &ReferredName::hash);
  });
}

bool is_structure_word(const File& file, std::string_view word) {
  return std::ranges::any_of(file.syntax().keywords, [&](std::string_view known) {
    return equal_ignoring_case(word, known);
  });
}

}  // namespace

LineRoles roles_of_line(const File& file, uint32_t offset, std::string_view text) {
  if (is_in_prose(file, offset))
    return {text.starts_with('@') ? TextRole::keyword : TextRole::text, text.size()};
  if (text.starts_with('#')) return {TextRole::comment, text.size()};

  const std::string_view key = first_word(text);
  const size_t key_end = static_cast<size_t>(key.data() - text.data()) + key.size();
  const std::string_view value = text.substr(key_end);
  const bool is_structure = is_structure_word(file, key);
  const bool has_frames = file.format() == Format::faces || block_around(file, offset) != nullptr;
  if (has_frames && trim(value).empty() && !is_structure) return {TextRole::name, text.size()};
  const TextRole plain = parse_real(trim(value)) ? TextRole::number : TextRole::text;
  return {is_structure ? TextRole::keyword : TextRole::key, key_end,
          holds_name(file, key, value) ? TextRole::name : plain};
}

}  // namespace arcsmith
