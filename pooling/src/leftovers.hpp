#pragma once

#include <vector>

#include "reset_plan.hpp"

namespace actorlife::detail {

/// With ResetMode::Manual, the values that the last life left different from their defaults. One that is still
/// unchanged when BeginPlay returns raises `stale-state` (rule P3).
class Leftovers {
 public:
  /// As a life starts.
  void Note(Parts parts, const ResetPlan& plan);
  /// For a value that the spawn itself has set.
  void Excuse(const Object& part, const Property& property);
  void ReportUnchanged();

 private:
  struct Leftover {
    const Object* part;
    const Property* property;
    Value value;
  };

  std::vector<Leftover> leftovers_;
};

}  // namespace actorlife::detail
