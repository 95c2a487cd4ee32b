#include "formats/race/races.hpp"

#include "base/text.hpp"

namespace arcsmith {

void add_race_references(std::string_view bytes, const Parsed& /*parsed*/, References& found) {
  LineReader reader(bytes);
  Reference here{.holder_noun = "race"};
  while (const auto line = reader.next_significant()) {
    const std::string_view text = trim(line->text);
    const std::string_view key = first_word(text);
    if (key == "RACE") {
      here.holder_name = trim(text.substr(key.size()));
    } else if (!key.starts_with('#')) {
      // The server of 1.75 takes these two marks before a name.
      found.push_back(
          here.to(Kind::archetype, trim_left(text, "!@ "), "race", Reference::Need::in_play));
    }
  }
}

}  // namespace arcsmith
