#include "actor/component_list.hpp"

namespace actorlife::detail {

[[gnu::noinline]] void IndexByName(Actor& actor, ActorComponent& component) {
  if (const auto& index = ExtrasOf(actor).components_by_name) index->emplace(component.GetName(), &component);
}

// It keeps its own links, for NextComponent.
void RemoveComponent(Actor& actor, ActorComponent& component) {
  ACTORLIFE_CHECK(PlayOf(component).actor == &actor, "the component belongs to the actor");
  ComponentList& list = StateOf(actor).components;
  const auto [previous, next] = ComponentList::LinksOf(component);
  (previous != nullptr ? ComponentList::LinksOf(*previous).next : list.first) = next;
  (next != nullptr ? ComponentList::LinksOf(*next).previous : list.last) = previous;
  PlayOf(component).actor = nullptr;

  const PlayableExtras* extras = FindExtras(actor);
  if (extras == nullptr || extras->components_by_name == nullptr) return;
  auto entry = extras->components_by_name->equal_range(component.GetName()).first;
  while (entry->second != &component) ++entry;
  extras->components_by_name->erase(entry);
}

ActorComponent* FindComponentCalled(const Actor& actor, std::string_view name, const Class& type) {
  const ActorState& state = StateOf(actor);
  if (state.components_made <= kMostSearchedInTurn) {
    for (ActorComponent* component : state.components) {
      if (component->GetClass().IsChildOf(type) && EqualsIgnoringCase(component->GetName(), name)) return component;
    }
    return nullptr;
  }
  auto& index = ExtrasOf(actor).components_by_name;
  if (index == nullptr) {
    index = std::make_unique<ComponentsByName>();
    for (ActorComponent* component : state.components) index->emplace(component->GetName(), component);
  }
  ActorComponent* first = nullptr;
  for (auto [entry, end] = index->equal_range(std::string(name)); entry != end; ++entry) {
    const bool is_earlier = first == nullptr || PlayOf(*entry->second).order < PlayOf(*first).order;
    if (is_earlier && entry->second->GetClass().IsChildOf(type)) first = entry->second;
  }
  return first;
}

}  // namespace actorlife::detail
