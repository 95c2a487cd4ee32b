#pragma once

#include <atomic>
#include <memory>

namespace arcsmith {

// A value that is made when it is first asked for, from any thread. Of two threads that ask at
// once, the first to finish wins. Unlike std::call_once, that takes no call to the system.
template <typename Value>
class Lazy {
 public:
  Lazy() = default;
  Lazy(const Lazy&) = delete;
  Lazy& operator=(const Lazy&) = delete;
  ~Lazy() { delete if_made(); }

  const Value* if_made() const { return value_.load(std::memory_order_acquire); }

  template <typename Make>
  const Value& get(const Make& make) const {
    const Value* known = if_made();
    return known != nullptr ? *known : keep(make);
  }

 private:
  template <typename Make>
  [[gnu::noinline]] const Value& keep(const Make& make) const {
    auto made = std::make_unique<const Value>(make());
    const Value* other = nullptr;
    return value_.compare_exchange_strong(other, made.get()) ? *made.release() : *other;
  }

  mutable std::atomic<const Value*> value_ = nullptr;
};

}  // namespace arcsmith
