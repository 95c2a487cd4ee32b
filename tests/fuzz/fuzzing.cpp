#include "tests/fuzz/fuzzing.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <map>

#include "tests/formats/parsed_spans.hpp"

namespace arcsmith {
namespace {

using Fuzzer = void (*)(std::string_view bytes);

Fuzzer chosen_fuzzer() {
  const std::map<std::string_view, Fuzzer> fuzzers = {
      {"containers", fuzz_containers}, {"faces", fuzz_faces}, {"lists", fuzz_lists},
      {"objects", fuzz_objects},       {"typed", fuzz_typed}, {"whole_path", fuzz_whole_path}};
  const char* name = std::getenv("ARCSMITH_FUZZER");
  promise(name != nullptr && fuzzers.contains(name), "ARCSMITH_FUZZER names a fuzzer");
  return fuzzers.at(name);
}

}  // namespace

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
  static const arcsmith::Fuzzer fuzzer = arcsmith::chosen_fuzzer();
  fuzzer({reinterpret_cast<const char*>(data), size});
  return 0;
}
