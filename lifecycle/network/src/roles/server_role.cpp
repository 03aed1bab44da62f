#include "roles/server_role.hpp"

#include <fmt/format.h>
#include <actorlife/framework/plugin/access.hpp>
#include <actorlife/framework/plugin/calls.hpp>
#include <actorlife/framework/plugin/game_steps.hpp>
#include <actorlife/gc/host/arrange.hpp>
#include <actorlife/lifecycle/plugin/machine_steps.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "link/arrivals.hpp"
#include "replication/calls.hpp"

namespace actorlife::detail {
namespace {

void Close(Connection& client) {
  client.stage = JoinStage::Closed;
  client.wire->to_client.Post(message::Goodbye{});
}

/// A level may name a class that only the server's heap has.
void UntieFromHeap(SavedObject& object) {
  if (const Class* known = std::exchange(object.known_class, nullptr)) {
    const PortableClass portable = PortableClass::Of(known);
    object.native_class = portable.native;
    object.class_name = portable.name;
  }
  std::for_each(object.subobjects.begin(), object.subobjects.end(), UntieFromHeap);
}

std::shared_ptr<const LevelDescription> CopyForClients(const LevelDescription& level) {
  auto copy = std::make_shared<LevelDescription>(level);
  std::for_each(copy->GetActors().begin(), copy->GetActors().end(), UntieFromHeap);
  return copy;
}

}  // namespace

ServerRole::ServerRole(Engine& owner, const NetworkOptions& options, std::function<void(Machine&)> set_up_machine)
    : NetRole(owner), options_(options), set_up_machine_(std::move(set_up_machine)) {
  net_mode = options.dedicated ? NetMode::DedicatedServer : NetMode::ListenServer;
}

void ServerRole::SetUp(Machine& machine) const {
  CoreOf(machine.GetEngine().GetHeap()).tracer.SetMachine(machine.GetName());
  if (set_up_machine_) set_up_machine_(machine);
  if (&machine.GetEngine() != engine) {
    machine.GetGame().SetLocalPlayers(1);
  } else if (options_.dedicated) {
    machine.GetGame().SetLocalPlayers(0);
  }
}

Connection& ServerRole::Connect() {
  const auto is_connected = [](const Connection& client) { return !client.role->HasLeft(); };
  if (static_cast<std::size_t>(std::count_if(clients_.begin(), clients_.end(), is_connected)) >= Network::kMaxClients) {
    throw LimitError(fmt::format("a network has at most {} clients at once", Network::kMaxClients));
  }
  const std::size_t number = clients_.size() + 1;
  auto own_engine = std::make_unique<Engine>(OptionsOf(*engine));
  JoinRun(*own_engine, *engine);
  auto wire = std::make_shared<Wire>(Wire{Link(options_.lag), Link(options_.lag)});
  auto role = std::make_shared<ClientRole>(*own_engine, wire, options_.jitter);
  std::unique_ptr<Machine> machine(new Machine(ClientName(number), std::move(own_engine), role));
  SetUp(*machine);
  return clients_.emplace_back(Connection{number, wire, role, std::move(machine), Sender(originals_, wire->to_client)});
}

void ServerRole::Disconnect(Connection& client) {
  const auto is_busy = [](const Connection& other) {
    return DispatcherOf(other.machine->GetEngine().GetHeap()).IsBusy();
  };
  Dispatcher& dispatcher = DispatcherOf(engine->GetHeap());
  const bool must_wait = dispatcher.GetTraceDepth() != 0 || std::any_of(clients_.begin(), clients_.end(), is_busy);
  const Dispatcher::Operation operation(dispatcher);
  client.role->Leave(must_wait);
}

template <class Step>
void ServerRole::OnEachClient(const Step& step) {
  const Dispatcher::Operation operation(DispatcherOf(engine->GetHeap()));
  // NOLINTNEXTLINE(modernize-loop-convert): a step may add a client.
  for (std::size_t index = 0; index < clients_.size(); ++index) step(clients_[index]);
}

GameModeBase* ServerRole::FindOpenGameMode() {
  const WorldRecord* record = FindPlayingRecord();
  return record != nullptr && record->takes_logins && IsAlive(record->mode) ? record->mode.Get() : nullptr;
}

// Rule N10: nothing promises whose call comes first when several clients make one in the same frame.
void ServerRole::ReceiveFromCallers() {
  std::vector<Connection*> callers;
  for (Connection& client : clients_) {
    const Message* next = client.wire->to_server.PeekDue(engine->GetFrame());
    if (next != nullptr && std::holds_alternative<message::AboutActor>(next->body)) callers.push_back(&client);
  }
  const OrderSite site{.event = Event::NetMessage, .kind = OrderKind::Arrivals, .subject = std::string(kServerName)};
  Arrange(CoreOf(engine->GetHeap()), site, std::span(callers),
          [](const Connection* client) { return client->machine->GetName() + "'s call"; });
  for (Connection* client : callers) ReceiveFrom(*client);
}

void ServerRole::ReceiveFrom(Connection& client) {
  for (const Message& message : client.wire->to_server.TakeDue(engine->GetFrame())) Receive(client, message);
}

void ServerRole::BeginFrame() {
  const Dispatcher::Operation operation(DispatcherOf(engine->GetHeap()));
  ReceiveFromCallers();
  OnEachClient([&](Connection& client) {
    if (client.stage == JoinStage::Waiting && FindOpenGameMode() != nullptr && !client.role->HasLeft()) {
      client.stage = JoinStage::Greeting;
      client.wire->to_server.Post(message::Hello{});
    }
    ReceiveFrom(client);
  });
}

// Rule N1: the server has run its frame. It sends what is new, and then each client runs the same frame in turn.
void ServerRole::AfterFrame(std::optional<Flicks> length) {
  if (engine->HasQuit()) return;
  SendActors();
  const std::uint64_t frame = engine->GetFrame();
  OnEachClient([&](Connection& client) {
    client.wire->to_client.EndFrame(frame);
    Engine& own = client.machine->GetEngine();
    if (own.GetFrame() < frame) RunOneFrame(own, length);  // One that was made in this frame starts with the next.
    client.wire->to_server.EndFrame(frame);
  });
}

void ServerRole::SendActors() {
  bool is_fresh = false;
  for (Connection& client : clients_) {
    if (client.stage != JoinStage::Playing || !engine->GetWorld()) continue;
    if (!IsAlive(client.player)) {  // The game has removed the player.
      Close(client);
      continue;
    }
    if (!std::exchange(is_fresh, true)) originals_.Refresh(*engine->GetWorld());
    client.sender.Send(*client.player, RealTimeOf(*engine));
  }
}

// Rule N2: each step of a join waits for the message of the one before.
void ServerRole::Receive(Connection& client, const Message& message) {
  if (client.stage == JoinStage::Closed) return;
  const Dispatcher::Operation operation = StartReceiving(CoreOf(engine->GetHeap()), client.machine->GetName(), message);
  if (std::holds_alternative<message::Hello>(message.body)) {
    Greet(client);
  } else if (std::holds_alternative<message::Loaded>(message.body)) {
    LetIn(client);
  } else if (const auto* about = std::get_if<message::AboutActor>(&message.body)) {
    RunCallsOf(client, *about);
  } else {
    client.stage = JoinStage::Closed;
    if (client.player) client.player->Destroy();
  }
}

void ServerRole::Greet(Connection& client) {
  GameModeBase* mode = FindOpenGameMode();
  if (mode == nullptr || !AdmitsPlayer(*mode)) return Close(client);
  client.stage = JoinStage::Loading;
  client.machine->GetEngine().GetHeap().TraceState(CoreOf(engine->GetHeap()).tracer.TracesState());
  const auto editor_copy = IsPlayingInEditor(*engine) ? std::optional(client.number) : std::nullopt;
  client.wire->to_client.Post(message::Welcome{level_, editor_copy});
}

// The client has the level up: it logs in or, after seamless travel, is taken over (rule N9).
void ServerRole::LetIn(Connection& client) {
  const bool has_travelled = client.stage == JoinStage::Travelling;
  if (has_travelled && (--client.destinations_to_load != 0 || (travel && travel->is_in_transition))) return;
  const Weak<GameModeBase> mode = FindOpenGameMode();
  if (!mode || (!has_travelled && client.stage != JoinStage::Loading)) return Close(client);
  client.stage = JoinStage::Playing;
  client.sender.StartPlayer(PortableClass::Of(GameAccess::HUDClass(*mode).Get()));
  arriving_ = &client;
  if (has_travelled) {
    TakeOverRemotePlayers(*this);
  } else {
    LogIn(*this, *mode, nullptr);
  }
  arriving_ = nullptr;
}

void ServerRole::OnRemoteControllerSpawned(PlayerController& player) {
  if (Connection* client = std::exchange(arriving_, nullptr)) client->player = &player;
}

bool ServerRole::IsStillLoading(const PlayerController& player) const {
  return std::any_of(clients_.begin(), clients_.end(), [&](const Connection& client) {
    return client.stage == JoinStage::Travelling && client.player == &player;
  });
}

// The client went by its own copy of the chain of owners, which may be out of date.
void ServerRole::RunCallsOf(const Connection& client, const message::AboutActor& about) {
  const Ref<World> world = engine->GetWorld();
  Actor* actor = world && client.player ? originals_.Find(*world, about.key) : nullptr;
  if (actor == nullptr) return;
  if (FindOwningController(*actor) != client.player.Get()) {
    return WarnOfNoOwner(*actor, about.calls.front().function, client.machine->GetName());
  }
  const auto find = [&](const ActorKey& key) { return originals_.Find(*world, key); };
  RunCalls(actor, about.calls, ContextForPortable(engine->GetHeap(), find));
}

// Rule N8: a client function goes to the client that the actor belongs to, and a multicast to those that have it.
bool ServerRole::RouteCall(Actor& actor, const Playable& object, const RemoteFunction& function,
                           const Value::List& arguments) {
  if (function.kind == RemoteKind::Server || !actor.GetIsReplicated()) return true;
  const bool is_multicast = function.kind == RemoteKind::NetMulticast;
  const PlayerController* owner = FindOwningController(actor);
  const RemoteCall call = MakeCall(object, function, arguments, KeyOfOriginal);
  bool is_sent = false;
  for (Connection& client : clients_) {
    if (!client.IsLoggedIn()) continue;
    if (is_multicast ? !client.sender.Has(actor) : owner == nullptr || client.player.Get() != owner) continue;
    client.sender.Queue(actor, call);
    is_sent = true;
  }
  if (!is_multicast) return !is_sent;
  HeapOf(actor).tracer.NoteChoice("N8", "A multicast goes only where its actor has been sent already.");
  return true;
}

void ServerRole::OnReplicatedActorDestroyed(Actor& actor) {
  if (actor.GetWorld() == engine->GetWorld()) originals_.NoteDestroyed(actor);
}

// Every load starts here, and no other comes between it and OnActorsLoaded.
std::optional<LevelDescription> ServerRole::PlaceLevelScript(const LevelDescription& level) {
  last_described_ = CopyForClients(level);
  return GameRole::PlaceLevelScript(level);
}

// Rule N9: the clients follow a hop of seamless travel. For any other new world, they join again.
void ServerRole::OnActorsLoaded(World& world, WorldOrigin origin, const std::string& level) {
  if (origin != WorldOrigin::Editor) {
    level_ = origin == WorldOrigin::Transition ? CopyForClients(travel->destination) : last_described_;
    originals_.ForgetLastWorld();
    const bool is_hop = origin == WorldOrigin::Transition || origin == WorldOrigin::Destination;
    for (Connection& client : clients_) {
      if (is_hop && client.IsLoggedIn()) {
        TellOfHop(client, origin);
      } else {
        StartAgain(client);
      }
    }
  }
  GameRole::OnActorsLoaded(world, origin, level);
}

void ServerRole::TellOfHop(Connection& client, WorldOrigin origin) {
  client.stage = JoinStage::Travelling;
  if (origin == WorldOrigin::Destination) ++client.destinations_to_load;
  client.wire->to_client.Post(message::Hop{level_, client.sender.KeepTravellers()});
}

void ServerRole::StartAgain(Connection& client) {
  if (client.stage == JoinStage::Closed) return;
  client.stage = client.role->HasLeft() ? JoinStage::Closed : JoinStage::Waiting;
  client.wire->to_client.Clear();
  client.wire->to_server.Clear();
  client.sender = Sender(originals_, client.wire->to_client);
  client.player = nullptr;
  client.destinations_to_load = 0;
}

// Rule N9: at a stop or a quit, each client's world ends before the server's, and nothing more is delivered.
void ServerRole::BeforeEnding(World& world, EndPlayReason reason) {
  if (reason == EndPlayReason::EndPlayInEditor) {
    OnEachClient([&](Connection& client) {
      client.role->Stop();
      StartAgain(client);
    });
  }
  GameRole::BeforeEnding(world, reason);
}

void ServerRole::BeforeQuit() {
  OnEachClient([](Connection& client) { client.machine->GetEngine().Quit(); });
}

}  // namespace actorlife::detail
