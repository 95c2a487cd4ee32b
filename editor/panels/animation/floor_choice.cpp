#include "editor/panels/animation/floor_choice.hpp"

#include "editor/widgets/labels.hpp"
#include "editor/widgets/setting_fields.hpp"
#include "world/fields/form.hpp"

namespace arcsmith {
namespace {

constexpr const char* kNoFloor = "No floor";

std::vector<SearchList::Choice> floor_choices(Ui& ui) {
  std::vector<SearchList::Choice> choices{{kNoFloor}};
  for (const CatalogRow& row : ui.catalog(Kind::archetype)) {
    if (is_a_floor(row.values) && !row.face.empty())
      choices.push_back({std::string(row.name), Kind::archetype, row.face});
  }
  return choices;
}

}  // namespace

void FloorChoice::draw(Ui& ui) {
  label("Floor", colours().dim, Font::body, px(48));
  ImGui::SameLine();
  const bool clicked =
      record_button(ui, "##Floor", Kind::face, floor_, kNoFloor, ImGui::GetContentRegionAvail().x);
  if (const auto chosen =
          picker_.among(ui, clicked, "Search floors", [&] { return floor_choices(ui); })) {
    floor_ = chosen->detail;
  }
}

}  // namespace arcsmith
