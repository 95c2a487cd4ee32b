#include "cli/commands/commands.hpp"

#include <algorithm>

#include "cli/core/arguments.hpp"
#include "cli/core/content.hpp"
#include "cli/help/completion.hpp"
#include "cli/help/help_text.hpp"
#include "workspace/folder_locks.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

void load_content_around(Whereabouts& here, const Console& console, bool follows_names) {
  if (here.subfolder.empty()) return;
  // A folder that cannot be read is reported when the command opens it.
  if (const Result<SnapshotPtr> content = load_snapshot(console.disk, {here.layer()}))
    here.content = *content;
  if (follows_names || !here.content || !is_overridden_from_outside(*here.content, here)) return;
  console.note("Opened only this folder, as some of its names are defined again outside it; -C " +
               here.top + " opens all.");
  here = {.left_out = here.content};
}

Result<FolderLocks> wait_for_folders(const Arguments& arguments, const Console& console) {
  const std::vector<Layer> layers = layers_with_maps(arguments);
  Result<FolderLocks> locks = lock_folders(console.disk, layers);
  if (locks) return locks;
  console.note("Waiting for another arcsmith to finish writing.");
  return lock_folders(console.disk, layers, console.patience);
}

Result<Exit> run_on_content(const Command& command, Arguments& arguments, const Console& console) {
  if (const Result<> one = arguments.at_most_one({"--maps", "--no-maps"}); !one) return one.error();
  if (!arguments.has("-C")) {
    Result<Whereabouts> here = find_whereabouts(console.disk);
    if (!here) return here.error();
    arguments.here = std::move(*here);
    arguments.here.covers_all_maps = arguments.has("--maps");
  }
  const Result<FolderLocks> locks =
      command.writes(arguments) ? wait_for_folders(arguments, console) : FolderLocks();
  if (!locks) {
    console.error(locks.error().message);
    return Exit::findings;
  }
  load_content_around(arguments.here, console, command.follows_names || arguments.has("--recipe"));
  return command.run(arguments, console);
}

Result<Exit> run_words(const std::vector<std::string>& words, const Console& console) {
  if (words.size() == 2 && words[0] == kCompleteOption) {
    console.out.write(complete_line(words[1], all_commands(), console.disk));
    return Exit::fine;
  }
  if (words.empty()) {
    console.out.write(program_help(command_groups(), console.out.style));
    return Exit::could_not_run;
  }
  const std::vector<Command> commands = all_commands();
  Result<Invocation> invocation = parse_command_line(commands, words);
  if (!invocation) return invocation.error();
  auto& [asks, command, arguments] = *invocation;
  if (asks == Invocation::Asks::to_run) {
    return command->reads_content ? run_on_content(*command, arguments, console)
                                  : command->run(arguments, console);
  }
  if (asks == Invocation::Asks::version) {
    console.out.line("arcsmith " ARCSMITH_VERSION);
  } else {
    console.out.write(command != nullptr ? command_help(*command, console.out.style)
                                         : program_help(command_groups(), console.out.style));
  }
  return Exit::fine;
}

}  // namespace

// Declares and calls NAME_command(), which is in the file of that name or of a close relative.
#define COMMAND(name)                \
  [] {                               \
    extern Command name##_command(); \
    return name##_command();         \
  }()

std::vector<CommandGroup> command_groups() {
  return {
      {"Look", {COMMAND(show), COMMAND(find), COMMAND(uses), COMMAND(dump), COMMAND(site)}},
      {"Edit",
       {COMMAND(set), COMMAND(unset), COMMAND(entries), COMMAND(inventory), COMMAND(abilities),
        COMMAND(allowed), COMMAND(new), COMMAND(rename), COMMAND(duplicate), COMMAND(move),
        COMMAND(delete)}},
      {"Maps",
       {COMMAND(place), COMMAND(remove), COMMAND(restack), COMMAND(link), COMMAND(connect),
        COMMAND(resize), COMMAND(render)}},
      {"Stories", {COMMAND(quest), COMMAND(dialog), COMMAND(say), COMMAND(formula)}},
      {"Pictures", {COMMAND(animation), COMMAND(face), COMMAND(parts)}},
      {"Loot and balance",
       {COMMAND(odds), COMMAND(loot), COMMAND(sources), COMMAND(artifacts), COMMAND(diff),
        COMMAND(balance), COMMAND(fight), COMMAND(tune), COMMAND(typical), COMMAND(power),
        COMMAND(outfit)}},
      {"Check and upgrade", {COMMAND(check), COMMAND(layers), COMMAND(migrate), COMMAND(recover)}},
      {"Get started",
       {COMMAND(samples), COMMAND(help), COMMAND(manual), COMMAND(completion), COMMAND(lsp)}}};
}

#undef COMMAND

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  for (CommandGroup& group : command_groups())
    std::ranges::move(group.commands, std::back_inserter(commands));
  return commands;
}

Exit run_command_line(const std::vector<std::string>& words, const Console& console) {
  try {
    const Result<Exit> exit = run_words(words, console);
    if (exit) return *exit;
    console.error(exit.error().message);
  } catch (const std::exception& fault) {
    console.error(std::string("a fault in arcsmith itself: ") + fault.what());
  }
  return Exit::could_not_run;
}

}  // namespace arcsmith
