#include <fmt/core.h>

#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "lsp/features/features.hpp"
#include "search/line_completion.hpp"
#include "search/text_place.hpp"

namespace arcsmith {

Result<Json> answer_completion(const FileRequest& request) {
  constexpr int kKeyKind = 10;
  constexpr int kValueKind = 12;
  constexpr int kNameKind = 18;
  const uint32_t offset = request.offset();
  const auto [replaced, choices] =
      completions_at(request.tree, *excerpt_around(request.file, {offset, offset}), offset);
  const uint32_t line = line_at(request.file.bytes(), offset).whole.begin;
  const bool is_key =
      line > replaced.begin || trim(request.file.text({line, replaced.begin})).empty();
  // A space that only indents asks for nothing.
  if (is_key && is_automatic_request(request.params)) return Json();

  const Json range = request.text.range_of(replaced);
  Json items = Json::array();
  for (const LineCompletion& choice : choices) {
    const int plain_kind = is_key ? kKeyKind : kValueKind;
    Json item = Json::object();
    item.set("label", printable(choice.word))
        .set("kind", choice.kind ? kNameKind : plain_kind)
        .set("sortText", fmt::format("{:03}", &choice - choices.data()))
        .set("textEdit", Json::object().set("range", range).set("newText", choice.text));
    if (!choice.detail.empty()) item.set("detail", printable(choice.detail));
    items.push(std::move(item));
  }
  // Only the best are there, so the next character may bring others.
  return std::move(Json::object().set("isIncomplete", true).set("items", std::move(items)));
}

}  // namespace arcsmith
