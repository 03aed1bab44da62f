#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <unordered_set>
#include <vector>

#include <actorlife/lifecycle/plugin/recycler.hpp>

namespace actorlife::detail {

/// An engine's pools. It shares their ownership, so that one that a hook destroys stays in memory until that is safe.
class RecyclerSet {
 public:
  /// Throws an Error if the class or the name has a pool already.
  void Add(const Class& type, std::shared_ptr<Recycler> recycler);
  void Remove(const Class& type);
  /// Frees those that were removed. None of their code may be on the stack.
  void Prune();

  [[nodiscard]] Recycler* Find(const Class& type) const {
    const std::size_t index = LayoutOf(type).index;
    return index < by_class_.size() ? by_class_[index] : nullptr;
  }

  // AddParts and RemoveParts keep the list of where the pooled actors' parts lie in memory.
  void AddParts(Actor& actor, const PoolTicket& ticket);
  void RemoveParts(const PoolTicket& ticket);
  /// The pooled actor that holds that address, itself or in one of its parts; or null.
  [[nodiscard]] Actor* FindActorAround(std::uintptr_t address) const;

  /// In the order they were added. `visit` may add and remove pools.
  template <class Visit>
  void ForEach(Visit&& visit) const {
    for (std::size_t index = 0; index < entries_.size(); ++index) {  // NOLINT(modernize-loop-convert): it may grow.
      if (IsCurrent(entries_[index])) visit(*entries_[index].recycler);
    }
  }

 private:
  struct Entry {
    const Class* type;
    std::shared_ptr<Recycler> recycler;
  };

  [[nodiscard]] bool IsCurrent(const Entry& entry) const { return Find(*entry.type) == entry.recycler.get(); }

  struct Part {
    std::uintptr_t start;
    Actor* actor;
  };

  std::map<std::uintptr_t, Part> parts_by_end_;
  std::vector<Entry> entries_;
  std::vector<Recycler*> by_class_;
  std::unordered_set<std::string> names_;
};

}  // namespace actorlife::detail
