#include "cli/commands/lsp.hpp"

#include "cli/core/command.hpp"
#include "cli/core/whereabouts.hpp"
#include "platform/process.hpp"

namespace arcsmith {
namespace {

Result<Exit> run_lsp(const Arguments& arguments, const Console& console) {
  if (arguments.has("-C"))
    return Error{"lsp opens the editor's workspace folder; name other folders in an arcsmith.toml"};
  return static_cast<Exit>(
      serve_language(binary_standard_input(), console.out.sink, language_host(console.disk)));
}

}  // namespace

LanguageHost language_host(Disk& disk) {
  const auto find_layers = [&disk](const std::string& folder) -> Result<std::vector<Layer>> {
    const Result<Whereabouts> here = find_whereabouts(disk, folder);
    if (!here) return here.error();
    std::vector<Layer> layers{{here->top}};
    for (const std::string& upper : here->upper_layers) layers.push_back({upper});
    for (const std::string& maps : here->maps) layers.push_back({.root = maps, .holds_maps = true});
    return layers;
  };
  return {disk, find_layers, ARCSMITH_VERSION};
}

Command lsp_command() {
  return {.name = "lsp",
          .summary = "Be the language server of a text editor, such as VS Code or Neovim",
          .options = {{"--stdio", "Changes nothing; some editors add it"}},
          .examples = {"arcsmith lsp"},
          .run = run_lsp,
          .details =
              "The editor starts it, and speaks the Language Server Protocol on its standard input "
              "and output. It opens the content of the editor's workspace folder, and writes no "
              "file. The manual's page language-server.md says how to set up each editor.",
          .reads_content = false};
}

}  // namespace arcsmith
