#pragma once

#include <memory>
#include <optional>
#include <string>

#include "editor/context/live_job.hpp"
#include "editor/shared/records/change_preview.hpp"

namespace arcsmith {

enum class RecordVerb : uint8_t { rename, duplicate, move, remove };

// Asks for a name or a path, and shows all that would change while it is typed.
class RecordDialog final : public Dialog {
 public:
  // The place must be that of a record.
  RecordDialog(const Snapshot& tree, RecordVerb verb, Place place);

  const char* title() const override;
  float width() const override { return 720; }
  bool draw(Ui& ui) override;

 private:
  struct Answers {
    std::string name;
    std::string path;
    bool ticked = true;  // Keep the shown name, or take the other files along.

    bool operator==(const Answers&) const = default;
  };
  struct Plan {
    RecordEdit edit;
    ChangePreview preview;
    bool breaks_a_use = false;
  };

  static Result<Plan> make_plan(const SnapshotPtr& tree, RecordVerb verb, const Place& place,
                                const Answers& answers, Disk& disk);
  void draw_subject(Ui& ui) const;
  // True if Enter was pressed.
  bool draw_fields();
  void draw_verdict(const Ui& ui) const;
  // False if a click on a line has led away from the dialog.
  bool draw_preview(Ui& ui) const;
  bool draw_buttons(const Ui& ui, bool entered);
  bool is_untouched() const;
  bool has_fresh_plan() const { return !job_.is_stale() && planned_ == answers_; }

  RecordVerb verb_;
  Place place_;
  Kind kind_;
  Derived<std::string> not_searched_;
  Answers first_;
  Answers answers_;
  Answers planned_;
  std::string offer_;  // What ticking would do; empty if there is nothing to tick.
  LiveJob<Plan, Answers> job_;
  bool confirmed_ = false;           // It waits for the plan.
  bool insists_ = false;             // The button said "anyway" when it was pressed.
  std::optional<Origin> copy_file_;  // Once a copy is submitted.
};

}  // namespace arcsmith
