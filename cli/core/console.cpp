#include "cli/core/console.hpp"

#include <ostream>

#include "base/encoding.hpp"

namespace arcsmith {

void Console::Stream::write(std::string_view text) const { sink << text; }

void Console::Stream::line(std::string_view text) const { sink << text << '\n'; }

void Console::error(std::string_view message) const {
  err.line(err.style.red("error") + ": " + printable(message));
}

void Console::warning(std::string_view message) const {
  err.line(err.style.yellow("warning") + ": " + printable(message));
}

void Console::note(std::string_view message) const { err.line(printable(message)); }

}  // namespace arcsmith
