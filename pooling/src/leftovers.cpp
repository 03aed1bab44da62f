#include "leftovers.hpp"

#include <fmt/format.h>
#include <actorlife/gc/host/heap_core.hpp>

#include <algorithm>
#include <cstring>
#include <utility>

namespace actorlife::detail {
namespace {

/// Compares what can be left over, which references inside a value cannot.
bool HasSameValues(const Value& left, const Value& right) {
  if (left.GetIf<Raw<Object>>() != nullptr || right.GetIf<Raw<Object>>() != nullptr) return true;
  if (const auto* a = left.GetIf<Value::List>(), *b = right.GetIf<Value::List>(); a != nullptr && b != nullptr) {
    return std::equal(a->begin(), a->end(), b->begin(), b->end(), HasSameValues);
  }
  if (const auto* a = left.GetIf<Value::Record>(), *b = right.GetIf<Value::Record>(); a != nullptr && b != nullptr) {
    return std::equal(a->begin(), a->end(), b->begin(), b->end(),
                      [](const auto& x, const auto& y) { return HasSameValues(x.second, y.second); });
  }
  return left == right;
}

}  // namespace

[[gnu::noinline]] void Leftovers::Note(Parts parts, const ResetPlan& plan) {
  leftovers_.clear();
  for (const ResetPlan::Field& field : plan.watched) {
    const char* value = field.place.In(parts);
    // The same bytes are the same value, which spares reading it.
    if (field.type->content == TypeContent::Bytes && std::memcmp(value, field.initial, field.type->size) == 0) continue;
    Value left = field.type->read(value);
    if (HasSameValues(left, field.type->read(field.initial))) continue;
    leftovers_.push_back({parts[field.place.part].object, field.property, std::move(left)});
  }
}

void Leftovers::Excuse(const Object& part, const Property& property) {
  std::erase_if(leftovers_, [&](const Leftover& leftover) {
    return leftover.part == &part && leftover.property->GetName() == property.GetName();
  });
}

void Leftovers::ReportUnchanged() {
  for (const auto& [part, property, value] : std::exchange(leftovers_, {})) {
    if (!HasSameValues(property->Get(*part), value)) continue;
    DispatcherOf(*part).Raise(
        FindingCode::StaleState,
        fmt::format("{}.{} is still {} from the last life. Unreal has no pool, and a new actor would have its "
                    "default. Set it in OnReuse or BeginPlay, or let the pool reset automatically.",
                    part->GetPathName(), property->GetName(), value.ToString()),
        part);
  }
}

}  // namespace actorlife::detail
