#include "edits/migrate/movement.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "edits/migrate/conversions.hpp"
#include "formats/arc/arc_line.hpp"
#include "formats/splices/arc_edit.hpp"
#include "workspace/change.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/masks.hpp"
#include "world/objects/object_types.hpp"
#include "world/other_game.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kSlowPenalty = "move_slow_penalty";

// An indented line was no flag to the old loader either.
const LegacyFlag* legacy_flag_on(const File& file, const Line& line) {
  if (line.key.begin != line.whole.begin || (line.field && line.field->storage == Storage::field))
    return nullptr;
  for (const LegacyFlag& flag : schema().legacy_flags()) {
    if (equal_ignoring_case(file.text(line.key), flag.key)) return &flag;
  }
  return nullptr;
}

// Most objects with old flags are floors and walls, and loading one takes long.
bool may_move(const Glance& object) {
  return object.flag("monster") || object.type() == object_type::kMover ||
         !object.text("artifact").empty() || object.record().object().role == Role::part ||
         (object.archetype() && object.archetype().object().role == Role::part);
}

class MovementConverter {
 public:
  MovementConverter(const Snapshot& tree, Record object) : file_(*object.file), out_{object} {
    const Record archetype = tree.find(Kind::archetype, object.object_name());
    if (is_copy_of_archetype(object.object())) {
      base_is_known_ = static_cast<bool>(archetype);
      if (archetype) out_.result = MovementConverter(tree, archetype).out_.result;
    }
    for (const Line& line : object.object().lines) read_line(line);
    if (out_.result.mask("move_type") == 0 && may_move(Glance(tree, object)))
      imply_movement(load_without_inventory(tree, object));
  }

  MovementConversion convert() && {
    const Object& object = out_.object.object();
    if (!base_is_known_) {
      note(object.opening, fmt::format("no archetype is named '{}', so its flags stay as they are",
                                       out_.object.object_name()));
      return std::move(out_);
    }
    if (const Line* block = unclosed_block_of(object)) {
      note(block->whole,
           fmt::format("this block is never closed, so the flags of '{}' stay as they are",
                       out_.object.object_name()));
      return std::move(out_);
    }
    for (const Line* line : spent_lines_) out_.splices.push_back({line->whole, ""});
    for (const auto& [key, use] : uses_) {
      if (!use.rewritten) continue;
      write_mask_lines(key, use.lines);
      out_.written_masks.push_back(key);
    }
    return std::move(out_);
  }

 private:
  struct MaskUse {
    std::vector<const Line*> lines;  // That touched it, in file order.
    bool rewritten = false;
  };

  void note(Span span, std::string message) {
    out_.notes.push_back({"legacy-move-flag", Severity::warning, file_.origin(), span,
                          file_.line_number(span), std::move(message)});
  }

  bool has_line(std::string_view mask) const {
    const Field* field = &schema().field(mask);
    return std::ranges::count(out_.object.object().lines, field, &Line::field) > 0;
  }

  void read_line(const Line& line) {
    if (const LegacyFlag* flag = legacy_flag_on(file_, line)) return read_flag(line, *flag);
    if (line.field == nullptr) return;
    if (line.field->kind == ValueKind::movement) {
      out_.result.masks[line.field->key] = read_movement(file_.text(line.value));
      uses_[line.field->key].lines.push_back(&line);
    } else if (line.field->key == kSlowPenalty) {
      out_.result.slow_penalty = static_cast<float>(read_real(file_.text(line.value)));
      uses_["move_slow"].lines.push_back(&line);
    }
  }

  void read_flag(const Line& line, const LegacyFlag& flag) {
    out_.flags.push_back(flag.key);
    const std::string_view after_key =
        line_at(file_.bytes(), line.key.begin).text.substr(line.key.size());
    const std::string_view number = trim_left(trim(after_key), "+-.");
    if (flag.effect != LegacyFlag::Effect::none && (number.empty() || !is_digit(number.front()))) {
      note(out_.object.object().opening,
           fmt::format("in '{}' the game never read '{}{}' as on, as it has no number, and it is "
                       "converted as that",
                       out_.object.object_name(), flag.key, after_key));
    }
    if (flag.effect == LegacyFlag::Effect::none || after_key.size() < 2)
      return spent_lines_.push_back(&line);
    const std::string_view value = value_after_space(after_key);
    if (read_real(value) != read_real(after_key)) {
      // At the object, as the line itself is about to go.
      note(out_.object.object().opening,
           fmt::format("in '{2}' a tab follows '{0}', so the game has always read '{0} 0', and it "
                       "is converted as that; the author meant '{0} {1}'",
                       flag.key, trim(after_key), out_.object.object_name()));
    }
    // Today's server obeys the mask's own line, and of the flags only slow_move.
    if (flag.effect != LegacyFlag::Effect::slow && has_line(flag.mask))
      return spent_lines_.push_back(&line);
    int64_t& mask = out_.result.masks[flag.mask];
    if (flag.effect == LegacyFlag::Effect::slow) {
      mask |= flag.bits;
      out_.result.slow_penalty = static_cast<float>(read_real(value));
    } else if (flag.effect == LegacyFlag::Effect::replace) {
      mask = read_integer(value) != 0 ? flag.bits : 0;
    } else {
      mask = read_integer(value) != 0 ? mask | flag.bits : mask & ~flag.bits;
    }
    uses_[flag.mask].lines.push_back(&line);
    uses_[flag.mask].rewritten = true;
  }

  void imply_movement(const ObjectValues& values) {
    // The old loader gave a part nothing of its head's.
    const Object& object = out_.object.object();
    const bool is_monster =
        values.flag("monster") &&
        (object.role != Role::part || find_line(file_, object, "monster") != nullptr);
    if (!is_monster && values.number("type") != object_type::kMover) return;
    out_.result.masks["move_type"] =
        !is_monster && values.number("maxhp") != 0 ? kMoveAll : kMoveWalk;
    uses_["move_type"].rewritten = !has_line("move_type");
  }

  void write_mask_lines(std::string_view key, const std::vector<const Line*>& old_lines) {
    // Without a line, a copy would inherit its archetype's value.
    const bool writes_zero = is_copy_of_archetype(out_.object.object());
    std::string lines;
    if (out_.result.mask(key) != 0 || writes_zero) {
      lines = fmt::format("{} {}\n", key, write_movement(out_.result.mask(key)));
    }
    if (key == "move_slow" && (out_.result.slow_penalty != 0 || writes_zero)) {
      lines += fmt::format("{} {}\n", kSlowPenalty, format_real(out_.result.slow_penalty));
    }
    if (old_lines.empty()) {
      out_.splices.push_back(
          insert_lines(file_.bytes(), last_place_in(file_, out_.object.object()), lines));
    }
    for (const Line* line : old_lines) {
      out_.splices.push_back(replace_line(file_, *line, line == old_lines.front() ? lines : ""));
    }
  }

  const File& file_;
  MovementConversion out_;
  bool base_is_known_ = true;
  std::map<std::string_view, MaskUse> uses_;
  std::vector<const Line*> spent_lines_;  // Legacy lines that touch no mask.
};

}  // namespace

bool has_legacy_flags(Record object) {
  return std::ranges::any_of(object.object().lines, [&](const Line& line) {
    return legacy_flag_on(*object.file, line) != nullptr;
  });
}

std::optional<MovementConversion> convert_movement(const Snapshot& tree, Record object) {
  if (!has_legacy_flags(object)) return std::nullopt;
  return MovementConverter(tree, object).convert();
}

std::vector<std::string_view> masks_that_change(const Snapshot& tree,
                                                const MovementConversion& converted) {
  const ObjectValues today = load_without_inventory(tree, converted.object);
  std::vector<std::string_view> masks = converted.written_masks;
  std::erase_if(masks, [&](std::string_view key) {
    return today.number(key) == converted.result.mask(key) &&
           (key != "move_slow" || today.real(kSlowPenalty) == converted.result.slow_penalty);
  });
  return masks;
}

bool sets_movement(std::string_view key) {
  return std::ranges::any_of(schema().legacy_flags(), [&](const LegacyFlag& flag) {
    return flag.key == key && !flag.mask.empty();
  });
}

void convert_movement_flags(ConversionRun& run) {
  for (const Record object : run.objects()) {
    std::optional<MovementConversion> converted = convert_movement(run.tree(), object);
    if (!converted) continue;
    for (Diagnostic& note : converted->notes)
      run.leave_to_person(*object.file, note.span, std::move(note.message));
    run.convert(*object.file, std::move(converted->splices));
  }
}

void convert_still_monsters(ConversionRun& run) {
  for (const Record object : run.objects()) {
    const File& file = *object.file;
    const Line* monster = find_line(file, object.object(), "monster");
    if (monster == nullptr || read_integer(file.text(monster->value)) == 0) continue;
    // With flags it may be about to fly. An artifact would add the bit to every monster.
    if (has_legacy_flags(object) || object.object().role == Role::artifact ||
        find_line(file, object.object(), "move_type"))
      continue;
    if (is_copy_of_archetype(object.object())) {
      const Record archetype = run.tree().find(Kind::archetype, object.object_name());
      if (!archetype ||
          MovementConverter(run.tree(), archetype).convert().result.mask("move_type") != 0)
        continue;
    }
    run.convert(file, put_line(file, object.object(), "move_type", "walk"));
  }
}

void LegacyCensus::add(const Snapshot& tree, const FilePtr& whole, int sign) {
  if (!whole || whole->format() == Format::image || tree.is_read_only(whole->origin())) return;
  const FilePtr file = whole->objects_where([](const File& some, int index) {
    return has_legacy_flags({&some, index});
  });
  for (int index = 0; file && index <= last_index(file->parsed().objects); ++index) {
    const Record object{file.get(), index};
    if (!has_legacy_flags(object)) continue;
    const auto is_there = [&](const LegacyFlag& flag) {
      return !flag.mask.empty() && find_line(*file, object.object(), flag.key) != nullptr;
    };
    objects_ += sign;
    if (std::ranges::any_of(schema().legacy_flags(), is_there)) mattering_ += sign;
  }
}

LegacyCensus LegacyCensus::after(const SnapshotPtr& tree) const {
  LegacyCensus next;
  if (tree_ && std::ranges::equal(tree_->layers(), tree->layers(), {}, &Layer::read_only,
                                  &Layer::read_only)) {
    next = *this;
    for (const FileDelta& delta : compare_files(*tree_, *tree)) {
      next.add(*tree, delta.before, -1);
      next.add(*tree, delta.after, 1);
    }
  } else {
    for (const FilePtr& file : tree->files()) next.add(*tree, file, 1);
  }
  next.tree_ = tree;
  next.is_other_game_ = next.mattering_ > 0 && other_game(*tree);
  return next;
}

}  // namespace arcsmith
