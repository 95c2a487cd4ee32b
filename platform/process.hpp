#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace arcsmith {

// Call it before anything is loaded.
void prefer_huge_pages();
// A limit on file size is then an error that a save reports, and not the end of the program.
void survive_file_size_limit();

// What follows the program's name, from the arguments of `main`. On Windows it is in UTF-8.
std::vector<std::string> words_of_command_line(int count, char** arguments);
// From here on, a file or pipe gets the very bytes that are printed, and a console shows UTF-8.
void prepare_standard_streams();

enum class StandardStream : bool { output, error };
bool is_terminal(StandardStream stream);
bool user_allows_colour();
// For a protocol that counts bytes: from here on, no line end is translated on it or on the
// standard output. One thread may wait on it while another writes.
std::istream& binary_standard_input();
// Empty if it is gone.
std::string working_folder();

// Of seconds since 1970, to the minute.
std::string local_time_text(int64_t seconds);

// Runs a program of the PATH, without a shell, and gives what it prints. If it fails, the error
// has the first line of its complaint. `watch` is given all complaints so far, ten times a second
// and at the end, and ends the program by returning false.
using ProgramWatch = std::function<bool(std::string_view complaints)>;
Result<std::string> run_program(std::vector<std::string> words, std::string_view input = "",
                                const ProgramWatch& watch = nullptr);
// The path of another of our programs, which lies beside this one.
std::string program_beside(std::string_view name);

// Our part of the user's folders, by the XDG specification, or in AppData on Windows. Each is empty
// if there is no home.
std::string config_folder_of_user();
std::string data_folder_of_user();
std::string state_folder_of_user();

// With a leading "~" as the user's home, for a path that no shell has seen.
std::string with_home_expanded(std::string_view path);
// The same, and without the quotes or the line break that a pasted path often has around it.
std::string typed_path(std::string_view typed);

}  // namespace arcsmith
