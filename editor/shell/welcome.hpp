#pragma once

#include <memory>

namespace arcsmith {

class Editor;

// What shows while no folder is open. A new one looks again for work to recover.
class Welcome {
 public:
  Welcome();
  Welcome(Welcome&& other) noexcept;
  Welcome& operator=(Welcome&& other) noexcept;
  ~Welcome();

  void draw(Editor& editor);

 private:
  struct Offers;

  void draw_offers(Editor& editor);

  std::unique_ptr<Offers> offers_;
};

}  // namespace arcsmith
