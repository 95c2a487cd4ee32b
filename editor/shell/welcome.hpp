#pragma once

#include <memory>

#include "editor/safekeeping/notices.hpp"

namespace arcsmith {

class Editor;

// What shows while no folder is open. A new one looks again for work to recover.
class Welcome {
 public:
  void draw(Editor& editor);

 private:
  struct Offers {
    explicit Offers(const Platform& platform)
        : found(find_recovery_offers(platform, nullptr)), sprites(platform) {}

    RecoveryOffers found;
    Sprites sprites;
    OfferNotice notice;
  };

  void draw_offers(Editor& editor);

  std::unique_ptr<Offers> offers_;
};

}  // namespace arcsmith
