#include "pool_core.hpp"

#include <fmt/format.h>
#include <actorlife/base/check.hpp>
#include <actorlife/base/text.hpp>

#include <algorithm>
#include <memory>
#include <utility>

#include "shared_defaults.hpp"

namespace actorlife::detail {

PoolCore::PoolCore(Engine& engine, const Class& type, PoolOptions options)
    : engine_(&engine), heap_(CoreOf(engine.GetHeap())), type_(type), options_(std::move(options)) {
  if (options_.name.empty()) options_.name = type.GetName();
}

// Rule P5: reuse an idle actor, or build one, or steal one, or give none.
Actor* PoolCore::Supply(Object& level, std::string_view name) {
  if (!idle_.empty()) return Reuse(NextToReuse(), level, name);
  if (CountAll() < options_.max_total) return Build(&level, name);

  // The victim's hooks may do anything, such as take the name or close the pool.
  Entry* stolen = Steal();
  if (!name.empty() && !NameIsFree(level, type_, name)) return nullptr;
  if (stolen != nullptr) return Reuse(*stolen, level, name);
  if (engine_ == nullptr) return Build(&level, name);

  ++stats_.exhausted;
  if (heap_.tracer.IsOn()) {
    heap_.tracer.Emit(AboutPool(), Event::PoolExhausted, {}, fmt::format("all {} are in use", options_.max_total));
  }
  return nullptr;
}

// The functions that a warm pool runs for every life are flattened, and what few lives need is out of line.
[[gnu::flatten]] Actor* PoolCore::SupplyIfPlain(Object& level) {
  return !idle_.empty() && NextToReuse().has_plain_birth ? Reuse(NextToReuse(), level, {}) : nullptr;
}

[[gnu::flatten]] Actor* PoolCore::Reuse(Entry& entry, Object& level, std::string_view name) {
  ACTORLIFE_CHECK(IsIdle(entry.GetActor()), "only an idle actor starts another life");
  entry.StartLife(level, name);
  Move(entry, idle_, active_);
  ++stats_.reused;
  ++use_.spawns;
  if (!shared_defaults_.empty()) WarnOfSharedDefaults(entry.GetActor());
  stats_.peak = std::max(stats_.peak, active_.size());
  return &entry.GetActor();
}

// Builds an actor for a spawn or, with no level, to wait idle.
Actor* PoolCore::Build(Object* level, std::string_view name) {
  NameCounter* counter = level == nullptr ? &heap_.names.CounterFor("Idle__" + type_.GetName()) : nullptr;
  std::vector<Object*> parts;
  ++being_built_;  // It counts towards max_total already, in case its constructor spawns.
  try {
    heap_.Build({.type = &type_, .outer = level, .name = name, .counter = counter, .parts = &parts});
  } catch (...) {
    --being_built_;
    throw;
  }
  --being_built_;
  if (parts.empty()) return nullptr;
  auto& actor = Downcast<Actor>(*parts.front());
  // Without a default object there is nothing to reset it to, so it lives as an unpooled actor does.
  if (engine_ == nullptr || type_.GetDefaultObject() == nullptr) return level != nullptr ? &actor : nullptr;

  List& list = level != nullptr ? active_ : idle_;
  list.push_back(*new Entry(*this, parts, options_.reset, plans_));
  Entry& entry = list.back();
  GiveTicket(actor, entry);
  if (stats_.created++ == 0) shared_defaults_ = FindSharedDefaults(entry.parts);
  if (level != nullptr) {
    ++use_.spawns;
    use_.grew = use_.grew || CountAll() > options_.prewarm;
  }
  stats_.peak = std::max(stats_.peak, active_.size());
  if (level == nullptr) {
    entry.has_lived = false;
    entry.GoIdle();
  }
  return &actor;
}

PoolCore::Entry* PoolCore::Steal() {
  if (options_.when_exhausted == WhenExhausted::Fail) return nullptr;
  const auto first_at_rest = [](const auto& begin, const auto& end) {
    const auto found = std::find_if(begin, end, [](const Entry& entry) { return IsAtRest(entry.GetActor()); });
    return found != end ? &*found : nullptr;
  };
  Entry* victim = options_.when_exhausted == WhenExhausted::StealOldest
                      ? first_at_rest(active_.begin(), active_.end())
                      : first_at_rest(active_.rbegin(), active_.rend());
  if (victim == nullptr) return nullptr;

  Actor& actor = victim->GetActor();
  victim->being_stolen = true;
  DestroyActor(actor, EventCause::Stolen);
  if (TicketOf(actor) == nullptr) return nullptr;  // One of its hooks closed the pool.
  victim->being_stolen = false;
  if (!IsIdle(actor)) return nullptr;
  ++stats_.stolen;
  return victim;
}

bool PoolCore::TakeBack(Actor& actor) {
  Entry& entry = EntryOf(actor);
  ++use_.returns;
  if (!HasRoom() && !entry.being_stolen) {
    ++stats_.overflowed;
    Drop(active_, entry);
    return false;
  }
  Move(entry, active_, returning_);
  return true;
}

void PoolCore::Park(Actor& actor) noexcept {
  ACTORLIFE_CHECK(!returning_.empty(), "TakeBack has accepted the actor");
  Entry& entry = EntryOf(actor);
  entry.GoIdle();
  Move(entry, returning_, idle_);
}

[[gnu::flatten]] void PoolCore::TakeBackAndPark(PoolTicket& ticket) noexcept {
  ACTORLIFE_CHECK(HasRoom(), "the pool may keep another idle actor");
  Entry& entry = EntryOf(&ticket);
  ++use_.returns;
  entry.GoIdle();
  Move(entry, active_, idle_);
}

void PoolCore::LetGo(Actor& actor) { Drop(active_, EntryOf(actor)); }

void PoolCore::Drop(List& list, Entry& entry) noexcept {
  TakeTicket(entry.GetActor());
  list.erase_and_dispose(List::s_iterator_to(entry), std::default_delete<Entry>());
}

void PoolCore::Prewarm(std::size_t total, std::size_t at_most) {
  const auto wants_more = [&] {
    return engine_ != nullptr && CountAll() < std::min(total, options_.max_total) && HasRoom();
  };
  if (!wants_more() || !heap_.MayCreate(type_)) return;
  const Dispatcher::Operation operation(heap_.dispatcher,
                                        [&](Tracer& tracer) { tracer.Emit(AboutPool(), Event::Prewarm); });
  // Counted first, so that a constructor that takes or trims idle actors cannot keep this going.
  for (std::size_t left = std::min(at_most, total - CountAll()); left != 0 && wants_more(); --left) {
    if (Build(nullptr, {}) != nullptr) continue;
    prewarming_ = false;  // Or a constructor that throws would do so again in every frame.
    break;
  }
}

// Those that have waited longest go first.
void PoolCore::Trim(std::size_t idle) {
  prewarming_ = false;
  while (idle_.size() > idle) Drop(idle_, idle_.front());
}

void PoolCore::Close() noexcept {
  if (engine_ == nullptr) return;
  RemoveRecycler(*std::exchange(engine_, nullptr), type_);
  for (List* list : {&active_, &returning_, &idle_}) {
    while (!list->empty()) Drop(*list, list->front());
  }
}

void PoolCore::OnWorldStarting() {
  prewarming_ = options_.prewarm_per_frame != 0;
  if (!prewarming_) Prewarm(options_.prewarm);
}

void PoolCore::OnFrameStarting() {
  if (!prewarming_) return;
  Prewarm(options_.prewarm, options_.prewarm_per_frame);
  if (CountAll() >= options_.prewarm) prewarming_ = false;
}

void PoolCore::ListTravellers(std::vector<Weak<Actor>>& travellers) const {
  if (!options_.keep_active) return;
  for (const Entry& entry : active_) travellers.emplace_back(&entry.GetActor());
}

// Rule P6: idle actors go with their world, unless the pool is persistent, or travels whole (rule S3).
void PoolCore::OnWorldEnded(bool is_seamless) {
  if (is_seamless && options_.keep_active) return;
  WarnIfNeverReleased();
  if (!options_.persistent) Trim(0);
}

[[gnu::noinline]] void PoolCore::WarnOfSharedDefaults(const Actor& reused) {
  for (const std::string& shared : std::exchange(shared_defaults_, {})) {
    heap_.dispatcher.Raise(
        FindingCode::SharedDefaultObject,
        fmt::format("The pool has reset {} and pointed {}, which the default object holds, so every reused {} shares "
                    "that one object. Make it a default subobject, or create it in BeginPlay.",
                    reused.GetName(), shared, type_.GetName()),
        &reused);
  }
}

void PoolCore::WarnIfNeverReleased() {
  constexpr std::size_t kFewestSpawns = 10;
  const Use use = std::exchange(use_, {});
  if (!use.grew || use.spawns < kFewestSpawns || use.returns != 0) return;
  heap_.dispatcher.Raise(FindingCode::NeverReleased,
                         fmt::format("The pool {} had to grow for its {} spawns, and none of them came back before the "
                                     "world ended, so it saved nothing. Destroy each actor when it is done, or give it "
                                     "a lifespan.",
                                     options_.name, use.spawns),
                         AboutPool());
}

void PoolCore::OnSpawnSetValue(Actor& actor, const Object& part, const Property& property) {
  EntryOf(actor).leftovers.Excuse(part, property);
}

void PoolCore::OnBeginPlayReturned(Actor& actor) { EntryOf(actor).leftovers.ReportUnchanged(); }

void PoolCore::VisitRoots(EdgeVisitor& visitor) {
  const std::string idle = "idle in the pool " + options_.name;
  const std::string kept = "kept for its next life by the pool " + options_.name;
  for (const Entry& entry : idle_) {
    visitor.Hold(entry.GetActor(), [&] { return std::string_view(idle); });
    entry.HoldLooseParts(visitor, kept);
  }
  // No collection starts before these are idle, but their last callbacks may ask what keeps them.
  for (const Entry& entry : returning_) {
    visitor.Hold(entry.GetActor(), [&] { return std::string_view(kept); });
    entry.HoldLooseParts(visitor, kept);
  }
  for (const Entry& entry : active_) entry.HoldLooseParts(visitor, kept);
}

PoolStats PoolCore::GetStats() const {
  PoolStats stats = stats_;
  stats.active = active_.size();
  stats.idle = CountIdle();
  return stats;
}

std::vector<Weak<Actor>> PoolCore::GetActiveActors() const {
  std::vector<Weak<Actor>> actors;
  actors.reserve(active_.size());
  for (const Entry& entry : active_) actors.emplace_back(&entry.GetActor());
  return actors;
}

TraceEvent PoolCore::AboutPool() const {
  ACTORLIFE_CHECK(engine_ != nullptr, "a closed pool traces nothing");
  const World* world = engine_->GetWorld().Get();
  TraceEvent about = Tracer::AboutEngine("Pool__" + options_.name, world != nullptr ? world->GetName() : "");
  about.class_name = type_.GetName();
  about.subject = EventSubject::Pool;
  return about;
}

}  // namespace actorlife::detail
