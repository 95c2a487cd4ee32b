#pragma once

#include "lsp/server.hpp"

namespace arcsmith {

// A host with which the language server finds its content as a command without -C does.
LanguageHost language_host(Disk& disk);

}  // namespace arcsmith
