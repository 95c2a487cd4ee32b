#include "samples.hpp"

#include <fmt/core.h>

#include "commands.hpp"
#include "encoding.hpp"
#include "json.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

Result<Exit> run_samples(const Arguments& arguments, const Console& console) {
  const std::string folder = arguments.text("DIR");
  if (const Result<> copied = copy_samples(console.disk, folder); !copied) return copied.error();
  if (arguments.text("--format") == "json") {
    console.out.line(Json::object().set("folder", folder).dump());
  } else {
    console.out.line(printable(fmt::format("The samples are in {}. Start with {}.", folder,
                                           join_path(folder, "README.md"))));
  }
  return Exit::fine;
}

}  // namespace

Command samples_command() {
  return {"samples",
          "Write the sample content into a new folder, to try things on",
          {{.name = "DIR", .help = "A folder that is new or empty", .default_value = "samples"},
           format_option({"text", "json"})},
          {"arcsmith samples", "arcsmith samples practice --format json"},
          run_samples};
}

}  // namespace arcsmith
