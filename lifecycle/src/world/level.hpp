#pragma once

#include <actorlife/base/check.hpp>
#include <actorlife/lifecycle/world.hpp>

#include <cstdint>
#include <optional>
#include <vector>

#include "actor/internals.hpp"

namespace actorlife::detail {

enum class LevelStage : std::uint8_t {
  Loading,   // Phases 1 and 2 of a load.
  Loaded,    // It has not been shown yet, or it has been hidden (rule S5).
  Showing,   // Phases 3 to 5.
  Visible,   // From the start of phase 6.
  Hiding,    // Its actors are leaving play.
  Unloaded,  // They have, and become PendingKill when a collection starts (rule E4).
};

/// How far a level that is shown over frames has come (rule S6).
struct ShowingProgress {
  std::size_t phase = 0;
  std::vector<Weak<Actor>> actors{};  // Those that take this phase, once it has started.
  std::size_t done = 0;
};

/// The outer of a set of actors, which it holds until they are PendingKill or recycled.
class Level final : public Object {
  ACTORLIFE_CLASS(Level, Object);
  static constexpr ObjectKind kKind = ObjectKind::Engine;
  static constexpr HostNeeds kHostNeeds{.holds_objects = true, .stands_alone = true};

  explicit Level(ObjectInitializer& init) : Super(init), world_(Downcast<World>(*GetOuter())) {}

  [[nodiscard]] World& GetWorld() const { return world_; }

  inline void Add(Actor& actor);
  inline void Remove(Actor& actor);
  /// Appends the actors of that class or a subclass, or all of them if it is null, in no particular order.
  void Gather(const Class* type, std::vector<Actor*>& actors) const;
  /// All of them, in level and then spawn order.
  [[nodiscard]] std::vector<Actor*> ListActors() const;

  /// Does nothing: only the engine ends a level.
  void Destroy() override {}

  [[nodiscard]] bool IsInWorld() const { return stage == LevelStage::Showing || stage == LevelStage::Visible; }
  [[nodiscard]] bool IsUnloaded() const { return stage == LevelStage::Unloaded; }

  LevelStage stage = LevelStage::Loading;
  bool has_left = false;  // It has been hidden or streamed out at least once.
  std::optional<ShowingProgress> progress;
  /// What was last asked for while it was being shown over frames: Visible, Loaded or Unloaded.
  LevelStage wanted_stage = LevelStage::Visible;
  Weak<Actor> script;  // Its level Blueprint, if it has one.

 private:
  void VisitHeldObjects(EdgeVisitor& visitor) override;
  void TraceListing(const Actor& actor, bool is_listed) const;

  World& world_;
  // By class, so that a query looks at no other actor, and as slots, so that marking need not touch the actors.
  std::vector<std::vector<const Slot*>> by_class_;
};

// These two are part of every life, and so are inline.

[[gnu::always_inline]] inline void Level::Add(Actor& actor) {
  ACTORLIFE_CHECK(StateOf(actor).level_index == PlayState::kNone, "the actor is in no level");
  const std::size_t index = LayoutOf(actor.GetClass()).index;
  if (index >= by_class_.size()) by_class_.resize(index + 1);
  std::vector<const Slot*>& list = by_class_[index];
  const auto place = static_cast<std::uint32_t>(list.size());
  list.push_back(HeaderOf(actor).slot);
  StateOf(actor).level_index = place;
  NoteHeld(actor);
  if (HeapOf(actor).tracer.TracesState()) TraceListing(actor, true);
}

[[gnu::always_inline]] inline void Level::Remove(Actor& actor) {
  ACTORLIFE_CHECK(StateOf(actor).level == this && StateOf(actor).level_index != PlayState::kNone,
                  "the actor is in this level");
  std::vector<const Slot*>& list = by_class_[LayoutOf(actor.GetClass()).index];
  const std::uint32_t index = StateOf(actor).level_index;
  list[index] = list.back();
  StateOf(Downcast<Actor>(*list[index]->object)).level_index = index;
  list.pop_back();
  StateOf(actor).level_index = PlayState::kNone;
  if (HeapOf(actor).tracer.TracesState()) TraceListing(actor, false);
}

/// Sorts by level order and then spawn order.
void SortActors(std::vector<Actor*>& actors);

}  // namespace actorlife::detail
