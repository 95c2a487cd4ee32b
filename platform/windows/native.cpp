#include "platform/windows/native.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "platform/paths.hpp"

namespace arcsmith {
namespace {

// One call cannot move more to or from some network drives.
constexpr size_t kLargestTransfer = size_t{16} << 20U;

bool is_name_of_device(std::string_view name) {
  const std::string stem = to_lower(trim_right(name.substr(0, name.find('.')), " "));
  if (stem.size() == 4 && is_digit(stem[3]))
    return stem.starts_with("com") || stem.starts_with("lpt");
  return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

bool is_forbidden_name(std::string_view name) {
  if (name == "." || name == "..") return false;
  const auto is_forbidden = [](char c) {
    return static_cast<unsigned char>(c) < ' ' || is_char_among(c, R"(<>:"\|?*)");
  };
  return name.ends_with('.') || name.ends_with(' ') || is_name_of_device(name) ||
         std::ranges::any_of(name, is_forbidden);
}

}  // namespace

std::wstring to_utf16(std::string_view text) {
  const std::string valid = to_utf8(text);
  const int size = static_cast<int>(valid.size());
  std::wstring wide(valid.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, valid.data(), size, wide.data(), size));
  return wide;
}

std::string from_utf16(std::wstring_view text) {
  std::string bytes(3 * text.size(), '\0');
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                   bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr));
  return bytes;
}

Result<std::wstring> native_path(std::string_view path) {
  if (path.empty()) return windows_error(ERROR_PATH_NOT_FOUND);
  const std::string_view drive = drive_of(path);
  for (const std::string_view name : words_of(path.substr(drive.size()), "/")) {
    if (is_forbidden_name(name)) return Error{fmt::format("Windows forbids the name '{}'", name)};
  }
  const std::wstring given = to_utf16(path) + (drive == path ? L"/" : L"");
  const std::wstring full = text_from([&](wchar_t* buffer, DWORD size) {
    return GetFullPathNameW(given.c_str(), size, buffer, nullptr);
  });
  if (full.empty()) return windows_error();
  return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

Error windows_error(DWORD code) {
  // The commonest cause has the same words on every system.
  if (code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND)
    return {std::generic_category().message(ENOENT)};
  std::array<wchar_t, 512> words{};
  const DWORD length =
      FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, code, 0,
                     words.data(), static_cast<DWORD>(words.size()), nullptr);
  if (length == 0) return {fmt::format("Error {} of Windows", code)};
  return {std::string(trim_right(from_utf16({words.data(), length}), ". \r\n"))};
}

Handle owned(HANDLE handle) {
  if (handle == nullptr || handle == INVALID_HANDLE_VALUE) return nullptr;
  return {handle, CloseHandle};
}

Result<std::string> read_bytes(const Handle& file, size_t count) {
  std::string bytes(count, '\0');
  for (size_t filled = 0; filled < bytes.size();) {
    const auto wanted = static_cast<DWORD>(std::min(bytes.size() - filled, kLargestTransfer));
    DWORD got = 0;
    if (ReadFile(file.get(), &bytes[filled], wanted, &got, nullptr) == 0) return windows_error();
    if (got == 0) bytes.resize(filled);
    filled += got;
  }
  return bytes;
}

Result<> write_bytes(const Handle& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto count = static_cast<DWORD>(std::min(bytes.size(), kLargestTransfer));
    DWORD written = 0;
    if (WriteFile(file.get(), bytes.data(), count, &written, nullptr) == 0) return windows_error();
    bytes.remove_prefix(written);
  }
  return {};
}

}  // namespace arcsmith
