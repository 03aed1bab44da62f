#include "rules/game_instance.hpp"

#include <actorlife/framework/plugin/calls.hpp>
#include <actorlife/gc/host/rule_scope.hpp>

#include "rules/players.hpp"
#include "rules/subsystems.hpp"

namespace actorlife::detail {
namespace {

constexpr std::string_view kPlayersAfterInit = "The local players' subsystems start after Init.";

}  // namespace

void BuildGameInstance(GameCore& game) {
  HeapCore& heap = CoreOf(game.engine->GetHeap());
  game.instance = Downcast<GameInstance>(heap.Build({.type = game.set_up.instance}));
  // A game cannot go on without one, so the engine's own stands in for one whose constructor threw.
  if (!game.instance) game.instance = heap.facade.New<GameInstance>();
}

void InitGameInstance(GameCore& game) {
  Call<Event::Init>(Loses("The game instance gets no subsystems."), *game.instance);
  const RuleScope claim(*game.instance, "F3",
                        {.events = {Event::Initialize}, .basis = Basis::Chosen, .choice = kPlayersAfterInit});
  for (std::size_t count = 0; count < game.set_up.local_players; ++count) CreateLocalPlayer(game);
}

// Rule F4: in the editor the world is there first, so its subsystems start before the game instance's.
void StartGameInEditor(GameCore& game) {
  BuildGameInstance(game);
  const RuleScope starting(*game.instance, "F4", {.events = {Event::Init, Event::OnStart}});
  const RuleScope players(*game.instance, "F4",
                          {.events = {Event::Initialize}, .basis = Basis::Chosen, .choice = kPlayersAfterInit});
  InitGameInstance(game);
  Call<Event::OnStart>(*game.instance);
}

void ShutDownGameInstance(GameCore& game) {
  GameInstance& instance = *game.instance;
  game.is_shutting_down = true;
  const RuleScope claim(instance, "F14", {.events = {Event::Shutdown}, .basis = Basis::Chosen});
  Call<Event::Shutdown>(Loses("Event Shutdown does not run, and the subsystems get no Deinitialize."), instance);
  game.is_shutting_down = false;
  game.instance = nullptr;
  instance.Object::Destroy();
}

}  // namespace actorlife::detail

// What Super does

namespace actorlife {

using detail::Call;
using detail::EnterBase;
using detail::RuleScope;

void GameInstance::Init() {
  if (!EnterBase(*this, Event::Init)) return;
  Call<Event::ReceiveInit>(*this);
  detail::StartSubsystems(detail::GameOf(*this), this);
}

void GameInstance::Shutdown() {
  if (!EnterBase(*this, Event::Shutdown)) return;
  Call<Event::ReceiveShutdown>(*this);
  while (!local_players_.empty()) {
    const RuleScope claim(*this, "F14",
                          {.events = {Event::Deinitialize},
                           .basis = Basis::Chosen,
                           .choice = "The local players' subsystems end before the game instance's."});
    detail::RemoveLocalPlayer(detail::GameOf(*this), *local_players_.front());
  }
  detail::StopSubsystems(subsystems_);
}

}  // namespace actorlife
