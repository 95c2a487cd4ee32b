#include "edits/names/use_edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "world/names/server_names.hpp"
#include "world/names/use_finder.hpp"

namespace arcsmith {

void leave_use(RecordEdit& edit, const Use& use, std::string why) {
  const Reference& reference = use.reference;
  const std::string_view line = line_of(reference);
  // Hundreds of spells have one suffix.
  const auto is_same = [&](const RecordEdit::Left& each) { return each.text == line; };
  if (reference.kind == Kind::suffix && std::ranges::any_of(edit.left, is_same)) return;
  if (use.count > 1) why += fmt::format(", and in {} like it", use.count - 1);
  edit.left.push_back({reference.file->origin(), use.line, std::string(line), std::move(why)});
}

std::string doubt_about(const Use& use) {
  const Reference& reference = use.reference;
  if (reference.key == kUnreadKey) return "it may be meant in this file, which cannot be read";
  if (reference.kind == Kind::suffix) return "the server adds this to an animation's name";
  if (reference.key == kArgumentKey) return "the hook's script may take this for it";
  if (reference.match == Reference::Match::possible && reference.key == "slaying")
    return "this relative path leads there from some maps that have the archetype";
  if (reference.match == Reference::Match::possible) return "this text of a script may mean it";
  if (reference.match == Reference::Match::computed) return "the script may put its name together";
  return certainty_of(use) == Certainty::loose ? "it is matched loosely" : "";
}

Result<> check_fits_line(const Snapshot& tree, const Use& use, std::string_view text) {
  const Reference& reference = use.reference;
  const auto refuse = [&](std::string_view demand, std::string_view cause) {
    return Error{fmt::format("the name must {}, as {}:{} {}", demand,
                             tree.shown_path(reference.file->origin()), use.line, cause)};
  };
  const bool is_one_word = reference.match == Reference::Match::word || reference.key == "jail" ||
                           reference.key == "teleport";
  if (is_one_word && first_word(text) != text) return refuse("be one word", "takes no more");
  const char before =
      reference.span.begin > 0 ? reference.file->bytes()[reference.span.begin - 1] : ' ';
  if ((before == '"' || before == '\'') && text.find(before) != std::string_view::npos)
    return refuse(fmt::format("not hold a {}", before), "has it between such quotes");
  return {};
}

std::string computed_calls_sentence(const Snapshot& tree, Kind kind) {
  const size_t calls = find_computed_calls(tree, kind).size();
  if (calls == 0) return "";
  return fmt::format(
      "In {} {}, a script computes which {} it asks for; 'arcsmith uses --all' lists them.", calls,
      calls == 1 ? "place" : "places", kind_name(kind));
}

void add_notes_on_unseen_uses(const Snapshot& tree, const Named& named, RecordEdit& edit) {
  const ServerName* needed = find_server_name(named.kind, named.name);
  if (needed != nullptr && is_defined(tree, named.kind, named.name))
    edit.notes.push_back(capitalised(why_server_needs(*needed)) + ".");
  if (named.kind == Kind::map && named.name.starts_with("/styles/"))
    edit.notes.emplace_back("Random maps also pick styles by their folder and by their number.");
  if (named.kind == Kind::script && named.name.starts_with("/python/events/"))
    edit.notes.emplace_back("The server runs the scripts under /python/events by their place.");
  std::string computed = computed_calls_sentence(tree, named.kind);
  if (!computed.empty() && std::ranges::count(edit.notes, computed) == 0)
    edit.notes.push_back(std::move(computed));
}

}  // namespace arcsmith
