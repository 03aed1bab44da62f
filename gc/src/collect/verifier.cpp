#include "collect/verifier.hpp"

#include <fmt/format.h>

#include "collect/reachability.hpp"
#include "object/heap_parts.hpp"

namespace actorlife::detail {

void VerifyMarking(HeapParts& heap, CollectionStats& stats) {
  const std::string_view advice = heap.options.write_barrier
                                      ? "An AddReferencedObjects must report the same references on every call. If "
                                        "none is involved, this is a bug in actorlife."
                                      : "Marking over frames needs the write barrier, which is switched off.";
  const Reachability reachability(heap);
  for (const Reachability::Edge& edge : reachability.GetReached()) {
    const Slot& slot = *HeaderOf(*edge.target).slot;
    if (IsMarked(slot)) continue;
    SetMarked(slot);
    ++stats.objects_marked;
    const std::string holder = edge.holder != nullptr ? edge.holder->GetPathName() + '.' : "the root that is ";
    heap.dispatcher.Raise(FindingCode::MissedReference,
                          fmt::format("Marking missed {}, which {}{} refers to. It would have been freed while in "
                                      "use; it is being kept. {}",
                                      edge.target->GetPathName(), holder, edge.via, advice),
                          edge.holder != nullptr ? edge.holder : edge.target, {edge.target->GetPathName()});
  }
}

}  // namespace actorlife::detail
