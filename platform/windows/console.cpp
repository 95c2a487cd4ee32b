#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <iostream>
#include <streambuf>

#include "platform/process.hpp"
#include "platform/windows/native.hpp"

namespace arcsmith {
namespace {

// Shows UTF-8 whatever the console's code page is. Each write must hold whole characters.
class ConsoleBuffer final : public std::streambuf {
 public:
  explicit ConsoleBuffer(HANDLE console) : console_(console) {}

 protected:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    const std::wstring text = to_utf16({bytes, static_cast<size_t>(count)});
    DWORD written = 0;
    for (size_t at = 0; at < text.size(); at += written) {
      const auto rest = static_cast<DWORD>(text.size() - at);
      if (WriteConsoleW(console_, &text[at], rest, &written, nullptr) == 0) return 0;
    }
    return count;
  }

  int_type overflow(int_type next) override {
    if (next == traits_type::eof()) return 0;
    const char byte = traits_type::to_char_type(next);
    return xsputn(&byte, 1) == 1 ? next : traits_type::eof();
  }

 private:
  HANDLE console_;
};

HANDLE handle_of(StandardStream stream) {
  return GetStdHandle(stream == StandardStream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

void prepare_stream(StandardStream which, FILE* file, std::ostream& stream) {
  _setmode(_fileno(file), _O_BINARY);
  DWORD mode = 0;
  if (GetConsoleMode(handle_of(which), &mode) == 0) return;
  SetConsoleMode(handle_of(which), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  // It is never freed, as the stream is flushed after all else has gone.
  stream.rdbuf(new ConsoleBuffer(handle_of(which)));
}

}  // namespace

void prepare_standard_streams() {
  prepare_stream(StandardStream::output, stdout, std::cout);
  prepare_stream(StandardStream::error, stderr, std::cerr);
}

// A console that would print escape sequences as they are gets plain text.
bool is_terminal(StandardStream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0 &&
         (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::istream& binary_standard_input() {
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
  std::cin.tie(nullptr);
  return std::cin;
}

}  // namespace arcsmith
