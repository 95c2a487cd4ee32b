#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/encoding.hpp"
#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/loot_options.hpp"
#include "cli/options/question_options.hpp"
#include "formats/player/player_plan.hpp"
#include "game/combat/gear_sum.hpp"
#include "report/combat/fight_batch.hpp"
#include "report/combat/fight_report.hpp"
#include "report/combat/fight_words.hpp"
#include "report/combat/sheet_report.hpp"
#include "report/words/batch_lines.hpp"
#include "report/words/even_fight_words.hpp"
#include "report/words/figures.hpp"
#include "world/objects/glance.hpp"

namespace arcsmith {
namespace {

// One run of the command: each public function prints one view of the fight.
class FightViews {
 public:
  FightViews(const Arguments& arguments, const Console& console, const Snapshot& tree,
             FightQuestion question, int threads)
      : arguments_(arguments),
        console_(console),
        tree_(tree),
        question_(std::move(question)),
        effort_{progress_, threads} {}

  Result<Exit> study() {
    std::optional<MonsterRating> rating;
    if (question_.second.empty()) {
      Result<MonsterRating> rated = rate();
      if (!rated) return rated.error();
      rating = std::move(*rated);
      question_.player.level = question_.player.level.value_or(rating->even.nearest_level());
    }
    const auto study = with_progress_bar(console_, progress_,
                                         [&] { return study_fight(tree_, question_, effort_); });
    if (!study) return study.error();
    if (arguments_.wants("json")) {
      Json json = fight_json(*study).set("seed", question_.rolls.seed);
      if (rating)
        json.set("even_level", rating->even.level)
            .set("curve", level_odds_table(rating->curve).json());
      console_.out.line(json.dump());
    } else if (wants_rows(arguments_)) {
      print_rows(arguments_, console_, duels_table(*study));
    } else {
      print_study(*study, rating);
    }
    return Exit::fine;
  }

  Result<Exit> curve() {
    const Result<MonsterRating> rating = rate();
    if (!rating) return rating.error();
    print_table(arguments_, console_, verdict(*rating), level_odds_table(rating->curve),
                Json::object().set("name", question_.first).set("even_level", rating->even.level),
                "curve");
    if (!rating->even.left_out.empty())
      say(fmt::format("{} {}.", question_.first, left_out_text(rating->even.left_out)));
    return Exit::fine;
  }

  Result<Exit> replay() {
    const auto number = arguments_.integer("--replay", 1, kMostDuels);
    if (!number) return number.error();
    const auto replay =
        replay_duel(tree_, question_, *number,
                    arguments_.has("--bare") ? Equipped::without : Equipped::with, effort_);
    if (!replay) return replay.error();
    const DuelEnd& end = replay->end;
    print_table(arguments_, console_,
                fmt::format("Duel {} of seed {}: {}", *number, question_.rolls.seed,
                            duel_end_text(*replay)),
                duel_events_table(*replay),
                Json::object()
                    .set("duel", *number)
                    .set("seed", question_.rolls.seed)
                    .set("winner", end.winner ? Json(*end.winner + 1) : Json())
                    .set("ticks", end.ticks)
                    .set("fighters", briefly(replay->fighters)),
                "events");
    for (const std::string& sentence : gear_sentences(replay->fighters)) say(sentence);
    for (const std::string& sentence : left_out_sentences(replay->fighters)) say(sentence);
    return Exit::fine;
  }

  Result<Exit> gear() {
    for (const char* option : {"--curve", "--replay", "--difficulty"}) {
      if (arguments_.has(option))
        return Error{fmt::format("{} needs a monster, and '{}' is gear", option, question_.first)};
    }
    const Result<FighterPair> players = try_on(tree_, question_.first, question_.player);
    if (!players) return players.error();
    const Table changes = gear_changes_table(*players);
    if (changes.empty() && arguments_.wants("text")) {
      say(fmt::format("{}, {} {}.", gear_occasion_text(*players), question_.first,
                      gear_changes_in_words(*players).front()));
    } else {
      print_table(arguments_, console_, gear_occasion_text(*players), changes,
                  Json::object().set("name", question_.first).set("players", briefly(*players)),
                  "changes");
    }
    return Exit::fine;
  }

 private:
  static Json briefly(const FighterPair& fighters) {
    Json both = Json::array();
    for (const Fighter& each : fighters)
      both.push(Json::object()
                    .set("name", each.label)
                    .set("gear", Json::array_of(each.gear))
                    .set("sheet", sheet_json(each.sheet)));
    return both;
  }

  Result<MonsterRating> rate() {
    return with_progress_bar(console_, progress_, [&] {
      return rate_monster(tree_, question_.first, question_.rolls, WithCurve::yes, effort_);
    });
  }

  std::string verdict(const MonsterRating& rating) const {
    return fmt::format("{} is {}", question_.first, even_fight_text(rating.even.level));
  }

  void say(const std::string& sentence) const {
    if (arguments_.wants("text")) console_.out.line(printable(sentence));
  }

  void print_study(const FightStudy& study, const std::optional<MonsterRating>& rating) const {
    const auto print = [&](const Table& table) {
      if (!table.empty()) console_.out.line(table.text(console_.out.style, "  "));
    };
    if (rating) {
      print_heading(console_, verdict(*rating));
      print(level_odds_table(telling_levels(*rating)));
    }
    const FighterPair& fighters = study.fighters;
    print_heading(console_,
                  fmt::format("{} against {}, {}", fighter_text(fighters[0]),
                              fighter_text(fighters[1]), counted(study.bare.duels, "duel")));
    print(duels_table(study));
    const std::vector<std::string> left_out = left_out_sentences(fighters);
    for (const std::string& sentence : left_out) say(sentence);
    if (!left_out.empty()) say("");
    print(sheets_table(fighters, fighter_titles(fighters)));
    print(equipment_means_table(study));
    print(swings_table(study));
    for (const std::string& sentence : gear_sentences(fighters)) say(sentence);
    say(std::string(kAlwaysLeftOut));
  }

  const Arguments& arguments_;
  const Console& console_;
  const Snapshot& tree_;
  FightQuestion question_;
  Progress progress_;
  Effort effort_;
};

Result<Exit> run_fight_batch(const Arguments& arguments, const Console& console,
                             const Sampling& sampling) {
  const std::string path = arguments.text("--batch");
  const Result<std::string> bytes = console.disk.read(path);
  if (!bytes) return Error{fmt::format("cannot read '{}': {}", path, bytes.error().message)};
  const Result<std::vector<BatchLine>> lines = batch_lines(*bytes, path);
  if (!lines) return lines.error();
  if (lines->empty()) console.warning(fmt::format("'{}' holds no case", path));
  const auto tree =
      open_for_question(arguments, console, std::ranges::any_of(*lines, [](const BatchLine& line) {
                          return line.json && names_placed_fighter(*line.json);
                        }));
  if (!tree) return tree.error();
  FightBatch batch(**tree, sampling.model.rolls, sampling.model.seed);
  Progress progress;
  ProgressBar bar(console, progress);
  const Effort effort{progress, sampling.threads};
  Exit exit = Exit::fine;
  for (size_t i = 0; i < lines->size(); ++i) {
    const BatchLine& line = (*lines)[i];
    const Result<Json> answer =
        line.json ? batch.answer(*line.json, line.number, effort.part(i, lines->size()))
                  : line.json;
    const auto hidden = bar.hide();
    if (answer) {
      console.out.line(answer->dump());
      continue;
    }
    const std::string message = fmt::format("{}:{}: {}", path, line.number, answer.error().message);
    console.out.line(line.asked().set("error", message).dump());
    console.error(message);
    exit = Exit::could_not_run;
  }
  return exit;
}

Result<PlayerWishes> read_player_wishes(const Arguments& arguments) {
  std::optional<Error> fault;
  const auto number = [&](const std::string& option, int64_t least,
                          int64_t most) -> std::optional<int> {
    if (!arguments.has(option)) return std::nullopt;
    const Result<int64_t> read = arguments.integer(option, least, most);
    if (!read) fault = read.error();
    return static_cast<int>(read ? *read : least);
  };
  const std::optional<int> level = number("--level", 1, kMostStandardLevel);
  const std::optional<int> skill_level = number("--skill-level", 1, kMostStandardLevel);
  if (fault) return Error{fault->message + "; the game has no other levels"};
  PlayerWishes wishes{.level = level,
                      .skill_level = skill_level,
                      .gear = arguments.list("--gear"),
                      .skill = arguments.text("--skill"),
                      .pack = number("--pack", 0, PlayerSpec::kMostPack).value_or(0)};
  for (size_t i = 0; i < wishes.attributes.size(); ++i)
    wishes.attributes[i] =
        number(fmt::format("--{}", kAttributeKeys[i]), 1, PlayerSpec::kMostAttribute);
  if (fault) return *fault;
  return wishes;
}

Result<> check_fight_options(const Arguments& arguments) {
  if (Result<> one = arguments.at_most_one({"--batch", "--curve", "--replay", "--print-player"});
      !one)
    return one;
  if (Result<> fit = arguments.only_with({"--bare"}, "--replay"); !fit) return fit;
  if (arguments.has("A") == (arguments.has("--batch") || arguments.has("--print-player")))
    return Error{"name one or two fighters, or else give --batch or --print-player"};
  if (arguments.wants("stats") && !arguments.has("--batch"))
    return Error{"--format stats needs --batch"};
  if (arguments.has("--batch") && wants_rows(arguments))
    return Error{"--batch prints lines of JSON, and no table"};
  for (const char* option : {"B", "--level", "--skill-level", "--str", "--dex", "--con", "--gear",
                             "--skill", "--pack"}) {
    if (arguments.has(option) && arguments.has("--curve"))
      return Error{fmt::format(
          "--curve sets one monster against the standard player, so leave out {}", option)};
  }
  for (const char* option : {"--difficulty", "--level", "--skill-level", "--str", "--dex", "--con",
                             "--gear", "--skill", "--pack"}) {
    if (Result<> one = arguments.at_most_one({"--batch", option}); !one) return one;
  }
  return {};
}

Result<Exit> run_fight(const Arguments& arguments, const Console& console) {
  if (const Result<> valid = check_fight_options(arguments); !valid) return valid.error();
  if (arguments.has("--print-player")) {
    console.out.write(built_in_player_plan());
    return Exit::fine;
  }
  if (const auto duels = arguments.integer("--rolls", 1, kMostDuels); !duels) return duels.error();
  const Result<Sampling> sampling = read_sampling(arguments);
  if (!sampling) return sampling.error();
  if (arguments.has("--batch")) return run_fight_batch(arguments, console, *sampling);
  const Result<PlayerWishes> wishes = read_player_wishes(arguments);
  if (!wishes) return wishes.error();
  FightQuestion question{arguments.text("A"),
                         arguments.text("B"),
                         *wishes,
                         {.seed = sampling->model.seed},
                         sampling->model.rolls};
  if (arguments.has("--difficulty")) {
    const Result<int> difficulty = read_difficulty(arguments);
    if (!difficulty) return difficulty.error();
    question.rolls.difficulty = *difficulty;
  }
  const auto tree = open_for_question(
      arguments, console, is_map_address(question.first) || is_map_address(question.second));
  if (!tree) return tree.error();
  const Record first = (*tree)->find(Kind::archetype, question.first);
  const bool is_gear = question.second.empty() && first &&
                       is_gear_type(Glance(**tree, first).type()) &&
                       !Glance(**tree, first).flag("monster");
  FightViews views(arguments, console, **tree, std::move(question), sampling->threads);
  if (is_gear) return views.gear();
  if (arguments.has("--curve")) return views.curve();
  return arguments.has("--replay") ? views.replay() : views.study();
}

}  // namespace

Command fight_command() {
  return {
      "fight",
      "Work out a melee fight, and for which player level a monster is an even match",
      with_sampling_options(
          "10000",
          {{"A", "A monster, one in a map at /PATH:X,Y, a player race, or a piece of gear", "ARCH"},
           {"B", "Its foe (default: the standard player)", "ARCH"},
           {"--level", "The player's level (default: that of an even fight, or 1 for a race)", "N"},
           {"--skill-level",
            "The level of the player's fighting skill (default: the player's level)", "N"},
           {"--str", "The player's Str, before the race's bonus", "N"},
           {"--dex", "The player's Dex, before the race's bonus", "N"},
           {"--con", "The player's Con, before the race's bonus", "N"},
           repeated("--gear", "What the player puts on, with commas between several", "ARCH"),
           {"--skill", "The skill with which the player fights unarmed", "ARCH"},
           {"--pack", "The weight that the player carries besides the gear", "GRAMS"},
           {"--difficulty",
            "The difficulty at which a monster's equipment is rolled (default: its level, or its "
            "map's difficulty)",
            "N"},
           {"--curve", "Show how often the standard player wins at every level"},
           {"--replay", "Show this one duel, counted from 1, blow by blow", "N"},
           {"--bare", "With --replay: give the monsters no equipment"},
           {"--batch",
            "A file with one question on each line, in JSON; see scripting.md in the manual",
            "FILE"},
           {"--print-player", "Print the built-in standard player, to start your own from"},
           maps_option(),
           table_format_option({"stats"})}),
      {"arcsmith fight -C samples/world fen_wyrm --rolls 1000",
       "arcsmith fight -C samples/world bogling mire_beetle --replay 7",
       ("arcsmith fight -C samples/world barrow_wight fenfolk_player --level 8 --gear "
        "peat_axe,alder_shield --rolls 1000"),
       "arcsmith fight -C samples/world emberblade", "arcsmith fight --print-player"},
      run_fight,
      "The standard player is a fighter whose attributes and gear grow with its level; it puts on "
      "your --gear first. A race that you name has Str, Dex and Con of 12 and wears only --gear. "
      "Name a piece of gear alone to see what it changes for the standard player."};
}

}  // namespace arcsmith
