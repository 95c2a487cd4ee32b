#include "archetype_mentions.hpp"

#include "text.hpp"

namespace arcsmith {

std::vector<ArchetypeMention> archetype_mentions(const File& file) {
  std::vector<ArchetypeMention> mentions;
  const bool is_races = file_name_of(file.path()) == "races";
  if (file.format() != Format::plain || !(is_races || file.path().ends_with("formulae"))) {
    return mentions;
  }
  LineReader reader(file.bytes());
  Span heading;
  std::string_view made;
  size_t first_of_recipe = 0;
  while (const auto line = reader.next_significant()) {
    const std::string_view text = trim(line->text);
    const std::string_view key = first_word(text);
    const std::string_view value = trim(text.substr(key.size()));
    if (key == (is_races ? "RACE" : "Object")) {
      heading = reader.span_of(value);
      made = {};
      first_of_recipe = mentions.size();
    } else if (is_races) {
      if (!key.starts_with('#')) mentions.push_back({{}, reader.span_of(text), heading});
    } else if (key == "arch" || key == "tool" || key == "cauldron" || key == "failure_arch") {
      if (key == "arch" && made.empty()) {
        made = value;
        for (size_t i = first_of_recipe; i < mentions.size(); ++i) mentions[i].made = made;
      }
      for (const std::string_view name : words_of(value, ",")) {
        if (!trim(name).empty())
          mentions.push_back({key, reader.span_of(trim(name)), heading, made});
      }
    }
  }
  return mentions;
}

}  // namespace arcsmith
