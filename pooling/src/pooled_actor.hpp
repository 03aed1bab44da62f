#pragma once

#include <actorlife/base/check.hpp>
#include <actorlife/lifecycle/plugin/pool_steps.hpp>
#include <actorlife/pooling/pool_options.hpp>

#include <span>
#include <string_view>

#include "leftovers.hpp"
#include "reset_plan.hpp"

namespace actorlife::detail {

/// An actor that a pool owns, with the subobjects that were built with it. It carries them from one life to the next.
///
/// Their generation moves on both when they go idle and when they are reused, so that a reference made in between
/// reaches neither life. Each time, the references among the parts themselves move with it.
class PooledActor : public PoolTicket {
 public:
  PooledActor(Recycler& pool, std::span<Object* const> built, ResetMode mode, ResetPlans& plans);

  [[nodiscard]] Actor& GetActor() const { return Downcast<Actor>(*parts.front().object); }

  /// Ends the life for good: references to it go stale, and it refers to nothing outside itself (rule P1).
  void GoIdle() noexcept;
  /// Starts a life with a new name and the default object's values (rules P2 and P3).
  void StartLife(Object& level, std::string_view name);

  /// Holds what the actor itself may not: its plain subobjects, and default components that were destroyed.
  void HoldLooseParts(EdgeVisitor& visitor, std::string_view reason) const;

  Leftovers leftovers;
  bool has_lived = true;  // False for one that was prewarmed, until it is first used.
  bool being_stolen = false;

 private:
  void ResetProperties() const;
  /// Follows a reference to one of the parts into the new generation, and nulls any other.
  void KeepIfOwn(Handle& handle) const;
  void KeepOwnInContainers() const;
  /// Gives `to` what `from` means for this actor: a part of the default object stands for the same part here.
  void Translate(const Handle& from, Handle& to) const;
  void TranslateAll(const ResetPlan::Field& field) const;

  const ResetPlan& plan_;
};

}  // namespace actorlife::detail
