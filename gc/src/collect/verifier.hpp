#pragma once

#include <actorlife/gc/collection.hpp>

namespace actorlife::detail {

class HeapParts;

/// Marks again with Reachability. Whatever the fast marker missed is kept, counted, and raises `missed-reference`.
void VerifyMarking(HeapParts& heap, CollectionStats& stats);

}  // namespace actorlife::detail
