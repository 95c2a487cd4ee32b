#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "editor/shared/inspector/sections.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"

namespace arcsmith {
namespace {

// From -1 to 1, with the median at 0 and most peers within this much of it.
constexpr float kUsualReach = 0.6F;

float place_among_peers(const TypicalValue& typical) {
  const double off = typical.value - typical.median();
  if (off == 0) return 0;
  const double reach = std::abs((off < 0 ? typical.low() : typical.high()) - typical.median());
  double place = typical.is_far_outside ? 1 : 1 - (1 - kUsualReach) * (reach / std::abs(off));
  if (std::abs(off) <= reach) place = kUsualReach * std::abs(off) / reach;
  return static_cast<float>(std::copysign(place, off));
}

// It opens on the first that has at least the object's value.
std::vector<SearchList::Choice> peer_choices(const TypicalValue& typical) {
  std::vector<SearchList::Choice> choices;
  choices.reserve(typical.peers.size());
  for (const PeerValue& each : typical.peers) {
    choices.push_back({std::string(each.record.object_name()), Kind::archetype,
                       fmt::format("{} at {} {}", typical_text(each.value),
                                   typical.standing.is_monster() ? "level" : "power", each.rank)});
  }
  const auto near = std::ranges::lower_bound(typical.peers, typical.value, {}, &PeerValue::value);
  choices[std::min<size_t>(near - typical.peers.begin(), choices.size() - 1)].is_current = true;
  return choices;
}

}  // namespace

void draw_typical_bar(Ui& ui, const TypicalValue& typical, float width, NamePicker& picker) {
  const IdScope id("peers");
  const bool clicked = list_row("##Peers", false, ImGui::GetFrameHeight(), width);
  const auto [min, max] = item_box(6, 6);
  const ImVec2 centre = (min + max) / 2;
  const float half = (max.x - min.x) / 2;
  const auto paint_strip = [&](float reach, float thickness, ImU32 colour) {
    const ImVec2 corner{reach, px(thickness) / 2};
    canvas().AddRectFilled(centre - corner, centre + corner, colour, px(2));
  };
  paint_strip(half, 2, faded(colours().dim, 0.35F));
  paint_strip(half * kUsualReach, 6, faded(colours().dim, 0.45F));
  paint_strip(px(0.75F), 12, colours().dim);
  canvas().AddCircleFilled(centre + ImVec2(half * place_among_peers(typical), 0), px(3.5F),
                           typical.is_far_outside ? colours().warning : colours().accent);
  if (ImGui::IsItemHovered()) tooltip(as_sentence(typical.in_words()) + " Click to list them.");
  if (const auto peer =
          picker.among(ui, clicked, "Search its peers", [&] { return peer_choices(typical); }))
    open_definition(ui, Kind::archetype, peer->name);
}

}  // namespace arcsmith
