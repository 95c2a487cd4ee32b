#include "tests/support/random_content.hpp"

#include "base/text.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kJumbleLines =
    "Object a|Object b|Object c|Object|More|end|end|end|end|arch a|arch b|arch c|arch map|hp 3|hp|"
    "name x|type 15|type 122|weight 2147483647|nrof -1|Str -128|speed 1e99|casting_time nan|"
    "exp 99999999999999999999|perm_exp -9223372036854775808|body_arm 1|body_x 1|artifact a|"
    "identified 1|identified_face a.111|move_type all -swim|material 2|monster 1|msg|endmsg|lore|"
    "endlore|maplore|anim|mina|facings 2|a.111|face a.111|animation a|smoothface a.111 b.111|"
    "magicmap red|treasure a|treasureone b|more|yes|no|list a|chance 5|Allowed all|difficulty 2|"
    "saves 1,2|base:b::32x32:n:d|0:base:b:0:32x32:n:d|# note||\xEF\xBB\xBF";

}  // namespace

std::string RandomContent::jumble(size_t most_lines) {
  const std::vector<std::string_view> lines = split(kJumbleLines, '|');
  std::string text;
  for (size_t left = below(most_lines + 1); left > 0; --left) {
    if (below(12) == 0) text += one_of({" ", "\t", "\r"});
    text += lines[below(lines.size())];
    text += below(8) == 0 ? one_of({"\r\n", " \n", "\t\n", "  \n", "\r", ""}) : "\n";
    if (below(20) == 0 && !text.empty()) {
      const size_t at = below(text.size());
      text[at] = static_cast<char>(below(256));
    }
  }
  return text;
}

}  // namespace arcsmith
