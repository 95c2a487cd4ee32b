#include "lsp/protocol/framing.hpp"

#include <fmt/core.h>

#include <istream>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace arcsmith {

namespace {

// Keeps only the end of the line, so that input without line breaks takes no memory.
std::optional<std::string> read_header_line(std::istream& input) {
  constexpr size_t kKept = 256;
  std::string line;
  for (char byte = 0; input.get(byte); line += byte) {
    if (byte == '\n') return to_lower(trim(line));
    if (line.size() == 2 * kKept) line.erase(0, kKept);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Result<Json>> read_message(std::istream& input) {
  constexpr std::string_view kLength = "content-length:";
  std::optional<int64_t> length;
  for (bool has_header = false;;) {
    const std::optional<std::string> line = read_header_line(input);
    if (!line) return std::nullopt;
    if (line->empty() && has_header) break;
    has_header = has_header || !line->empty();
    // What is left of a message with a wrong length stands before it on the line.
    if (const size_t at = line->rfind(kLength); at != std::string::npos)
      length = parse_integer(trim(std::string_view(*line).substr(at + kLength.size())));
  }
  if (!length || *length < 0) return Error{"the header has no Content-Length that is a number"};
  if (static_cast<size_t>(*length) > kMaxMessageMegabytes << 20U)
    return Error{fmt::format("a message may have at most {} MB", kMaxMessageMegabytes)};
  std::string body(static_cast<size_t>(*length), '\0');
  if (!input.read(body.data(), *length)) return std::nullopt;
  return Json::parse(body);
}

std::string framed(const Json& message) {
  const std::string body = message.dump();
  return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

}  // namespace arcsmith
