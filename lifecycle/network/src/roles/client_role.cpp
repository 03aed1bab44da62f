#include "roles/client_role.hpp"

#include <actorlife/framework/plugin/calls.hpp>
#include <actorlife/framework/plugin/game_steps.hpp>
#include <actorlife/lifecycle/plugin/machine_steps.hpp>
#include <actorlife/lifecycle/plugin/pool_steps.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>
#include <utility>
#include <vector>

#include "link/arrivals.hpp"
#include "replication/calls.hpp"

namespace actorlife::detail {

ClientRole::ClientRole(Engine& owner, std::shared_ptr<Wire> wire, std::uint32_t jitter)
    : NetRole(owner), wire_(std::move(wire)), jitter_(jitter) {
  net_mode = NetMode::Client;
}

// Rule N1: what has arrived is received before the frame's first tick.
void ClientRole::BeginFrame() {
  if (is_to_leave_) return engine->Quit();
  if (has_left_) return;
  receiver_.CatchUp();
  for (Message& message : ArrangeArrivals(CoreOf(engine->GetHeap()), wire_->to_client, jitter_)) {
    if (!has_left_) Receive(message);
  }
}

void ClientRole::Receive(Message& message) {
  if (std::holds_alternative<message::AboutActor>(message.body)) return receiver_.Receive(message);
  {
    // A level cannot change inside an operation, so this one encloses nothing.
    const Dispatcher::Operation operation = StartReceiving(CoreOf(engine->GetHeap()), kServerName, message);
  }
  is_following_ = true;
  if (const auto* welcome = std::get_if<message::Welcome>(&message.body)) {
    Load(*welcome);
  } else if (const auto* hop = std::get_if<message::Hop>(&message.body)) {
    FollowHop(*hop);
  } else {
    engine->Quit();
  }
  is_following_ = false;
}

// Rule N2: the client loads the level itself, also in Play in Editor.
void ClientRole::Load(const message::Welcome& welcome) {
  editor_copy_ = welcome.editor_copy;
  engine->OpenLevel(*welcome.level);
  wire_->to_server.Post(message::Loaded{});
}

// Rule N9: the client keeps its copies of the actors that the server has kept, and no others.
void ClientRole::FollowHop(const message::Hop& hop) {
  if (!travel) {
    travel = Travel{.destination = *hop.destination, .next_hop = UINT64_MAX};
    Raise(Event::SeamlessTravelStart, hop.destination->GetName());
  }
  CoreOf(engine->GetHeap()).tracer.NoteChoice("N9", "A client makes each hop of seamless travel after the server.");
  travel->also_kept.clear();
  for (const ActorKey& key : hop.kept) travel->also_kept.emplace_back(receiver_.Find(key));
  MakeNextHop(*this);
  for (const Weak<Actor>& actor : ActorsInOrder<Actor>(*engine->GetWorld())) {
    if (!IsAlive(actor) || !WasSpawned(*actor) || actor->HasAuthority()) continue;
    if (!std::binary_search(hop.kept.begin(), hop.kept.end(), receiver_.KeyOf(*actor))) {
      DestroyActor(*actor, EventCause::Replication);
    }
  }
  if (!travel) wire_->to_server.Post(message::Loaded{});
}

// A client that opens a level of its own has left the server's game, and plays alone from then on.
void ClientRole::BeforeOpenLevel(const std::string& level) {
  if (!is_following_) SayGoodbye();
  GameRole::BeforeOpenLevel(level);
  // Only now, since the placeholder world has no UEDPIE prefix.
  if (is_following_) SetEditorCopy(*engine, editor_copy_);
}

void ClientRole::OnActorsLoaded(World& world, WorldOrigin origin, const std::string& level) {
  if (!is_following_ && origin != WorldOrigin::Editor) {
    SayGoodbye();
    net_mode = NetMode::Standalone;
  }
  if (is_following_) receiver_.NotePlacedActors(world);
  GameRole::OnActorsLoaded(world, origin, level);
  if (origin != WorldOrigin::Transition) return;
  for (const Weak<GameStateBase>& kept : ActorsInOrder<GameStateBase>(world)) RecordOf(world).copy_of_state = kept;
}

// Rule N4: the game state's copy will see to it.
bool ClientRole::StartPlay(World& world) {
  if (net_mode != NetMode::Client) return GameRole::StartPlay(world);
  HeapOf(world).tracer.NoteChoice("N2", "A client's level goes as far as PostInitializeComponents, and then waits.");
  return true;
}

void ClientRole::OnLevelStreamed(Event change, const std::string& level) {
  if (change == Event::LevelAddedToWorld && !has_left_) receiver_.NotePlacedActors(*engine->GetWorld());
  GameRole::OnLevelStreamed(change, level);
}

void ClientRole::BeforeEnding(World& world, EndPlayReason reason) {
  if (!is_following_ && !IsEditorWorld(world)) SayGoodbye();
  GameRole::BeforeEnding(world, reason);
}

void ClientRole::OnComponentsUnregistered(World& world, const Sequel& sequel) {
  GameRole::OnComponentsUnregistered(world, sequel);
  if (engine->GetWorld() == &world) receiver_.ForgetLastWorld();
}

void ClientRole::Stop() {
  is_following_ = true;
  engine->StopPlayInEditor();
  is_following_ = false;
}

void ClientRole::Leave(bool must_wait) {
  is_to_leave_ = true;
  if (!must_wait) engine->Quit();
}

void ClientRole::SayGoodbye() {
  if (!std::exchange(has_left_, true)) wire_->to_server.Post(message::Goodbye{});
}

// Rule N8: only a server function leaves a client, and only for an actor that belongs to it.
bool ClientRole::RouteCall(Actor& actor, const Playable& object, const RemoteFunction& function,
                           const Value::List& arguments) {
  if (function.kind != RemoteKind::Server || net_mode != NetMode::Client) return true;
  const PlayerController* owner = FindOwningController(actor);
  if (actor.HasAuthority() || owner == nullptr || !owner->IsLocalController()) {
    WarnOfNoOwner(actor, function.name, HeapOf(actor).tracer.GetMachine());
  } else if (!has_left_) {
    const auto key_of = [&](const Actor& target) { return receiver_.KeyOf(target); };
    wire_->to_server.Post(message::AboutActor{
        .key = key_of(actor), .name = actor.GetName(), .calls = {MakeCall(object, function, arguments, key_of)}});
  }
  return false;
}

}  // namespace actorlife::detail
