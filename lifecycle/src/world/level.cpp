#include "world/level.hpp"

#include <algorithm>

#include "actor/internals.hpp"

namespace actorlife::detail {

namespace {

Actor& ActorIn(const Slot* slot) { return Downcast<Actor>(*slot->object); }

std::string PathInLevel(const Object& actor) { return "Actors[" + actor.GetName() + ']'; }

}  // namespace

[[gnu::noinline]] void Level::TraceListing(const Actor& actor, bool is_listed) const {
  HeapOf(actor).tracer.NoteListed(*this, PathInLevel(actor), is_listed ? &actor : nullptr);
}

void Level::Gather(const Class* type, std::vector<Actor*>& actors) const {
  for (const std::vector<const Slot*>& list : by_class_) {
    if (list.empty() || (type != nullptr && !ActorIn(list.front()).GetClass().IsChildOf(*type))) continue;
    for (const Slot* slot : list) actors.push_back(&ActorIn(slot));
  }
}

std::vector<Actor*> Level::ListActors() const {
  std::vector<Actor*> actors;
  Gather(nullptr, actors);
  SortActors(actors);
  return actors;
}

void Level::VisitHeldObjects(EdgeVisitor& visitor) {
  for (const std::vector<const Slot*>& list : by_class_) {
    visitor.HoldAll(list, PathInLevel);
  }
}

void SortActors(std::vector<Actor*>& actors) {
  // With the keys beside them, sorting reads each actor once.
  std::vector<std::pair<std::uint64_t, Actor*>> keyed;
  keyed.reserve(actors.size());
  for (Actor* actor : actors) keyed.emplace_back(PlayOf(*actor).order, actor);
  if (std::is_sorted(keyed.begin(), keyed.end())) return;
  std::sort(keyed.begin(), keyed.end());
  for (std::size_t index = 0; index < keyed.size(); ++index) actors[index] = keyed[index].second;
}

}  // namespace actorlife::detail
