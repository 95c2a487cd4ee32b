#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/context/ui.hpp"
#include "editor/widgets/live_job.hpp"
#include "game/combat/even_fight.hpp"

namespace arcsmith {

// The name of a Fight tab is this and its monster.
inline constexpr std::string_view kFightPrefix = "Fight: ";

// Opens a Fight tab for the monster of that name or address, or else for the active tab's monster.
void open_fight(Ui& ui, std::string monster = "");

// The content on disk, if there are unsaved edits.
SnapshotPtr saved_if_edited(const Ui& ui);

// A monster's rating, and that of the monster as it is saved if the two differ.
struct Ratings {
  struct Asked {
    std::string monster;
    WithCurve with_curve = WithCurve::no;
    SnapshotPtr saved;
    bool operator==(const Asked&) const = default;
  };
  static Result<Ratings> work_out(const Snapshot& tree, const Asked& asked, Progress& progress);

  // "An even fight for level 18 (was 12)"
  std::string headline() const;

  MonsterRating now;
  std::optional<MonsterRating> before;
};

// Over a form: how hard a monster is, or what a piece of gear changes. Its height never changes, so
// the field that is being typed in stays where it is.
class FightLine {
 public:
  // Draws nothing for an object that is neither a monster nor gear. `name` is an archetype or an
  // address.
  void draw(Ui& ui, const std::string& name, const ObjectValues& values);

 private:
  struct GearWords {
    std::vector<std::string> changes;
    std::string occasion;
  };

  void draw_monster(Ui& ui, const std::string& name, int level);
  void draw_tuning(Ui& ui, const std::string& name, int level);
  void draw_gear(Ui& ui, const std::string& name);

  LiveJob<Ratings, Ratings::Asked> rating_;
  LiveJob<GearWords, std::string> gear_;
  Job<Result<Change>> tuning_;
};

}  // namespace arcsmith
