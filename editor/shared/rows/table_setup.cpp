#include "editor/shared/rows/table_setup.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/words/json.hpp"
#include "search/facets.hpp"

namespace arcsmith {

Place TableSetup::place() const {
  std::string name =
      kind == Kind::archetype ? "Table" : fmt::format("Table of {}", searched_plural(kind));
  if (!trim(query).empty()) name += fmt::format(": {}", trim(query));
  Json sized = Json::array();
  for (const auto& [column, width] : widths)
    sized.push(Json::object().set("column", column).set("width", width));
  const Json state = Json::object()
                         .set("kind", searched_noun(kind))
                         .set("query", query)
                         .set("columns", Json::array_of(columns))
                         .set("sort", sorted_by)
                         .set("descending", descending ? 1 : 0)
                         .set("tint", tinted ? 1 : 0)
                         .set("widths", std::move(sized));
  return {.is = "table", .name = std::move(name), .argument = state.dump()};
}

TableSetup TableSetup::of(const Place& place) {
  const Result<Json> state = Json::parse(place.argument);
  if (!state) return {};
  const auto text_of = [&](std::string_view key) { return state->get(key).text().value_or(""); };
  TableSetup setup{.kind = searched_kind(text_of("kind")),
                   .query = text_of("query"),
                   .sorted_by = text_of("sort"),
                   .descending = state->get("descending").integer() == 1,
                   .tinted = state->get("tint").integer() == 1};
  for (const Json& column : state->get("columns").elements())
    setup.columns.push_back(column.text().value_or(""));
  for (const Json& sized : state->get("widths").elements())
    setup.set_width(sized.get("column").text().value_or(""),
                    sized.get("width").integer().value_or(0));
  return setup;
}

void TableSetup::set_width(const std::string& column, int64_t width) {
  constexpr int64_t kNarrowest = 48;
  constexpr int64_t kWidest = 800;
  widths[column] = static_cast<int>(std::clamp(width, kNarrowest, kWidest));
}

void open_table(Ui& ui, const TableSetup& setup) { ui.open(setup.place(), true); }

}  // namespace arcsmith
