#pragma once

#include <actorlife/gc/class.hpp>
#include <actorlife/gc/detail/value_traits.hpp>

#include <typeinfo>

namespace actorlife {

/// A class that is a `T` or derives from it, or none. As a property it is saved and shown as the class's name.
/// Give it a value with `GetHeap().GetClass<Bullet>()` or Heap::FindClass.
template <class T>
class TSubclassOf {
 public:
  TSubclassOf() = default;
  /// As in Unreal, a class that does not derive from `T` reads as null.
  TSubclassOf(const Class* type) : type_(type != nullptr && detail::DerivesFrom(*type, typeid(T*)) ? type : nullptr) {}
  TSubclassOf(const Class& type) : TSubclassOf(&type) {}
  template <class U>
  TSubclassOf(const TSubclassOf<U>& other) : TSubclassOf(other.Get()) {}

  [[nodiscard]] const Class* Get() const { return type_; }
  explicit operator bool() const { return type_ != nullptr; }
  bool operator==(const TSubclassOf&) const = default;

 private:
  const Class* type_ = nullptr;
};

template <class T>
struct detail::Traits<TSubclassOf<T>> : detail::NoReferences {
  static Value Read(const TSubclassOf<T>& type) { return type ? Value(type.Get()->GetName()) : Value(); }
  static void Write(TSubclassOf<T>& type, const Value& from, const WriteContext& context) {
    type = ToClass(from, context, typeid(T*));
  }
};

}  // namespace actorlife
