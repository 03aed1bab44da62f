#include "pooled_actor.hpp"

#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/gc/host/lives.hpp>

#include <string>
#include <vector>

namespace actorlife::detail {
namespace {

std::vector<PooledPart> ListParts(std::span<Object* const> built) {
  const std::vector<Object*> archetypes = MatchParts(built, LayoutOf(built.front()->GetClass()).default_parts);
  std::vector<PooledPart> parts;
  parts.reserve(built.size());
  for (std::size_t index = 0; index < built.size(); ++index) {
    const Class& type = built[index]->GetClass();
    // A constructor may make a subobject that it did not make for the default object.
    parts.push_back({.object = built[index],
                     .archetype = archetypes[index] != nullptr ? archetypes[index] : type.GetDefaultObject(),
                     .is_component = type.GetKind() == ObjectKind::Component});
  }
  return parts;
}

inline void MoveToNextGeneration(PooledPart& part, SlotState state) {
  part.last_bits = Handle::Pack(*HeaderOf(*part.object).slot);
  StartNextGeneration(*part.object, state);
}

const Slot& SlotOf(const PooledPart& part) { return *HeaderOf(*part.object).slot; }

}  // namespace

PooledActor::PooledActor(Recycler& pool, std::span<Object* const> built, ResetMode mode, ResetPlans& plans)
    : PoolTicket{.recycler = &pool, .watches_values = mode == ResetMode::Manual, .parts = ListParts(built)},
      plan_(plans.For(parts)) {
  has_plain_birth = HasPlainBirth(*this);
}

void PooledActor::GoIdle() noexcept {
  MakeIdle(GetActor());
  for (PooledPart& part : parts) MoveToNextGeneration(part, SlotState::Idle);

  // Its own parts stay reachable, so `Destroy(); movement->speed` is as safe as it is without a pool.
  const Parts own = parts;
  for (const ResetPlan::Link& link : plan_.links) {
    Handle& handle = *link.place.In<Handle>(own);
    handle.Bits() == own[link.target].last_bits ? handle.FollowToNextGeneration() : KeepIfOwn(handle);
  }
  for (const ResetPlan::Reference& reference : plan_.references) {
    if (Handle& handle = *reference.place.In<Handle>(own); handle.Bits() != 0) KeepIfOwn(handle);
  }
  if (!plan_.parts_to_visit.empty()) KeepOwnInContainers();
}

// Rule P3: a life leaves nothing behind. Values are reset now and not on going idle, so that nothing written to the
// idle actor can reach this life either.
void PooledActor::StartLife(Object& level, std::string_view name) {
  Rename(GetActor(), name);
  for (PooledPart& part : parts) {
    if (has_lived) ++HeaderOf(*part.object).life;
    MoveToNextGeneration(part, SlotState::Live);
  }
  ResetProperties();
  ResetForNewLife(GetActor(), level);
  if (watches_values && has_lived) leftovers.Note(parts, plan_);
  has_lived = true;
  const HeapCore& heap = HeapOf(level);
  for (const PooledPart& part : parts) heap.AnnounceName(*part.object);
}

inline void PooledActor::ResetProperties() const {
  const Parts own = parts;
  plan_.plain_values.Restore(own);
  for (const ResetPlan::Link& link : plan_.links) link.place.In<Handle>(own)->Retarget(SlotOf(own[link.target]));
  for (const auto& [place, initial] : plan_.references) {
    if (Handle& handle = *place.In<Handle>(own); (handle.Bits() | initial->Bits()) != 0) Translate(*initial, handle);
  }
  if (!plan_.parts_to_visit.empty()) KeepOwnInContainers();
  for (const ResetPlan::Field& field : plan_.other_values) {
    field.type->copy(field.place.In(own), field.initial);
    if (field.type->HasReferences()) TranslateAll(field);
  }
}

// Most lives need none of the next four, which stay out of line so that the loops above are short.

[[gnu::noinline]] void PooledActor::KeepIfOwn(Handle& handle) const {
  for (const PooledPart& part : parts) {
    if (handle.Bits() == part.last_bits) return handle.Retarget(SlotOf(part));
  }
  handle = Handle();
}

[[gnu::noinline]] void PooledActor::KeepOwnInContainers() const {
  EdgeFunction visitor(EdgeVisitor::Needs::Rewriting, [&](Handle& handle, Strength strength, const std::string&) {
    if (strength != Strength::Outer && handle.Bits() != 0) KeepIfOwn(handle);
  });
  for (const ResetPlan::Field& field : plan_.reference_holders) field.type->visit(field.place.In(parts), visitor);
  for (const std::size_t part : plan_.parts_to_visit) VisitUndeclaredEdges(*parts[part].object, visitor);
}

[[gnu::noinline]] void PooledActor::Translate(const Handle& from, Handle& to) const {
  if (const PooledPart* part = FindCounterpart(parts, from)) return to.Retarget(SlotOf(*part));
  if (to.Bits() == from.Bits()) return;
  to = from;
  to.PassWriteBarrier();
}

[[gnu::noinline]] void PooledActor::TranslateAll(const ResetPlan::Field& field) const {
  EdgeFunction visitor(EdgeVisitor::Needs::Rewriting,
                       [&](Handle& handle, Strength, const std::string&) { Translate(handle, handle); });
  field.type->visit(field.place.In(parts), visitor);
}

void PooledActor::HoldLooseParts(EdgeVisitor& visitor, std::string_view reason) const {
  for (const PooledPart& part : parts) {
    if (!IsHeldByItsActor(*part.object)) visitor.Hold(*part.object, [&] { return reason; });
  }
}

}  // namespace actorlife::detail
