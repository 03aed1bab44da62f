#pragma once

#include <actorlife/gc/collection.hpp>
#include <actorlife/gc/object.hpp>

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace actorlife::detail {

class HeapParts;

/// Marking done the slow, simple way: a breadth-first search that changes nothing and remembers how it got to each
/// object. It answers "why is it alive?", checks the fast marker, and shows marking in a trace.
class Reachability {
 public:
  struct Edge {
    Object* holder = nullptr;  // Null for a root.
    std::string via;           // The holder's property, or why it is a root.
    Object* target = nullptr;
    std::size_t distance = 0;  // From a root to the target.
  };

  explicit Reachability(HeapParts& heap);

  /// The edge to each reachable object from the oldest of its nearest holders, in the order they were reached.
  [[nodiscard]] const std::vector<Edge>& GetReached() const { return reached_; }
  /// The strong references that a collection would null.
  [[nodiscard]] const std::vector<Edge>& GetEliminated() const { return eliminated_; }
  [[nodiscard]] std::optional<RetentionPath> PathTo(const Object& object) const;

 private:
  std::vector<Edge> reached_;
  std::vector<Edge> eliminated_;
  std::unordered_map<const Object*, std::size_t> place_;
};

}  // namespace actorlife::detail
