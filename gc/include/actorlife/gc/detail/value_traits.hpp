#pragma once

// How scalars, references and structs are read, written and visited. Containers are in container_traits.hpp.

#include <actorlife/gc/detail/edge_visitor.hpp>
#include <actorlife/gc/detail/property_type.hpp>
#include <actorlife/gc/type_builders.hpp>

#include <concepts>
#include <limits>
#include <new>
#include <string>
#include <type_traits>
#include <vector>

namespace actorlife::detail {

template <class T>
struct Traits {
  static_assert(!std::is_pointer_v<T>, "a pointer cannot be a property: use Ref<T>, Weak<T> or Raw<T>");
  static_assert(std::is_pointer_v<T>,
                "this type cannot be a property: give a struct a static Describe(StructBuilder<S>&), or report the "
                "references inside it from AddReferencedObjects");
};

struct NoReferences {
  static constexpr TypeContent kContent = TypeContent::Values;
  template <class T>
  static void Visit(T& /*value*/, EdgeVisitor& /*visitor*/) {}
};

template <class T>
requires std::is_arithmetic_v<T>
struct Traits<T> : NoReferences {
  static Value Read(T number) {
    if constexpr (std::same_as<T, float>) return FromFloat(number);
    if constexpr (std::is_integral_v<T>) return number;
    return static_cast<double>(number);
  }
  static void Write(T& number, const Value& from, const WriteContext& /*context*/) {
    using Limits = std::numeric_limits<T>;
    if constexpr (std::same_as<T, bool>) {
      number = ToBool(from);
    } else if constexpr (std::is_integral_v<T>) {
      number = static_cast<T>(ToInteger(from, Limits::lowest(), (Limits::max)()));
    } else {
      number = static_cast<T>(ToReal(from, static_cast<double>((Limits::max)())));
    }
  }
};

template <>
struct Traits<std::string> : NoReferences {
  static Value Read(const std::string& text) { return text; }
  static void Write(std::string& text, const Value& from, const WriteContext& /*context*/) { text = ToText(from); }
};

template <class E>
requires std::is_enum_v<E>
struct Traits<E> : NoReferences {
  static const std::vector<Enumerator>& Names() {
    static const std::vector<Enumerator> kNames = [] {
      std::vector<Enumerator> names;
      [[maybe_unused]] EnumBuilder<E> builder(names);
      if constexpr (requires { Describe(builder); }) Describe(builder);
      return names;
    }();
    return kNames;
  }
  static Value Read(E value) { return FromEnum(static_cast<std::int64_t>(value), Names()); }
  static void Write(E& value, const Value& from, const WriteContext& context) {
    using Limits = std::numeric_limits<std::underlying_type_t<E>>;
    const std::int64_t number = ToEnum(from, context, Names());
    value = static_cast<E>(Names().empty() ? ToInteger(number, Limits::lowest(), (Limits::max)()) : number);
  }
};

template <class T, Strength kStrength>
struct Traits<Reference<T, kStrength>> {
  static constexpr TypeContent kContent = TypeContent::References;
  static constexpr std::size_t kInlineReferences = 1;
  static constexpr Strength kInlineStrength = kStrength;

  static Value Read(const Reference<T, kStrength>& reference) { return reference ? Value(reference) : Value(); }
  static void Write(Reference<T, kStrength>& reference, const Value& from, const WriteContext& context) {
    const auto accepts = []([[maybe_unused]] const Object& target) {
      if constexpr (std::is_same_v<T, Object>) {
        return true;
      } else if constexpr (requires { sizeof(T); }) {
        return dynamic_cast<const T*>(&target) != nullptr;
      } else {
        return DerivesFrom(ClassOf(target), typeid(T*));
      }
    };
    reference = HandleAccess::Wrap<Reference<T, kStrength>>(ToHandle(from, context, accepts));
  }
  static void Visit(Reference<T, kStrength>& reference, EdgeVisitor& visitor) {
    visitor.Edge(HandleAccess::Of(reference), kStrength);
  }
};

template <class S>
concept DescribesItself = requires(StructBuilder<S>& builder) {
  S::Describe(builder);
};
template <class S>
concept DescribedStruct = std::is_class_v<S> &&
    (DescribesItself<S> || requires(StructBuilder<S> & builder) { Describe(builder); });

template <DescribedStruct S>
struct Traits<S> {
  // A reference is never trivially copyable, and the fields themselves are known only at run time.
  static constexpr TypeContent kContent = std::is_trivially_copyable_v<S> ? TypeContent::Values : TypeContent::Mixed;

  static const std::vector<StructField>& Fields() {
    static const std::vector<StructField> kFields = [] {
      std::vector<StructField> fields;
      StructBuilder<S> builder(fields);
      if constexpr (DescribesItself<S>) {
        S::Describe(builder);
      } else {
        Describe(builder);
      }
      return fields;
    }();
    return kFields;
  }
  static Value Read(const S& whole) { return ReadStruct(&whole, Fields()); }
  static void Write(S& whole, const Value& from, const WriteContext& context) {
    WriteStruct(&whole, Fields(), from, context);
  }
  static void Visit(S& whole, EdgeVisitor& visitor) { VisitStruct(&whole, Fields(), visitor); }
};

template <class T>
[[gnu::noinline]] void AssignValue(T& to, const T& from) {
  to = from;
}
/// A pool copies each list for each life, and most are empty, as an actor's tags are.
template <class Element>
void AssignValue(std::vector<Element>& to, const std::vector<Element>& from) {
  if (!to.empty() || !from.empty()) AssignValue<std::vector<Element>>(to, from);
}

template <class T>
constexpr PropertyType MakePropertyType() {
  PropertyType type{
      .size = sizeof(T),
      .alignment = alignof(T),
      .content = std::is_trivially_copyable_v<T> ? TypeContent::Bytes : Traits<T>::kContent,
      .inline_references = 0,
      .inline_strength = Strength::Strong,
      .construct = [](void* storage) { ::new (storage) T(); },
      .destroy = [](void* value) { static_cast<T*>(value)->~T(); },
      .copy = [](void* to,
                 const void* from) { detail::AssignValue(*static_cast<T*>(to), *static_cast<const T*>(from)); },
      .read = [](const void* value) { return Traits<T>::Read(*static_cast<const T*>(value)); },
      .write = [](void* value, const Value& from,
                  const WriteContext& context) { Traits<T>::Write(*static_cast<T*>(value), from, context); },
      .visit = [](void* value, EdgeVisitor& visitor) { Traits<T>::Visit(*static_cast<T*>(value), visitor); },
  };
  if constexpr (requires { Traits<T>::kInlineReferences; }) {
    type.inline_references = Traits<T>::kInlineReferences;
    type.inline_strength = Traits<T>::kInlineStrength;
  }
  return type;
}

template <class T>
const PropertyType& TypeOf() {
  static constexpr PropertyType kType = MakePropertyType<T>();
  return kType;
}

}  // namespace actorlife::detail
