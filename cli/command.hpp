#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "console.hpp"
#include "result.hpp"

namespace arcsmith {

enum class Exit : uint8_t {
  fine = 0,
  findings = 1,  // Or a refused edit.
  could_not_run = 2,
};

// "--write" is a flag, "--seed" with a `value_name` takes a value, and "NAME" is positional.
struct Option {
  std::string_view name;
  std::string_view help;
  std::string_view value_name;
  std::string_view default_value;
  std::vector<std::string> choices;
  bool required = false;
  bool repeats = false;
};

// The --format option. The first format is the default.
Option format_option(std::vector<std::string> formats,
                     std::string_view help = "How to print the result");

// What was typed, by option name. Every command also takes "-C".
class Arguments {
 public:
  void add(std::string_view name, const std::vector<std::string>& given,
           std::string_view default_value);

  bool has(std::string_view name) const { return !all(name).empty(); }
  const std::vector<std::string>& all(std::string_view name) const;
  // The same, with each value split at its commas.
  std::vector<std::string> list(std::string_view name) const;
  // The value that was given last, or else the default.
  std::string text(std::string_view name) const;
  Result<int64_t> integer(std::string_view name, int64_t least, int64_t most) const;

 private:
  struct Values {
    std::vector<std::string> given;
    std::string default_value;
  };
  std::map<std::string, Values, std::less<>> values_;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::vector<Option> options;
  std::vector<std::string_view> examples;  // Tests run them on the samples.
  // An error is printed, and gives Exit::could_not_run.
  Result<Exit> (*run)(const Arguments& arguments, const Console& console) = nullptr;
};

}  // namespace arcsmith
