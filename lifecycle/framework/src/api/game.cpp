#include <fmt/format.h>
#include <actorlife/framework.hpp>
#include <actorlife/framework/plugin/game_role.hpp>
#include <actorlife/gc/host/heap_core.hpp>

#include <algorithm>

namespace actorlife {
namespace {

template <class Base>
const Class* RequireKind(Heap& heap, const Class& type, std::string_view role) {
  CoreOf(heap).RequireOwn(type);
  if (type.IsChildOf(heap.GetClass<Base>())) return &type;
  throw Error(
      fmt::format("{} cannot be {}: it does not derive from {}", type.GetName(), role, Base::StaticClassName()));
}

bool IsOfSomeKindOfSubsystem(Heap& heap, const Class& type) {
  return type.IsChildOf(heap.GetClass<EngineSubsystem>()) || type.IsChildOf(heap.GetClass<GameInstanceSubsystem>()) ||
         type.IsChildOf(heap.GetClass<LocalPlayerSubsystem>()) || type.IsChildOf(heap.GetClass<WorldSubsystem>());
}

}  // namespace

Game::Game(Engine& engine) : Game(std::make_shared<detail::GameRole>(engine)) {}

Game::Game(std::shared_ptr<detail::GameCore> role) : core_(std::move(role)) { detail::SetRole(*core_->engine, core_); }

Game::~Game() {
  if (core_->engine != nullptr) detail::RemoveRole(*core_->engine);
}

Heap& Game::GetHeap() const {
  if (core_->engine == nullptr) throw Error("cannot set up this Game: its engine has been destroyed");
  return core_->engine->GetHeap();
}

Game& Game::SetGameInstance(const Class& type) {
  core_->set_up.instance = RequireKind<GameInstance>(GetHeap(), type, "the game instance");
  return *this;
}

Game& Game::SetGameMode(const Class& type, std::string level) {
  const Class* mode = RequireKind<GameModeBase>(GetHeap(), type, "a game mode");
  (level.empty() ? core_->set_up.mode : core_->set_up.modes_by_level[std::move(level)]) = mode;
  return *this;
}

Game& Game::SetLevelScript(const Class& type, std::string level) {
  const Class* script = RequireKind<LevelScriptActor>(GetHeap(), type, "a level Blueprint");
  core_->set_up.scripts_by_level[std::move(level)] = script;
  return *this;
}

Game& Game::AddSubsystem(const Class& type) {
  RequireKind<Subsystem>(GetHeap(), type, "a subsystem");
  if (!IsOfSomeKindOfSubsystem(GetHeap(), type)) {
    throw Error(
        fmt::format("the subsystem {} has no owner: derive it from EngineSubsystem, GameInstanceSubsystem, "
                    "LocalPlayerSubsystem or WorldSubsystem",
                    type.GetName()));
  }
  std::vector<const Class*>& listed = core_->set_up.subsystems;
  if (std::find(listed.begin(), listed.end(), &type) != listed.end()) {
    throw Error(fmt::format("the subsystem {} has been added already", type.GetName()));
  }
  listed.push_back(&type);
  return *this;
}

Game& Game::SetLocalPlayers(std::size_t count) {
  if (count > kMaxLocalPlayers) {
    throw Error(fmt::format("a game starts with at most {} local players, and not {}", kMaxLocalPlayers, count));
  }
  core_->set_up.local_players = count;
  return *this;
}

Game& Game::SetTravelFrames(std::uint32_t frames) {
  if (frames == 0) throw Error("seamless travel spends at least one frame in the transition world");
  core_->set_up.travel_frames = frames;
  return *this;
}

Game& Game::SetSeamlessTravelInEditor(bool allowed) {
  core_->set_up.seamless_in_editor = allowed;
  return *this;
}

LevelSignal& Game::SeamlessTravelStart() { return core_->GetSignal(Event::SeamlessTravelStart); }

LevelSignal& Game::PreLoadMap() { return core_->GetSignal(Event::PreLoadMap); }

LevelSignal& Game::PostLoadMap() { return core_->GetSignal(Event::PostLoadMap); }

LevelSignal& Game::LevelAddedToWorld() { return core_->GetSignal(Event::LevelAddedToWorld); }

LevelSignal& Game::LevelRemovedFromWorld() { return core_->GetSignal(Event::LevelRemovedFromWorld); }

}  // namespace actorlife
