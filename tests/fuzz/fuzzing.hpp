#pragma once

#include <cstddef>
#include <cstdint>
#include <source_location>
#include <string_view>

#include "base/splice.hpp"
#include "formats/file.hpp"

// What the fuzzers share. A broken promise ends the program, and libFuzzer keeps the input.
namespace arcsmith {

// Each is in NAME_fuzzer.cpp. ARCSMITH_FUZZER says which of them gets the inputs.
void fuzz_containers(std::string_view bytes);
void fuzz_faces(std::string_view bytes);
void fuzz_lists(std::string_view bytes);
void fuzz_objects(std::string_view bytes);
void fuzz_typed(std::string_view bytes);
void fuzz_whole_path(std::string_view bytes);

void promise(bool kept, std::string_view what,
             std::source_location where = std::source_location::current());

// Any bytes give a File that keeps them, and whose spans lie inside them.
FilePtr parse_checked(Format format, std::string_view bytes, std::string path = "fuzzed");
// The file after splices that must apply.
FilePtr edit_checked(const File& file, const Splices& splices);

// A number below `count` that depends on all of the input, to choose what is edited.
size_t choose(std::string_view bytes, size_t count);

}  // namespace arcsmith
