#pragma once

#include "scenario/scenario.hpp"

#include <actorlife/lifecycle/engine.hpp>
#include <actorlife/pooling/pool_options.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace actorlife::scenario {

/// Past any of these, Run throws a RunAborted that names the flag which raises it.
struct RunLimits {
  std::uint64_t max_frames = 10'000'000;   ///< --max-frames
  std::uint64_t max_actions = 10'000'000;  ///< --max-actions
  std::uint64_t max_events = 10'000'000;   ///< --max-events. Events are counted only in a run that traces.
  std::size_t max_objects = 2'000'000;     ///< --max-objects, in memory at once.
};

/// A run in progress, as RunOptions' callbacks see it. They may look, but must not change anything.
class RunView {
 public:
  virtual ~RunView() = default;

  [[nodiscard]] virtual Engine& GetEngine() = 0;
  /// What a path such as "Door" or "Door.Hinge" reads: null if there is no such object, dangling if it is gone.
  [[nodiscard]] virtual Raw<Object> Find(std::string_view path) = 0;
  /// Every name given so far, sorted.
  [[nodiscard]] virtual std::vector<std::string> GetNames() const = 0;
  /// Nothing if the class has no pool in this run.
  [[nodiscard]] virtual std::optional<PoolStats> GetPoolStats(std::string_view class_name) const = 0;
};

struct Action;

/// One answer to the condition of an `if`. The texts last as long as the scenario, but for `class_name`.
struct ConditionOutcome {
  std::string_view place{};
  std::string_view condition{};
  std::string_view class_name{};  ///< Of `self`. Empty in `steps`.
  bool holds = false;
};

struct RunOptions {
  std::vector<TraceSink*> sinks{};
  Ordering* ordering = nullptr;
  /// Whether to judge `expect`. A run with no sinks that is not judged does not trace.
  bool judge = true;
  bool no_pools = false;
  /// Pools by class, which replace or join the scenario's, even with `no_pools`. Nothing leaves that class unpooled.
  std::map<std::string, std::optional<PoolOptions>> pools{};
  std::optional<std::uint64_t> random_seed{};
  bool trace_state = false;
  /// Trace a Choice event where the run first rests on each of the model's own choices.
  bool trace_choices = false;
  /// Let `ordering` decide the order of each actor's components too.
  bool shuffle_components = false;
  /// These three turn on what the scenario's settings of the same names do.
  bool stress = false;
  bool verify = false;
  bool strict = false;
  RunLimits limits{};

  /// Without this, a RunView knows only the names that the scenario uses, and memory stays flat in a long run.
  bool remember_all_names = false;
  /// After each top-level step. Steps count from 1.
  std::function<void(RunView&, std::size_t step)> after_step{};
  std::function<void(RunView&)> after_frame{};
  std::function<void(const Action&)> before_action{};
  /// Once: at the first `quit`, or else after the last step.
  std::function<void(RunView&)> before_quit{};
  std::function<void(const ConditionOutcome&)> on_test{};
};

struct FailedExpectation {
  SourcePosition position{};
  std::string expectation{};           ///< As a scenario spells it.
  std::string message{};               ///< One sentence, and then lines that show where the trace departs.
  std::optional<std::size_t> index{};  ///< Its place among the scenario's expectations, if it is one of them.
  std::optional<std::uint64_t> seq{};  ///< That of the event at which the trace departs, if there is one.
};

struct PoolFigures {
  std::string class_name{};
  PoolStats stats{};
};

struct RunResult {
  /// In a strict run these end with the warnings that no `warnings` line names, each as the expectation "strict".
  std::vector<FailedExpectation> failures{};
  /// Those whose code no `diagnostics` line names.
  std::vector<Finding> unexpected_diagnostics{};
  /// Unknown classes, references that leave a level's file, and names that nothing is given. Safe to print.
  std::vector<std::string> warnings{};
  /// Those that the run itself raised, which have codes and are in the trace.
  std::vector<Finding> raised_warnings{};

  std::uint64_t frames = 0;
  std::vector<PoolFigures> pools{};  ///< Just before quitting.
  HeapStats heap_before_quit{};
  HeapStats heap{};

  [[nodiscard]] bool Passed() const { return failures.empty() && unexpected_diagnostics.empty(); }
};

/// Runs the scenario on an engine of its own. Throws an InputError, before any event, if a level or a pool cannot be
/// set up; a RunAborted at a limit; and whatever a sink or a callback throws.
[[nodiscard]] RunResult Run(const Scenario& scenario, const RunOptions& options = {});

/// The warnings that Run would start with, without running a step. Throws an InputError if a level cannot be set up.
[[nodiscard]] std::vector<std::string> Check(const Scenario& scenario);

/// The scenario's own pool for that class, if it has one.
[[nodiscard]] std::optional<PoolOptions> FindPool(const Scenario& scenario, std::string_view class_name);

}  // namespace actorlife::scenario
