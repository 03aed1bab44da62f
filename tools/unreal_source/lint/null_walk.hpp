#pragma once

#include "unreal_source/model/probes.hpp"
#include "unreal_source/project.hpp"

#include <optional>
#include <string>
#include <vector>

namespace actorlife::unreal_source {

struct NullUse {
  const Function* function = nullptr;  ///< The hook, or a function that it calls.
  const Node* use = nullptr;
  std::string getter{};  ///< The call that gave null, as written.
  std::string path{};
  bool is_before_super = false;
  std::vector<const Node*> route{};  ///< The calls that lead from the hook to that function.
};

/// Follows the hook along the one path that it must take when it sees `sighting`, and gives the first use of null.
/// It passes over a branch that it cannot decide, and stops where one may have returned.
[[nodiscard]] std::optional<NullUse> WalkForNull(const Project& project, const Function& hook,
                                                 const Sighting& sighting);

}  // namespace actorlife::unreal_source
