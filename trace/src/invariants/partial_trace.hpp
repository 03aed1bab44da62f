#pragma once

#include <actorlife/base/recent_map.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "invariants/evidence.hpp"

namespace actorlife::invariants {

/// The rules for a log, which holds only what somebody chose to print. They argue only from events that are present,
/// so forgetting an object, to bound memory, can hide a violation but not invent one.
class PartialTraceRules {
 public:
  explicit PartialTraceRules(Violations& violations) : violations_(&violations), excused_{.limit = violations.limit} {}

  void Check(const TraceEvent& event);

  /// What would be a violation but for an omission or a print position, in the order of the trace.
  [[nodiscard]] std::vector<TraceViolation> ListExcused() const;

 private:
  static constexpr std::size_t kRemembered = 40'000;

  struct LoggedObject {
    History history{};
    std::string suspected_class{};  ///< Where its repeated BeginPlay waits in `suspicions_`.
    bool streamed_out = false;      ///< The reason of the last EndPlay was RemovedFromWorld.
    bool may_be_destroyed = false;  ///< It was Destroyed, or not given.
    bool has_excused_tick = false;
    bool name_is_shared = false;
  };

  void CheckStepOrder(LoggedObject& object, const TraceEvent& event);
  void CheckBeginPlay(LoggedObject& object, const TraceEvent& event);
  void CheckTick(LoggedObject& object, const TraceEvent& event);
  [[nodiscard]] std::string_view ExplainTick(const LoggedObject& object, const Moment& end, std::uint64_t frame) const;
  void CheckEndPlay(LoggedObject& object, const TraceEvent& event);
  void Report(LoggedObject& object, TraceViolation violation);

  Violations* violations_;
  Violations excused_;
  std::optional<std::uint64_t> first_frame_;
  bool frames_advance_ = false;  ///< A frame number that never changes says no more than a missing one.
  detail::RecentMap<std::uint64_t, LoggedObject> objects_{kRemembered};
  detail::RecentMap<std::string, bool> logs_end_play_{kRemembered};  ///< By class.
  /// Repeated BeginPlays, by class and id, that become violations if either turns out to log its EndPlay.
  std::map<std::pair<std::string, std::uint64_t>, TraceViolation> suspicions_;
};

}  // namespace actorlife::invariants
