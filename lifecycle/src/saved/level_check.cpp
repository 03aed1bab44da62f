#include "saved/level_check.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/gc/host/property_path.hpp>

#include <unordered_set>

#include "actor/tags.hpp"
#include "saved/saved_classes.hpp"
#include "saved/saved_values.hpp"
#include "saved/spellings.hpp"

namespace actorlife::detail {
namespace {

class LevelChecker {
 public:
  LevelChecker(SavedClasses& classes, const LevelDescription& level) : classes_(classes), level_(level) {}

  LevelReport Run() {
    if (level_.GetName().empty()) throw InputError({}, "a level needs a name");
    CheckNames(level_.GetActors(), "level " + level_.GetName(), "actors");
    for (const SavedObject& actor : level_.GetActors()) names_.insert({actor.name, actor.label, actor.link_name});
    for (const SavedObject& actor : level_.GetActors()) CheckObject(actor, true);
    if (!faults_.empty()) ThrowFaults();
    return {.unknown_classes = unknown_.GetNames()};
  }

 private:
  static constexpr std::size_t kMostFaults = 100;

  void Refuse(const InputError& fault) {
    faults_.push_back(Printable(fault.what()));
    if (faults_.size() == kMostFaults) ThrowFaults();
  }
  [[noreturn]] void ThrowFaults() const { throw InputError({}, Join(faults_, "\n")); }

  // Rule E10: names that differ only in letter case are one name.
  template <class Objects>
  void CheckNames(const Objects& objects, std::string_view holder, std::string_view kind) {
    std::unordered_set<std::string_view, IgnoringCase, IgnoringCase> seen;
    for (const SavedObject& object : objects) {
      const auto [first, is_new] = seen.insert(object.name);
      if (is_new || object.name.empty()) continue;
      const std::string note = *first == object.name ? "" : fmt::format(", since that and {} are one name", *first);
      Refuse({object.position, fmt::format("{} has two {} called {}{}", holder, kind, object.name, note)});
    }
  }

  void CheckObject(const SavedObject& saved, bool is_actor) {
    const SavedClasses::Found found = classes_.Find(saved, is_actor);
    unknown_.Note(found);
    if (const auto child = classes_.FindChildClass(saved)) unknown_.Note(*child);
    CheckNames(saved.subobjects, saved.name, "subobjects");
    for (const SavedValue& value : saved.values) {
      try {
        CheckValue(found.type, value);
      } catch (const Error& error) {
        Refuse({value.position, fmt::format("cannot load {}.{}: {}", saved.name, value.property, error.what())});
      }
    }
    for (const SavedObject& subobject : saved.subobjects) CheckObject(subobject, false);
  }

  void CheckValue(const Class& type, const SavedValue& value) const {
    if (value.property.find('.') != std::string::npos || value.removes) return;
    const PropertyPath path =
        value.from_unreal ? PropertyPath::Find(type, value.property) : PropertyPath::Require(type, value.property);
    if (path.property == nullptr || MayBeAnotherProperty(value, *path.property)) return;
    if (value.index > kLargestSavedIndex) throw Error("the index is too large");

    const auto resolve = [&](std::string_view target) -> Object* {
      if (!value.from_unreal) RequireActor(target);
      return nullptr;
    };
    path.Check(value.index ? Value(Value::List{value.value}) : value.value,
               {resolve, value.from_unreal, &kUnrealSpellings, &classes_.GetHeap().facade});
  }

  void RequireActor(std::string_view path) const {
    const std::string_view actor = path.substr(0, path.find('.'));
    if (!path.empty() && (names_.contains(path) || names_.contains(actor))) return;
    std::vector<std::string_view> names;
    for (const SavedObject& placed : level_.GetActors()) names.emplace_back(placed.name);
    throw Error(fmt::format("level {} has no actor called '{}'.{}", level_.GetName(), actor, DidYouMean(actor, names)));
  }

  SavedClasses& classes_;
  const LevelDescription& level_;
  std::unordered_set<std::string_view> names_;
  UnknownClassList unknown_;
  std::vector<std::string> faults_;
};

}  // namespace

LevelReport CheckLevel(SavedClasses& classes, const LevelDescription& level) {
  return LevelChecker(classes, level).Run();
}

}  // namespace actorlife::detail
