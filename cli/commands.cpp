#include "commands.hpp"

#include "arguments.hpp"

namespace arcsmith {

std::vector<Command> all_commands() {
  std::vector<Command> commands = {
      check_command(),  loot_command(),    odds_command(), sources_command(), artifacts_command(), diff_command(), layers_command(),
      show_command(),   find_command(),    set_command(),  unset_command(),   power_command(),
      outfit_command(), migrate_command(), dump_command(),
  };
  add_art_commands(commands);
  add_names_commands(commands);
  add_table_commands(commands);
  add_forms_commands(commands);
  add_trust_commands(commands);
  return commands;
}

Exit run_command_line(const std::vector<std::string>& words, const Console& console) {
  const std::vector<Command> commands = all_commands();
  const Result<Invocation> invocation = parse_command_line(commands, words);
  if (invocation && invocation->command == nullptr) {
    console.out.write(invocation->help);
    return words.empty() ? Exit::could_not_run : Exit::fine;
  }
  try {
    const Result<Exit> exit =
        invocation ? invocation->command->run(invocation->arguments, console) : invocation.error();
    if (exit) return *exit;
    console.error(exit.error().message);
  } catch (const std::exception& fault) {
    console.error(std::string("a fault in arcsmith itself: ") + fault.what());
  }
  return Exit::could_not_run;
}

}  // namespace arcsmith
