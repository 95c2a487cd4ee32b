#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

#include "base/result.hpp"

// The texts, paths, errors and handles of the Windows API.
namespace arcsmith {

std::wstring to_utf16(std::string_view text);
std::string from_utf16(std::wstring_view text);

// An absolute path that may have any length. It refuses a name that Windows would take for
// something else, such as a device or a stream of another file.
Result<std::wstring> native_path(std::string_view path);

Error windows_error(DWORD code = GetLastError());

// It closes with its last copy.
using Handle = std::shared_ptr<void>;
// Null if the call that gave it has failed.
Handle owned(HANDLE handle);

inline constexpr DWORD kShareWithAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// From the file's current place, until its end or `count` bytes.
Result<std::string> read_bytes(const Handle& file, size_t count);
Result<> write_bytes(const Handle& file, std::string_view bytes);

// For the many calls that fill a buffer and give the text's length, or else the size they need.
// Empty on failure.
template <typename Call>
std::wstring text_from(const Call& call) {
  std::wstring text(MAX_PATH, L'\0');
  while (true) {
    const size_t length = call(text.data(), static_cast<DWORD>(text.size()));
    const bool fits = length < text.size();
    text.resize(fits ? length : 2 * length);
    if (fits) return text;
  }
}

}  // namespace arcsmith
