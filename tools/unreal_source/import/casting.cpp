#include "unreal_source/import/casting.hpp"

#include "unreal_source/import/assets.hpp"
#include "unreal_source/import/settings.hpp"
#include "unreal_source/model/roles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace actorlife::unreal_source {
namespace {

/// A class of which a game has one, and where each of its names is set or read.
struct Part {
  std::string_view built_in;
  std::string_view words;
  std::string_view setting;
  std::string_view key;
  std::string_view path;
};

constexpr Part kModePart = {"GameModeBase", "game mode", "GlobalDefaultGameMode", "mode", "game.mode"};
constexpr Part kInstancePart = {"GameInstance", "game instance", "GameInstanceClass", "instance", "game.instance"};
constexpr auto kPartsOfAMode = std::to_array<Part>({
    {"Pawn", "player's pawn", "DefaultPawnClass", "pawn", "game.pawn"},
    {"PlayerController", "player controller", "PlayerControllerClass", "controller", "game.controller"},
    {"PlayerState", "player state", "PlayerStateClass", "player_state", "game.controller.player_state"},
    {"HUD", "HUD", "HUDClass", "hud", "game.controller.hud"},
    {"GameStateBase", "game state", "GameStateClass", "game_state", "game.state"},
    {"GameSession", "game session", "GameSessionClass", "session", ""},
});

bool IsA(const GameClass* type, std::string_view built_in) {
  return type != nullptr && type->Extends(scenario::BuiltInNamed(built_in));
}

bool HasAnyHook(const GameClass& type) {
  return !type.hooks.empty() || (type.parent != nullptr && HasAnyHook(*type.parent));
}

/// A class with a subclass is run as part of that.
bool IsLeaf(const GameClass& type) { return type.built_in && type.children.empty(); }

class Caster {
 public:
  Caster(Draft& draft, Situation situation)
      : draft_(draft), project_(draft.project), subject_(draft.subject), situation_(situation) {}

  Casting Run() {
    CastFramework();
    if (subject_ != nullptr) {
      // The player's own pawn is not destroyed with what was spawned.
      const bool needs_another = situation_ == Situation::Spawned && IsA(subject_, "Pawn");
      if (!cast_.contains(subject_) || needs_another) Bring(*subject_);
    } else if (situation_ != Situation::Start && situation_ != Situation::Respawned) {
      BringAll();
    }
    if (subject_ == nullptr) SayWhoIsMissing();
    return std::move(casting_);
  }

 private:
  [[nodiscard]] bool SubjectPlays(const Part& part) const {
    if (part.key != "pawn" || !IsA(subject_, "Pawn")) return IsA(subject_, part.built_in);
    if (situation_ == Situation::Placed || situation_ == Situation::Spawned) return false;
    if (situation_ == Situation::Client && subject_->FindHook(Event::OnRep) != nullptr) return true;
    return situation_ == Situation::Respawned || IsPlayersPawn(project_, *subject_);
  }

  /// `named` is what the project's settings give, and `source` says which of them.
  const GameClass* Choose(const Part& part, const GameClass* named, std::string_view source) {
    const GameClass* chosen = named;
    std::string reason = fmt::format("as {} says", source);
    if (SubjectPlays(part)) {
      chosen = subject_;
      reason = draft_.subject_was_named ? "as was asked" : "the only such class";
    } else if (!IsA(named, part.built_in)) {
      std::vector<const GameClass*> candidates;
      for (const auto& [name, type] : project_.classes) {
        if (IsLeaf(type) && IsA(&type, part.built_in) && IsPartOfTheFramework(project_, type))
          candidates.push_back(&type);
      }
      if (candidates.empty() || (part.key == "pawn" && candidates.front() == subject_)) return nullptr;
      chosen = candidates.front();
      reason = candidates.size() == 1 ? "the only such class"
                                      : fmt::format("the first of {}; --class chooses another", candidates.size());
    }
    draft_.Assume(fmt::format("The {} is {}, {}.", part.words, chosen->name, reason));
    if (chosen == subject_) casting_.subject_path = part.path;
    cast_.insert(chosen);
    return chosen;
  }

  void CastFramework() {
    constexpr std::string_view kSettings = "DefaultEngine.ini";
    Lineup& lineup = casting_.lineup;
    const GameClass* instance =
        Choose(kInstancePart, FindClassAt(project_, ReadEngineSetting(project_, kInstancePart.setting)), kSettings);
    if (instance != nullptr) lineup.instance = draft_.Add(*instance).name;
    for (const auto& [name, type] : project_.classes) {
      if (!IsA(&type, "Subsystem") || type.built_in == scenario::kSubsystemClass ||
          (type.is_abstract && &type != subject_))
        continue;
      lineup.subsystems.push_back(draft_.Add(type).name);
      if (&type == subject_) casting_.subject_path = "game." + lineup.subsystems.back();
      cast_.insert(&type);
    }

    const std::string mode_path = ReadEngineSetting(project_, kModePart.setting);
    const GameClass* named = FindClassAt(project_, mode_path);
    const GameClass* mode = Choose(kModePart, named, kSettings);
    const std::vector<const GameClass*> used =
        mode == named || named == nullptr ? ListClassesUsedBy(project_, mode_path) : std::vector<const GameClass*>();
    std::map<std::string, std::string> keys;
    bool is_match = false;
    for (const Part& part : kPartsOfAMode) {
      const auto in_asset =
          std::find_if(used.begin(), used.end(), [&](const GameClass* each) { return IsA(each, part.built_in); });
      const GameClass* chosen =
          in_asset != used.end()
              ? Choose(part, *in_asset, "the game mode's Blueprint")
              : Choose(part, mode != nullptr ? FindClassSetting(project_, *mode, part.setting) : nullptr,
                       "the game mode's constructor");
      if (chosen != nullptr) keys[std::string(part.key)] = draft_.Add(*chosen).name;
      is_match = is_match || IsA(chosen, "GameState");
    }
    if (mode == nullptr && keys.empty()) return;
    DraftClass& rules =
        mode != nullptr ? draft_.Add(*mode) : draft_.AddStandIn("Rules", is_match ? "GameMode" : "GameModeBase");
    rules.keys.insert(keys.begin(), keys.end());
    lineup.mode = rules.name;
  }

  void BringAll() {
    for (const auto& [name, type] : project_.classes) {
      if (IsLeaf(type) && HasAnyHook(type) && IsA(&type, "Actor") && !IsA(&type, "AIController") &&
          !IsPartOfTheFramework(project_, type) && !cast_.contains(&type))
        Bring(type);
    }
    // What no constructor creates is added by a Blueprint.
    for (const auto& [name, type] : project_.classes) {
      if (IsLeaf(type) && HasAnyHook(type) && (IsA(&type, "Component") || IsA(&type, "AIController")) &&
          !draft_.Has(type))
        Bring(type);
    }
  }

  void Bring(const GameClass& type) {
    Lineup& lineup = casting_.lineup;
    DraftClass& added = draft_.Add(type);
    const std::string prefix = situation_ == Situation::Spawned ? "Spawned" : "Placed";
    if (IsA(&type, "Component") || IsA(&type, "AIController")) {
      const bool is_part = IsA(&type, "Component");
      DraftClass& host = draft_.AddStandIn(added.name + (is_part ? "Owner" : "Pawn"), is_part ? "Actor" : "Pawn");
      if (is_part) host.components.emplace_back(added.name, added.name);
      if (!is_part) host.keys = {{"ai_controller", added.name}, {"auto_possess_ai", "both"}};
      lineup.actors.push_back(host.name);
      casting_.subject_path = fmt::format("{}{}.{}", prefix, host.name, is_part ? added.name : "controller");
      draft_.Assume(is_part ? "A component whose owner is not known is on a plain actor."
                            : "An AI controller whose pawn is not known has a plain one.");
    } else if (IsA(&type, "Actor")) {
      lineup.actors.push_back(added.name);
      casting_.subject_path = prefix + added.name;
    } else {
      (IsA(&type, "UserWidget") ? lineup.widgets : lineup.objects).push_back(added.name);
      casting_.subject_path = "New" + added.name;
    }
  }

  void SayWhoIsMissing() {
    std::size_t missing = 0;
    for (const auto& [name, type] : project_.classes)
      missing += IsLeaf(type) && HasAnyHook(type) && !draft_.Has(type) ? 1U : 0U;
    if (missing == 0) return;
    draft_.LeaveOut(
        fmt::format("{} more of the game's classes, which this situation does not start with. --class runs any one{}.",
                    missing, casting_.lineup.actors.empty() ? ", and --situation placed every actor" : ""));
  }

  Draft& draft_;
  const Project& project_;
  const GameClass* subject_;
  Situation situation_;
  std::set<const GameClass*> cast_;
  Casting casting_;
};

}  // namespace

Casting ChooseCast(Draft& draft, Situation situation) { return Caster(draft, situation).Run(); }

bool IsPartOfTheFramework(const Project& project, const GameClass& type) {
  if (IsA(&type, "Pawn")) return IsPlayersPawn(project, type);
  const auto plays = [&](const Part& part) { return IsA(&type, part.built_in); };
  return plays(kModePart) || plays(kInstancePart) || IsA(&type, "Subsystem") ||
         std::any_of(kPartsOfAMode.begin(), kPartsOfAMode.end(), plays);
}

}  // namespace actorlife::unreal_source
