#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "formats/dialog/plain_dialog.hpp"
#include "formats/splices/arc_edit.hpp"
#include "game/dialogue/dialogue.hpp"

namespace arcsmith {
namespace {

void check_unanswered_reply(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  const Setting* msg = object.find("msg");
  // A script may give the answer.
  if (msg == nullptr || !object.object().items.empty() || msg->value.size() > kMaxTextBytes ||
      msg->value.find("@match") == std::string_view::npos)
    return;
  const File& file = object.file();
  const PlainDialog dialog = read_plain_dialog(file.bytes(), msg->value_span);
  for (const PlainAnswer& answer : dialog.answers) {
    for (const Line& line : answer.lines) {
      const std::string_view word = first_word(file.text(line.value));
      if ((file.text(line.key) != "@reply" && file.text(line.key) != "@question") || word.empty())
        continue;
      const auto answers_it = [&](const PlainAnswer& each) {
        const std::string_view pattern = file.text(each.match.value);
        return !pattern.starts_with('*') && pattern_finds(pattern, word);
      };
      if (std::ranges::none_of(dialog.answers, answers_it))
        findings.add(file, file.span_of(word),
                     fmt::format("'{}' is offered, but no '@match' is for it", word));
    }
  }
}

}  // namespace

Rule unanswered_reply_rule() {
  return {
      .name = "unanswered-reply",
      .severity = Severity::warning,
      .fires_when =
          "A `@reply` or a `@question` offers a word for which the dialog has no `@match` but `*`.",
      .in_game = "The player who says it gets no answer, or the one for anything.",
      .check_object = check_unanswered_reply};
}

}  // namespace arcsmith
