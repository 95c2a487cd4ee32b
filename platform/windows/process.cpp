#include "platform/process.hpp"

#include "base/text.hpp"
#include "platform/paths.hpp"
#include "platform/porting.hpp"
#include "platform/windows/native.hpp"

// It needs <windows.h> before it.
#include <shellapi.h>

namespace arcsmith {

// Windows has no such settings and no such limit.
void prefer_huge_pages() {}
void survive_file_size_limit() {}

// The arguments of `main` have lost each character that the user's code page lacks.
std::vector<std::string> words_of_command_line(int count, char** /*arguments*/) {
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (int i = 1; wide != nullptr && i < count; ++i) words.push_back(from_utf16(wide[i]));
  LocalFree(static_cast<void*>(wide));
  return words;
}

std::string program_beside(std::string_view name) {
  const std::string own = portable_path(from_utf16(text_from(
      [](wchar_t* buffer, DWORD size) { return GetModuleFileNameW(nullptr, buffer, size); })));
  return join_path(folder_of(own), name) + ".exe";
}

std::string environment_value(const char* name) {
  const std::wstring wide = to_utf16(name);
  return from_utf16(text_from([&](wchar_t* buffer, DWORD size) {
    return GetEnvironmentVariableW(wide.c_str(), buffer, size);
  }));
}

std::string home_folder() { return absolute_path_in("USERPROFILE"); }

std::string usual_folder_for(UserFiles files) {
  return absolute_path_in(files == UserFiles::config ? "APPDATA" : "LOCALAPPDATA");
}

}  // namespace arcsmith
