
#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/help/help_text.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kManualOpening = R"(.nh
.ad l
.SH SYNOPSIS
.B arcsmith
.I COMMAND
.RI [ OPTIONS ]
.RI [ ARGUMENTS ]
.SH DESCRIPTION
.B arcsmith
reads archetypes, treasure lists, artifacts, animations and faces as the Crossfire server does,
predicts what the server rolls, and edits the files without changing any other byte.
.PP
Without
.BR \-C ,
it opens the content that the current folder is part of.
In a subfolder, a command about one name sees all of the content,
and one that goes through every record covers only that subfolder.
.PP
A command that edits prints a diff, and changes files only with
.BR \-\-write .
The exceptions are
.B set
and
.B unset
on one record, which write unless
.B \-\-dry\-run
is given.
.PP
Results go to standard output, and messages to standard error.
.B \-\-format json
gives the results to programs.
)";

constexpr std::string_view kManualClosing = R"(.SH EXIT STATUS
.TP
.B 0
Fine.
.TP
.B 1
There are findings, or an edit was refused.
.TP
.B 2
It could not run: a wrong name or option, a folder that cannot be opened, or a disk error.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If it is not empty, there is no colour on a terminal.
.TP
.B XDG_STATE_HOME
Where recovery files are kept; by default
.IR $HOME/.local/state .
.SH FILES
.TP
.I $XDG_STATE_HOME/arcsmith/
The edits of an arcsmith that was interrupted, for
.BR "arcsmith recover" .
.TP
.I .NAME.arcsmith\-tmp
Stands beside a file while that is being saved.
.SH SEE ALSO
.BR arcsmith\-editor (1),
.BR git (1)
)";

// So that no character is taken for a request, or printed as another that a shell would not take.
std::string roff_text(std::string_view text) {
  std::string escaped = replace_all(text, "\\", "\\e");
  for (const auto& [plain, code] : {std::pair("-", "\\-"), std::pair("'", "\\(aq"),
                                    std::pair("\"", "\\(dq"), std::pair("~", "\\(ti")})
    escaped = replace_all(escaped, plain, code);
  return escaped.starts_with('.') ? "\\&" + escaped : escaped;
}

std::string roff_option(const Option& option) {
  std::string heading =
      fmt::format("\\f{}{}\\fR", option.is_positional() ? 'I' : 'B', roff_text(option.name));
  if (!option.is_positional() && !option.is_flag())
    heading += fmt::format(" \\fI{}\\fR", roff_text(option.value_name));
  return fmt::format(".TP\n{}\n{}.\n", heading, roff_text(option_description(option)));
}

std::string roff_command(const Command& command) {
  constexpr size_t kExampleColumns = 70;
  std::string text = fmt::format(
      ".SS \"{}\"\n{}.\n",
      roff_text(trim_right(fmt::format("arcsmith {} {}", command.name, usage_after_name(command)))),
      roff_text(command.summary));
  if (!command.details.empty()) text += roff_text(command.details) + "\n";
  const std::vector<Option> common = content_options();
  for (const Option& option : shown_options(command)) {
    if (std::ranges::count(common, option.name, &Option::name) == 0) text += roff_option(option);
  }
  text += ".PP\n.EX\n";
  for (const std::string_view example : command.examples) {
    for (const std::string& line : example_lines(example, kExampleColumns))
      text += roff_text(line) + "\n";
  }
  return text + ".EE\n";
}

}  // namespace

std::string manual_page(const std::vector<CommandGroup>& groups) {
  std::string text = fmt::format(
      ".TH ARCSMITH 1 \"\" \"arcsmith {}\" \"User Commands\"\n.SH NAME\narcsmith \\- {}{}\n{}{}\n",
      ARCSMITH_VERSION, to_lower(kProgramSummary.front()), kProgramSummary.substr(1),
      kManualOpening, roff_text(kSamplesAdvice));
  text += ".SH OPTIONS\n";
  for (const Option& option : program_options()) text += roff_option(option);
  for (const auto& [title, commands] : groups) {
    std::string heading(title);
    std::ranges::transform(heading, heading.begin(),
                           [](char c) { return capitalised(std::string(1, c)).front(); });
    text += fmt::format(".SH COMMANDS: {}\n", heading);
    for (const Command& command : commands) text += roff_command(command);
  }
  return text.append(kManualClosing);
}

}  // namespace arcsmith
