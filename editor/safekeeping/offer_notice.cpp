#include "editor/safekeeping/offer_notice.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "editor/safekeeping/disk_work.hpp"
#include "editor/widgets/diff_view.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/panes.hpp"
#include "report/recovery_report.hpp"

namespace arcsmith {
namespace {

std::string offer_in_words(const RecoveryOffer& offer) {
  return fmt::format("arcsmith was interrupted with unsaved work in {}, last edited {}: {}.",
                     join(edited_folders(offer.orphan.work), " and "), time_of_orphan(offer.orphan),
                     recovery_in_words(offer.plan));
}

std::string question_before_discarding(const RecoveryOffer& offer) {
  const std::string risk = half_saved_warning(offer.plan);
  return fmt::format("Discard this work? {}A copy stays as {}.old.", risk.empty() ? "" : risk + " ",
                     offer.orphan.path);
}

}  // namespace

OfferNotice::Answer OfferNotice::draw(const RecoveryOffer& offer, const SnapshotPtr& tree,
                                      Sprites& sprites, const std::string& accept) {
  if (std::exchange(shown_, offer.orphan.number) != offer.orphan.number) {
    diffs_.show(tree, offer.plan ? offer.plan->files : FileDeltas());
    asks_again_ = false;
  }
  std::vector<std::string> buttons{"Discard...", "Later"};
  if (offer.plan) buttons.insert(buttons.begin(), accept);

  const std::string clicked =
      asks_again_ ? banner(icon::kWarning, colours().error, question_before_discarding(offer),
                           {"Discard it", "Keep it"})
                  : banner(icon::kRestore, colours().accent, offer_in_words(offer), buttons);
  if (diffs_.height() > 0) {
    const Pane pane("recovered", {0, height_of_diff_in_notice(diffs_.height()) + px(8)}, px(12, 4),
                    colours().window);
    (void)diffs_.draw(sprites, false);
  }
  if (!clicked.empty()) asks_again_ = clicked == "Discard...";
  if (clicked == accept) return Answer::accept;
  if (clicked == "Discard it") return Answer::discard;
  return clicked == "Later" ? Answer::later : Answer::none;
}

void draw_troubles(std::vector<std::string>& troubles) {
  if (troubles.empty()) return;
  const std::string clicked =
      banner(icon::kWarning, colours().warning, troubles.front(), {"Copy", "Dismiss"});
  if (clicked == "Copy") ImGui::SetClipboardText(troubles.front().c_str());
  if (clicked == "Dismiss") troubles.erase(troubles.begin());
}

}  // namespace arcsmith
