#pragma once

#include <actorlife/lifecycle/playable.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace actorlife::detail {

/// Level order and then spawn order, with an actor before its components.
using TickKey = std::pair<std::uint64_t, std::uint64_t>;
TickKey KeyOf(const Playable& target);

/// What ticks in one group. Adding and removing move no other entry, so both are safe while the list is being ticked.
class TickList {
 public:
  struct Entry {
    Playable* target = nullptr;  // Null where one was removed.
    std::uint32_t last_turn = 0;
    /// It has no interval, script, dilation of its own or prerequisite, and no other tick waits for it.
    bool needs_only_the_call = false;
  };

  void Add(Playable& target);
  void Remove(Playable& target);
  /// Closes the holes if there are many, and restores the order. Not while the list is being ticked.
  void Tidy();
  /// Lets the Ordering decide the order of the actors (rule B9). Each keeps its components right behind it.
  void Shuffle(HeapCore& heap, std::uint32_t variant, bool components_too);

  [[nodiscard]] std::size_t Size() const { return entries_.size(); }
  [[nodiscard]] bool IsMostlyHoles() const { return 2 * holes_ > entries_.size() + 16; }
  /// Good until the next Add.
  Entry* Data() { return entries_.data(); }
  Entry& operator[](std::size_t index) { return entries_[index]; }

 private:
  void Renumber();

  std::vector<Entry> entries_;
  std::vector<Entry> scratch_;
  std::size_t holes_ = 0;
  std::size_t sorted_ = 0;  // How many entries at the front are in order.
  TickKey last_sorted_key_;
};

}  // namespace actorlife::detail
