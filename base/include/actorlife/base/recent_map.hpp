#pragma once

#include <actorlife/base/key_numbers.hpp>

#include <cstddef>
#include <deque>
#include <utility>

namespace actorlife::detail {

/// A map for input of any length. It holds at least the `capacity` entries used last, and at most twice as many.
template <class Key, class Mapped>
class RecentMap {
 public:
  explicit RecentMap(std::size_t capacity) : capacity_(capacity) {}

  [[nodiscard]] bool Contains(const Key& key) const { return newer_.keys.Find(key) || older_.keys.Find(key); }

  /// Adds the entry if it is missing. The result is valid until the next call.
  Mapped& operator[](const Key& key) {
    if (const auto number = newer_.keys.Find(key)) return newer_.values[*number];
    const auto earlier = older_.keys.Find(key);
    Mapped value = earlier ? std::move(older_.values[*earlier]) : Mapped();
    if (newer_.values.size() >= capacity_) older_ = std::exchange(newer_, {});
    newer_.keys.Add(key);
    return newer_.values.emplace_back(std::move(value));
  }

 private:
  struct Generation {
    KeyNumbers<Key> keys;
    std::deque<Mapped> values;  // By the number of the key.
  };

  std::size_t capacity_;
  Generation newer_;
  Generation older_;
};

}  // namespace actorlife::detail
