#include "rules/widgets.hpp"

#include <fmt/format.h>
#include <actorlife/gc/host/hooks.hpp>
#include <actorlife/gc/host/lives.hpp>
#include <actorlife/gc/host/rule_scope.hpp>
#include <actorlife/lifecycle/user_widget.hpp>

#include <map>
#include <utility>

#include "world/engine_core.hpp"
#include "world/world_state.hpp"

namespace actorlife::detail {
namespace {

/// The playing world's. Null if there is none, or it has closed.
Viewport* FindOpenViewport(const UserWidget& widget) {
  const World* world = EngineCore::Of(HeapOf(widget)).world;
  return world != nullptr && !StateOf(*world).viewport.is_closed ? &StateOf(*world).viewport : nullptr;
}

void RefuseWidget(const UserWidget& widget) {
  Dispatcher& dispatcher = DispatcherOf(widget);
  dispatcher.Raise(FindingCode::InvalidValue,
                   fmt::format("{} tried to add {} to the viewport, and nothing happens: no world is playing, or its "
                               "actors have ended play. Add it once the next level is there, such as in a BeginPlay.",
                               dispatcher.DescribeCaller(), widget.GetPathName()),
                   &widget);
}

}  // namespace

// Rule W1: widgets tick in the order they were added. One that is added here first ticks in the next frame.
void TickWidgets(EngineCore& engine, float delta_seconds) {
  if (engine.world == nullptr || StateOf(*engine.world).viewport.widgets.empty()) return;
  const Dispatcher::Operation operation(engine.heap.dispatcher);
  const auto& widgets = StateOf(*engine.world).viewport.widgets;
  for (const auto& [place, widget] : std::map(widgets)) {
    if (widget && widgets.contains(place)) CallHook<Event::NativeTick>(*widget, delta_seconds);
  }
}

// Rule W2: the viewport keeps its widgets until they are removed, at the latest when their world ends.
void CloseViewport(World& world) {
  Viewport& viewport = StateOf(world).viewport;
  viewport.is_closed = true;
  const RuleScope claim(world, "W2", {.events = {Event::NativeDestruct}});
  for (const auto& [place, widget] : std::map(viewport.widgets)) {
    if (widget) widget->RemoveFromParent();
  }
}

}  // namespace actorlife::detail

namespace actorlife {

using detail::CallHook;
using detail::Dispatcher;
using detail::DispatcherOf;

Ref<UserWidget> CreateWidget(const Object& context, const Class& type, std::string_view name) {
  Heap& heap = context.GetHeap();
  if (!type.IsChildOf(heap.GetClass<UserWidget>())) {
    throw Error(fmt::format("cannot create a widget of class {}: it does not derive from UserWidget", type.GetName()));
  }
  const Dispatcher::Operation operation(DispatcherOf(heap));
  auto* widget = detail::Downcast<UserWidget>(heap.New(type, {.name = name}).Get());
  if (IsValid(widget)) widget->InitializeOnce();
  return IsValid(widget) ? widget : nullptr;
}

void UserWidget::InitializeOnce() {
  if (!std::exchange(is_initialized_, true)) CallHook<Event::NativeOnInitialized>(*this);
}

// Rule W1: a widget is constructed each time that it is shown. Any of its hooks may add, remove or destroy it.
void UserWidget::AddToViewport() {
  const auto may_be_added = [&] { return IsValid(this) && !is_being_destroyed_ && !IsInViewport(); };
  if (IsDefaultObject() || HeaderOf(*this).Has(detail::kUnbuilt) || !may_be_added() ||
      !DispatcherOf(*this).MayStartMore())
    return;
  const Dispatcher::Operation operation(DispatcherOf(*this));
  InitializeOnce();
  if (!may_be_added()) return;
  detail::Viewport* viewport = detail::FindOpenViewport(*this);
  if (viewport == nullptr) return detail::RefuseWidget(*this);

  const std::uint64_t place = place_in_viewport_ = ++viewport->last_place;
  viewport->widgets.emplace(place, this);
  detail::NoteChangeOf(*detail::EngineCore::Of(detail::HeapOf(*this)).world);
  detail::NoteHeld(*this);
  CallHook<Event::NativePreConstruct>(*this);
  if (place_in_viewport_ != place) return;
  is_constructed_ = true;
  CallHook<Event::NativeConstruct>(*this);
}

void UserWidget::RemoveFromParent() {
  if (!IsValid(this) || !IsInViewport()) return;
  const Dispatcher::Operation operation(DispatcherOf(*this));
  World& world = *detail::EngineCore::Of(detail::HeapOf(*this)).world;
  detail::StateOf(world).viewport.widgets.erase(std::exchange(place_in_viewport_, 0));
  detail::NoteChangeOf(world);
  if (std::exchange(is_constructed_, false)) CallHook<Event::NativeDestruct>(*this);
}

void UserWidget::Destroy() {
  const Dispatcher::Operation operation(DispatcherOf(*this));
  is_being_destroyed_ = true;
  RemoveFromParent();
  Super::Destroy();
}

}  // namespace actorlife
