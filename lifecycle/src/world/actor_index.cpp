#include "world/actor_index.hpp"

#include <algorithm>

#include <actorlife/base/check.hpp>
#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include "actor/internals.hpp"
#include "world/level.hpp"
#include "world/world_state.hpp"

namespace actorlife::detail {
namespace {

/// An actor keeps its name for as long as it is in memory (rule E10), but a recycled one gives it up at once (rule P1).
bool HoldsItsNameIn(const Actor& actor, const Level& level) {
  return actor.GetOuter() == &level && StateOf(actor).stage < ActorStage::Recycling;
}

bool IsCalled(const Actor& actor, std::string_view text) {
  const Name name = HeaderOf(actor).name;
  return name.number == 0 ? EqualsIgnoringCase(HeapOf(actor).names.Text(name.text), text)
                          : EqualsIgnoringCase(actor.GetName(), text);
}

}  // namespace

bool IsFindable(const Actor& actor) {
  if (actor.IsActorBeingDestroyed()) return false;
  const Level& level = *StateOf(actor).level;
  return level.IsInWorld() || level.stage == LevelStage::Hiding || &level == &PersistentLevelOf(level.GetWorld());
}

[[gnu::noinline]] void NameIndex::StoreNameAndLabel(Actor& actor) {
  const ObjectHeader& header = HeaderOf(actor);
  Store(actor, HeapOf(actor).names.HashOf(header.name));
  if (header.Has(kHasAliases)) by_label_.emplace(actor.GetActorLabel(), &actor);
}

void NameIndex::Store(const Actor& actor, std::size_t hash) {
  const auto is_stale = [](const auto& entry) { return entry.second.Resolve(Strength::Outer) == nullptr; };
  if (by_name_.size() >= prune_at_) {
    std::erase_if(by_name_, is_stale);
    std::erase_if(by_label_, [](const auto& entry) { return !entry.second; });
    prune_at_ = 2 * by_name_.size() + 16;
  }
  // Or a name that is used again and again in a big world would pile up entries between prunings.
  for (auto [entry, end] = by_name_.equal_range(hash); entry != end;) {
    entry = is_stale(*entry) ? by_name_.erase(entry) : std::next(entry);
  }
  by_name_.emplace(hash, Handle(*HeaderOf(actor).slot));
}

// A destroyed actor is in no level's list and still holds its name, so this looks at every object. It does so once.
void NameIndex::PrepareToFind(const World& world, std::string_view name) {
  if (stores_counted_names_ || !HeapOf(world).names.MayBeCounted(name)) return;
  stores_counted_names_ = true;
  HeapOf(world).ForEachObject([&](const Object& object) {
    if (HeaderOf(object).name.number == 0 || object.GetClass().GetKind() != ObjectKind::Actor) return;
    const auto& actor = Downcast<Actor>(object);
    const Object* level = actor.GetOuter();
    if (HeaderOf(actor).Has(kUnbuilt) || level == nullptr || level->GetOuter() != &world) return;
    Store(actor, HeapOf(world).names.HashOf(HeaderOf(actor).name));
  });
}

template <class Accepts>
Actor* NameIndex::FindNewest(std::size_t hash, Accepts&& accepts) const {
  Actor* newest = nullptr;
  for (auto [entry, end] = by_name_.equal_range(hash); entry != end; ++entry) {
    auto* actor = Downcast<Actor>(entry->second.Resolve(Strength::Outer));
    if (actor != nullptr && accepts(*actor) && (newest == nullptr || PlayOf(*actor).order > PlayOf(*newest).order))
      newest = actor;
  }
  return newest;
}

const Actor* NameIndex::FindHolder(const Level& level, std::string_view name) {
  PrepareToFind(level.GetWorld(), name);
  return FindNewest(HashIgnoringCase(name),
                    [&](const Actor& actor) { return HoldsItsNameIn(actor, level) && IsCalled(actor, name); });
}

Actor* NameIndex::Find(const World& world, std::string_view name) {
  PrepareToFind(world, name);
  const auto is_it = [&](const Actor& actor) {
    return IsCalled(actor, name) && StateOf(actor).level_index != PlayState::kNone && IsFindable(actor);
  };
  if (Actor* actor = FindNewest(HashIgnoringCase(name), is_it)) return actor;
  for (auto [entry, end] = by_label_.equal_range(name); entry != end; ++entry) {
    if (entry->second && IsFindable(*entry->second)) return entry->second.Get();
  }
  return nullptr;
}

void TagIndex::Update(Actor& actor) {
  Remove(actor);
  for (const std::string& tag : actor.GetTags()) Add(actor, tag);
}

void TagIndex::Add(Actor& actor, const std::string& tag) {
  TagList& list = lists_[tag];
  if (!list.empty() && list.back().actor == &actor) return;  // A level may save one tag twice.
  std::vector<PlayableExtras::TagEntry>& entries = ExtrasOf(actor).tag_entries;
  entries.push_back({&list, list.size()});
  list.push_back({&actor, entries.size() - 1});
}

void TagIndex::Remove(Actor& actor) {
  PlayableExtras* extras = FindExtras(actor);
  if (extras == nullptr) return;
  for (const PlayableExtras::TagEntry entry : extras->tag_entries) {
    const TaggedActor moved = (*entry.list)[entry.index] = entry.list->back();
    entry.list->pop_back();
    FindExtras(*moved.actor)->tag_entries[moved.entry].index = entry.index;
  }
  extras->tag_entries.clear();
}

std::vector<Actor*> TagIndex::Gather(std::string_view tag) const {
  std::vector<Actor*> actors;
  if (const auto list = lists_.find(tag); list != lists_.end()) {
    for (const TaggedActor& tagged : list->second) actors.push_back(tagged.actor);
  }
  return actors;
}

void TagIndex::Prune() {
  // A few are kept, so that a pool whose actors are all idle stays warm through a collection.
  constexpr std::size_t kKept = 1024;
  if (lists_.size() > kKept) std::erase_if(lists_, [](const auto& entry) { return entry.second.empty(); });
}

}  // namespace actorlife::detail
