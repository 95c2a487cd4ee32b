#include "formats/splices/json_edit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/dialog/json_text.hpp"

namespace arcsmith {
namespace {

// Of a member, that of its key.
uint32_t start_of_item(std::string_view bytes, const JsonPiece& item) {
  return item.key.data() == nullptr ? item.whole.begin
                                    : LineReader(bytes).span_of(item.key).begin - 1;
}

std::string_view before_first_item(std::string_view bytes, const JsonPiece& holder) {
  return Span{holder.whole.begin + 1, start_of_item(bytes, holder.items.front())}.in(bytes);
}

std::string between_items(std::string_view bytes, const JsonPiece& holder) {
  const std::vector<JsonPiece>& items = holder.items;
  if (items.size() > 1)
    return std::string(Span{items[0].whole.end, start_of_item(bytes, items[1])}.in(bytes));
  const std::string_view lead = items.empty() ? "" : before_first_item(bytes, holder);
  return fmt::format(",{}", lead.find('\n') == std::string_view::npos ? " " : lead);
}

}  // namespace

std::string json_list_of(const std::vector<std::string>& texts) {
  std::vector<std::string> quoted(texts.size());
  std::ranges::transform(texts, quoted.begin(), quoted_json_text);
  return fmt::format("[{}]", join(quoted, ", "));
}

std::string json_member_like(std::string_view bytes, const JsonPiece& model, std::string_view key,
                             std::string_view value) {
  const JsonPiece& first = model.item(0);
  const std::string_view colon =
      first.key.empty()
          ? ": "
          : Span{LineReader(bytes).span_of(first.key).end + 1, first.whole.begin}.in(bytes);
  return fmt::format("\"{}\"{}{}", key, colon, value);
}

std::string json_object_like(std::string_view bytes, const JsonPiece& model,
                             const std::vector<std::string>& members) {
  const std::string inside = join(members, between_items(bytes, model));
  if (model.items.empty()) return "{" + inside + "}";
  return fmt::format("{{{}{}{}}}", before_first_item(bytes, model), inside,
                     Span{model.items.back().whole.end, model.whole.end - 1}.in(bytes));
}

Splice insert_json_item(std::string_view bytes, const JsonPiece& holder, size_t position,
                        std::string_view text) {
  const std::vector<JsonPiece>& items = holder.items;
  if (items.empty()) return {{holder.whole.begin + 1, holder.whole.begin + 1}, std::string(text)};
  if (position >= items.size())
    return {items.back().whole.finish(), between_items(bytes, holder).append(text)};
  const uint32_t offset = start_of_item(bytes, items[position]);
  return {{offset, offset}, std::string(text) + between_items(bytes, holder)};
}

Splice remove_json_item(std::string_view bytes, const JsonPiece& holder, size_t index) {
  const std::vector<JsonPiece>& items = holder.items;
  const uint32_t start = start_of_item(bytes, items[index]);
  if (index + 1 < items.size()) return {{start, start_of_item(bytes, items[index + 1])}, ""};
  return {{index == 0 ? start : items[index - 1].whole.end, items[index].whole.end}, ""};
}

Splices put_json_texts(std::string_view bytes, const JsonPiece& list,
                       const std::vector<std::string>& texts) {
  const std::vector<JsonPiece>& items = list.items;
  if (items.empty() || texts.empty()) return {{list.whole, json_list_of(texts)}};
  Splices splices;
  for (size_t index = 0; index < texts.size(); ++index) {
    if (index >= items.size()) {
      splices.push_back(insert_json_item(bytes, list, index, quoted_json_text(texts[index])));
    } else if (unescaped_json_text(items[index].text) != texts[index]) {
      splices.push_back({items[index].whole, quoted_json_text(texts[index])});
    }
  }
  if (texts.size() < items.size())
    splices.push_back({{items[texts.size() - 1].whole.end, items.back().whole.end}, ""});
  return splices;
}

}  // namespace arcsmith
