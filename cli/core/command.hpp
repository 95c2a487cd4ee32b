#pragma once

#include <chrono>
#include <cstdint>
#include <initializer_list>
#include <iosfwd>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "cli/core/whereabouts.hpp"
#include "platform/disk.hpp"
#include "report/words/json.hpp"
#include "report/words/style.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// All that a command touches outside itself, so that tests can run it in process.
struct Console {
  struct Stream {
    std::ostream& sink;
    bool is_terminal = false;
    Style style;

    void write(std::string_view text) const;
    void line(std::string_view text) const;
    void json(const Json& value) const;  // As one line.
  };

  Stream out;
  Stream err;
  Disk& disk;
  std::string state_folder;              // For recovery files. Empty if there is none.
  std::chrono::milliseconds patience{};  // How long to wait for another arcsmith's lock.
  // The last content that was loaded. The program ends without freeing its thousands of files.
  mutable SnapshotPtr loaded;

  // One line on `err`. The message may quote any bytes.
  void error(std::string_view message) const;
  void warning(std::string_view message) const;
  void note(std::string_view message) const;
};

enum class Exit : uint8_t {
  fine = 0,
  findings = 1,  // Or a refused edit.
  could_not_run = 2,
};

// "--write" is a flag, "--seed" with a `value_name` takes a value, and "NAME" is positional.
struct Option {
  std::string_view name;
  std::string_view help;
  // It also tells help/completion.cpp what to offer, such as archetypes for "ARCH".
  std::string_view value_name;
  std::string_view default_value;
  std::vector<std::string> choices;
  bool required = false;
  bool repeats = false;

  bool is_positional() const { return !name.starts_with('-'); }
  bool is_flag() const { return !is_positional() && value_name.empty(); }
  // Empty if there is none.
  std::string_view default_text() const;
};

// A positional argument that must be given. `holds` is as a `value_name`.
Option needed(std::string_view name, std::string_view help, std::string_view holds = "");
// One that may be given several times.
Option repeated(std::string_view name, std::string_view help, std::string_view holds = "");
// One that takes any of `choices`, of which the first is the default.
Option one_of(std::string_view name, std::string_view help, std::string_view holds,
              std::vector<std::string> choices);
// The --format option: text, which is the default, json, and then `more`.
Option format_option(const std::vector<std::string>& more = {});
// The same for a result that is a table, which can also be csv or tsv.
Option table_format_option(std::vector<std::string> more = {});

// What was typed, by option name, and where.
class Arguments {
 public:
  void add(std::string_view name, const std::vector<std::string>& given,
           std::string_view default_value);

  // Whether the command has such an option.
  bool accepts(std::string_view name) const { return values_.contains(name); }
  bool has(std::string_view name) const { return accepts(name) && !all(name).empty(); }
  const std::vector<std::string>& all(std::string_view name) const;
  // The same, with each value split at its commas.
  std::vector<std::string> list(std::string_view name) const;
  // The value that was given last, or else the default.
  std::string text(std::string_view name) const;
  Result<int64_t> integer(std::string_view name, int64_t least, int64_t most) const;
  bool wants(std::string_view format) const { return text("--format") == format; }

  // Refuses two of these together.
  Result<> at_most_one(std::initializer_list<std::string_view> names) const;
  // Refuses any of `names` without `other`.
  Result<> only_with(std::initializer_list<std::string_view> names, std::string_view other) const;

  Whereabouts here;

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
  std::string_view details;  // A paragraph for its help.
  bool reads_content = true;
  // Whether the content has to stay locked from loading to saving.
  bool (*writes)(const Arguments& arguments) = [](const Arguments& arguments) {
    return arguments.has("--write");
  };
  // Whether it looks for the uses of a name, and so never opens a subfolder alone.
  bool follows_names = false;
};

struct CommandGroup {
  std::string_view title;
  std::vector<Command> commands;
};

// -C and --lock, which stand before or after the name of any command.
std::vector<Option> content_options();
// The options that help shows, positional ones first.
std::vector<Option> shown_options(const Command& command);

}  // namespace arcsmith
