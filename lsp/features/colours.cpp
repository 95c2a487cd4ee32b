#include <utility>

#include "base/text.hpp"
#include "lsp/features/features.hpp"
#include "search/line_roles.hpp"
#include "search/text_place.hpp"

namespace arcsmith {

// In the order of TextRole.
Json colour_legend() {
  return Json::object()
      .set("tokenTypes", Json::array_of({"keyword", "property", "type", "number", "comment"}))
      .set("tokenModifiers", Json::array());
}

Result<Json> answer_colours(const FileRequest& request) {
  // Clients ask after each keystroke. For a larger file they have to ask for the lines in view.
  constexpr uint32_t kMostBytes = 512U << 10U;
  const File& file = request.file;
  const Span span = request.params.get("range").is_null()
                        ? Span{0, static_cast<uint32_t>(file.bytes().size())}
                        : request.span();
  // Dialogs are JSON, and scripts Python, which clients colour themselves.
  if (file.syntax().parse == nullptr || file.format() == Format::dialog || span.size() > kMostBytes)
    return Json();

  std::vector<uint32_t> numbers;
  ClientText::Place previous;
  const auto add = [&](std::string_view piece, TextRole role) {
    const Span token = file.span_of(trim(piece));
    // To a client, a lone CR ends the line, and no token may cross that.
    if (token.empty() || role == TextRole::text || piece.find('\r') != std::string_view::npos)
      return;
    const ClientText::Place start = request.text.place_of(token.begin);
    numbers.insert(numbers.end(),
                   {start.line - previous.line,
                    start.character - (start.line == previous.line ? previous.character : 0),
                    request.text.place_of(token.end).character - start.character,
                    static_cast<uint32_t>(role), 0});
    previous = start;
  };
  const FilePtr excerpt = excerpt_around(file, span);
  LineReader reader(file.bytes());
  reader.seek(line_at(file.bytes(), span.begin).whole.begin);
  for (auto line = reader.next(); line && line->whole.begin < span.end; line = reader.next()) {
    const LineRoles roles = roles_of_line(*excerpt, line->whole.begin, line->text);
    add(line->text.substr(0, roles.split), roles.first);
    add(line->text.substr(roles.split), roles.rest);
  }
  return std::move(Json::object().set("data", Json::array_of_numbers(numbers)));
}

}  // namespace arcsmith
