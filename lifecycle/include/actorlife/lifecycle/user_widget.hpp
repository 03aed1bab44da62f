#pragma once

#include <actorlife/gc/heap.hpp>
#include <actorlife/gc/object.hpp>

#include <concepts>
#include <cstdint>
#include <string_view>

namespace actorlife {

class UserWidget;

/// Builds a widget, and runs its NativeOnInitialized (rule W1). Nothing holds it yet. `context` is any object of the
/// same engine. Gives null if the widget is refused, or a hook destroys it.
Ref<UserWidget> CreateWidget(const Object& context, const Class& type, std::string_view name = {});

/// A piece of the user interface. It is a plain object, which the viewport keeps while it is shown (rule W2). Anything
/// may be called from its hooks.
class UserWidget : public Object {
  ACTORLIFE_CLASS(UserWidget, Object);
  static constexpr detail::HostNeeds kHostNeeds{.needs_destroy = true};

  /// Runs NativePreConstruct and NativeConstruct inside this call, unless it is there already. Raises `invalid-value`
  /// if no world is playing, or that world's widgets have been removed.
  void AddToViewport();
  /// Runs NativeDestruct inside this call, if it is in the viewport.
  void RemoveFromParent();
  [[nodiscard]] bool IsInViewport() const { return place_in_viewport_ != 0; }

  /// Removes it first.
  void Destroy() override;

 protected:
  /// Runs once: inside CreateWidget or, for a widget that was made with Heap::New, as it is first added.
  virtual void NativeOnInitialized() {}
  /// Runs just before each NativeConstruct.
  virtual void NativePreConstruct() {}
  /// Runs each time that it is added to the viewport. What is bound here must be removed in NativeDestruct.
  virtual void NativeConstruct() {}
  /// Runs in every frame while it is in the viewport, in a pause too. The time is not dilated.
  virtual void NativeTick(float /*delta_seconds*/) {}
  /// Runs each time that it is removed, which it also is when its world ends. It may be added again.
  virtual void NativeDestruct() {}

 private:
  friend Ref<UserWidget> CreateWidget(const Object& context, const Class& type, std::string_view name);

  void InitializeOnce();

  std::uint64_t place_in_viewport_ = 0;
  bool is_initialized_ = false;
  bool is_constructed_ = false;
  bool is_being_destroyed_ = false;
};

template <>
inline constexpr bool detail::kIsBuiltIn<UserWidget> = true;

template <std::derived_from<UserWidget> T>
Ref<T> CreateWidget(const Object& context, std::string_view name = {}) {
  return detail::Downcast<T>(CreateWidget(context, context.GetHeap().GetClass<T>(), name).Get());
}

}  // namespace actorlife
