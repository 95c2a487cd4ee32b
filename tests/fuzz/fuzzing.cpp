#include "tests/fuzz/fuzzing.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "tests/formats/parsed_spans.hpp"

namespace arcsmith {

void promise(bool kept, std::string_view what, std::source_location where) {
  if (kept) return;
  fmt::print(stderr, "{}:{}: broken promise: {}\n", where.file_name(), where.line(), what);
  std::abort();
}

FilePtr parse_checked(Format format, std::string_view bytes, std::string path) {
  auto file = std::make_shared<const File>(Origin{0, std::move(path)}, format, std::string(bytes));
  promise(file->bytes() == bytes, "a file keeps its bytes");
  for (const Span span : spans_found_in(file->parsed())) {
    promise(span.begin <= span.end && span.end <= bytes.size(), "spans lie inside the file");
  }
  return file;
}

FilePtr edit_checked(const File& file, const Splices& splices) {
  const Result<std::string> bytes = apply_splices(file.bytes(), splices);
  promise(static_cast<bool>(bytes), "the splices of an edit neither overlap nor leave the file");
  return parse_checked(file.format(), *bytes, file.path());
}

size_t choose(std::string_view bytes, size_t count) {
  return std::hash<std::string_view>{}(bytes) % count;
}

}  // namespace arcsmith

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  arcsmith::fuzz_one_input({reinterpret_cast<const char*>(data), size});
  return 0;
}
