#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/core/content.hpp"
#include "game/dialogue/dialogue.hpp"
#include "report/words/json.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

Json answer_json(const std::vector<DialogueBlock>& blocks, std::optional<size_t> answering) {
  if (!answering) return {};
  const DialogueBlock& block = blocks[*answering];
  return Json::object()
      .set("block", *answering + 1)
      .set("match", block.pattern)
      .set("text", block.answer)
      .set("replies", Json::array_of(block.replies));
}

Result<Exit> run_say(const Arguments& arguments, const Console& console) {
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const std::string name = arguments.text("NAME");
  const Result<Record> listener = find_or_suggest(**tree, Kind::archetype, name);
  if (!listener) return listener.error();
  const std::vector<DialogueBlock> blocks = dialogue_of(load_object(**tree, *listener).text("msg"));
  if (blocks.empty()) return Error{fmt::format("the msg of '{}' has no '@match' line", name)};
  const std::string said = arguments.text("TEXT");
  const std::optional<size_t> answering = answering_block(blocks, said);
  for (size_t index = 0; index <= answering.value_or(blocks.size() - 1); ++index) {
    const std::string_view doubt = doubt_about_pattern(blocks[index].pattern);
    if (!doubt.empty()) console.note(fmt::format("@match {}: {}", blocks[index].pattern, doubt));
  }
  if (arguments.wants("json")) {
    console.out.line(Json::object()
                         .set("name", name)
                         .set("said", said)
                         .set("answer", answer_json(blocks, answering))
                         .dump());
  } else if (answering) {
    const DialogueBlock& block = blocks[*answering];
    console.out.line(console.out.style.bold("@match " + printable(block.pattern)));
    console.out.line(printable(block.answer, "\n\t"));
    if (!block.replies.empty()) console.out.line("Offers: " + printable(join(block.replies, ", ")));
  } else {
    console.out.line("No answer.");
  }
  return answering ? Exit::fine : Exit::findings;
}

}  // namespace

Command say_command() {
  return {"say",
          "Show what an archetype answers when a player speaks to it",
          {needed("NAME", "An archetype with @match lines in its msg", "ARCH"),
           needed("TEXT", "What the player says"), format_option()},
          {"arcsmith say -C samples/world lamplighter 'Where is the barrow?'",
           "arcsmith say -C samples/world lamplighter hello --format json"},
          run_say,
          "The exit status is 1 if nothing answers."};
}

}  // namespace arcsmith
