// An unguarded use of something that is null there. What is null when comes from runs of the model.
#include "unreal_source/lint/checks.hpp"
#include "unreal_source/lint/null_walk.hpp"
#include "unreal_source/model/getters.hpp"
#include "unreal_source/model/roles.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace actorlife::unreal_source {
namespace {

struct Subject {
  const Function* hook;
  Probe probe;
};

/// The hooks that ask the engine for anything.
std::vector<Subject> ListSubjects(const Project& project) {
  std::vector<Subject> subjects;
  std::map<const GameClass*, bool> is_players;
  for (const Function& function : project.functions) {
    if (!IsCheckable(function) || !function.hook || function.hook == Event::OnRep) continue;
    const auto asks = [](const Function* each) {
      return AnyNode(
          each->body, [](const Node& node) { return IsGetter(node.name); }, Lambdas::Skip);
    };
    const Reach reach(project, function, function.owner, Lambdas::Skip);
    if (std::none_of(reach.functions.begin(), reach.functions.end(), asks)) continue;
    if (!is_players.contains(function.owner)) is_players[function.owner] = IsPlayersPawn(project, *function.owner);
    subjects.push_back({&function, {*function.owner->built_in, is_players[function.owner], *function.hook}});
  }
  return subjects;
}

enum class Likelihood : std::uint8_t { Never, Possible, Certain };

/// Whether the game ever puts the class in the situation, as far as its source shows.
Likelihood JudgeSighting(const Project& project, const GameClass& type, const Sighting& sighting) {
  if (sighting.is_default_object) return Likelihood::Certain;
  const bool is_frameworks = scenario::IsGameClass(*type.built_in);
  const auto if_it_calls = [&](std::string_view names) {
    return project.MentionsAny(names) ? Likelihood::Certain : Likelihood::Possible;
  };
  switch (sighting.situation) {
    case Situation::Placed:
      // One that the game only spawns is never there so early.
      return is_frameworks ? Likelihood::Certain : Likelihood::Possible;
    case Situation::Respawned:
      return if_it_calls("RestartPlayer RestartPlayerAtPlayerStart RestartPlayerAtTransform ServerRestartPlayer");
    case Situation::LevelChange:
      return if_it_calls("OpenLevel OpenLevelBySoftObjectPtr ServerTravel RestartLevel RestartGame");
    case Situation::Client: return is_frameworks || AsksToReplicate(type) ? Likelihood::Certain : Likelihood::Never;
    default: return Likelihood::Certain;
  }
}

std::string_view DescribeWhen(const Sighting& sighting, const GameClass& type) {
  if (sighting.is_default_object) return " for the class default object (CDO)";
  switch (sighting.situation) {
    case Situation::Placed:
      return scenario::IsGameClass(*type.built_in) ? "" : " for an actor that is placed in a level";
    case Situation::Respawned: return " when the player's pawn is destroyed and respawned";
    case Situation::LevelChange: return " when another level is opened";
    case Situation::Client: return sighting.is_on_client ? " on a client" : " on the server, when a client joins";
    default: return "";
  }
}

std::string SuggestRemedy(const NullUse& use, const Sighting& sighting) {
  if (sighting.is_default_object)
    return "Test it first, or move this to a hook that only a live object gets, such as BeginPlay.";
  const auto later = sighting.after_super.find(use.path);
  if (use.is_before_super && later != sighting.after_super.end() && later->second)
    return "Move this after the call of Super.";
  const auto earlier = sighting.before_super.find(use.path);
  if (earlier != sighting.before_super.end() && earlier->second) return "Move this before the call of Super.";
  if (use.path == "game.mode" && sighting.is_on_client)
    return "Test HasAuthority() first, or keep what clients need in the game state.";
  if (use.path == "self.controller")
    return "Test it first, and do this in PossessedBy or PawnClientRestart, which run once it is there.";
  if (use.path == "self.pawn")
    return "Test it first, and do this in OnPossess or AcknowledgePossession, which are given the pawn.";
  return "Test it first, or move this to a hook in which it is there.";
}

Mistake DescribeNullUse(const Subject& subject, const NullUse& use, const Sighting& sighting, Likelihood likelihood) {
  const Function& hook = *subject.hook;
  const bool is_frameworks = subject.probe.is_players_pawn || (scenario::IsGameClass(subject.probe.built_in) &&
                                                               !hook.owner->Extends(scenario::kPawnClass));
  const bool asserts = IsAssertion(use.use->name) || use.use->Calls("CastChecked");
  const bool is_any_start = sighting.is_default_object || (is_frameworks && sighting.situation <= Situation::Spawned);
  return {.position = use.function->file->PositionOf(use.use->source),
          .code = ToString(FindingCode::NullReference),
          .is_error = likelihood == Likelihood::Certain,
          .message = fmt::format("{} {} null in {}{}, and {} {} it{}.", use.getter,
                                 use.path == kWorldPath ? "finds the world" : "is", hook.FullName(),
                                 DescribeWhen(sighting, *hook.owner),
                                 use.function == &hook ? "this" : use.function->FullName() + ", which that calls,",
                                 asserts ? "asserts on" : "uses", asserts ? "" : " without a test"),
          .remedy = SuggestRemedy(use, sighting),
          .rule = sighting.is_default_object ? "B1" : "F17",
          .situation = is_any_start ? Situation::Start : sighting.situation,
          .class_name = std::string(hook.owner->name),
          .site = use.use,
          .route = use.route,
          .path = use.path};
}

}  // namespace

void FindNullUses(const Project& project, Mistakes& found) {
  const std::vector<Subject> subjects = ListSubjects(project);
  std::set<Probe> probes;
  for (const Subject& subject : subjects) probes.insert(subject.probe);
  // What a spawned actor sees comes first, since any actor may be spawned and only some are placed.
  std::vector<Situation> situations = {Situation::Spawned, Situation::Placed, Situation::Respawned,
                                       Situation::LevelChange};
  if (IsNetworked(project)) situations.push_back(Situation::Client);
  auto sightings = Observe(probes, situations);

  for (const auto& [hook, probe] : subjects) {
    for (const Sighting& sighting : sightings[probe]) {
      const std::optional<NullUse> use = WalkForNull(project, *hook, sighting);
      const Likelihood likelihood = use ? JudgeSighting(project, *hook->owner, sighting) : Likelihood::Never;
      if (likelihood != Likelihood::Never) found.push_back(DescribeNullUse({hook, probe}, *use, sighting, likelihood));
    }
  }
}

}  // namespace actorlife::unreal_source
