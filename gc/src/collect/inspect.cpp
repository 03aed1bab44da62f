#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/detail/inspector.hpp>
#include <actorlife/gc/heap.hpp>

#include <unordered_map>

#include "collect/reachability.hpp"
#include "object/edges.hpp"
#include "object/heap_parts.hpp"

namespace actorlife {
namespace {

std::string ShowReference(const Raw<Object>& reference, Strength strength) {
  const ReferenceStatus status = detail::HandleAccess::Of(reference).Status(strength);
  if (status == ReferenceStatus::Null || status == ReferenceStatus::Dangling) return std::string(ToString(status));
  return reference->GetPathName() + (status == ReferenceStatus::PendingKill ? " (pending_kill)" : "");
}

std::string ShowHolder(const Object* holder, std::string_view via, Strength strength) {
  if (holder == nullptr) return fmt::format("a root ({})", via);
  if (strength == Strength::Outer) return fmt::format("{}.{}", holder->GetPathName(), via);
  return fmt::format("{}.{} ({})", holder->GetPathName(), via, ToString(strength));
}

/// The class's own properties, and those of the engine's that differ from the default object's.
std::vector<std::string> ListValues(const Object& object) {
  std::vector<std::string> values;
  if (HeaderOf(object).Has(detail::kUnbuilt)) return values;
  const std::vector<Object*>& defaults = LayoutOf(object.GetClass()).default_parts;
  for (const Property& property : object.GetClass().GetProperties()) {
    const Value value = property.Get(object);
    if (property.IsBuiltIn() && (defaults.empty() || value == property.Get(*defaults.front()))) continue;
    const std::optional<Strength> strength = property.GetStrength();
    values.push_back(property.GetName() + " = " +
                     (strength ? ShowReference(property.GetReference(object), *strength) : value.ToString()));
  }
  return values;
}

std::string JoinOrNone(const std::vector<std::string>& items) {
  return items.empty() ? "none" : detail::Join(items, ", ");
}

std::string_view ExplainMissing(const Raw<Object>& target) {
  if (target.Status() == ReferenceStatus::Null) return "There is no such object.";
  return target.WasRecycled() ? "This life has ended, and its object went back to a pool."
                              : "The object has been collected.";
}

}  // namespace

/// Who refers to each object, and who keeps it.
class detail::Inspector::Survey {
 public:
  explicit Survey(HeapParts& heap) : reachability_(heap) {
    const Object* holder = nullptr;
    EdgeFunction gather(EdgeVisitor::Needs::Paths, [&](Handle& handle, Strength strength, const std::string& via) {
      const Object* target = handle.Resolve(strength);
      if (target == nullptr) return;
      Holders& holders = holders_[target];
      if (++holders.count <= kMostShown) holders.shown.push_back({holder, via, strength});
    });
    heap.roots.Visit(gather);
    for (Object* object : heap.table.ListObjects()) {
      holder = object;
      if (IsCandidate(*HeaderOf(*object).slot)) VisitEdges(*object, gather);
    }
  }

  [[nodiscard]] std::vector<std::string> ListHolders(const Object& target) {
    const Holders& holders = holders_[&target];
    std::vector<std::string> texts;
    texts.reserve(holders.shown.size() + 1);
    for (const Holder& holder : holders.shown) texts.push_back(ShowHolder(holder.object, holder.via, holder.strength));
    if (holders.count > kMostShown) texts.push_back(fmt::format("and {} more", holders.count - kMostShown));
    return texts;
  }
  [[nodiscard]] std::string DescribeFate(const Object& target) const {
    const std::optional<RetentionPath> path = reachability_.PathTo(target);
    return path ? "Kept by: " + path->ToString() : "The next collection will free it";
  }

 private:
  static constexpr std::size_t kMostShown = 12;

  struct Holder {
    const Object* object;
    std::string via;
    Strength strength;
  };
  struct Holders {
    std::vector<Holder> shown;
    std::size_t count = 0;
  };

  Reachability reachability_;
  std::unordered_map<const Object*, Holders> holders_;
};

detail::Inspector::Inspector(Heap& heap) : heap_(heap) {}

detail::Inspector::~Inspector() = default;

void detail::Inspector::Inspect(const Raw<Object>& target, std::string_view name) {
  Tracer& tracer = CoreOf(heap_).tracer;
  if (!tracer.IsOn()) return;
  const std::string_view status = ToString(target.Status());
  const Object* object = target.Get();
  if (object == nullptr) return tracer.Emit(Tracer::AboutEngine(name), Event::Inspect, status, ExplainMissing(target));
  if (survey_ == nullptr) survey_ = std::make_unique<Survey>(PartsOf(CoreOf(heap_)));
  tracer.Emit(HeaderOf(*object), Event::Inspect, status,
              fmt::format("Values: {}. Holders: {}. {}.", JoinOrNone(ListValues(*object)),
                          JoinOrNone(survey_->ListHolders(*object)), survey_->DescribeFate(*object)));
}

void Heap::Inspect(const Raw<Object>& target, std::string_view name) { detail::Inspector(*this).Inspect(target, name); }

}  // namespace actorlife
