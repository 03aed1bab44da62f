#pragma once

#include <cstddef>
#include <unordered_map>
#include <utility>

namespace actorlife::detail {

/// A map for input of any length. It holds at least the `capacity` entries used last, and at most twice as many.
template <class Key, class Mapped>
class RecentMap {
 public:
  explicit RecentMap(std::size_t capacity) : capacity_(capacity) {}

  [[nodiscard]] bool Contains(const Key& key) const { return newer_.contains(key) || older_.contains(key); }

  /// Adds the entry if it is missing. The result is valid until the next call.
  Mapped& operator[](const Key& key) {
    if (const auto found = newer_.find(key); found != newer_.end()) return found->second;
    auto kept = older_.extract(key);
    if (newer_.size() >= capacity_) {
      older_.clear();
      std::swap(newer_, older_);
    }
    return kept ? newer_.insert(std::move(kept)).position->second : newer_[key];
  }

 private:
  std::size_t capacity_;
  std::unordered_map<Key, Mapped> newer_;
  std::unordered_map<Key, Mapped> older_;
};

}  // namespace actorlife::detail
