#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "editor/context/ui.hpp"
#include "editor/widgets/inputs.hpp"
#include "search/query.hpp"

namespace arcsmith {

// For searching `rows` of the content as it is now.
QueryScope query_scope(const Ui& ui, std::span<const CatalogRow> rows);

// A search field that completes keys and values. Tab takes a suggestion; among values, Up, Down and
// Enter work too.
class QueryField {
 public:
  SearchInput draw(Ui& ui, const char* id, const char* hint, std::string& text, float width,
                   std::span<const CatalogRow> rows);
  void focus() { wants_focus_ = true; }

 private:
  static int on_key(ImGuiInputTextCallbackData* data);
  void take(size_t suggestion);
  void draw_suggestions(ImVec2 corner, float width);

  QueryCompletions offered_;
  size_t lit_ = 0;
  int step_ = 0;
  std::optional<std::string> taken_;  // To be put in the field once it has the keyboard.
  bool wants_focus_ = false;
};

// Why a search finds nothing.
struct NoMatch {
  std::string sentence;
  std::optional<std::string> corrected;  // The search as it was probably meant.
};
NoMatch explain_no_match(std::string_view text, const QueryScope& scope, std::string_view noun);

// The empty view of a search. Its action corrects `text` or clears it; true if it cleared it.
bool draw_no_match(const NoMatch& why, std::string& text);

}  // namespace arcsmith
