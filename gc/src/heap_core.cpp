// Passes each call of the host's interface on to the part of the heap that does it.

#include <fmt/format.h>
#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/gc/host/lives.hpp>

#include "collect/collector.hpp"
#include "object/heap_parts.hpp"

namespace actorlife::detail {

HeapParts::HeapParts(Heap& owner, const HeapOptions& heap_options)
    : HeapCore(owner, heap_options), collector(std::make_unique<Collector>(*this)) {}

HeapParts::~HeapParts() = default;

void HeapCore::ThrowForeign(const Class& type) {
  throw Error(fmt::format("class {} belongs to another heap; get it from this one", type.GetName()));
}

const Class& HeapCore::GetClass(const NativeClass& native) { return PartsOf(*this).classes.Get(native); }

const Class& HeapCore::BuildClass(ClassDefinition definition) {
  return PartsOf(*this).classes.Build(std::move(definition));
}

bool HeapCore::MayCreate(const Class& type) { return PartsOf(*this).factory.MayCreate(type); }

Object* HeapCore::Build(const Recipe& recipe) { return PartsOf(*this).factory.Build(recipe); }

std::span<Object* const> HeapCore::GetOpenParts() const { return PartsOf(*this).factory.GetOpenParts(); }

void HeapCore::ForEachObject(const std::function<void(Object&)>& visit) const {
  PartsOf(*this).table.ForEachObject(visit);
}

void HeapCore::Collect(std::string_view cause, Collection extent) { PartsOf(*this).collector->Collect(cause, extent); }

void HeapCore::BeginMarking(std::string_view cause) { PartsOf(*this).collector->BeginMarking(cause); }

void HeapCore::Mark(const MarkBudget& budget, Collection extent) { PartsOf(*this).collector->Mark(budget, extent); }

void ShadeTarget(std::uint64_t bits) noexcept {
  const Slot& slot = *Handle::SlotOf(bits);
  if (slot.Generation() == Handle::GenerationOf(bits))
    PartsOf(*SlotPage::Of(&slot).GetHeader().heap).collector->Shade(slot);
}

void HeapCore::Purge(const PurgeBudget& budget) { PartsOf(*this).collector->Purge(budget); }

bool HeapCore::IsPurging() const { return PartsOf(*this).collector->IsPurging(); }

void HeapCore::CollectBlocking() { PartsOf(*this).collector->CollectBlocking(); }

void HeapCore::DestroyEverything() { PartsOf(*this).collector->DestroyEverything(); }

void HeapCore::Close() noexcept {
  try {
    tracer.ThrowIfFailed();
    DestroyEverything();
  } catch (...) {
    PartsOf(*this).collector->AbandonEverything();
  }
}

void MoveToFreshSlot(Object& object) {
  ObjectHeader& header = HeaderOf(object);
  header.slot = &PartsOf(object).table.Relocate(*header.slot);
  header.first_generation = 0;
}

}  // namespace actorlife::detail
