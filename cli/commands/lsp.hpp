#pragma once

#include "lsp/server.hpp"

namespace arcsmith {

// With it, a language server finds its content as a command without -C does.
LanguageHost language_host(Disk& disk);

}  // namespace arcsmith
