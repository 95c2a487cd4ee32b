#include "formats/materials/materials.hpp"

#include "base/text.hpp"

namespace arcsmith {

Parsed parse_materials(std::string_view bytes) {
  Parsed out;
  LineReader reader(bytes);
  while (const auto line = reader.next()) {
    if (line->is_comment()) continue;
    const std::string_view text = trim_left(line->text, " ");
    const std::string_view key = first_word(text);
    if (key == "name") {
      out.materials.push_back({reader.span_of(trim(text.substr(key.size())))});
    } else if (out.materials.empty()) {
      if (!out.problems.empty()) continue;
      out.report(
          "stray-line", line->whole,
          equal_ignoring_case(key, "name")
              ? "'name' must be in lower case; this line stops the server"
              : "only comments may come before the first 'name'; this line stops the server");
    } else if (key == "material") {
      out.materials.back().bits = read_integer(text.substr(key.size()));
    }
  }
  return out;
}

}  // namespace arcsmith
