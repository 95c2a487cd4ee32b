#include "checks/core/number_uses.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/trs/trs.hpp"
#include "world/objects/artifacts.hpp"

namespace arcsmith {
namespace {

constexpr Width kUnsignedByte{8, false};

}  // namespace

bool NumberUse::is_number() const {
  if (is == Is::real) return parse_real(word).has_value();
  const std::string_view digits =
      word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
  const auto dots = std::ranges::count(digits, '.');
  const auto figures = std::ranges::count_if(digits, is_digit);
  return dots <= 1 && figures > 0 && dots + figures == std::ssize(digits);
}

void UnusualNumbers::add(const File& file, std::string_view key, std::string_view value, Is is,
                         Width width) {
  const std::optional<int64_t> plain = parse_integer(value);
  if (plain && (is != Is::integer || width.holds(*plain))) return;
  value = trim(value);
  const std::string_view word = first_word(value);
  if (!word.empty())
    found_.push_back({&file, key, word, trim(value.substr(word.size())), is, width});
}

void UnusualNumbers::add(const File& file, const Line& line, Is is, Width width) {
  add(file, file.text(line.key), file.text({line.value.begin, line.whole.end}), is, width);
}

[[gnu::flatten]] void UnusualNumbers::read(const Subject& object) {
  for (const Setting& setting : object.settings()) {
    if (!setting.is_known() || setting.misread || setting.value.empty()) continue;
    const Field& field = *setting.field;
    const bool takes_words = field.kind == ValueKind::movement || field.key == "map_layer";
    if (field.is_text() || (takes_words && !is_digit(setting.value.front()))) continue;
    const Is whole = field.kind == ValueKind::flag ? Is::flag : Is::integer;
    add(object.file(), setting.key, setting.value, field.kind == ValueKind::real ? Is::real : whole,
        field.width);
  }
  for (const Line& line : object.object().header) {
    for (const ArtifactNumber& number : {kArtifactChance, kArtifactDifficulty}) {
      if (object.file().text(line.key) == number.key)
        add(object.file(), line, Is::integer, number.width);
    }
  }
}

void UnusualNumbers::read(const ListEntry& entry) {
  for (const Line& line : entry.lines) {
    const EntryKey& known = *find_entry_key(entry.file().text(line.key));
    if (known.takes == EntryKey::Takes::number) add(entry.file(), line, Is::integer, known.width);
  }
}

void UnusualNumbers::read(const File& file) {
  for (const FaceBlock& block : file.parsed().faces) {
    for (const Line& line : block.lines) {
      if (file.text(line.key) == "visibility") add(file, line, Is::integer, kUnsignedByte);
      if (file.text(line.key) == "is_floor") add(file, line, Is::flag, kUnsignedByte);
    }
  }
  constexpr std::string_view kFacings = "\nfacings";
  for (const Animation& animation : file.parsed().animations) {
    const std::string_view text = file.text(animation.whole);
    const size_t at = text.rfind(kFacings);
    if (at == std::string_view::npos) continue;
    const std::string_view rest = text.substr(at + kFacings.size());
    add(file, kFacings.substr(1), rest.substr(0, rest.find('\n')), Is::integer, kUnsignedByte);
  }
}

}  // namespace arcsmith
