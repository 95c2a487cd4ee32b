#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "base/result.hpp"

// Between the code that all systems share and that of posix/ and windows/. Only platform/ uses it.
namespace arcsmith {

// Each system defines these.

// Empty if it is not set.
std::string environment_value(const char* name);
std::string home_folder();
// Where programs keep such files if no XDG variable says otherwise. Empty if there is no home.
enum class UserFiles : uint8_t { config, data, state };
std::string usual_folder_for(UserFiles files);

// Each system uses these.

// Empty unless the variable holds an absolute path.
std::string absolute_path_in(const char* variable);
// Of a "NAME=value" of the environment.
bool is_passed_to_programs(std::string_view setting);
Error failure_to_start(std::string_view program, std::string_view cause);
Error failure_of_program(std::string_view program, std::string_view complaints);

uint64_t version_of_file(uint64_t identity, std::initializer_list<int64_t> size_and_times);
// How much of a file of this size `Disk::read_start` reads, or why it refuses.
Result<size_t> bytes_to_read(size_t wanted, size_t size);

}  // namespace arcsmith
