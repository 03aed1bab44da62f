#pragma once

#include <actorlife/lifecycle/engine.hpp>
#include <actorlife/test/call_site.hpp>
#include <actorlife/test/trace_matcher.hpp>
#include <actorlife/trace/finding.hpp>

#include <gtest/gtest.h>

#include <any>
#include <cstdint>
#include <functional>
#include <memory>
#include <typeinfo>
#include <utility>
#include <vector>

namespace actorlife {
template <class T>
class ActorPool;
class Network;
}  // namespace actorlife

namespace actorlife::test {

/// Gives each engine of a WorldTest its game. WithGame, in <actorlife/test/with_game.hpp>, makes one.
struct GameMaker {
  explicit GameMaker(std::function<std::shared_ptr<void>(Engine&)> maker) : make(std::move(maker)) {}

  std::function<std::shared_ptr<void>(Engine&)> make;
  bool makes_network = false;
  /// WithPool, in <actorlife/test/with_pool.hpp>, adds these. Each gives a shared_ptr to its pool.
  std::vector<std::function<std::any(Engine&)>> pools;
};

/// A fixture with an engine, a playing world called Untitled and a recorded trace. The engine quits at tear-down, and
/// then any diagnostic that the test did not expect fails it.
class WorldTest : public testing::Test {
 public:
  explicit WorldTest(const EngineOptions& options = {});
  /// Untitled is then the first level of a game.
  explicit WorldTest(GameMaker game, const EngineOptions& options = {});
  ~WorldTest() override;

  [[nodiscard]] Engine& engine() const;
  /// The world now playing. Throws an Error if there is none.
  [[nodiscard]] World& world() const;
  [[nodiscard]] const Trace& trace() const;
  /// Throws an Error unless the fixture was made WithNetwork.
  [[nodiscard]] Network& network() const;
  /// The pool that WithPool<T> asked for. Throws an Error if there is none.
  template <class T>
  [[nodiscard]] ActorPool<T>& pool() const {
    using Held = std::shared_ptr<ActorPool<T>>;
    return *std::any_cast<const Held&>(FindPool(typeid(Held)));
  }

  /// The test fails unless this diagnostic is raised at least once, before this call or after it.
  void ExpectDiagnostic(FindingCode code);
  void ExpectDiagnostic(const Spelling& code);

  /// Warnings are judged as diagnostics are: any that the test does not expect fails it, whenever
  /// it was raised. A fixture's constructor can ask this for all its tests.
  void FailOnWarnings() { fails_on_warnings_ = true; }
  /// The test fails unless this warning is raised at least once. Others fail it only after FailOnWarnings.
  void ExpectWarning(FindingCode code);
  void ExpectWarning(const Spelling& code);

  /// Runs `body` in the default order and under that many seeds, as the free ForEachOrder does. In each run engine(),
  /// world(), trace() and what is expected are new, so `body` does all its own setting up.
  void ForEachOrder(std::uint64_t seeds, const std::function<void()>& body, CallSite site = CallSite());

 protected:
  /// Quits while a derived fixture's members still exist. If an override hides this, the destructor quits.
  void TearDown() override;

 private:
  class Stage;

  [[nodiscard]] const std::any& FindPool(const std::type_info& type) const;

  GameMaker game_;
  EngineOptions options_;
  bool fails_on_warnings_ = false;
  std::unique_ptr<Stage> own_stage_;
  Stage* stage_;  // The fixture's own, or that of the current run of ForEachOrder.
};

}  // namespace actorlife::test
