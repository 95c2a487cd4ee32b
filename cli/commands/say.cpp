#include <fmt/core.h>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "base/encoding.hpp"
#include "cli/core/content.hpp"
#include "game/dialogue/conversation.hpp"
#include "report/story/dialogue_report.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

// What stands before and after the last '='. Without one, the value is `otherwise`.
Result<std::pair<std::string, std::string>> name_and_value(std::string_view option,
                                                           const std::string& typed,
                                                           std::string_view otherwise = "") {
  const size_t equals = typed.rfind('=');
  const std::string value =
      equals == std::string::npos ? std::string(otherwise) : typed.substr(equals + 1);
  const bool takes_number = option == "--quest" || option == "--item";
  const std::optional<int64_t> number = parse_integer(value);
  if (value.empty() || (takes_number && (!number || *number < 0 || !Width().holds(*number))))
    return Error{fmt::format("{} takes a name, '=' and {}, not '{}'", option,
                             takes_number ? "a number" : "a value", typed)};
  return std::pair(typed.substr(0, equals), value);
}

Result<> give_player(const Snapshot& tree, std::string_view option, const std::string& typed,
                     PlayerState& player) {
  const auto pair = name_and_value(option, typed, option == "--item" ? "1" : "");
  if (!pair) return pair.error();
  const auto& [name, value] = *pair;
  if (option == "--item" && read_integer(value) > 0) player.items[name] += read_integer(value);
  if (option == "--token") player.tokens[name] = value;
  if (option == "--npc-token") player.npc_tokens[name] = value;
  if (option != "--quest") return {};
  if (const auto known = find_or_suggest(tree, Kind::quest, name); !known) return known.error();
  reach_step(tree, player.quests, name, read_integer(value));
  return {};
}

Result<PlayerState> asked_player(const Arguments& arguments, const Snapshot& tree) {
  const Result<int64_t> level = arguments.integer("--level", 1, INT16_MAX);
  if (!level) return level.error();
  PlayerState player{.level = *level, .has_waited = arguments.has("--later")};
  player.knowledge.insert(arguments.all("--knows").begin(), arguments.all("--knows").end());
  for (const std::string& code : arguments.all("--finished")) {
    if (const auto known = find_or_suggest(tree, Kind::quest, code); !known) return known.error();
    player.quests.finished.insert(code);
  }
  for (const std::string_view option : {"--quest", "--item", "--token", "--npc-token"}) {
    for (const std::string& typed : arguments.all(option)) {
      if (const Result<> given = give_player(tree, option, typed, player); !given)
        return given.error();
    }
  }
  return player;
}

Result<Exit> run_say(const Arguments& arguments, const Console& console) {
  const auto opened = open_layers(arguments, console, layers_with_maps(arguments));
  if (!opened) return opened.error();
  const Snapshot& tree = **opened;
  const std::string name = arguments.text("NAME");
  const Result<Speaker> speaker = find_speaker(tree, name);
  if (!speaker) return speaker.error();
  if (!speaker->has_rules())
    return Error{
        fmt::format("the msg of '{}' has no '@match' line, and it has no JSON dialog", name)};
  Result<PlayerState> player = asked_player(arguments, tree);
  if (!player) return player.error();
  Exit exit = Exit::fine;
  for (const std::string& said : arguments.all("TEXT")) {
    const Exchange exchange = say_to(tree, *speaker, said, *player);
    for (const std::string& note : exchange.notes) console.note(note);
    if (!exchange.answering) exit = Exit::findings;
    if (arguments.wants("json")) {
      console.out.json(Json::object()
                           .set("name", name)
                           .set("said", said)
                           .set("answer", answer_json(tree, exchange))
                           .set("passed_over", passed_over_json(tree, exchange))
                           .set("player", player_json(*player)));
      continue;
    }
    if (arguments.all("TEXT").size() > 1) console.out.line("> " + printable(said));
    if (arguments.has("--why")) {
      for (const Exchange::PassedOver& each : exchange.passed_over)
        console.out.line(printable(passed_over_in_words(tree, each)));
    }
    console.out.write(exchange_text(tree, exchange, console.out.style));
  }
  return exit;
}

}  // namespace

Command say_command() {
  return {
      "say",
      "Show what a character answers when a player speaks to it",
      {needed("NAME", "An archetype, an object on a map as /town/inn:3,4, or a .msg file", "ARCH"),
       {.name = "TEXT",
        .help = "What the player says; several make a conversation",
        .required = true,
        .repeats = true},
       repeated("--quest", "The player is at this step of a quest", "CODE=STEP"),
       repeated("--finished", "The player has finished this quest before", "CODE"),
       repeated("--item", "The player carries this archetype or name, or money", "ITEM[=N]"),
       repeated("--token", "A token of the player has this value", "TOKEN=VALUE"),
       repeated("--npc-token", "A token of the speaker has this value", "TOKEN=VALUE"),
       repeated("--knows", "The player has this knowledge", "TEXT"),
       {"--level", "The player's level", "N", "1"},
       {"--later", "Enough time has passed for any 'age' condition on a token that --token gives"},
       {"--why", "Name the earlier rules that fit the words, and what each needs"},
       maps_option(),
       format_option()},
      {"arcsmith say -C samples/world lamplighter 'Where is the barrow?'",
       "arcsmith say -C samples/world lamplighter hello --format json",
       "arcsmith say -C samples/world --maps samples/maps /emberfen/inn:4,1 hello work hello",
       "arcsmith say -C samples/world --maps samples/maps /emberfen/osric.msg hello --quest "
       "emberfen/ReedCrown=10 --item 'reed crown'"},
      run_say,
      "The effects of an answer count for what is said next. The exit status is 1 if something "
      "gets no answer."};
}

}  // namespace arcsmith
