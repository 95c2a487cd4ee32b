#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "editor/context/view.hpp"
#include "editor/shared/records/change_preview.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/live_job.hpp"
#include "platform/process.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

constexpr const char* kRecipeExample =
    "arcsmith recipe 1\n"
    "# One step a line. Take the # off those that you need.\n"
    "# rename key old_key new_key\n"
    "# rename archetype old_name new_name keep-name\n"
    "# set resist_cold 20 where race=undead level>=5\n"
    "# unset editable\n";

struct RecipePlan {
  RecipeRun run;
  ChangePreview preview;
  std::string objection;  // Why a command would need --force for it.
};

Result<RecipePlan> plan_recipe_text(const SnapshotPtr& tree, const std::string& text, Disk& disk,
                                    Progress& progress) {
  Result<Recipe> recipe = parse_recipe(text, "");
  if (!recipe) return recipe.error();
  Result<RecipeRun> run = plan_recipe(tree, *recipe, images_from(disk, *tree), &progress);
  const Result<> unforced = run ? run->keeps_server_names : run.error();
  recipe->is_forced = true;
  if (!run) run = plan_recipe(tree, *recipe, images_from(disk, *tree), &progress);
  if (!run) return run.error();
  RecipePlan plan{.run = std::move(*run), .objection = unforced ? "" : unforced.error().message};
  plan.preview.add_files(*tree, plan.run.files);
  return plan;
}

void draw_recipe_steps(const RecipeRun& run) {
  const float height = px(24);
  const size_t count = run.steps.size() + run.notes.size();
  if (count == 0) return;
  const Pane pane(
      "steps",
      {0, std::min(height * static_cast<float>(count), ImGui::GetContentRegionAvail().y * 0.4F)},
      {});
  for_visible_rows(count, height, [&](size_t row) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, height});
    const auto [min, max] = item_box(0, 4);
    if (row >= run.steps.size()) {
      const std::string& note = run.notes[row - run.steps.size()];
      paint_text(min, max, icon::kInfo, colours().dim);
      if (paint_text(min + px(28, 0), max, note, 0, Font::caption)) tooltip(note);
      return;
    }
    const RecipeRun::Step& step = run.steps[row];
    paint_text_right(min, {min.x + px(20), max.y}, std::to_string(step.line), colours().dim,
                     Font::mono);
    const float left =
        paint_text_right(min, max, step.places == 0 ? "nothing" : counted(step.places, "place"),
                         step.places == 0 ? colours().dim : colours().accent, Font::caption);
    if (paint_text(min + px(28, 0), {left - px(8), max.y}, step.text, 0, Font::mono))
      tooltip(step.text);
  });
}

// A recipe from a file or as it is typed, what it would change, and the button that does it.
class RecipeView final : public View {
 public:
  void draw(Ui& ui, Place& place) override {
    if (std::exchange(is_new_, false) && !place.argument.empty()) text_ = place.argument;
    const Pane pane("recipe", {}, px(16, 12));
    draw_heading(ui);
    draw_file_row(ui);
    draw_text();
    place.argument = text_;
    job_.update(ui, "Trying the upgrade steps", text_,
                [tree = ui.snapshot(), &disk = ui.platform().disk](
                    const Snapshot&, const std::string& text, Progress& progress) {
                  return plan_recipe_text(tree, text, disk, progress);
                });
    draw_outcome(job_, [&](const RecipePlan& plan) { draw_plan(ui, plan); });
  }

 private:
  bool is_in_no_file() const {
    return !text_.empty() && text_ != kRecipeExample && text_ != text_in_file_;
  }

  void draw_heading(Ui& ui) {
    label("Upgrade steps", 0, Font::title);
    if (is_in_no_file()) {
      ImGui::SameLine();
      label(with_icon(icon::kUnsaved, "Not in a file yet. Press Save as new to keep these steps."),
            colours().warning, Font::caption);
      tooltip("Ctrl+S saves the content, and not these steps.");
    }
    const RecipePlan* plan = job_.is_stale() ? nullptr : job_.value();
    const size_t files = plan != nullptr ? plan->run.files.size() : 0;
    const std::string text =
        files == 0 ? "Apply###Apply"
                   : fmt::format("Apply to {}{}###Apply", counted_size(plan->run.files, "file"),
                                 plan->objection.empty() ? "" : " anyway");
    same_line_at_right(button_width(text));
    if (accent_button(text, files > 0) && plan != nullptr) ui.submit(plan->run.change);
    tooltip("This is one undo step, and writes nothing until you save.");
  }

  void draw_file_row(Ui& ui) {
    const float buttons = button_width("Load") + button_width("Save as new") + px(16);
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - buttons);
    const bool entered = ImGui::InputTextWithHint("##Recipe file", "The path of a .recipe file",
                                                  &path_, ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::SameLine();
    if (button("Load", !path_.empty()) || entered) load(ui);
    ImGui::SameLine();
    if (button("Save as new", !path_.empty())) save(ui);
    tooltip("Writes the text below to that path, where no file may be yet.");
    if (!trouble_.empty()) paragraph(as_sentence(trouble_), colours().error);
  }

  void load(Ui& ui) {
    const Result<std::string> bytes = read_recipe_text(ui.platform().disk, typed_path(path_));
    trouble_ = bytes ? "" : bytes.error().message;
    if (!bytes) return;
    // A text field could neither show nor mend these.
    if (bytes->find('\0') != std::string::npos || bytes->size() > kMostRecipeBytes) {
      const Result<Recipe> recipe = parse_recipe(*bytes, path_);
      if (!recipe) trouble_ = recipe.error().message;
      return;
    }
    if (is_in_no_file() && std::exchange(text_warned_of_, text_) != text_) {
      trouble_ = "the steps below are in no file; load once more to replace them";
      return;
    }
    text_ = replace_all(to_utf8(std::string_view(*bytes).substr(LineReader(*bytes).offset())),
                        "\r\n", "\n");
    text_in_file_ = text_;
  }

  void save(Ui& ui) {
    const Result<> made = ui.platform().disk.create(typed_path(path_), text_, std::nullopt);
    trouble_ = made ? "" : fmt::format("cannot write '{}': {}", path_, made.error().message);
    if (!made) return;
    ui.tell("Wrote " + path_);
    text_in_file_ = text_;
  }

  void draw_text() {
    const FontScope font(Font::mono);
    const float height = std::clamp(ImGui::GetContentRegionAvail().y * 0.3F, px(72), px(200));
    ImGui::InputTextMultiline("##Steps", &text_, {ImGui::GetContentRegionAvail().x, height});
  }

  static void draw_plan(Ui& ui, const RecipePlan& plan) {
    if (!plan.objection.empty()) paragraph(as_sentence(plan.objection), colours().warning);
    draw_recipe_steps(plan.run);
    if (plan.run.steps.empty()) {
      empty_view("Load a file of steps, or type them, to see what they would change.");
    } else if (plan.run.files.empty()) {
      const bool unsaved = !ui.workspace().unsaved().empty();
      if (empty_view("These steps have nothing left to change.", unsaved ? "Save the content" : ""))
        ui.request_save();
    } else {
      dim_caption(fmt::format("{}. A second run would change nothing.{}", plan.preview.size(),
                              has_maps(ui.tree()) ? "" : " No maps folder is open."));
      const Pane pane("preview", {0, std::max(ImGui::GetContentRegionAvail().y, px(120))}, px(4, 4),
                      colours().window);
      plan.preview.draw();
    }
  }

  std::string path_;
  std::string text_ = kRecipeExample;
  std::string text_in_file_;
  std::string text_warned_of_;
  std::string trouble_;  // With the file.
  bool is_new_ = true;
  LiveJob<RecipePlan, std::string> job_;
};

}  // namespace

std::unique_ptr<View> make_recipe_view() { return std::make_unique<RecipeView>(); }

}  // namespace arcsmith
