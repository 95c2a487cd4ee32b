#include "commands.hpp"
#include "picture_options.hpp"

namespace arcsmith {

void add_art_commands(std::vector<Command>& commands) {
  commands.insert(commands.end(),
                  {new_command(), animation_command(), face_command(), parts_command()});
}

}  // namespace arcsmith
