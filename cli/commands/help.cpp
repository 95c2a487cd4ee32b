#include "cli/commands/commands.hpp"
#include "cli/core/arguments.hpp"
#include "cli/help/completion.hpp"
#include "cli/help/help_text.hpp"

namespace arcsmith {
namespace {

Result<Exit> run_help(const Arguments& arguments, const Console& console) {
  if (!arguments.has("COMMAND")) {
    console.out.write(program_help(command_groups(), console.out.style));
    return Exit::fine;
  }
  const std::vector<Command> commands = all_commands();
  const Result<const Command*> command = find_command_named(commands, arguments.text("COMMAND"));
  if (!command) return command.error();
  console.out.write(command_help(**command, console.out.style));
  return Exit::fine;
}

Result<Exit> run_manual(const Arguments&, const Console& console) {
  console.out.write(manual_page(command_groups()));
  return Exit::fine;
}

Result<Exit> run_completion(const Arguments& arguments, const Console& console) {
  console.out.write(completion_script(arguments.text("SHELL")));
  return Exit::fine;
}

}  // namespace

Command help_command() {
  return {.name = "help",
          .summary = "Show the commands, or the options and examples of one",
          .options = {{"COMMAND", "The command to explain", "COMMAND"}},
          .examples = {"arcsmith help odds"},
          .run = run_help,
          .reads_content = false};
}

Command manual_command() {
  return {.name = "manual",
          .summary = "Print the manual page, for man to show",
          .examples = {"arcsmith manual | man -l -"},
          .run = run_manual,
          .reads_content = false};
}

Command completion_command() {
  return {.name = "completion",
          .summary = "Print a script that makes Tab complete commands, options and names",
          .options = {{.name = "SHELL",
                       .help = "The shell to complete in",
                       .choices = {"bash", "zsh", "fish"},
                       .required = true}},
          .examples = {"source <(arcsmith completion bash)", "source <(arcsmith completion zsh)",
                       "arcsmith completion fish | source"},
          .run = run_completion,
          .details =
              "The packages install these scripts. Without a package, put the example for your "
              "shell in its start-up file; in zsh, after compinit.",
          .reads_content = false};
}

}  // namespace arcsmith
