#include "world/bindings.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/lifecycle/signals.hpp>

#include <map>
#include <optional>
#include <tuple>

#include "actor/ownership.hpp"
#include "actor/signal_set.hpp"
#include "world/engine_core.hpp"
#include "world/may_own.hpp"
#include "world/shuffled_listeners.hpp"
#include "world/world_state.hpp"

namespace actorlife::detail {

struct LooseBindings::Table {
  /// The owner's life, the signal and the listener: what makes two bindings the same.
  using Key = std::tuple<std::uint64_t, std::uintptr_t, std::uintptr_t, std::uint64_t>;
  struct Entry {
    KeptConnection kept;
    Weak<Object> owner;
    Lifetime lifetime;
  };

  static Key KeyOf(Object& owner, const void* signal, ListenerIdentity identity) {
    return {HandleAccess::To(&owner).StableKey(), reinterpret_cast<std::uintptr_t>(signal), identity.function,
            identity.subject};
  }

  // Those that no longer stand go here, so that binding and removing in a loop does not pile them up.
  boost::signals2::connection Find(const Key& key) {
    auto [twin, end] = entries.equal_range(key);
    while (twin != end && !twin->second.kept.connection.connected()) twin = entries.erase(twin);
    return twin != end ? boost::signals2::connection(twin->second.kept.connection) : boost::signals2::connection();
  }

  std::multimap<Key, Entry> entries;
  std::map<const void*, std::weak_ptr<ShuffledListeners>> shuffled;  // By the signal, which owns the list.
};

class LiveBinding final : public Binding {
 public:
  LiveBinding(Object& owner, Lifetime lifetime, const void* signal, ListenerIdentity identity)
      : engine_(EngineCore::Of(HeapOf(owner))),
        owner_(&owner),
        key_(LooseBindings::Table::KeyOf(owner, signal, identity)) {
    if (lifetime == Lifetime::Unowned) maker_.emplace(owner);
    if (IsOfAFunction()) ReportIfDuplicate(owner);
  }

  void Attach(const boost::signals2::connection& connection, Object* source) override {
    const auto keep = [&] {
      KeptConnection kept{connection, std::get<1>(key_)};
      if (source != nullptr && source != owner_.Get()) kept.source.emplace(source);
      return kept;
    };
    if (Actor* pooled = engine_.recyclers.FindActorAround(std::get<1>(key_))) {
      Append(EnsureSignals(ExtrasOf(*pooled).signals).to_members, keep());
    }
    Playable* playable = maker_ ? nullptr : AsPlayable(*owner_);
    if (playable == nullptr || IsOfAFunction()) {
      const Lifetime lifetime = maker_ ? Lifetime::Unowned : Lifetime::Owned;
      engine_.loose_bindings.table_->entries.emplace(key_, LooseBindings::Table::Entry{keep(), owner_, lifetime});
    }
    if (playable != nullptr) {
      Append(EnsureSignals(ExtrasOf(*playable).signals).owned, keep());
    } else if (!maker_) {
      HeaderOf(*owner_).Set(kWatched);
    }
  }

  std::shared_ptr<ShuffledListeners> FindShuffled(const void* signal) override {
    if (engine_.heap.GetOrdering() == nullptr) return nullptr;
    std::weak_ptr<ShuffledListeners>& known = engine_.loose_bindings.table_->shuffled[signal];
    std::shared_ptr<ShuffledListeners> listeners = known.lock();
    if (listeners == nullptr || !listeners->HasCaller()) known = listeners = MakeShuffledListeners(engine_.heap);
    return listeners;
  }

  void Fire(const std::function<void()>& listener) override {
    Dispatcher& dispatcher = engine_.heap.dispatcher;
    const Dispatcher::Operation operation(dispatcher);
    Object* owner = maker_ ? maker_->FindOrReport(engine_.heap, "binding") : owner_.Get();
    // A listener that raises its own signal has no end, and after `runaway` it is not entered again.
    if (owner == nullptr || dispatcher.IsTooDeep() || (running_ && dispatcher.IsRunaway())) return;
    const bool was_running = std::exchange(running_, true);
    engine_.RunCallback(*owner, Event::Listener, listener);
    running_ = was_running;
  }

 private:
  [[nodiscard]] bool IsOfAFunction() const { return std::get<2>(key_) != 0; }

  static void Append(std::vector<KeptConnection>& list, KeptConnection kept) {
    if (list.size() == list.capacity()) {
      std::erase_if(list, [](const auto& old) { return !old.connection.connected(); });
      list.reserve(2 * list.size());
    }
    list.push_back(std::move(kept));
  }

  // Rule T7: binding one function twice is a mistake, and both bindings run.
  void ReportIfDuplicate(Object& owner) {
    if (!engine_.loose_bindings.table_->Find(key_).connected()) return;
    engine_.heap.dispatcher.Raise(
        FindingCode::DuplicateBinding,
        fmt::format("{} bound the same function to a delegate again, while the first binding stands. Unreal fails an "
                    "ensure, and both run. BeginPlay runs again when a streamed level returns, so remove the binding "
                    "in EndPlay.",
                    owner.GetPathName()),
        &owner);
  }

  EngineCore& engine_;
  Weak<Object> owner_;
  LooseBindings::Table::Key key_;
  std::optional<Maker> maker_;  // Set if it is unowned.
  bool running_ = false;
};

std::shared_ptr<Binding> Binding::Make(Object& owner, Lifetime lifetime, const void* signal,
                                       ListenerIdentity identity) {
  if (!MayOwn(owner, lifetime)) return nullptr;
  return std::make_shared<LiveBinding>(owner, lifetime, signal, identity);
}

boost::signals2::connection FindBinding(Object& owner, const void* signal, ListenerIdentity identity) {
  return EngineCore::Of(HeapOf(owner))
      .loose_bindings.table_->Find(LooseBindings::Table::KeyOf(owner, signal, identity));
}

void RemoveBindings(Object& owner, const void* signal) {
  const LooseBindings::Table::Key first = LooseBindings::Table::KeyOf(owner, signal, {});
  const auto is_wanted = [&](const LooseBindings::Table::Key& key) {
    return std::get<0>(key) == std::get<0>(first) && std::get<1>(key) == std::get<1>(first);
  };
  auto& entries = EngineCore::Of(HeapOf(owner)).loose_bindings.table_->entries;
  for (auto entry = entries.lower_bound(first); entry != entries.end() && is_wanted(entry->first);) {
    entry = entries.erase(entry);
  }
  if (Playable* playable = AsPlayable(owner)) {
    std::erase_if(EnsureSignals(ExtrasOf(*playable).signals).owned,
                  [&](const KeptConnection& kept) { return kept.signal == std::get<1>(first); });
  }
}

LooseBindings::LooseBindings() : table_(std::make_unique<Table>()) {}

LooseBindings::~LooseBindings() = default;

void LooseBindings::DropAll(Object& owner) {
  const std::uint64_t life = HandleAccess::To(&owner).StableKey();
  auto& entries = table_->entries;
  std::size_t live = 0;
  for (auto entry = entries.lower_bound({life, 0, 0, 0});
       entry != entries.end() && std::get<0>(entry->first) == life;) {
    const bool is_owned = entry->second.lifetime == Lifetime::Owned;
    if (is_owned && entry->second.kept.IsLive()) ++live;
    entry = is_owned ? entries.erase(entry) : std::next(entry);
  }
  for (; live != 0; --live) DispatcherOf(owner).Note(owner, Event::DropBinding);
}

void LooseBindings::Prune() {
  std::erase_if(table_->shuffled, [](const auto& entry) { return entry.second.expired(); });
  std::erase_if(table_->entries, [](const auto& entry) {
    return !entry.second.kept.connection.connected() ||
           (entry.second.lifetime == Lifetime::Owned && !entry.second.owner);
  });
}

}  // namespace actorlife::detail
