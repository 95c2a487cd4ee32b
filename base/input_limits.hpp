#pragma once

#include <cstddef>
#include <cstdint>

// Limits on input, each far above real use. Input past a limit is refused with a message that names
// the limit. docs/safety.md lists them.
namespace arcsmith {

// The limit for any file, such as an archive, so that offsets into a file fit 32 bits.
inline constexpr size_t kMaxFileMegabytes = 256;
// The limit for a file that is parsed.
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
// The limit for an image that is decoded.
inline constexpr int64_t kMaxImagePixelsASide = 4096;

inline constexpr int64_t kMaxRolls = 1'000'000'000'000;
// A roll that takes more entries, or nests deeper, counts as one that does not end. As an entry
// makes one object, the first is also the most objects in a roll.
inline constexpr int kMostStepsPerRoll = 200'000;
inline constexpr int kMostNesting = 2000;

}  // namespace arcsmith
