#pragma once

// How a world finds its actors by name and by tag without looking at the others.

#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/name_table.hpp>
#include <actorlife/gc/host/node_allocator.hpp>
#include <actorlife/lifecycle/world.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "actor/tags.hpp"

namespace actorlife::detail {

/// Rule B9: a query gives every actor of the world, in play or not, but for one that is being destroyed. A streamed
/// level is part of the world from the start of its showing to the end of its hiding.
bool IsFindable(const Actor& actor);

/// The names that somebody spelt out, and the editor's labels. Numbered names are stored only once somebody has
/// looked for one, so until then a spawn that gives no name costs nothing here.
class NameIndex {
 public:
  /// For an actor that has entered its level.
  void Add(Actor& actor) {
    if (HeaderOf(actor).name.number == 0 || stores_counted_names_) StoreNameAndLabel(actor);
  }

  /// The actor that keeps a spawn into the level from taking this name (rule E10), or null.
  [[nodiscard]] const Actor* FindHolder(const Level& level, std::string_view name);
  /// The newest findable actor with that name or, failing that, the first with that label.
  [[nodiscard]] Actor* Find(const World& world, std::string_view name);

 private:
  void StoreNameAndLabel(Actor& actor);
  void Store(const Actor& actor, std::size_t hash);
  /// Starts to store numbered names, if this could be one.
  void PrepareToFind(const World& world, std::string_view name);
  template <class Accepts>
  Actor* FindNewest(std::size_t hash, Accepts&& accepts) const;

  // An entry goes stale when its actor is freed or recycled. Stale ones are dropped each time the table has doubled.
  NodePool nodes_;
  PooledMap<std::unordered_multimap, std::size_t, Handle> by_name_{&nodes_};  // By HashIgnoringCase.
  std::multimap<std::string, Weak<Actor>, std::less<>> by_label_;
  std::size_t prune_at_ = 0;
  bool stores_counted_names_ = false;
};

class TagIndex {
 public:
  /// Lists the actor under the tags that it has now.
  void Update(Actor& actor);
  void Add(Actor& actor, const std::string& tag);
  static void Remove(Actor& actor);
  /// In no particular order.
  [[nodiscard]] std::vector<Actor*> Gather(std::string_view tag) const;
  /// Forgets the tags that no actor has.
  void Prune();

 private:
  std::unordered_map<std::string, TagList, IgnoringCase, IgnoringCase> lists_;
};

}  // namespace actorlife::detail
