#pragma once

#include <cstddef>
#include <cstdint>

// How much arcsmith takes. Each is far above real use, and past it comes a refusal that names it.
// docs/safety.md lists them.
namespace arcsmith {

// Of any file, such as an archive. Offsets into it fit 32 bits.
inline constexpr size_t kMaxFileMegabytes = 256;
// Of a file that is parsed.
inline constexpr size_t kMaxTextMegabytes = 64;
inline constexpr size_t kMaxLinesInFile = 5'000'000;
inline constexpr size_t kMaxBytesInLine = 65'536;
// Objects, lists, entries, animations and syntax problems together.
inline constexpr size_t kMaxRecordsInFile = 500'000;

// The server reads inventories this deep.
inline constexpr size_t kMaxInventoryDepth = 9;
// Low enough that code may recurse over branches.
inline constexpr size_t kMaxBranchDepth = 200;
inline constexpr int kMaxNestedArchives = 4;
// Folders that link to each other have more paths through them than could ever be walked.
inline constexpr int kMaxLinksToOneFolder = 8;
inline constexpr int kMaxJsonDepth = 32;
// Of an image that is decoded.
inline constexpr int64_t kMaxImagePixelsASide = 4096;

inline constexpr int64_t kMaxRolls = 1'000'000'000'000;
// A roll that takes more entries, or nests deeper, counts as one that does not end. As an entry
// makes one object, the first is also the most objects in a roll.
inline constexpr int kMostStepsPerRoll = 200'000;
inline constexpr int kMostNesting = 2000;

}  // namespace arcsmith
