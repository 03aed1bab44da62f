#include "cli/running.hpp"

#include "scenario/model/model.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

#include <algorithm>
#include <set>

namespace actorlife::cli {

namespace {

void PlayFirstLevelInEditor(scenario::Actions& steps, const Input& input) {
  using OnLevel = scenario::act::OnLevel;
  auto* first = steps.empty() ? nullptr : std::get_if<OnLevel>(&steps.front().what);
  if (first == nullptr || (first->verb != OnLevel::Verb::Open && first->verb != OnLevel::Verb::PlayInEditor)) {
    throw InputError({input.GetName()}, "--pie plays a level in the editor, but the first step does not open one.");
  }
  first->verb = OnLevel::Verb::PlayInEditor;
}

void PlayOnNetwork(scenario::Model& model, const Variation& variation, bool is_level) {
  constexpr std::uint64_t kFramesToJoin = 10;
  model.AddGame();
  NetworkOptions& network = model.network ? *model.network : model.network.emplace();
  network.clients = variation.clients.value_or(network.clients);
  network.dedicated |= variation.dedicated;
  for (scenario::Action& step : model.steps) {
    if (auto* tick = std::get_if<scenario::act::Tick>(&step.what); tick != nullptr && is_level)
      tick->frames = kFramesToJoin;
  }
}

template <class Change>
scenario::Scenario ChangeACopy(const scenario::Scenario& original, Change change) {
  // The copy points into the original, so the two share one lifetime.
  const auto both = std::make_shared<std::pair<scenario::Scenario, scenario::Model>>(original, original.GetModel());
  change(both->second);
  return scenario::Scenario({both, &both->second});
}

}  // namespace

scenario::Scenario Vary(const scenario::Scenario& scenario, const Input& input, const Variation& variation) {
  const bool has_network = variation.clients || variation.dedicated;
  if (!variation.pie && !variation.game && !has_network) return scenario;
  const bool is_level = input.GetKind() == InputKind::Level;
  const scenario::Scenario original =
      is_level ? scenario::ScenarioForLevel(scenario.GetModel().levels.front(), variation.pie) : scenario;
  return ChangeACopy(original, [&](scenario::Model& model) {
    if (variation.game) model.AddGame();
    if (has_network) PlayOnNetwork(model, variation, is_level);
    if (variation.pie) PlayFirstLevelInEditor(model.steps, input);
  });
}

scenario::Scenario WithKey(const scenario::Scenario& scenario, const scenario::Scenario& key) {
  return ChangeACopy(scenario, [&](scenario::Model& model) {
    model.expectations = key.GetModel().expectations;
    model.has_key = true;
    model.expectation_positions = key.GetModel().expectation_positions;
  });
}

scenario::RunOptions ToRunOptions(const RunFlags& flags) {
  return {.no_pools = flags.variation.no_pools,
          .random_seed = flags.random_seed,
          .shuffle_components = flags.shuffle_components,
          .stress = flags.stress,
          .verify = flags.stress,
          .strict = flags.strict,
          .limits = flags.limits};
}

void RequireSeedToShuffle(const RunFlags& flags) {
  if (flags.shuffle_components && !flags.variation.seed) {
    throw Error("--shuffle-components needs --seed N, since nothing is shuffled without one.");
  }
}

std::string NoteWarnings(const scenario::RunResult& result) {
  std::set<std::string> codes;
  for (const Finding& warning : result.raised_warnings) codes.emplace(ToString(warning.code));
  if (codes.empty()) return {};
  return fmt::format("It warns of {}.", detail::Join(std::vector(codes.begin(), codes.end()), ", "));
}

scenario::RunResult RunSeeded(const scenario::Scenario& scenario, const RunFlags& flags, scenario::RunOptions options) {
  SeededOrdering shuffled(flags.variation.seed.value_or(0));
  if (flags.variation.seed) options.ordering = &shuffled;
  return scenario::Run(scenario, options);
}

std::vector<std::string> DescribeFailures(const scenario::RunResult& result) {
  std::vector<std::string> texts;
  // A diagnostic is often why an expectation failed, so those come first.
  std::set<FindingCode> seen;
  for (const Finding& diagnostic : result.unexpected_diagnostics) {
    const auto quotes_it = [&](const scenario::FailedExpectation& failure) {
      return failure.message.find(diagnostic.message) != std::string::npos;
    };
    if (!seen.insert(diagnostic.code).second) continue;
    if (std::any_of(result.failures.begin(), result.failures.end(), quotes_it)) continue;
    texts.push_back(
        fmt::format("{} [unexpected {} in frame {}]", diagnostic.message, ToString(diagnostic.code), diagnostic.frame));
  }
  for (const scenario::FailedExpectation& failure : result.failures) {
    texts.push_back(fmt::format("{}: {}", ToString(failure.position), failure.message));
  }
  return texts;
}

std::string SpellFlags(const Variation& variation) {
  return fmt::format("{}{}{}{}{}{}", variation.game ? " --game" : "",
                     variation.clients ? " --clients " + std::to_string(*variation.clients) : "",
                     variation.dedicated ? " --dedicated" : "", variation.pie ? " --pie" : "",
                     variation.no_pools ? " --no-pools" : "",
                     variation.seed ? " --seed " + std::to_string(*variation.seed) : "");
}

std::string SpellFlags(const RunFlags& flags) {
  std::string text = flags.stress ? " --stress" : "";
  if (flags.random_seed) text += " --random-seed " + std::to_string(*flags.random_seed);
  if (flags.strict) text += " --strict";
  if (flags.shuffle_components) text += " --shuffle-components";
  return text + SpellFlags(flags.variation);
}

}  // namespace actorlife::cli
