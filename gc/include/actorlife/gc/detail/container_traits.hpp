#pragma once

// How optionals, vectors, arrays and maps of any property type are read, written and visited.

#include <actorlife/gc/detail/value_traits.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace actorlife::detail {

template <class T>
constexpr bool kHasReferences = Traits<T>::kContent >= TypeContent::References;

template <class T>
struct Traits<std::optional<T>> {
  static constexpr TypeContent kContent = Traits<T>::kContent;

  static Value Read(const std::optional<T>& maybe) { return maybe ? Traits<T>::Read(*maybe) : Value(); }
  static void Write(std::optional<T>& maybe, const Value& from, const WriteContext& context) {
    if (from.IsNull()) return maybe.reset();
    Traits<T>::Write(maybe ? *maybe : maybe.emplace(), from, context);
  }
  static void Visit(std::optional<T>& maybe, EdgeVisitor& visitor) {
    if (maybe) Traits<T>::Visit(*maybe, visitor);
  }
};

template <class Sequence, class Element = typename Sequence::value_type>
struct SequenceTraits {
  static constexpr TypeContent kContent = Traits<Element>::kContent;

  static Value Read(const Sequence& sequence) {
    Value::List list;
    list.reserve(sequence.size());
    for (const auto& element : sequence) list.push_back(Traits<Element>::Read(element));
    return list;
  }
  static void Visit(Sequence& sequence, EdgeVisitor& visitor) {
    if constexpr (kHasReferences<Element>) {
      for (std::size_t index = 0; index < sequence.size(); ++index) {
        visitor.Within([&] { return '[' + std::to_string(index) + ']'; },
                       [&] { Traits<Element>::Visit(sequence[index], visitor); });
      }
    }
  }
  /// A null element has its type's default, except that an enum may have a value whose name is read as null.
  static Element Convert(const Value& from, const WriteContext& context) {
    Element element{};
    if (from == UnsavedElement()) return element;
    if (!from.IsNull() || std::is_enum_v<Element>) Traits<Element>::Write(element, from, context);
    return element;
  }
};

template <class T>
struct Traits<std::vector<T>> : SequenceTraits<std::vector<T>> {
  static void Write(std::vector<T>& vector, const Value& from, const WriteContext& context) {
    std::vector<T> elements;
    for (const Value& element : ToList(from, context)) elements.push_back(Traits::Convert(element, context));
    vector = std::move(elements);
  }
};

template <class T, std::size_t kSize>
struct InlineReferences {};
template <class T, Strength kStrength, std::size_t kSize>
struct InlineReferences<Reference<T, kStrength>, kSize> {
  static constexpr std::size_t kInlineReferences = kSize;
  static constexpr Strength kInlineStrength = kStrength;
};

template <class T, std::size_t kSize>
struct Traits<std::array<T, kSize>> : SequenceTraits<std::array<T, kSize>>, InlineReferences<T, kSize> {
  static void Write(std::array<T, kSize>& array, const Value& from, const WriteContext& context) {
    const Value::List list = ToList(from, context, kSize);
    for (std::size_t index = 0; index < list.size(); ++index) array[index] = Traits::Convert(list[index], context);
  }
};

template <class Map>
concept UniqueKeyMap = requires(Map& map, const typename Map::key_type& key) {
  map.try_emplace(key);
  map.extract(key);
};

template <UniqueKeyMap Map>
struct Traits<Map> {
  using Key = typename Map::key_type;
  using Mapped = typename Map::mapped_type;

  static constexpr TypeContent kContent = [] {
    if (Traits<Key>::kContent == TypeContent::References) return TypeContent::References;
    return kHasReferences<Key> ? TypeContent::Mixed : Traits<Mapped>::kContent;
  }();

  static Value Read(const Map& map) {
    Value::List entries;
    for (const auto& entry : map) {
      entries.emplace_back(Value::List{Traits<Key>::Read(entry.first), Traits<Mapped>::Read(entry.second)});
    }
    if constexpr (requires { typename Map::hasher; }) {
      // What is shown must not depend on a hash.
      std::sort(entries.begin(), entries.end(),
                [](const Value& left, const Value& right) { return left.ToString() < right.ToString(); });
    }
    return entries;
  }

  static void Write(Map& map, const Value& from, const WriteContext& context) {
    Map entries;
    for (const Value& entry : ToEntries(from, context)) {
      const Value::List& pair = *entry.GetIf<Value::List>();
      Key key{};
      Traits<Key>::Write(key, pair[0], context);
      Traits<Mapped>::Write(entries[key], pair[1], context);
    }
    map = std::move(entries);
  }

  static void Visit(Map& map, EdgeVisitor& visitor) {
    if constexpr (kHasReferences<Key>) VisitKeys(map, visitor);
    if constexpr (kHasReferences<Mapped>) {
      for (auto& entry : map) {
        visitor.Within([&] { return '[' + Traits<Key>::Read(entry.first).ToString() + ']'; },
                       [&] { Traits<Mapped>::Visit(entry.second, visitor); });
      }
    }
  }

  // A key cannot change in place, so the visitor gets a copy.
  static void VisitKeys(Map& map, EdgeVisitor& visitor) {
    Map rekeyed;
    for (auto entry = map.begin(); entry != map.end();) {
      Key key = entry->first;
      visitor.Within([&] { return "[key " + Traits<Key>::Read(key).ToString() + ']'; },
                     [&] { visitor.WithinKey([&] { Traits<Key>::Visit(key, visitor); }); });
      const auto visited = entry++;
      if (!visitor.RewritesKeys()) continue;
      auto node = map.extract(visited);
      node.key() = std::move(key);
      rekeyed.insert(std::move(node));
    }
    map.merge(rekeyed);
  }
};

}  // namespace actorlife::detail
