#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

// Where the server's name of a type is another than ours.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kShopSpellings = {
    {{"skill scroll", "skillscroll"},
     {"power crystal", "power_crystal"},
     {"builder", "item builder"},
     {"miscellaneous", "bric-a-brac"},
     {"plain", "none"},
     {"poisoned food", "poison"},
     {"thrown object", "projectile"},
     {"save bed", "savebed"}}};

std::vector<std::string_view> type_names_in_shops() {
  std::vector<std::string_view> names;
  for (const ObjectType& type : schema().types()) {
    const auto* other = std::ranges::find_if(
        kShopSpellings, [&](const auto& each) { return each.first == type.name; });
    names.push_back(other != kShopSpellings.end() ? other->second : type.name);
  }
  return names;
}

void check_shop_item(const File& file, std::string_view item, Findings& findings) {
  constexpr int64_t kMostLiking = 100;
  static const std::vector<std::string_view> names = type_names_in_shops();
  const std::string_view type = item.substr(0, item.find(':'));
  const bool is_plural =
      type.ends_with('s') && std::ranges::count(names, type.substr(0, type.size() - 1)) > 0;
  if (type != "*" && !parse_integer(type) && !is_plural && std::ranges::count(names, type) == 0) {
    findings.add(file, file.span_of(type), fmt::format("'{}' is no type of item", type))
        .suggest(file.span_of(type), closest_word(type, names));
  } else if (type.size() < item.size()) {
    const std::optional<int64_t> liking = parse_integer(trim(item.substr(type.size() + 1)));
    if (liking && std::abs(*liking) <= kMostLiking) return;
    findings.add(
        file, file.span_of(item),
        fmt::format("'{}' needs a number from -100 to 100 after its ':', and then a ';'", type));
  }
}

void check_bad_shop(const Survey& /*survey*/, const SurveyedMap& map, Findings& findings) {
  const File& file = map.file();
  const auto line_with = [&](std::string_view key) {
    return file.map_header().find(file.bytes(), key);
  };
  for (const std::string_view item :
       words_of(file.map_header().text(file.bytes(), "shopitems"), ";"))
    check_shop_item(file, item, findings);
  const int64_t most = file.map_header().number(file.bytes(), "shopmax");
  const Line* least = line_with("shopmin");
  if (most > 0 && least != nullptr && read_integer(file.text(least->value)) > most)
    findings.add(file, least->value, "'shopmin' is above 'shopmax'")
        .in_game("The shop buys only what it cannot pay for.");
  if (line_with("shopmax") != nullptr) return;
  for (const std::string_view key : {"shopitems", "shopgreed", "shopmin", "shoprace"}) {
    const Line* line = line_with(key);
    if (line == nullptr) continue;
    findings.add(file, line->key, "the shop has no 'shopmax'")
        .in_game("The shop pays nothing for anything.");
    return;
  }
}

}  // namespace

Rule bad_shop_rule() {
  return {.name = "bad-shop",
          .severity = Severity::warning,
          .fires_when =
              "`shopitems` has an unknown type or a liking that is no number from -100 to 100, or "
              "a shop has no `shopmax`, or one below its `shopmin`.",
          .in_game = "The shop does not trade in that type as it is meant to.",
          .fix = "Uses the closest type (a guess).",
          .check_map = check_bad_shop};
}

}  // namespace arcsmith
