#pragma once

#include <actorlife/gc/collection.hpp>
#include <actorlife/gc/detail/edge_visitor.hpp>
#include <actorlife/trace/event.hpp>

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "collect/allowance.hpp"

namespace actorlife::detail {

class HeapParts;

/// Marking that can stop after any object and go on later, while the program runs in between (rule G8).
///
/// An object is white until it is reached, grey while it waits in the queue, and black once its references have been
/// followed. What is still white at the end is garbage. That is right only if no black object ever refers to a white
/// one, which the write barrier sees to: it turns grey whatever the program stores a reference to.
class IncrementalMarker final : private EdgeVisitor {
 public:
  /// Switches the barrier on, and turns the roots grey. `queue` outlives it, since freeing it may stall.
  IncrementalMarker(HeapParts& heap, CollectionStats& stats, std::vector<Object*>& queue);
  IncrementalMarker(const IncrementalMarker&) = delete;
  IncrementalMarker& operator=(const IncrementalMarker&) = delete;
  ~IncrementalMarker() override;

  /// Says whether the marking is done. If so, call Sweep before the program runs again.
  bool RunSlice(const MarkBudget& budget);
  /// Makes the white objects Unreachable, and gives them, oldest first.
  std::vector<Object*> Sweep();

  /// Turns a white object grey.
  void Shade(const Slot& slot) noexcept;

 private:
  bool ScanGreyObjects(Allowance& allowance);
  void Scan(Object& object);
  bool ListWhiteObjects(const Allowance& allowance);
  void LookAgain();
  void OnEdge(Handle& handle, Strength strength) override;
  void OnKeyEdge(Handle& copy, Strength strength) override;
  bool TakeAllHeld(std::span<const Slot* const> slots) override;
  bool ShadeHeldObjects(const Allowance& allowance);
  void Follow(Handle& handle, Strength strength, bool may_null);

  void TraceStep(const Object& object, Event event, std::string_view detail = {}, const Object* other = nullptr);
  void TraceBarrier();

  HeapParts& heap_;
  CollectionStats& stats_;
  const std::size_t old_objects_;  // How many there were at the start. Those made since are black from birth.
  std::vector<Object*>& reached_;  // The black objects, and then the grey ones.
  std::size_t first_grey_ = 0;
  std::size_t first_untraced_ = 0;
  std::deque<const Slot*> held_;  // What a black object holds, and is still to be turned grey.
  std::deque<Object*> with_containers_;
  Object* holder_ = nullptr;                // The object whose references are being followed, or null for the roots.
  std::vector<std::uint32_t> maybe_white_;  // Places in the object table.
  std::size_t places_listed_ = 0;
};

}  // namespace actorlife::detail
