#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace actorlife::detail {

/// Numbers each distinct key from 0, in order of first use. Keys are looked up as a `View`.
/// It is two arrays, where std::unordered_map follows a pointer to each entry, and so misses the cache several times
/// for each line of a large log. Boost has such a table only from release 1.81.
template <class Key, class View = Key>
class KeyNumbers {
 public:
  [[nodiscard]] std::optional<std::uint32_t> Find(const View& key) const {
    const Slot& slot = slots_[PlaceOf(key, HashOf(key))];
    return slot.number == kFree ? std::nullopt : std::optional(slot.number);
  }

  /// Gives the key's number, whether or not it is new.
  std::uint32_t Add(const View& key) {
    if (2 * keys_.size() >= slots_.size()) Grow();
    const std::uint32_t hash = HashOf(key);
    Slot& slot = slots_[PlaceOf(key, hash)];
    if (slot.number == kFree) {
      keys_.emplace_back(key);
      slot = {hash, static_cast<std::uint32_t>(keys_.size() - 1)};
    }
    return slot.number;
  }

  /// In the order of their numbers. Add may move them.
  [[nodiscard]] const std::vector<Key>& GetKeys() const { return keys_; }

 private:
  static constexpr std::uint32_t kFree = UINT32_MAX;

  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = kFree;
  };

  /// The multiplication spreads integers, which are their own std::hash.
  static std::uint32_t HashOf(const View& key) {
    return static_cast<std::uint32_t>((std::hash<View>()(key) * std::uint64_t{0x9E3779B97F4A7C15}) >> 32U);
  }

  /// The slot that holds the key, or else the free one where it belongs.
  [[nodiscard]] std::size_t PlaceOf(const View& key, std::uint32_t hash) const {
    const std::size_t last = slots_.size() - 1;
    for (std::size_t place = hash & last;; place = (place + 1) & last) {
      const Slot& slot = slots_[place];
      if (slot.number == kFree || (slot.hash == hash && keys_[slot.number] == key)) return place;
    }
  }

  void Grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.number != kFree) slots_[PlaceOf(keys_[slot.number], slot.hash)] = slot;
    }
  }

  std::vector<Key> keys_;
  std::vector<Slot> slots_ = std::vector<Slot>(8);  // A power of two, and about half free or more.
};

}  // namespace actorlife::detail
