#include "report/combat/fight_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "report/records/item_words.hpp"

namespace arcsmith {

namespace {

struct LeftOutWords {
  std::string_view key;
  std::string_view deed;
};

const LeftOutWords& words_for_left_out(LeftOut what) {
  static constexpr std::array<LeftOutWords, 20> kWords = {{
      {"confusion", "confuses"},
      {"slow", "slows"},
      {"drain", "drains experience"},
      {"fear", "frightens"},
      {"blind", "blinds"},
      {"deplete", "depletes attributes"},
      {"corrosion", "damages gear"},
      {"unseen", "cannot find an invisible foe"},
      {"blinks", "is invisible at times"},
      {"changes", "breeds, changes or is used up"},
      {"gear", "has gear that saves a life, hides, blinds or confuses"},
      {"spells", "casts spells"},
      {"missiles", "can shoot"},
      {"devices", "can use wands or scrolls"},
      {"skills", "can use skills"},
      {"scripts", "runs scripts"},
      {"disease", "spreads disease"},
      {"fleeing", "flees when hurt"},
      {"tactics", "moves about in a fight"},
      {"no_attack", "is set never to attack"},
  }};
  return kWords.at(static_cast<size_t>(what));
}

}  // namespace

std::string_view left_out_key(LeftOut what) { return words_for_left_out(what).key; }

std::string left_out_text(const std::vector<LeftOut>& all) {
  // Spells decide most fights that have them, so they come first.
  std::vector<LeftOut> ordered = all;
  std::ranges::stable_sort(ordered, {}, [](LeftOut what) { return what != LeftOut::spells; });
  std::string text;
  for (size_t i = 0; i < ordered.size(); ++i) {
    if (i > 0) text += i + 1 == ordered.size() ? " and " : ", ";
    text += words_for_left_out(ordered[i]).deed;
  }
  return text.empty() ? text : text + ", which this does not count";
}

std::vector<std::string> left_out_sentences(const FighterPair& fighters) {
  std::vector<std::string> sentences;
  const auto add = [&](std::string sentence) {
    if (std::ranges::count(sentences, sentence) == 0) sentences.push_back(std::move(sentence));
  };
  for (size_t side = 0; side < fighters.size(); ++side) {
    const Fighter& fighter = fighters[side];
    if (const std::string text = left_out_text(left_out_of(fighter, fighters[1 - side]));
        !text.empty())
      add(fmt::format("{} {}.", fighter.label, text));
    if (!fighter.kit_fault.empty())
      add(fmt::format("{} gets no equipment, as its list cannot be rolled: {}", fighter.label,
                      fighter.kit_fault));
  }
  return sentences;
}

std::string fighter_text(const Fighter& fighter) {
  return fighter.sheet.is_player()
             ? fmt::format("{} of level {}", fighter.label, fighter.sheet.level)
             : fighter.label;
}

std::vector<std::string> gear_sentences(const FighterPair& fighters) {
  std::vector<std::string> sentences;
  for (const Fighter& each : fighters) {
    const std::string bonus = bonuses_text(each.bonus);
    if (each.gear.empty() && bonus.empty()) continue;
    sentences.push_back(fmt::format(
        "{} wears {}{}.", fighter_text(each), each.gear.empty() ? "nothing" : join(each.gear, ", "),
        bonus.empty() ? "" : "; enchantments and blessings add " + bonus));
  }
  return sentences;
}

}  // namespace arcsmith
