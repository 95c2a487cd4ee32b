#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void complete_missing_final_newline(Finding& finding) {
  const std::string& bytes = finding.file().bytes();
  const auto end = static_cast<uint32_t>(bytes.size());
  finding.safe_fix("Add the line break", {{{end, end}, "\n"}});
}

}  // namespace

Rule missing_final_newline_rule() {
  return {.name = "missing-final-newline",
          .severity = Severity::error,
          .fires_when =
              "The last line of an `.arc`, an artifacts file or a map is an `end` with no line "
              "break after it.",
          .in_game = "The last archetype is dropped without a word.",
          .in_map = "The last object is lost.",
          .fix = "Adds the line break (safe).",
          .complete = complete_missing_final_newline};
}

}  // namespace arcsmith
