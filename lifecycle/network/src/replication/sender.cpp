#include "replication/sender.hpp"

#include <actorlife/framework.hpp>
#include <actorlife/lifecycle/plugin/role_steps.hpp>

#include <algorithm>

namespace actorlife::detail {
namespace {

constexpr Flicks kRelevancyTimeout = 5 * kFlicksPerSecond;

/// Rule N2: the default order of a frame's messages. The endings come straight after the controller.
enum class Turn : std::uint8_t { Controller, OwnPawn, OtherPawn, GameState, PlayerState, Placed, Spawned, Never };

Turn TurnOf(const Actor& actor, const PlayerController& player) {
  if (Cast<Controller>(&actor) != nullptr) return &actor == &player ? Turn::Controller : Turn::Never;
  if (Cast<GameModeBase>(&actor) != nullptr || Cast<GameSession>(&actor) != nullptr) return Turn::Never;
  if (!WasSpawned(actor)) return Turn::Placed;
  if (Cast<Pawn>(&actor) != nullptr) return player.GetPawn().Get() == &actor ? Turn::OwnPawn : Turn::OtherPawn;
  if (Cast<GameStateBase>(&actor) != nullptr) return Turn::GameState;
  return Cast<PlayerState>(&actor) != nullptr ? Turn::PlayerState : Turn::Spawned;
}

}  // namespace

void Sender::Send(const PlayerController& player, Flicks now) {
  const std::uint64_t seen = std::exchange(version_, originals_->GetVersion());
  if (seen == version_ && calls_.empty() && irrelevant_since_.empty()) return;

  std::vector<std::pair<Turn, std::shared_ptr<Original>>> turns;
  for (const std::shared_ptr<Original>& original : originals_->GetAll()) {
    if (!original->is_ready || (original->changed <= seen && !calls_.contains(original->actor))) continue;
    const Turn turn = TurnOf(*original->actor, player);
    if (turn == Turn::Controller) {
      SendActor(original, player);
    } else if (turn != Turn::Never) {
      turns.emplace_back(turn, original);
    }
  }
  SendEndings(now);
  std::stable_sort(turns.begin(), turns.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
  for (const auto& [turn, original] : turns) SendActor(original, player);

  const auto has_ended = [](const auto& entry) { return !entry.first; };
  std::erase_if(calls_, has_ended);
  std::erase_if(irrelevant_since_, has_ended);
}

void Sender::SendActor(const std::shared_ptr<Original>& original, const PlayerController& player) {
  const Actor& actor = *original->actor;
  const bool is_own_controller = &actor == &player;
  const bool is_relevant = !irrelevant_since_.contains(original->actor);
  if (!is_relevant && !channels_.contains(original->actor)) return;

  message::AboutActor about{.calls = TakeCalls(original->actor), .is_own_controller = is_own_controller};
  const auto [entry, is_new] = channels_.try_emplace(original->actor, Channel{original});
  Channel& channel = entry->second;
  if (is_new) {
    channel.opened = ++channels_opened_;
    for (const Original::Watched& value : original->values) {
      channel.sent.push_back(WasSpawned(actor) ? std::optional(value.initial) : std::nullopt);
    }
    if (WasSpawned(actor)) about.birth = {PortableClass::Of(&actor.GetClass()), actor.GetActorTransform()};
  }
  if (is_own_controller) about.hud = std::exchange(hud_, std::nullopt);
  if (is_relevant) AddChangedValues(channel, about);
  if (!about.birth && !about.hud && about.calls.empty() && about.values.empty()) return;
  about.key = original->key;
  about.name = original->name;
  link_->Post(std::move(about));
}

// Rule N5: only what differs from what this client last had, so it never sees the values in between.
void Sender::AddChangedValues(Channel& channel, message::AboutActor& about) const {
  const Original& original = *channel.original;
  if (std::exchange(channel.version, original.changed) == original.changed) return;
  const auto is_gone = [&](const ActorKey& key) { return originals_->IsLongGone(key); };
  for (std::size_t index = 0; index < original.values.size(); ++index) {
    const Value& now = original.values[index].portable;
    std::optional<Value>& sent = channel.sent[index];
    if (sent && (IsSameValue(*sent, now) || IsSameValue(WithoutTargets(*sent, is_gone), now))) continue;
    sent = now;
    about.values.emplace_back(original.values[index].where.slot, now);
  }
}

void Sender::SendEndings(Flicks now) {
  std::vector<Channel> closing;
  for (auto entry = channels_.begin(); entry != channels_.end();) {
    const Original& original = *entry->second.original;
    const auto since = irrelevant_since_.find(entry->first);
    const bool has_timed_out = since != irrelevant_since_.end() && now - since->second >= kRelevancyTimeout;
    if (original.is_here && (!has_timed_out || IsKeyOfPlaced(original.key))) {
      ++entry;
    } else {
      closing.push_back(std::move(entry->second));
      entry = channels_.erase(entry);
    }
  }
  std::sort(closing.begin(), closing.end(), [](const Channel& a, const Channel& b) { return a.opened < b.opened; });
  for (const Channel& channel : closing) EndCopy(*channel.original);

  for (; destroyed_told_ < originals_->GetDestroyed().size(); ++destroyed_told_) {
    const auto& [key, name] = originals_->GetDestroyed()[destroyed_told_];
    if (originals_->WasDestroyed(key)) link_->Post(message::AboutActor{.key = key, .name = name, .ends = true});
  }
}

// Rule N9: the actor's last calls still arrive, and its last values do not. A placed actor's end is told separately,
// since a client has that actor whether or not it was ever sent.
void Sender::EndCopy(const Original& original) {
  message::AboutActor about{.key = original.key,
                            .name = original.name,
                            .calls = TakeCalls(original.actor),
                            .ends = !IsKeyOfPlaced(original.key)};
  if (about.ends || !about.calls.empty()) link_->Post(std::move(about));
}

std::vector<RemoteCall> Sender::TakeCalls(const Weak<Actor>& actor) {
  auto queued = calls_.extract(actor);
  return queued ? std::move(queued.mapped()) : std::vector<RemoteCall>();
}

void Sender::StartPlayer(PortableClass hud) {
  hud_ = std::move(hud);
  version_ = 0;
}

void Sender::SetRelevant(Actor& actor, bool is_relevant, Flicks now) {
  if (is_relevant) {
    irrelevant_since_.erase(&actor);
  } else if (Cast<Controller>(&actor) == nullptr) {
    irrelevant_since_.try_emplace(&actor, now);
  }
  version_ = 0;
}

std::vector<ActorKey> Sender::KeepTravellers() {
  std::erase_if(channels_, [](const auto& entry) { return !entry.first; });
  destroyed_told_ = 0;
  std::vector<ActorKey> kept;
  kept.reserve(channels_.size());
  for (const auto& [actor, channel] : channels_) kept.push_back(channel.original->key);
  std::sort(kept.begin(), kept.end());
  return kept;
}

}  // namespace actorlife::detail
