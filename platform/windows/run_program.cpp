#include <array>
#include <cwchar>

#include "base/text.hpp"
#include "platform/porting.hpp"
#include "platform/process.hpp"
#include "platform/windows/native.hpp"

namespace arcsmith {
namespace {

// A temporary file in place of a pipe, so that parent and child cannot block each other. Each has a
// handle with an offset of its own.
struct ChildStream {
  Handle ours;
  Handle theirs;

  Result<> open() {
    const std::wstring folder =
        text_from([](wchar_t* buffer, DWORD size) { return GetTempPathW(size, buffer); });
    std::array<wchar_t, MAX_PATH> path{};
    if (GetTempFileNameW(folder.c_str(), L"arc", 0, path.data()) == 0) return windows_error();
    const auto opened = [&](BOOL is_inherited, DWORD flags) {
      SECURITY_ATTRIBUTES security{sizeof(SECURITY_ATTRIBUTES), nullptr, is_inherited};
      return owned(CreateFileW(path.data(), GENERIC_READ | GENERIC_WRITE, kShareWithAll, &security,
                               OPEN_EXISTING, flags, nullptr));
    };
    ours = opened(FALSE, FILE_FLAG_DELETE_ON_CLOSE);
    if (ours) theirs = opened(TRUE, 0);
    return theirs ? Result<>() : windows_error();
  }

  std::string all() const {
    LARGE_INTEGER size{};
    GetFileSizeEx(ours.get(), &size);
    SetFilePointer(ours.get(), 0, nullptr, FILE_BEGIN);
    Result<std::string> bytes = read_bytes(ours, static_cast<size_t>(size.QuadPart));
    return bytes ? std::move(*bytes) : "";
  }
};

// A program splits its own command line. Backslashes are special only before a quote.
std::string quoted_for_program(std::string_view word) {
  std::string quoted = "\"";
  size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') quoted.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    quoted += c;
  }
  return quoted.append(backslashes, '\\') + '"';
}

// Left to itself, Windows would first look in the working folder, which holds others' content.
std::wstring file_of_program(const std::string& program) {
  const std::wstring name = to_utf16(replace_all(program, "/", "\\"));
  const std::wstring folders = to_utf16(environment_value("PATH"));
  return text_from([&](wchar_t* buffer, DWORD size) {
    return SearchPathW(folders.c_str(), name.c_str(), L".exe", size, buffer, nullptr);
  });
}

std::wstring environment_for_child() {
  std::wstring kept;
  wchar_t* const all = GetEnvironmentStringsW();
  for (const wchar_t* setting = all; *setting != L'\0'; setting += std::wcslen(setting) + 1) {
    if (is_passed_to_programs(from_utf16(setting))) kept.append(setting).push_back(L'\0');
  }
  FreeEnvironmentStringsW(all);
  return kept + L'\0';
}

Result<Handle> start_child(const std::vector<std::string>& words,
                           const std::array<ChildStream, 3>& streams) {
  const std::wstring file = file_of_program(words[0]);
  if (file.empty()) return windows_error(ERROR_FILE_NOT_FOUND);
  std::wstring line;
  for (const std::string& word : words) line += to_utf16(quoted_for_program(word) + " ");
  STARTUPINFOW start{.cb = sizeof(STARTUPINFOW),
                     .dwFlags = STARTF_USESTDHANDLES,
                     .hStdInput = streams[0].theirs.get(),
                     .hStdOutput = streams[1].theirs.get(),
                     .hStdError = streams[2].theirs.get()};
  PROCESS_INFORMATION child{};
  std::wstring environment = environment_for_child();
  if (CreateProcessW(file.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_UNICODE_ENVIRONMENT,
                     environment.data(), nullptr, &start, &child) == 0)
    return windows_error();
  CloseHandle(child.hThread);
  return owned(child.hProcess);
}

}  // namespace

Result<std::string> run_program(std::vector<std::string> words, std::string_view input,
                                const ProgramWatch& watch) {
  std::array<ChildStream, 3> streams;
  Result<> ready;
  for (ChildStream& stream : streams) {
    if (ready) ready = stream.open();
  }
  if (ready) ready = write_bytes(streams[0].ours, input);
  const Result<Handle> child = ready ? start_child(words, streams) : ready.error();
  if (!child) return failure_to_start(words[0], child.error().message);
  for (bool runs = true; runs;) {
    runs = WaitForSingleObject(child->get(), watch ? 100 : INFINITE) == WAIT_TIMEOUT;
    if (watch && !watch(streams[2].all()) && runs) TerminateProcess(child->get(), 1);
  }
  DWORD status = 1;
  GetExitCodeProcess(child->get(), &status);
  if (status == 0) return streams[1].all();
  return failure_of_program(words[0], replace_all(streams[2].all(), "\r\n", "\n"));
}

}  // namespace arcsmith
