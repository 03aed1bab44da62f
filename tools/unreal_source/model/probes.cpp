#include "unreal_source/model/probes.hpp"

#include "scenario/run.hpp"
#include "unreal_source/model/getters.hpp"
#include "unreal_source/model/staging.hpp"

#include <fmt/format.h>
#include <actorlife/base/scan.hpp>

#include <algorithm>
#include <utility>

namespace actorlife::unreal_source {
namespace {

/// The class that stands in for the probe's, and the keys that it needs besides its hooks.
struct Role {
  std::string_view name;
  std::string_view extends;
  std::string_view keys{};
};

/// A class comes before its ancestors, so that the first that fits is the nearest.
constexpr auto kRoles = std::to_array<Role>({
    {"Hero", "Character"},
    {"Bot", "Pawn", "ai_controller: Brain"},
    {"Brain", "AIController"},
    {"Player", "PlayerController"},
    {"Score", "PlayerState"},
    {"Screen", "HUD"},
    {"Session", "GameSession"},
    {"State", "GameStateBase"},
    {"Mode", "GameModeBase",
     "pawn: Hero, controller: Player, player_state: Score, hud: Screen, session: Session, game_state: State"},
    {"Instance", "GameInstance"},
    {"OfInstance", "GameInstanceSubsystem"},
    {"OfWorld", "TickableWorldSubsystem"},
    {"Part", "Component", "auto_activate: true, wants_initialize: true"},
    {"Prop", "Actor", "components: {Piece: Part}, replicates: true"},
    {"Plain", "Object"},
});

const Role& RoleOf(const Probe& probe) {
  if (probe.is_players_pawn) return kRoles.front();
  const auto fits = [&](const Role& role) {
    const std::string_view ancestor = role.extends == "TickableWorldSubsystem" ? "WorldSubsystem" : role.extends;
    return IsBuiltInChildOf(probe.built_in, scenario::BuiltInNamed(ancestor));
  };
  return *std::find_if(kRoles.begin() + 1, kRoles.end() - 1, fits);
}

/// A match has hooks of its own, which these roles lack.
bool CanPlay(const Probe& probe) { return GetsHook(scenario::BuiltInNamed(RoleOf(probe).extends), probe.hook); }

std::vector<std::string> PathsSeenBy(const Role& role) {
  const scenario::ClassId type = scenario::BuiltInNamed(role.extends);
  std::vector<std::string> paths;
  for (const scenario::BuiltInMember& member : scenario::GameMembers())
    paths.push_back(fmt::format("game.{}", member.word));
  for (const scenario::BuiltInMember& member : scenario::BuiltInMembers()) {
    if (IsBuiltInChildOf(type, member.holder)) paths.push_back(fmt::format("self.{}", member.word));
  }
  if (type == scenario::kComponentClass) paths.emplace_back("self.owner");
  return paths;
}

using HookWriter = std::function<std::string(const Role&, Event)>;

Staging StageRoles(Situation situation, std::vector<std::string> objects = {}) {
  Lineup lineup{"Mode", "Instance", {"OfInstance", "OfWorld"}, {"Prop"}, std::move(objects)};
  // Whether a pawn that is spawned gets a controller is set in its asset, so only a placed one is looked at.
  if (situation != Situation::Spawned) lineup.actors.emplace_back("Bot");
  return Stage(situation, lineup);
}

scenario::Scenario WriteScenario(const Staging& staging, const std::set<Probe>& probes, const HookWriter& write_hook) {
  std::map<const Role*, std::set<Event>> hooks;
  for (const Probe& probe : probes) {
    if (CanPlay(probe)) hooks[&RoleOf(probe)].insert(probe.hook);
  }
  std::string text = staging.before_classes + "classes:\n";
  for (const Role& role : kRoles) {
    text += fmt::format("  {}: {{extends: {}, {}{}", role.name, role.extends, role.keys, role.keys.empty() ? "" : ", ");
    if (hooks[&role].contains(Event::Tick) && role.name != "OfWorld") text += "tick: true, ";
    text += "hooks: {";
    for (const Event hook : hooks[&role]) text += fmt::format("{}: [{}], ", ToString(hook), write_hook(role, hook));
    text += "}}\n";
  }
  return scenario::ParseScenario(text + staging.after_classes, "<probe>");
}

/// Prints the hook's name and what each path reads, and after Super the same without the name. A bar starts each value.
std::string WriteLook(const Role& role, Event hook) {
  std::string values;
  for (const std::string& path : PathsSeenBy(role)) values += fmt::format("|{{{}}}", path);
  const bool has_super = hook != Event::Constructor && hook != Event::Destructor;
  return fmt::format("print: '{0}{1}', {2}print: '{1}'", ToString(hook), values, has_super ? "super, " : "");
}

Validity ReadLook(const Role& role, std::string_view values, bool is_default_object) {
  Validity valid;
  for (const std::string& path : PathsSeenBy(role)) {
    detail::scan::TakePrefix(values, "|");
    valid[path] = detail::scan::TakeWhile(values, [](char letter) { return letter != '|'; }) != "null";
  }
  if (is_default_object) valid[std::string(kWorldPath)] = false;
  return valid;
}

/// Gathers what WriteLook prints.
class Watcher final : public TraceSink {
 public:
  Watcher(const std::set<Probe>& probes, std::map<Probe, std::vector<Sighting>>& seen) : probes_(probes), seen_(seen) {}

  void Watch(Situation situation) {
    situation_ = situation;
    const scenario::Scenario looking = WriteScenario(StageRoles(situation), probes_, WriteLook);
    static_cast<void>(scenario::Run(looking, {.sinks = {this}, .judge = false}));
  }

  void OnEvent(const TraceEvent& event) override {
    if (event.event != Event::Print) return;
    const Role& role =
        *std::find_if(kRoles.begin(), kRoles.end(), [&](const Role& each) { return each.name == event.class_name; });
    std::string_view text = event.detail;
    const std::optional<Event> hook = FindEvent(detail::scan::TakeWhile(text, detail::scan::IsWordCharacter));
    const bool is_default = IsAboutDefaultObject(event);
    Validity valid = ReadLook(role, text, is_default);
    if (hook) {
      open_.push_back({&role, *hook, {situation_, is_default, event.side.starts_with("Client"), std::move(valid)}});
      return;
    }
    open_.back().sighting.after_super = std::move(valid);
    Record(open_.back());
    open_.pop_back();
  }

 private:
  struct Call {
    const Role* role;
    Event hook;
    Sighting sighting;
  };

  void Record(const Call& call) {
    const Sighting& sighting = call.sighting;
    const auto is_same = [&](const Sighting& other) {
      return other.is_on_client == sighting.is_on_client && other.before_super == sighting.before_super &&
             other.after_super == sighting.after_super;
    };
    for (const Probe& probe : probes_) {
      if (probe.hook != call.hook || &RoleOf(probe) != call.role) continue;
      std::vector<Sighting>& sightings = seen_[probe];
      if (std::none_of(sightings.begin(), sightings.end(), is_same)) sightings.push_back(sighting);
    }
  }

  const std::set<Probe>& probes_;
  std::map<Probe, std::vector<Sighting>>& seen_;
  Situation situation_{};
  std::vector<Call> open_;
};

}  // namespace

std::map<Probe, std::vector<Sighting>> Observe(const std::set<Probe>& probes,
                                               const std::vector<Situation>& situations) {
  std::map<Probe, std::vector<Sighting>> seen;
  if (probes.empty()) return seen;
  Watcher watcher(probes, seen);
  for (const Situation situation : situations) watcher.Watch(situation);
  return seen;
}

std::optional<std::string> FindCostOfSkippingSuper(const Probe& probe) {
  const auto skip = [](const Role& /*role*/, Event /*hook*/) { return "skip_super"; };
  // Only an actor that is destroyed gets Destroyed.
  const bool is_destroyed = probe.hook == Event::Destroyed;
  Staging staging = StageRoles(is_destroyed ? Situation::Spawned : Situation::Respawned, {"Plain"});
  if (probe.hook == Event::OnUnPossess) {
    // Where a pawn ends, the model makes up for the omission, and so does not say what it costs.
    staging = StageRoles(Situation::Placed);
    staging.after_classes += "  - unpossess: game.controller\n  - unpossess: PlacedBot.controller\n";
  }
  const scenario::Scenario skipping = WriteScenario(staging, {is_destroyed ? Probe{.hook = probe.hook} : probe}, skip);
  for (const Diagnostic& raised : scenario::Run(skipping).unexpected_diagnostics) {
    if (raised.code != FindingCode::MissingSuper) continue;
    // Its first sentence and its last name the probe.
    const std::size_t start = raised.message.find(". ") + 2;
    return raised.message.substr(start, raised.message.rfind(". ") + 1 - start);
  }
  return std::nullopt;
}

}  // namespace actorlife::unreal_source
