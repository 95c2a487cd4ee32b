#include "commands.hpp"

#include "arguments.hpp"

namespace arcsmith {

std::vector<Command> all_commands() {
  return {
      check_command(),     show_command(),      find_command(),      uses_command(),
      say_command(),       set_command(),       unset_command(),     new_command(),
      rename_command(),    duplicate_command(), move_command(),      delete_command(),
      animation_command(), face_command(),      parts_command(),     odds_command(),
      loot_command(),      sources_command(),   artifacts_command(), diff_command(),
      balance_command(),   power_command(),     outfit_command(),    layers_command(),
      migrate_command(),   recover_command(),   dump_command(),
  };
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
