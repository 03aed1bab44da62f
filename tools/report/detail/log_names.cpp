#include "report/detail/log_names.hpp"

#include "report/detail/wording.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <deque>
#include <unordered_map>

namespace actorlife::report {
namespace {

/// `BP_Door_C_12` is the stem `Door` and the number "12".
struct NameParts {
  std::string stem;
  std::string number;
};

NameParts SplitName(std::string_view name) {
  std::string_view stem = detail::WithoutNumber(name);
  const std::string_view number = stem == name ? std::string_view() : name.substr(stem.size() + 1);
  stem = detail::WithoutBlueprintSuffix(stem);
  if (stem.starts_with("BP_")) stem.remove_prefix(3);
  return {std::string(stem), std::string(number)};
}

/// A packaged game numbers what it spawns downwards from 2^31, where the editor counts up from 0.
bool IsPackagedNumber(const std::string& number) { return number.size() == 10 && number.starts_with("214"); }

struct NamedObject {
  std::string name;
  std::string label;
  std::string class_stem;
  NameParts parts;
};

/// In order of first appearance.
std::vector<NamedObject> ListObjects(const StoredTrace& trace, bool is_log) {
  std::vector<NamedObject> objects;
  const std::vector<std::size_t> firsts = trace.FindFirstCallbacks();
  objects.reserve(firsts.size());
  for (const std::size_t index : firsts) {
    const TraceEvent event = trace.At(index);
    objects.push_back(
        {event.object, event.label, SplitName(is_log ? event.object : event.class_name).stem, SplitName(event.object)});
  }
  return objects;
}

/// The names in a log that no object has claimed yet.
class UnclaimedNames {
 public:
  explicit UnclaimedNames(const std::vector<NamedObject>& objects) {
    for (const NamedObject& object : objects) names_.Add(object.name);
    is_claimed_.resize(names_.Texts().size());
  }

  /// All but ClaimSameName need this first.
  void IndexForGuessing(const std::vector<NamedObject>& objects) {
    for (const NamedObject& object : objects) {
      if (object.parts.number.empty()) {
        classes_.emplace(object.parts.stem, object.name);
      } else {
        numbered_.emplace(object.parts.stem + '_' + object.parts.number, object.name);
        instances_[object.parts.stem].push_back(object.name);
      }
    }
  }

  std::string ClaimSameName(const NamedObject& object) {
    return IsUnclaimed(object.name) ? Claim(object.name) : Claim(object.label);
  }

  std::string ClaimSameNumber(const NamedObject& object) {
    const auto found = numbered_.find(object.parts.stem + '_' + object.parts.number);
    return found == numbered_.end() ? std::string() : Claim(found->second);
  }

  /// Between two logs, different numbers mean different actors, unless only one of the games was packaged.
  std::string ClaimNextInstance(const NamedObject& object, bool object_is_logged) {
    std::deque<std::string>& queue = instances_[object.class_stem];
    while (!queue.empty() && !IsUnclaimed(queue.front())) queue.pop_front();
    if (queue.empty()) return {};
    const bool renumbered = IsPackagedNumber(object.parts.number) || IsPackagedNumber(SplitName(queue.front()).number);
    return !object_is_logged || renumbered ? Claim(queue.front()) : std::string();
  }

  /// A class stands for all its objects, so it stays unclaimed. C++ spells it with a prefix.
  [[nodiscard]] std::string FindClass(const NamedObject& object) const {
    for (const char* prefix : {"A", "U", ""}) {
      const auto found = classes_.find(prefix + object.class_stem);
      if (found != classes_.end() && IsUnclaimed(found->second)) return found->second;
    }
    return {};
  }

 private:
  [[nodiscard]] bool IsUnclaimed(const std::string& name) const {
    const std::uint32_t number = names_.Find(name).value_or(0);
    return number != 0 && !is_claimed_[number];
  }

  std::string Claim(const std::string& name) {
    if (!IsUnclaimed(name)) return {};
    is_claimed_[names_.Add(name)] = true;
    return name;
  }

  TextTable names_;
  std::vector<bool> is_claimed_;  // By the name's number.
  std::unordered_map<std::string, std::string> classes_;
  std::unordered_map<std::string, std::string> numbered_;  // By stem and number.
  std::unordered_map<std::string, std::deque<std::string>> instances_;
};

}  // namespace

LogNames::LogNames(const StoredTrace& log, const StoredTrace& other, bool other_is_log) {
  const std::vector<NamedObject> logged = ListObjects(log, true);
  for (const NamedObject& object : logged) {
    if (object.name.find('.') != std::string::npos) logged_components_.insert(object.name);
  }
  UnclaimedNames unclaimed(logged);
  std::vector<NamedObject> unmatched = ListObjects(other, other_is_log);
  // Every object gets its chance at a sure match before any takes a guess.
  const auto match_all = [&](bool is_guess, const auto& find) {
    std::vector<NamedObject> left;
    for (NamedObject& object : unmatched) {
      const std::string name = find(object);
      if (name.empty()) {
        left.push_back(std::move(object));
        continue;
      }
      translated_.Add(object.name);
      translations_.push_back(name);
      if (is_guess) guesses_.push_back(fmt::format("{} = {}", name, object.name));
    }
    unmatched = std::move(left);
  };
  match_all(false, [&](const NamedObject& object) { return unclaimed.ClaimSameName(object); });
  if (unmatched.empty()) return;
  unclaimed.IndexForGuessing(logged);
  match_all(true, [&](const NamedObject& object) { return unclaimed.ClaimSameNumber(object); });
  match_all(true, [&](const NamedObject& object) { return unclaimed.ClaimNextInstance(object, other_is_log); });
  match_all(true, [&](const NamedObject& object) { return unclaimed.FindClass(object); });
}

std::string LogNames::Translate(const TraceEvent& event) const {
  if (const auto number = translated_.Find(event.object)) return translations_[*number];
  const std::string owner(OwnerOf(event.object, event.kind));
  const auto number = translated_.Find(owner);
  if (!number) return event.object;
  const std::string& logged_owner = translations_[*number];
  // A component that prints its actor's name and its own function is logged as `Door_2.UHinge`.
  const std::string by_class = fmt::format("{}.U{}", logged_owner, event.class_name);
  return logged_components_.contains(by_class) ? by_class : logged_owner + event.object.substr(owner.size());
}

}  // namespace actorlife::report
