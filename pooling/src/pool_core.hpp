#pragma once

#include <actorlife/base/check.hpp>
#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/lifecycle/plugin/pool_steps.hpp>
#include <actorlife/pooling/pool_options.hpp>

#include <boost/intrusive/list.hpp>

#include <string>
#include <vector>

#include "pooled_actor.hpp"

namespace actorlife::detail {

/// A pool's bookkeeping: who is active, who is idle, and what a spawn gets (rules P5 and P6).
/// Any hook may destroy the Pool. That closes this, and the engine keeps it in memory until that is safe.
class PoolCore final : public Recycler {
 public:
  PoolCore(Engine& engine, const Class& type, PoolOptions options);

  /// Null once the pool is closed or its engine has quit.
  [[nodiscard]] Engine* GetEngine() const { return engine_; }
  [[nodiscard]] const Class& GetClass() const { return type_; }
  [[nodiscard]] const PoolOptions& GetOptions() const { return options_; }
  [[nodiscard]] PoolStats GetStats() const;
  [[nodiscard]] std::vector<Weak<Actor>> GetActiveActors() const;

  void Prewarm(std::size_t total, std::size_t at_most = kUnlimited);
  void Trim(std::size_t idle);
  void Close() noexcept;

  Actor* Supply(Object& level, std::string_view name) override;
  bool TakeBack(Actor& actor) override;
  void Park(Actor& actor) noexcept override;
  void LetGo(Actor& actor) override;
  Actor* SupplyIfPlain(Object& level) override;
  [[nodiscard]] bool HasRoom() const override { return CountIdle() < options_.max_idle; }
  void TakeBackAndPark(PoolTicket& ticket) noexcept override;
  void OnSpawnSetValue(Actor& actor, const Object& part, const Property& property) override;
  void OnBeginPlayReturned(Actor& actor) override;
  void OnWorldStarting() override;
  void OnFrameStarting() override;
  void ListTravellers(std::vector<Weak<Actor>>& travellers) const override;
  void OnWorldEnded(bool is_seamless) override;
  void OnEngineEnding() noexcept override { Close(); }
  void VisitRoots(EdgeVisitor& visitor) override;
  [[nodiscard]] std::string_view GetName() const override { return options_.name; }

 private:
  /// Moving an entry from one list to another takes constant time and no allocation.
  struct Entry : PooledActor,
                 boost::intrusive::list_base_hook<boost::intrusive::link_mode<boost::intrusive::normal_link>> {
    using PooledActor::PooledActor;
  };
  /// It owns its entries, which Drop frees.
  using List = boost::intrusive::list<Entry>;

  static void Move(Entry& entry, List& from, List& to) {
    from.erase(List::s_iterator_to(entry));
    to.push_back(entry);
  }

  [[nodiscard]] Entry& EntryOf(PoolTicket* ticket) const {
    // A ticket has no virtual table for Downcast to ask, but every ticket of this pool is an Entry.
    ACTORLIFE_CHECK(ticket != nullptr && ticket->recycler == this, "the actor is this pool's");
    return static_cast<Entry&>(*ticket);
  }
  [[nodiscard]] Entry& EntryOf(const Actor& actor) const { return EntryOf(TicketOf(actor)); }
  Entry& NextToReuse() { return options_.order == ReuseOrder::Lifo ? idle_.back() : idle_.front(); }
  [[nodiscard]] std::size_t CountIdle() const { return idle_.size() + returning_.size(); }
  [[nodiscard]] std::size_t CountAll() const { return active_.size() + CountIdle() + being_built_; }

  Actor* Build(Object* level, std::string_view name);
  Actor* Reuse(Entry& entry, Object& level, std::string_view name);
  Entry* Steal();
  void WarnOfSharedDefaults(const Actor& reused);
  void WarnIfNeverReleased();
  static void Drop(List& list, Entry& entry) noexcept;
  [[nodiscard]] TraceEvent AboutPool() const;

  Engine* engine_;
  HeapCore& heap_;  // To be used only while there is an engine.
  const Class& type_;
  PoolOptions options_;
  PoolStats stats_;
  ResetPlans plans_{options_.reset};
  List active_;     // Oldest first.
  List returning_;  // Recycled, with a callback still running.
  List idle_;       // In the order they came back.
  std::size_t being_built_ = 0;
  bool prewarming_ = false;
  /// What has happened since the world began, for `never-released`.
  struct Use {
    std::size_t spawns = 0;
    std::size_t returns = 0;
    bool grew = false;
  } use_;
  std::vector<std::string> shared_defaults_;  // Found in the first actor built, and reported by the first reuse.
};

}  // namespace actorlife::detail
