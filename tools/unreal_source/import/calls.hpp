#pragma once

#include "unreal_source/import/scope.hpp"
#include "unreal_source/model/callbacks.hpp"

#include <functional>
#include <string>
#include <vector>

namespace actorlife::unreal_source {

/// Turns the calls in one function into a scenario's actions. A call that cannot touch the lifecycle gives none.
class CallTranslator {
 public:
  using BodyTranslator = std::function<Steps(const Node& body)>;

  CallTranslator(Draft& draft, const Function& function, Scope& scope, BodyTranslator translate_lambda)
      : draft_(draft), function_(function), scope_(scope), translate_lambda_(std::move(translate_lambda)) {}

  /// Its arguments have been translated already. `into` is the variable that gets its result, if any.
  /// Gives whether that variable now holds something that the scenario knows.
  bool Translate(const Node& call, std::string_view into, Steps& steps);
  /// What to call it after "may call". Empty if it is not worth showing.
  [[nodiscard]] std::string Describe(const Node& call) const;
  /// Finishes the deferred spawns that the C++ finishes in a way that was not followed.
  void Finish(Steps& steps);

  [[nodiscard]] Step At(const Node& node, std::string verb, std::string argument = {}) const;

  CallbackReader callbacks;

 private:
  /// The project's function that the call runs, here or on another machine. Null if there is none.
  [[nodiscard]] const Function* FindCalled(const Node& call) const;
  [[nodiscard]] bool IsNoise(const Node& call, const Function& called) const;
  /// For a step that a client may take only where `condition` holds. Elsewhere it prints `otherwise`.
  [[nodiscard]] Step GuardOnClient(const Node& call, const std::string& condition, Step step,
                                   const std::string& otherwise) const;
  void OnTarget(const Node& call, const Target& target, Step step, Steps& steps);
  void NotFollowed(const Node& call, std::string_view why, Steps& steps);
  void CallOwn(const Node& call, const Function& called, Steps& steps);
  bool Make(const Node& call, std::string_view into, Steps& steps);
  bool Look(const Node& call, std::string_view into, Steps& steps);
  void Act(const Node& call, Steps& steps);
  void SetTimer(const Node& call, Steps& steps);
  void UseDelegate(const Node& call, Steps& steps);
  [[nodiscard]] Steps BodyOf(const Node& call, const Callback& callback);

  Draft& draft_;
  const Function& function_;
  Scope& scope_;
  BodyTranslator translate_lambda_;
  std::map<std::string, const Node*> unfinished_;
};

}  // namespace actorlife::unreal_source
