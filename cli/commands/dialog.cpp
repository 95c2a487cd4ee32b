#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "cli/core/content.hpp"
#include "cli/options/edit_options.hpp"
#include "edits/dialogs/edit_dialogue.hpp"
#include "edits/dialogs/give_dialog.hpp"
#include "report/story/dialogue_report.hpp"
#include "world/maps/address.hpp"

namespace arcsmith {
namespace {

// In the order of RuleList.
constexpr std::array<std::string_view, 4> kListsOfRule = {"answer", "if", "then", "reply"};

Result<Dialogue> dialogue_meant(const Arguments& arguments, const Snapshot& tree) {
  const Result<Speaker> speaker = find_speaker(tree, arguments.text("NAME"));
  if (!speaker) return speaker.error();
  if (speaker->dialogues.empty() || (arguments.has("--plain") && speaker->dialogues.back().is_json))
    return Error{fmt::format("'{}' has no such dialog; give it a msg, or a file with --file",
                             arguments.text("NAME"))};
  return arguments.has("--plain") ? speaker->dialogues.back() : speaker->dialogues.front();
}

// It holds a rule by its index, as each step makes a new dialogue.
class RuleEdits {
 public:
  RuleEdits(const Arguments& arguments, EditSteps& steps) : arguments_(arguments), steps_(steps) {}

  Result<> run(std::string_view edit) {
    if (const Result<> chosen = choose_rule(edit); !chosen) return chosen.error();
    if (edit == "--add") steps_.make(add_rule(now(), rule_, arguments_.text(edit), ""));
    if (edit == "--match") steps_.make(set_rule_match(now(), rule_, arguments_.text(edit)));
    if (Result<> done = edit_lists(); !done || steps_.is_refused()) return done;
    if (edit == "--remove") steps_.make(remove_rule(now(), rule_));
    if (edit != "--move-to") return {};
    const Result<int64_t> to = arguments_.integer(edit, 1, std::ssize(now().rules));
    if (!to) return to.error();
    steps_.make(move_rule(now(), rule_, *to - 1));
    return {};
  }

 private:
  Dialogue now() const { return *dialogue_meant(arguments_, steps_.tree()); }

  Result<> choose_rule(std::string_view edit) {
    rule_ = place_for_new_rule(now());
    if (!arguments_.has("--rule"))
      return edit == "--add" ? Result<>() : Error{"choose a rule with --rule"};
    const Result<int64_t> number =
        arguments_.integer("--rule", 1, std::ssize(now().rules) + (edit == "--add" ? 1 : 0));
    if (!number) return number.error();
    rule_ = *number - 1;
    return {};
  }

  Result<> drop_entry() {
    const std::string typed = arguments_.text("--drop");
    const std::vector<std::string_view> pieces = split(typed, ':');
    const auto* const list = std::ranges::find(kListsOfRule, pieces.front());
    const std::optional<int64_t> number = parse_integer(pieces.back());
    if (list == kListsOfRule.end() || !number || *number < 1)
      return Error{fmt::format("--drop takes answer:N, if:N, then:N or reply:N, not '{}'", typed)};
    steps_.make(remove_rule_entry(now(), rule_, static_cast<RuleList>(list - kListsOfRule.begin()),
                                  *number - 1));
    return {};
  }

  void add_entry(RuleList list, const std::string& typed, bool is_first) {
    std::vector<std::string> words{typed};
    if (list == RuleList::replies) {
      words = {std::string(first_word(typed)),
               std::string(trim(trim(typed).substr(first_word(typed).size())))};
    } else if (list != RuleList::answers) {
      words.clear();
      for (const std::string_view word : split(typed, ',')) words.emplace_back(trim(word));
    }
    steps_.make(put_rule_entry(now(), rule_, list,
                               is_first && list == RuleList::answers ? 0 : SIZE_MAX, words));
  }

  Result<> edit_lists() {
    if (arguments_.has("--drop") && !steps_.is_refused()) {
      if (Result<> dropped = drop_entry(); !dropped) return dropped;
    }
    for (size_t list = 0; list < kListsOfRule.size(); ++list) {
      const std::vector<std::string>& given =
          arguments_.all(fmt::format("--{}", kListsOfRule.at(list)));
      for (const std::string& typed : given) {
        if (!steps_.is_refused())
          add_entry(static_cast<RuleList>(list), typed, &typed == given.data());
      }
    }
    return {};
  }

  const Arguments& arguments_;
  EditSteps& steps_;
  size_t rule_ = 0;
};

Result<Exit> run_give_dialog(const Arguments& arguments, const Console& console,
                             const SnapshotPtr& tree) {
  const std::string name = arguments.text("NAME");
  if (name.find(':') == std::string::npos)
    return Error{
        fmt::format("--file is for an object on a map, as /town/inn:3,4, and not for '{}'", name)};
  const Result<AddressedObject> speaker = object_at(*tree, name);
  if (!speaker) return speaker.error();
  return print_or_write(arguments, console, tree,
                        give_dialog(*tree, speaker->record, arguments.text("--file")));
}

Result<Exit> run_dialog(const Arguments& arguments, const Console& console) {
  const bool edits_lists =
      std::ranges::any_of(std::array{"--answer", "--if", "--then", "--reply", "--drop"},
                          [&](const char* each) { return arguments.has(each); });
  const auto edit =
      chosen_edit(arguments, {"--add", "--match", "--remove", "--move-to", "--file"}, edits_lists);
  if (!edit) return edit.error();
  if (*edit == "--file" && (edits_lists || arguments.has("--rule")))
    return Error{"give the dialog with --file first, and then edit its rules"};
  const auto tree = open_layers(arguments, console, layers_with_maps(arguments));
  if (tree && *edit == "--file") return run_give_dialog(arguments, console, *tree);
  const Result<Dialogue> dialogue = tree ? dialogue_meant(arguments, **tree) : tree.error();
  if (!dialogue) return dialogue.error();
  if (edit->empty() && !edits_lists) {
    if (arguments.has("--rule")) return Error{"--rule needs an edit, such as --answer"};
    if (dialogue->fault)
      console.warning(fmt::format("line {}: {}, so the game reads none of these rules",
                                  dialogue->file->line_number(dialogue->fault->span),
                                  dialogue->fault->message));
    console.out.write(arguments.wants("json")
                          ? dialogue_json(**tree, *dialogue).dump() + "\n"
                          : dialogue_text(**tree, *dialogue, console.out.style));
    return Exit::fine;
  }
  EditSteps steps(*tree);
  if (const Result<> done = RuleEdits(arguments, steps).run(*edit); !done) return done.error();
  return print_or_write(arguments, console, *tree, steps.change());
}

}  // namespace

Command dialog_command() {
  return {
      "dialog",
      "Show the rules of a character's dialog in words, or edit them",
      with_write_options(
          {needed("NAME", "An archetype, an object on a map as /town/inn:3,4, or a .msg file",
                  "ARCH"),
           {"--plain",
            "If the character has both @match lines and a JSON dialog, take the @match lines"},
           {"--rule", "The rule to edit, by its number", "N"},
           {"--add", "Add a rule for these words, with | between them", "WORDS"},
           {"--match", "Set the words that it answers", "WORDS"},
           repeated("--answer", "Set its answer; repeat the option to give it several", "TEXT"),
           repeated("--if", "Add a condition, such as item,amber,2", "CALL"),
           repeated("--then", "Add an effect, such as quest,town/Rats,10", "CALL"),
           repeated(
               "--reply",
               "Offer the player a reply: the word to say, a space, and the sentence that is shown",
               "TEXT"),
           {"--drop", "Remove an entry: answer:N, if:N, then:N or reply:N", "ENTRY"},
           {"--remove", "Remove the rule"},
           {"--move-to", "Move it to this place", "N"},
           {"--file", "Make an object on a map speak this .msg file, which may be new", "PATH"},
           maps_option()}),
      {"arcsmith dialog -C samples/world --maps samples/maps /emberfen/osric.msg",
       "arcsmith dialog -C samples/world lamplighter --add 'eel|fish' --answer 'Try the inn.'",
       "arcsmith dialog -C samples/world --maps samples/maps /emberfen/inn:4,1 --rule 4 --if "
       "level,2"},
      run_dialog,
      "Without --rule, a new rule goes before the last ones that answer anything."};
}

}  // namespace arcsmith
