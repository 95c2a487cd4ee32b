#include "cli/help/completion.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <vector>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "checks/core/rule.hpp"
#include "checks/rule_table.hpp"
#include "cli/help/help_text.hpp"
#include "edits/migrate/conversion.hpp"
#include "platform/process.hpp"
#include "workspace/content_top.hpp"
#include "workspace/load.hpp"
#include "world/names/name_choices.hpp"
#include "world/names/references.hpp"

namespace arcsmith {
namespace {

// An unfinished command line, split as a shell would.
struct TypedLine {
  std::vector<std::string> words;  // The last is the one at the cursor, and may be empty.
  bool is_in_quote = false;
};

// It takes away quotes and backslashes, and expands nothing.
TypedLine split_typed_line(std::string_view line) {
  std::vector<std::string> words(1);
  bool has_begun = false;
  char quote = '\0';
  for (size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (quote == '\0' && is_space(c)) {
      if (has_begun) words.emplace_back();
      has_begun = false;
      continue;
    }
    if (c == '\\' && quote != '\'') {
      if (++i == line.size() || line[i] == '\n') continue;
      words.back() += line[i];
    } else if (c == quote) {
      quote = '\0';
    } else if (quote == '\0' && (c == '\'' || c == '"')) {
      quote = c;
    } else {
      words.back() += c;
    }
    has_begun = true;
  }
  return {std::move(words), quote != '\0'};
}

// Words, and what each means.
using Offers = std::map<std::string, std::string>;

// Follows the words before the cursor, to know what can stand there.
class Completer {
 public:
  Completer(std::vector<Command> commands, Disk& disk)
      : disk_(disk), commands_(std::move(commands)) {}

  void read(const std::string& word) {
    if (awaited_) {
      given_[awaited_->name].push_back(word);
      awaited_.reset();
    } else if (word == "--") {
      takes_options_ = false;
    } else if (takes_options_ && word.starts_with('-')) {
      read_option(word);
    } else if (has_command_) {
      ++positionals_;
    } else {
      const auto command = std::ranges::find(commands_, word, &Command::name);
      options_ = command != commands_.end() ? shown_options(*command) : std::vector<Option>();
      if (!options_.empty()) options_.push_back({"--help", "Show options and examples"});
      has_command_ = true;
    }
  }

  std::string answer(std::string word, bool is_in_quote) {
    std::string lead;
    const auto move_to_lead = [&](size_t last) {
      lead += word.substr(0, last + 1);
      word.erase(0, last + 1);
    };
    const bool is_option = !awaited_ && takes_options_ && word.starts_with('-');
    std::optional<Option> slot = is_option ? std::nullopt : next_slot();
    if (is_option && word.find('=') != std::string::npos) {
      move_to_lead(word.find('='));
      slot = option_named(trim_right(lead, "=")).value_or(Option());
    }
    std::string_view holds = slot ? slot->value_name : "";
    if (holds == "DIR" || holds == "FILE")
      return fmt::format("{}\n{}\n", holds == "DIR" ? "folders" : "files", lead);
    if (holds.ends_with(",...") && word.find(',') != std::string::npos)
      move_to_lead(word.rfind(','));
    holds = holds.substr(0, holds.find(",..."));

    std::string text = fmt::format("{}\n{}\n", is_in_quote ? "quoted" : "words", lead);
    for (const auto& [offer, meaning] : slot ? values(*slot, holds) : names(is_option)) {
      // Inside a quote, the shell puts an offer on the line as it is.
      const bool is_plain = !is_in_quote || offer.find_first_of("'\"\\$`!") == std::string::npos;
      if (offer.starts_with(word) && is_plain && printable(offer) == offer)
        text += fmt::format("{}\t{}\n", offer, meaning);
    }
    return text;
  }

 private:
  std::optional<Option> option_named(std::string_view name) const {
    const auto found = std::ranges::find(options_, name, &Option::name);
    return found != options_.end() ? std::optional(*found) : std::nullopt;
  }

  void read_option(const std::string& word) {
    const size_t equals = word.find('=');
    const std::optional<Option> option = option_named(word.substr(0, equals));
    if (!option || option->is_flag()) return;
    awaited_ = option;
    if (equals != std::string::npos) read(word.substr(equals + 1));
  }

  // Nothing if only a command or an option can follow.
  std::optional<Option> next_slot() const {
    if (awaited_) return awaited_;
    // With --where, the search stands in for the first argument.
    size_t to_skip = positionals_ + given_.count("--where");
    for (const Option& option : options_) {
      if (option.is_positional() && (option.repeats || to_skip-- == 0)) return option;
    }
    return std::nullopt;
  }

  Offers command_names() const {
    Offers offers;
    for (const Command& command : commands_) offers.emplace(command.name, command.summary);
    return offers;
  }

  Offers names(bool is_option) const {
    if (!has_command_ && !is_option) return command_names();
    Offers offers;
    for (const Option& option : options_) {
      if (!option.is_positional()) offers.emplace(option.name, option.help);
    }
    return offers;
  }

  Offers values(const Option& option, std::string_view holds) {
    if (holds == "COMMAND") return command_names();
    Offers offers;
    for (const std::string& choice : option.choices) offers[choice];
    if (holds == "KEY") {
      for (const Field& field : schema().fields()) offers.emplace(field.key, field.label);
    } else if (holds == "RULE") {
      for (const RuleGroup& group : rule_groups()) {
        for (const Rule& rule : group.rules) offers.emplace(rule.name, "");
      }
    } else if (holds == "CONVERSION") {
      for (const Conversion& each : all_conversions()) offers.emplace(each.name, each.title);
    }
    add_records(kinds_held_by(holds), offers);
    return offers;
  }

  std::vector<Kind> kinds_held_by(std::string_view holds) {
    if (holds == "ARCH|LIST") return {Kind::archetype, Kind::list};
    const bool may_vary = holds == "ARCH" || holds == "RECORD";
    std::string wanted = holds == "ARCH" ? "archetype" : to_lower(holds);
    if (may_vary && given_.contains("--kind")) wanted = given_["--kind"].back();
    std::vector<Kind> kinds;
    for (const Kind kind : kUsedKinds) {
      if (wanted == "record" || wanted == kind_name(kind)) kinds.push_back(kind);
    }
    return kinds;
  }

  void add_records(const std::vector<Kind>& kinds, Offers& offers) {
    if (kinds.empty()) return;
    std::vector<Layer> layers;
    for (const std::string& folder : given_["-C"]) layers.push_back({with_home_expanded(folder)});
    if (layers.empty()) {
      const Result<Whereabouts> here = find_whereabouts(disk_);
      if (!here) return;
      layers.push_back({here->top});
      for (const std::string& folder : here->upper_layers) layers.push_back({folder});
    }
    // A Tab in a home folder must not walk all of it.
    if (given_["-C"].empty() && !holds_mostly_content(disk_, layers.front().root)) return;
    const Result<SnapshotPtr> tree = load_snapshot(disk_, std::move(layers));
    if (!tree) return;
    for (const Kind kind : kinds) {
      for (const std::string& name : name_choices(**tree, kind))
        offers.emplace(name, kinds.size() > 1 ? kind_name(kind) : "");
    }
  }

  Disk& disk_;
  std::vector<Command> commands_;
  std::vector<Option> options_ = program_options();
  std::map<std::string_view, std::vector<std::string>> given_;
  std::optional<Option> awaited_;  // Its value comes next.
  size_t positionals_ = 0;
  bool has_command_ = false;
  bool takes_options_ = true;
};

}  // namespace

std::string complete_line(std::string_view line, std::vector<Command> commands, Disk& disk) {
  const TypedLine typed = split_typed_line(line);
  Completer completer(std::move(commands), disk);
  for (size_t i = 1; i + 1 < typed.words.size(); ++i) completer.read(typed.words[i]);
  return completer.answer(typed.words.back(), typed.is_in_quote);
}

}  // namespace arcsmith
