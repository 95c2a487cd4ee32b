#pragma once

// On Windows, GoogleTest's own regular expressions lack classes, groups and alternatives, which the
// shared tests use. So it gets as much of POSIX's <regex.h> as it calls.

#include <cstddef>
#include <memory>

// NOLINTBEGIN(readability-identifier-naming): POSIX gives these names.
using regex_t = std::shared_ptr<void>;
struct regmatch_t {};
inline constexpr int REG_EXTENDED = 1;
// NOLINTEND(readability-identifier-naming)

int regcomp(regex_t* compiled, const char* pattern, int flags);
int regexec(const regex_t* compiled, const char* text, size_t count, regmatch_t* matches,
            int flags);
void regfree(regex_t* compiled);
