#include "tests/cli/sample_runs.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace arcsmith {

const Option* option_of(const Command& command, std::string_view name) {
  const auto found = std::ranges::find(command.options, name, &Option::name);
  return found == command.options.end() ? nullptr : &*found;
}

std::vector<std::string> sample_examples_of(const Command& command) {
  std::vector<std::string> lines;
  for (const std::string_view example : command.examples) {
    if (example.find(" samples/") == std::string_view::npos) continue;
    lines.push_back(replace_all(example.substr(example.find(' ') + 1), " samples/", " /samples/"));
    std::string& line = lines.back();
    // These two roll only in examples that say how often.
    const bool rolls = command.name != "new" && command.name != "entries";
    if (const size_t at = line.find("--rolls "); at != std::string::npos) {
      line.replace(at, line.find(' ', line.find(' ', at) + 1) - at, "--rolls 50");
    } else if (rolls && option_of(command, "--rolls") != nullptr) {
      line += " --rolls 50";
    }
  }
  return lines;
}

void copy_samples_into(Fixture& tree,
                       const std::function<void(std::string& path, std::string& bytes)>& alter) {
  Fixture samples;
  samples.copy_in(samples_folder(), "/samples");
  for (const auto& [its_path, stored] : samples.disk.files) {
    std::string path = its_path;
    std::string bytes = stored.bytes;
    if (alter) alter(path, bytes);
    tree.write(path, std::move(bytes));
  }
  tree.write("empty.arc", "");  // For a command without -C, which reads the folder it is in.
}

}  // namespace arcsmith
