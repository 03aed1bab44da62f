#include "saved/saved_values.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/gc/host/property_path.hpp>

#include <algorithm>
#include <unordered_map>

#include "saved/saved_classes.hpp"
#include "saved/spellings.hpp"

namespace actorlife::detail {
namespace {

/// Finds the objects of the level being loaded by their paths.
class LevelObjects {
 public:
  LevelObjects(Object& level, std::span<const PlacedActor> placed) : level_(level) {
    for (const PlacedActor& entry : placed) {
      if (entry.actor == nullptr) continue;
      for (Object* part : entry.parts) Add(*part);
      if (!entry.saved->label.empty()) labelled_.emplace(entry.saved->label, entry.actor);
      if (!entry.saved->link_name.empty()) labelled_.emplace(entry.saved->link_name, entry.actor);
    }
  }

  [[nodiscard]] Object* FindChild(const Object& outer, std::string_view name) const {
    const auto found = children_.find({&outer, name});
    return found == children_.end() ? nullptr : found->second;
  }

  [[nodiscard]] Object* Resolve(std::string_view path) const {
    if (Object* actor = FindActor(path)) return actor;
    const std::size_t dot = path.rfind('.');
    const Object* outer =
        dot == std::string_view::npos || path.size() > kLongestPath ? nullptr : Resolve(path.substr(0, dot));
    return outer == nullptr ? nullptr : FindChild(*outer, path.substr(dot + 1));
  }

 private:
  static constexpr std::size_t kLongestPath = 4096;  // Bounds the recursion.

  /// An outer and a name, in any letter case (rule E10).
  struct Key {
    const Object* outer;
    std::string_view name;
    bool operator==(const Key& other) const { return outer == other.outer && EqualsIgnoringCase(name, other.name); }
  };
  struct KeyHash {
    std::size_t operator()(const Key& key) const {
      return std::hash<const Object*>()(key.outer) ^ HashIgnoringCase(key.name);
    }
  };

  /// A numbered name is never looked for.
  void Add(Object& part) {
    const Name name = HeaderOf(part).name;
    if (name.number == 0) children_.emplace(Key{part.GetOuter(), HeapOf(part).names.Text(name.text)}, &part);
  }

  [[nodiscard]] Object* FindActor(std::string_view name) const {
    if (Object* actor = FindChild(level_, name)) return actor;
    const auto found = labelled_.find(name);
    return found == labelled_.end() ? nullptr : found->second;
  }

  Object& level_;
  std::unordered_map<Key, Object*, KeyHash> children_;
  std::unordered_map<std::string_view, Object*> labelled_;
};

/// The value as its file spells it, unless that is one word where the property holds a group of values.
const Value& SpellingFor(const Value& present, const SavedValue& saved) {
  const bool wants_group = present.GetIf<Value::List>() != nullptr || present.GetIf<Value::Record>() != nullptr;
  const bool is_misfit = wants_group && saved.as_text.GetIf<std::string>() != nullptr;
  return saved.as_text.IsNull() || is_misfit ? saved.value : saved.as_text;
}

/// What the reader took each spelling of a reference to mean: a link, or null for something outside the file.
using Meanings = std::unordered_map<std::string_view, const Value*>;

/// The two values have the same shape, and differ only in their references.
void PairUp(const Value& spelt, const Value& meant, Meanings& meanings) {
  if (const auto* text = spelt.GetIf<std::string>(); text != nullptr && spelt != meant) meanings.emplace(*text, &meant);
  const auto* list = spelt.GetIf<Value::List>();
  const auto* items = meant.GetIf<Value::List>();
  for (std::size_t at = 0; list != nullptr && items != nullptr && at < std::min(list->size(), items->size()); ++at) {
    PairUp((*list)[at], (*items)[at], meanings);
  }
  const auto* record = spelt.GetIf<Value::Record>();
  const auto* fields = meant.GetIf<Value::Record>();
  for (std::size_t at = 0; record != nullptr && fields != nullptr && at < std::min(record->size(), fields->size());
       ++at) {
    PairUp((*record)[at].second, (*fields)[at].second, meanings);
  }
}

/// Applies `Key(3)=` and `Key.RemoveIndex(3)` lines to what the property holds already.
Value PatchList(const Value& present, std::span<const SavedValue> patches) {
  Value::List list = ToList(present, {});
  for (const SavedValue& patch : patches) {
    const std::size_t index = *patch.index;
    if (index > kLargestSavedIndex) throw Error("the index is too large");
    if (!patch.removes) {
      if (index >= list.size()) {
        list.resize(index, UnsavedElement());
        list.emplace_back();
      }
      list[index] = SpellingFor(list[index], patch);
    } else if (index < list.size()) {
      list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
    }
  }
  return list;
}

class ValueFiller {
 public:
  ValueFiller(Object& level, std::span<const PlacedActor> placed) : objects_(level, placed) {}

  void Fill(Object& object, const SavedObject& saved) const {
    for (std::span<const SavedValue> rest = saved.values; !rest.empty();) {
      // The lines of one array go together, so that it is rewritten once.
      std::size_t count = 1;
      while (count < rest.size() && rest[0].index && rest[count].index && rest[count].property == rest[0].property) {
        ++count;
      }
      Apply(object, rest.first(count));
      rest = rest.subspan(count);
    }
    for (const SavedObject& subobject : saved.subobjects) {
      if (Object* part = objects_.FindChild(object, subobject.name)) Fill(*part, subobject);
    }
  }

 private:
  void Apply(Object& object, std::span<const SavedValue> lines) const {
    const SavedValue& first = lines.front();
    std::string_view name = first.property;
    Object& holder = FollowSubobjects(object, name);
    PropertyPath path = PropertyPath::Find(holder.GetClass(), name);
    SavedReferences* references = first.from_unreal ? FindSavedReferences(holder) : nullptr;
    if (references != nullptr && (path.property == nullptr || !path.property->IsBuiltIn())) {
      for (const SavedValue& line : lines) {
        KeepLinks(*references, line.index ? fmt::format("{}({})", name, *line.index) : std::string(name), line.value);
      }
      return;
    }
    if (path.property == nullptr && first.from_unreal) return;

    Meanings meanings;
    for (const SavedValue& line : lines) PairUp(line.as_text, line.value, meanings);
    const auto resolve = [&](std::string_view target) { return Resolve(target, meanings, first.from_unreal); };
    try {
      path = PropertyPath::Require(holder.GetClass(), name);
      const Value present = first.index || !first.as_text.IsNull() ? path.Read(holder) : Value();
      path.Write(holder, first.index ? PatchList(present, lines) : SpellingFor(present, first),
                 {resolve, first.from_unreal, &kUnrealSpellings, &holder.GetHeap()});
    } catch (const Error& error) {
      if (path.property == nullptr || !MayBeAnotherProperty(first, *path.property)) Report(object, first, error);
    }
  }

  [[nodiscard]] Object* Resolve(std::string_view target, const Meanings& meanings, bool from_unreal) const {
    if (const auto meaning = meanings.find(target); meaning != meanings.end()) {
      const auto* link = meaning->second->GetIf<Value::Link>();
      return link == nullptr ? nullptr : objects_.Resolve(link->path);
    }
    Object* found = objects_.Resolve(target);
    if (found == nullptr && !from_unreal) throw Error(fmt::format("the level has no object '{}'.", target));
    return found;
  }

  /// For "Movement.Speed", gives the subobject Movement and leaves "Speed" in `path`.
  Object& FollowSubobjects(Object& object, std::string_view& path) const {
    const std::size_t dot = path.find('.');
    Object* part = dot == std::string_view::npos ? nullptr : objects_.FindChild(object, path.substr(0, dot));
    if (part == nullptr) return object;
    path.remove_prefix(dot + 1);
    return FollowSubobjects(*part, path);
  }

  void KeepLinks(SavedReferences& references, std::string_view key, const Value& value) const {
    if (const auto* link = value.GetIf<Value::Link>()) {
      if (Object* target = objects_.Resolve(link->path)) references[std::string(key)] = target;
    } else if (const auto* record = value.GetIf<Value::Record>()) {
      for (const auto& [field, inner] : *record) KeepLinks(references, fmt::format("{}.{}", key, field), inner);
    } else if (const auto* list = value.GetIf<Value::List>()) {
      for (std::size_t index = 0; index < list->size(); ++index) {
        KeepLinks(references, fmt::format("{}({})", key, index), (*list)[index]);
      }
    }
  }

  static void Report(const Object& object, const SavedValue& value, const Error& error) {
    const InputError placed(value.position,
                            fmt::format("{}.{} keeps its default, since its saved value does not fit: {}",
                                        object.GetPathName(), value.property, error.what()));
    HeapOf(object).dispatcher.Raise(FindingCode::InvalidValue, placed.what(),
                                    HeapOf(object).tracer.About(HeaderOf(object)), nullptr);
  }

  LevelObjects objects_;
};

}  // namespace

void FillSavedValues(Object& level, std::span<const PlacedActor> placed) {
  const ValueFiller filler(level, placed);
  for (const PlacedActor& entry : placed) {
    if (entry.actor != nullptr) filler.Fill(*entry.actor, *entry.saved);
  }
}

}  // namespace actorlife::detail
