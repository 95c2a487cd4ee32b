#include "editor/shared/loot/loot_places.hpp"

#include <fmt/core.h>

#include "report/loot/odds_report.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {

Place lab_place(std::string_view subject, int index) {
  return {"lab", subject.empty() ? "Loot lab" : fmt::format("{}{}", kLabPrefix, subject),
          std::nullopt, index};
}

std::optional<CaseKind> case_kind_of(const Snapshot& tree, Kind kind, std::string_view name) {
  if (kind == Kind::list) return CaseKind::list;
  const Record archetype = tree.find(Kind::archetype, name);
  return archetype ? case_kind_for(tree, archetype, load_object(tree, archetype)) : std::nullopt;
}

void open_lab(Ui& ui, std::optional<LabTab> page) {
  const std::optional<Place>& active = ui.active_place();
  if (active && active->is == "lab") return;
  if (active) ui.open(*active, true);
  Place place = lab_place("", 0);
  for (const Kind kind : {Kind::list, Kind::archetype}) {
    if (!active || kind_of(*active) != kind) continue;
    const std::optional<CaseKind> rolled = case_kind_of(ui.tree(), kind, active->name);
    place = lab_place(active->name, rolled ? static_cast<int>(*rolled) : kLabOfAnItem);
  }
  if (page) place.line = static_cast<int>(*page) + 1;
  ui.open(std::move(place), true);
}

}  // namespace arcsmith
