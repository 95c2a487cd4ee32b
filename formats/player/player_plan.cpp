#include "formats/player/player_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "base/closest.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/syntax/file_limits.hpp"

namespace arcsmith {

namespace {

constexpr std::array<std::string_view, 3> kPlanAttributes = {"str", "dex", "con"};

Result<int64_t> plan_number(std::string_view key, std::string_view value, int64_t least,
                            int64_t most) {
  const std::optional<int64_t> number = parse_integer(value);
  if (number && *number >= least && *number <= most) return *number;
  return Error{
      fmt::format("'{}' takes a whole number from {} to {}, not '{}'", key, least, most, value)};
}

Result<> check_plan_version(std::string_view key, std::string_view value) {
  if (key != "version") return Error{"the file must start with the line 'version 1'"};
  if (value != "1")
    return Error{
        fmt::format("this arcsmith reads version 1 of the standard player, and not '{}'", value)};
  return {};
}

Result<> begin_plan_stage(std::string_view value, PlayerPlan& plan) {
  const int last = plan.stages.empty() ? 0 : plan.stages.back().level;
  const Result<int64_t> level = plan_number("level", value, 1, kMostStandardLevel);
  if (!level) return level.error();
  if (last == 0 && *level != 1) return Error{"the first level must be 1"};
  if (*level <= last)
    return Error{fmt::format("the levels must rise, and this follows level {}", last)};
  PlayerPlan::Stage stage = plan.stages.empty() ? PlayerPlan::Stage() : plan.stages.back();
  stage.level = static_cast<int>(*level);
  stage.gear.clear();
  stage.bonuses = {};
  plan.stages.push_back(std::move(stage));
  return {};
}

Result<> read_plan_line(const std::string& key, PlayerPlan::Name value, PlayerPlan& plan) {
  std::vector<std::string_view> keys = {"race", "level", "str", "dex", "con", "budget", "wear"};
  keys.insert(keys.end(), kPlanBonuses.begin(), kPlanBonuses.end());
  if (std::ranges::count(keys, key) == 0)
    return Error{
        fmt::format("nothing reads the key '{}'{}", key, did_you_mean(best_guess(key, keys)))};
  if (key == "level") return begin_plan_stage(value.text, plan);
  if (key == "race") {
    if (plan.race.line != 0) return Error{"the race is given twice"};
    plan.race = value;
    return {};
  }
  if (plan.stages.empty())
    return Error{fmt::format("'{}' must follow a line such as 'level 1'", key)};
  PlayerPlan::Stage& stage = plan.stages.back();
  if (key == "wear") {
    stage.gear.push_back(value);
    return {};
  }
  if (const auto* bonus = std::ranges::find(kPlanBonuses, key); bonus != kPlanBonuses.end()) {
    const Result<int64_t> number = plan_number(key, value.text, 0, key == "dam" ? 10'000 : 100);
    if (!number) return number.error();
    stage.bonuses[bonus - kPlanBonuses.begin()] = static_cast<int>(*number);
    return {};
  }
  const bool is_budget = key == "budget";
  const Result<int64_t> number =
      plan_number(key, value.text, is_budget ? 0 : 1, is_budget ? INT32_MAX : 30);
  if (!number) return number.error();
  if (is_budget) stage.budget = *number;
  for (size_t i = 0; i < kPlanAttributes.size(); ++i) {
    if (key == kPlanAttributes[i]) stage.attributes[i] = static_cast<int>(*number);
  }
  return {};
}

}  // namespace

int PlayerPlan::bonus_at(int level, size_t bonus) const {
  int from = 0;
  int size = 0;
  for (const Stage& stage : stages) {
    const std::optional<int> next = stage.bonuses[bonus];
    if (!next) continue;
    if (stage.level > level)
      return from == 0 ? 0 : size + (*next - size) * (level - from) / (stage.level - from);
    from = stage.level;
    size = *next;
  }
  return size;
}

Result<PlayerPlan> read_player_plan(std::string_view bytes, std::string_view path) {
  constexpr int kMostLines = 2000;
  if (looks_like_utf16(bytes))
    return Error{fmt::format("{}: the file is UTF-16; save it as UTF-8", path)};
  PlayerPlan plan;
  bool has_version = false;
  LineReader reader(bytes);
  for (int number = 1; const std::optional<TextLine> line = reader.next(); ++number) {
    if (number > kMostLines)
      return Error{fmt::format("{}:{}: a standard player has at most 2,000 lines", path, number)};
    const std::vector<std::string_view> words = words_of(line->text);
    if (words.empty() || words[0].starts_with('#')) continue;
    const std::string key = to_lower(words[0]);
    Result<> read =
        Error{fmt::format("a line has a key and one value, and this has {} words", words.size())};
    if (words.size() == 1) read = Error{fmt::format("'{}' has no value", words[0])};
    if (words.size() == 2)
      read = has_version ? read_plan_line(key, {words[1], number}, plan)
                         : check_plan_version(key, words[1]);
    if (!read) return Error{fmt::format("{}:{}: {}", path, number, read.error().message)};
    has_version = true;
  }
  if (plan.race.line == 0 || plan.stages.empty())
    return Error{fmt::format(
        "{}: a standard player needs the lines 'version 1', 'race NAME' and 'level 1'", path)};
  return plan;
}

void add_player_plan_references(std::string_view bytes, const Parsed& /*parsed*/,
                                References& found) {
  const Reference here{.holder_noun = "standard player"};
  LineReader reader(bytes);
  while (const std::optional<TextLine> line = reader.next_significant()) {
    const std::vector<std::string_view> words = words_of(line->text);
    if (words.size() == 2 &&
        (equal_ignoring_case(words[0], "race") || equal_ignoring_case(words[0], "wear")))
      found.push_back(here.to(Kind::archetype, words[1], words[0], Reference::Need::none));
  }
}

}  // namespace arcsmith
