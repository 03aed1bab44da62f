#include "replication/receiver.hpp"

#include <fmt/format.h>
#include <actorlife/framework/plugin/access.hpp>
#include <actorlife/framework/plugin/calls.hpp>
#include <actorlife/gc/host/arrange.hpp>
#include <actorlife/gc/host/property_path.hpp>
#include <actorlife/gc/host/rule_scope.hpp>
#include <actorlife/lifecycle/plugin/machine_steps.hpp>
#include <actorlife/lifecycle/plugin/pool_steps.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>
#include <span>
#include <utility>

#include "link/arrivals.hpp"
#include "replication/calls.hpp"

namespace actorlife::detail {

void Receiver::Receive(Message& message) {
  auto& about = std::get<message::AboutActor>(message.body);
  if (!game_.engine->GetWorld()) return;
  if (about.birth) {
    const Dispatcher::Operation operation = StartReceiving(GetHeap(), kServerName, message);
    return SpawnCopy(about);
  }

  const Weak<Actor> actor = Find(about.key);
  if (!actor && !IsKeyOfPlaced(about.key)) return;
  if (actor && !keys_.contains(actor)) Bind(about.key, *actor);
  EntryFor(about.key).is_destroyed = about.ends;
  const std::map<ValueSlot, Value> news = Remember(about.key, about.values);
  if (news.empty()) about.values.clear();  // So that the trace does not announce them.
  if (!actor || (news.empty() && about.calls.empty() && !about.ends && !about.hud)) return;

  const Dispatcher::Operation operation = StartReceiving(GetHeap(), kServerName, message);
  RunCalls(actor, about.calls, GetContext());
  if (actor && !news.empty()) Update(*actor, std::vector(EntryFor(about.key).properties), news);
  if (actor && about.hud) StartPlayer(Downcast<PlayerController>(*actor), about);
  if (about.ends) DestroyCopy(about.key);
}

// Rule N3: the copy is born with its class's defaults, gets its first values, and only then begins play.
void Receiver::SpawnCopy(const message::AboutActor& about) {
  World& world = *game_.engine->GetWorld();
  const Class* type = about.birth->type.FindIn(world.GetHeap());
  if (type == nullptr) {
    return GetHeap().dispatcher.Raise(
        FindingCode::InvalidValue,
        fmt::format("{} cannot arrive, because this client has no class {}. Define it in each machine's set-up.",
                    about.name, about.birth->type.name));
  }
  Weak<Actor> actor;
  {
    const RuleScope claim(world, "N3", {.events = {Event::SpawnActor}, .basis = Basis::Observed});
    actor = SpawnCopyOfActor(world, *type, {.name = about.name, .transform = about.birth->transform},
                             [&](Actor& copy) { Introduce(about, copy); });
  }
  if (!actor) return;
  const ActorInUse in_use(*actor);
  Bind(about.key, *actor);
  const std::map<ValueSlot, Value> values = Remember(about.key, about.values);
  Update(*actor, std::vector(EntryFor(about.key).properties), values);
  if (IsAlive(actor)) Call<Event::PostNetInit>(Loses("If its world has begun play, the copy never does."), *actor);
  if (actor && about.hud) StartPlayer(Downcast<PlayerController>(*actor), about);
  FillInReferencesTo(about.key, true);
  RunCalls(actor, about.calls, GetContext());
}

// So that even the copy's first hooks find the game state and the player's controller.
void Receiver::Introduce(const message::AboutActor& about, Actor& actor) {
  actor.SetReplicates(true);
  keys_.emplace(&actor, about.key);
  if (auto* state = Cast<GameStateBase>(&actor)) game_.FindPlayingRecord()->copy_of_state = state;
  if (!about.is_own_controller || game_.instance->GetLocalPlayers().empty()) return;

  auto& player = Downcast<PlayerController>(actor);
  LocalPlayer& local = *game_.instance->GetLocalPlayers().front();
  if (const Ref<PlayerController> replaced = local.GetPlayerController()) {
    GameAccess::LocalPlayerOf(*replaced) = nullptr;
  }
  game_.players = PlayerList();
  game_.players.Add(player);
  GameAccess::LocalPlayerOf(player) = &local;
  GameAccess::LocalController(local) = &player;
}

// Rule N2: what a login does for a local player, a client does for itself.
void Receiver::StartPlayer(PlayerController& player, const message::AboutActor& about) {
  const RuleScope claim(
      player, "N2",
      {.events = {Event::SetupInputComponent, Event::ReceivedPlayer, Event::SpawnActor},
       .basis = Basis::Chosen,
       .choice = "A client sets up its input and spawns its HUD as soon as its controller is there."});
  if (about.birth) {
    Call<Event::SetupInputComponent>(player);
    Call<Event::ReceivedPlayer>(player);
  }
  if (!IsAlive(&player) || player.GetHUD()) return;
  SpawnInto(GameAccess::HudOf(player), *player.GetWorld(), about.hud->FindIn(player.GetHeap()), &player,
            EventCause::Hud);
}

// Rule N9: a copy ends as its original did. If that was the player's controller, the player itself stays.
void Receiver::DestroyCopy(const ActorKey& key) {
  Actor* actor = Find(key);
  if (actor == nullptr) return;
  const RuleScope claim(*actor, "N9", {.events = {Event::DestroyActor}});
  actor->SetReplicates(true);
  game_.keeps_local_players = true;
  DestroyActor(*actor, EventCause::Replication);
  game_.keeps_local_players = false;
}

std::map<ValueSlot, Value> Receiver::Remember(const ActorKey& key, const SlotValues& values) {
  Copy& copy = EntryFor(key);
  std::map<ValueSlot, Value> news;
  for (const auto& [slot, value] : values) {
    const auto loaded = copy.from_level.find(slot);
    const auto [had, is_first] = copy.from_server.try_emplace(slot, value);
    const bool is_old = is_first ? loaded != copy.from_level.end() && IsSameValue(loaded->second, value)
                                 : IsKeyOfPlaced(key) && IsSameValue(had->second, value);
    had->second = value;
    const bool has_part = copy.actor && FindPart(*copy.actor, slot.part) != nullptr;
    if (!is_old && has_part) news.emplace(slot, value);
  }
  std::vector<ActorKey> targets;
  for (const auto& [slot, value] : copy.from_server) ListTargets(value, targets);
  SetTargets(key, copy, std::move(targets));
  return news;
}

// Rule N5: every value is in place before the first OnRep.
void Receiver::Update(Actor& actor, const std::vector<Replicated>& properties,
                      const std::map<ValueSlot, Value>& values) {
  const ActorInUse in_use(actor);
  Call<Event::PreNetReceive>(actor);
  if (!IsAlive(&actor)) return;
  std::vector<Replicated> changed = Write(properties, values);
  Call<Event::PostNetReceive>(actor);
  Notify(actor, std::move(changed));
  if (IsAlive(&actor)) Call<Event::PostRepNotifies>(actor);
}

std::vector<Replicated> Receiver::Write(const std::vector<Replicated>& properties,
                                        const std::map<ValueSlot, Value>& values) {
  const WriteContext context = GetContext();
  std::vector<Replicated> changed;
  for (const Replicated& each : properties) {
    const auto value = values.find(each.slot);
    if (value == values.end() || !each.holder) continue;
    const Value before = each.property->Get(*each.holder);
    try {
      PropertyPath{each.property, {}}.Write(*each.holder, value->second, context);
    } catch (const Error& error) {
      GetHeap().dispatcher.Raise(FindingCode::InvalidValue,
                                 fmt::format("The server's value of {}.{} cannot be written here: {}",
                                             each.holder->GetPathName(), each.property->GetName(), error.what()),
                                 each.holder.Get());
    }
    if (!IsSameValue(before, each.property->Get(*each.holder))) changed.push_back(each);
  }
  return changed;
}

void Receiver::Notify(Actor& actor, std::vector<Replicated> changed) {
  const ActorInUse in_use(actor);
  if (changed.size() > 1) {
    GetHeap().tracer.NoteChoice("N5", "OnReps run in the order of declaration, parents first and components last.");
    const OrderSite site{.event = Event::OnRep, .kind = OrderKind::OnReps, .subject = actor.GetName()};
    Arrange(GetHeap(), site, std::span(changed), [](const Replicated& each) {
      return (each.slot.part.empty() ? "" : each.slot.part + '.') + each.property->GetName();
    });
  }
  auto* player = Cast<PlayerController>(&actor);
  for (const Replicated& each : changed) {
    if (!IsAlive(&actor) || !each.holder) continue;
    Call<Event::OnRep>(Downcast<Playable>(*each.holder), RepNotify{*each.property});
    const bool is_of_pawn = each.slot.part.empty() && each.property->IsBuiltIn() && each.property->GetName() == "Pawn";
    if (is_of_pawn && IsAlive(player) && IsAlive(player->GetPawn())) {
      Call<Event::ClientRestart>(Loses("The pawn does not restart or set up its input."), *player, *player->GetPawn());
    }
  }
}

// Rule N6: a reference is filled in when its target has arrived, with only its OnRep, and emptied when that goes.
void Receiver::FillInReferencesTo(const ActorKey& target, bool notifies) {
  const auto found = referrers_.find(target);
  if (found == referrers_.end()) return;
  for (const auto& [number, key] : std::map(found->second)) {
    const auto copy = copies_.find(key);
    if (copy == copies_.end() || !IsAlive(copy->second.actor)) continue;
    std::map<ValueSlot, Value> values = copy->second.from_server;
    std::erase_if(values, [&](const auto& entry) {
      std::vector<ActorKey> targets;
      ListTargets(entry.second, targets);
      return std::find(targets.begin(), targets.end(), target) == targets.end();
    });
    std::vector<Replicated> changed = Write(copy->second.properties, values);
    if (!notifies) continue;
    const RuleScope claim(GetHeap(), "N6",
                          {.events = {Event::OnRep},
                           .basis = Basis::Chosen,
                           .choice = "A reference is filled in as soon as its target's arrival is over."});
    Notify(*copy->second.actor, std::move(changed));
  }
}

}  // namespace actorlife::detail
