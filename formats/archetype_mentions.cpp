#include "archetype_mentions.hpp"

#include "text.hpp"

namespace arcsmith {
namespace {

std::vector<ArchetypeMention> mentions_in_races(LineReader reader) {
  std::vector<ArchetypeMention> mentions;
  Span race;
  while (const auto line = reader.next_significant()) {
    const std::string_view text = trim(line->text);
    const std::string_view key = first_word(text);
    if (key == "RACE") {
      race = reader.span_of(trim(text.substr(key.size())));
    } else if (!key.starts_with('#')) {
      // The server of 1.75 takes these two marks before a name.
      mentions.push_back({{}, reader.span_of(trim_left(text, "!@ ")), race});
    }
  }
  return mentions;
}

std::vector<ArchetypeMention> mentions_in_formulae(LineReader reader) {
  std::vector<ArchetypeMention> mentions;
  Span title;
  std::string_view made;
  size_t first_of_recipe = 0;
  while (const auto line = reader.next_significant()) {
    const std::string_view text = trim(line->text);
    const std::string_view key = first_word(text);
    const std::string_view value = trim(text.substr(key.size()));
    if (key == "Object") {
      title = reader.span_of(value);
      made = {};
      first_of_recipe = mentions.size();
    }
    if (key == "arch" && made.empty()) {
      made = value;
      for (size_t i = first_of_recipe; i < mentions.size(); ++i) mentions[i].made = made;
    }
    if (key != "arch" && key != "tool" && key != "cauldron" && key != "failure_arch") continue;
    for (const std::string_view name : words_of(value, ",")) {
      if (!trim(name).empty()) mentions.push_back({key, reader.span_of(trim(name)), title, made});
    }
  }
  return mentions;
}

}  // namespace

std::vector<ArchetypeMention> archetype_mentions(const File& file) {
  if (file.format() != Format::plain) return {};
  if (file_name_of(file.path()) == "races") return mentions_in_races(LineReader(file.bytes()));
  if (file.path().ends_with("formulae")) return mentions_in_formulae(LineReader(file.bytes()));
  return {};
}

}  // namespace arcsmith
