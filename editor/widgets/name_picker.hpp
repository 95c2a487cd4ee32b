#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "editor/context/ui.hpp"
#include "editor/widgets/search_list.hpp"

namespace arcsmith {

struct KindAndName {
  Kind kind = Kind::archetype;
  std::string name;
};

// Lets the last item be dragged as that record, onto whatever calls dropped_record().
void drag_record(Ui& ui, Kind kind, std::string_view name);
// What was let go over the last item, if it is of one of those kinds.
std::optional<KindAndName> dropped_record(std::initializer_list<Kind> kinds);

// The popup in which a name is chosen. One serves all the fields of a view.
class NamePicker {
 public:
  // Each opens the popup under the last item if `clicked`, and must be called in every frame after
  // it.
  std::optional<std::string> for_field(Ui& ui, bool clicked, const Field& field);
  std::optional<KindAndName> for_treasure(Ui& ui, bool clicked);
  std::optional<std::string> for_kind(Ui& ui, bool clicked, Kind kind);
  std::optional<SearchList::Choice> among(
      Ui& ui, bool clicked, const char* hint,
      const std::function<std::vector<SearchList::Choice>()>& choices);

 private:
  std::optional<SearchList::Choice> draw(Ui& ui, bool clicked, const char* hint);

  SearchList list_;
};

// The tab that it is opened from stays.
void open_from_here(Ui& ui, Place place, bool keep = false);
// Likewise. A name that leads nowhere gets a banner that says so.
void open_definition(Ui& ui, Kind kind, std::string_view name);

// A button that shows a record with its picture, or `hint` if `name` is empty. True if clicked.
bool record_button(Ui& ui, const char* id, Kind kind, std::string_view name, std::string_view hint,
                   float width);

}  // namespace arcsmith
