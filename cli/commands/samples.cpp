#include "workspace/samples.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/core/command.hpp"
#include "report/words/json.hpp"

namespace arcsmith {
namespace {

Result<Exit> run_samples(const Arguments& arguments, const Console& console) {
  const std::string folder = arguments.text("DIR");
  if (const Result<> copied = copy_samples(console.disk, folder); !copied) return copied.error();
  if (arguments.wants("json")) {
    console.out.json(Json::object().set("folder", folder));
  } else {
    console.out.line(printable(fmt::format("The samples are in {}. Start with {}.", folder,
                                           join_path(folder, "README.md"))));
  }
  return Exit::fine;
}

}  // namespace

Command samples_command() {
  return {.name = "samples",
          .summary = "Write the sample content into a new folder, to try things on",
          .options = {{"DIR", "A folder that is new or empty", "DIR", "samples"}, format_option()},
          .examples = {"arcsmith samples", "arcsmith samples practice --format json"},
          .run = run_samples,
          .reads_content = false};
}

}  // namespace arcsmith
