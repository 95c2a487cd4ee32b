#include <cstdlib>
#include <iostream>

#include "cli/commands/commands.hpp"
#include "platform/process.hpp"
#include "platform/system_disk.hpp"

int main(int argc, char** argv) {
  using namespace arcsmith;
  prefer_huge_pages();
  survive_file_size_limit();
  prepare_standard_streams();
  const auto stream = [](std::ostream& sink, StandardStream which) {
    return Console::Stream{sink, is_terminal(which),
                           Style(is_terminal(which) && user_allows_colour())};
  };
  const auto disk = make_system_disk();
  const Console console{stream(std::cout, StandardStream::output),
                        stream(std::cerr, StandardStream::error), *disk, state_folder_of_user(),
                        std::chrono::minutes(1)};
  const Exit exit = run_command_line(words_of_command_line(argc, argv), console);
  // Unlike a return, exit destroys no local, so no time goes into freeing the content.
  if (std::cout.flush()) std::exit(static_cast<int>(exit));
  console.error("the output could not be written");
  return static_cast<int>(Exit::could_not_run);
}
