#pragma once

// How a host ends an object's life, and gives the same object another.

#include <actorlife/base/check.hpp>
#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/gc/host/mark_tag.hpp>
#include <actorlife/gc/object.hpp>

#include <string_view>
#include <utility>

namespace actorlife::detail {

/// For the state events. It costs one test when they are not traced.
inline void NoteChangeOf(const Object& object) {
  if (const Tracer& tracer = HeapOf(object).tracer; tracer.TracesState()) [[unlikely]] {
    tracer.NoteChange(HeaderOf(object));
  }
}

/// From here on weak references to the object read null, and the next collection nulls the strong ones (rule G2).
inline void MarkPendingKill(Object& object) {
  Slot& slot = *HeaderOf(object).slot;
  ACTORLIFE_CHECK(slot.State() < SlotState::Unreachable, "an object that the sweep has taken never comes back");
  SetSlotState(slot, SlotState::PendingKill);
  NoteChangeOf(object);
}

void ReportRootedGarbage(const Object& object);

/// For an object that is about to become PendingKill. Only AddToRoot counts, as in Unreal, and not a Root<T>.
inline void ReportIfRooted(const Object& object) {
  if ((HeaderOf(object).slot->root_count & kRootAdded) != 0) [[unlikely]] {
    ReportRootedGarbage(object);
  }
}

/// Gives an object whose slot has no generations left a new one.
void MoveToFreshSlot(Object& object);

/// Makes every reference to the object stale, while the object stays in memory as `state`.
inline void StartNextGeneration(Object& object, SlotState state) {
  ACTORLIFE_CHECK(HeaderOf(object).slot->State() < SlotState::Unreachable,
                  "an object that the sweep has taken never comes back");
  if (state == SlotState::Live && IsUsedUp(*HeaderOf(object).slot)) [[unlikely]] {
    MoveToFreshSlot(object);
  }
  NextGeneration(*HeaderOf(object).slot, state);
  NoteChangeOf(object);
}

/// The name that the next unnamed object of this class gets.
inline Name NextName(const Class& type) {
  ClassLayout& layout = LayoutOf(type);
  if (layout.name_counter == nullptr) layout.name_counter = &layout.heap->names.CounterFor(type.GetName());
  return layout.name_counter->Next();
}

/// An empty name stands for the next `<Class>_<n>`. Call HeapCore::AnnounceName once the object is ready to be seen.
inline void Rename(Object& object, std::string_view name) {
  NameTable& names = HeapOf(object).names;
  const Name new_name = name.empty() ? NextName(object.GetClass()) : names.Acquire(name);
  names.Release(std::exchange(HeaderOf(object).name, new_name));
}

/// Shows the visitor the references that come from hooks: what the host holds for the object, and what its
/// AddReferencedObjects reports.
void VisitUndeclaredEdges(Object& object, EdgeVisitor& visitor);

}  // namespace actorlife::detail
