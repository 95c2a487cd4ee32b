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
  while (const auto line = reader.next_significant()) {
    const std::string_view text = trim(line->text);
    const std::string_view key = first_word(text);
    if (is_races) {
      if (key != "RACE" && !key.starts_with('#')) mentions.push_back({{}, reader.span_of(text)});
    } else if (key == "arch" || key == "tool" || key == "cauldron" || key == "failure_arch") {
      for (const std::string_view name : words_of(text.substr(key.size()), ",")) {
        if (!trim(name).empty()) mentions.push_back({key, reader.span_of(trim(name))});
      }
    }
  }
  return mentions;
}

}  // namespace arcsmith
