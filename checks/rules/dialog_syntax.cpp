#include "checks/rules/rules.hpp"
#include "formats/dialog/json_dialog.hpp"

namespace arcsmith {
namespace {

void check_shape_of_dialog_file(const Survey& /*survey*/, const File& file, Findings& findings) {
  if (file.format() != Format::dialog || !file.problems().empty()) return;
  for (const SyntaxProblem& problem : read_json_dialog(file.bytes()).problems)
    findings.add(file, problem);
}

void check_dialog_in_message(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  const Setting* msg = object.find("msg");
  if (msg == nullptr || !is_json_dialog(msg->value)) return;
  // A sign may show any text.
  if (!object.flag("alive") && msg->value.find("rules") == std::string_view::npos) return;
  for (const SyntaxProblem& problem :
       read_json_dialog(object.file().bytes(), msg->value_span).problems)
    findings.add(object.file(), problem);
}

}  // namespace

Rule dialog_syntax_rule() {
  return {
      .name = kDialogSyntaxRule,
      .severity = Severity::error,
      .fires_when =
          "A dialog in a `.msg` file or in a `msg` that starts with `{` is no JSON, or lacks its "
          "shape: a list of `rules`, each with the lists `match` and `msg`, or with `include`.",
      .in_game =
          "The script fails, and the character does not answer. The game's own reader lets a "
          "missing comma pass, but no other tool does.",
      .check_file = check_shape_of_dialog_file,
      .check_object = check_dialog_in_message};
}

}  // namespace arcsmith
