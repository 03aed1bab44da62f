#include "unreal_source/import/draft.hpp"

#include "unreal_source/import/settings.hpp"
#include "unreal_source/model/getters.hpp"

#include <fmt/format.h>
#include <actorlife/base/number.hpp>
#include <actorlife/base/output.hpp>
#include <actorlife/base/scan.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>
#include <utility>

namespace actorlife::unreal_source {
namespace {

const GameClass* RootOf(const GameClass& type) { return type.parent != nullptr ? RootOf(*type.parent) : &type; }

/// Such a name would be taken for a word of YAML's or of a scenario's.
bool IsReserved(std::string_view name) {
  const auto words = {"null", "true", "false", "yes", "no", "on", "off", "self", "it", "game", "level", "Super"};
  return scenario::BuiltInNamed(name) != scenario::kBuiltInClasses ||
         std::any_of(words.begin(), words.end(),
                     [&](std::string_view word) { return detail::EqualsIgnoringCase(name, word); });
}

}  // namespace

Draft::Draft(const Project& read, const GameClass* chosen, bool was_named, Situation played)
    : project(read), subject(chosen), subject_was_named(was_named), situation(played) {
  LintResult result = Lint(read);
  mistakes_ = std::move(result.mistakes);
  mistakes_.insert(mistakes_.end(), result.silenced.begin(), result.silenced.end());
  for (const Mistake& mistake : mistakes_) {
    sites_[mistake.site] = &mistake;
    for (const Node* node : mistake.route) routes_[node] = &mistake;
  }
}

std::string Draft::NameUniquely(std::string_view name, std::string_view otherwise) {
  std::string unique(IsReserved(name) || names_.contains(std::string(name)) ? otherwise : name);
  while (!names_.insert(unique).second) unique += '_';
  return unique;
}

DraftClass& Draft::Add(const GameClass& type) {
  if (const auto known = of_source_.find(&type); known != of_source_.end()) return *known->second;
  const std::string extends(type.parent != nullptr ? Add(*type.parent).name
                                                   : scenario::kBuiltIns.at(*type.built_in).name);
  // A parent's constructor may have asked for this class.
  if (const auto known = of_source_.find(&type); known != of_source_.end()) return *known->second;
  DraftClass& added =
      classes.emplace_back(DraftClass{NameUniquely(detail::WithoutClassPrefix(type.name), type.name), extends, &type});
  of_source_[&type] = &added;
  if (type.built_in_is_inferred && type.parent == nullptr && !type.base_name.ends_with("Component")) {
    Assume(type.file == nullptr ? fmt::format("{} extends {}, since its header is not here.", type.name, extends)
                                : fmt::format("{}, the base of {}, adds nothing to the lifecycle of {}.",
                                              type.base_name, type.name, extends));
  }
  ReadSettings(*this, added);
  for (const auto& [name, function] : type.functions) {
    if (function->hook) ready_.push_back(function);
  }
  for (const Function* function : std::exchange(waiting_[&type], {})) ready_.push_back(function);
  return added;
}

DraftClass& Draft::AddStandIn(const std::string& name, const std::string& extends) {
  return classes.emplace_back(DraftClass{NameUniquely(name, name + '_'), extends});
}

std::string Draft::Want(const Function& function) {
  const GameClass& type = *function.owner;
  if (wanted_.insert(&function).second) {
    of_source_.contains(&type) ? ready_.push_back(&function) : waiting_[&type].push_back(&function);
    if (!type.children.empty()) WantOverrides(function);
  }
  std::string name(WithoutImplementation(function.name));
  // A scenario has no overloads, and keeps a hook's name for the hook.
  if (type.functions.lower_bound(function.name)->second != &function)
    name += fmt::format("_{}", function.parameters.size());
  const std::optional<Event> hook = FindEvent(name);
  return IsReserved(name) || (hook && GetsHook(*type.built_in, *hook)) ? name + '_' : name;
}

void Draft::WantOverrides(const Function& function) {
  for (const Function* other : project.definitions.at(WithoutImplementation(function.name))) {
    const bool is_below = other->owner != nullptr && other->owner->IsChildOf(*function.owner) && !other->hook;
    if (is_below && other->owner->FindFunction(function.name, function.parameters.size()) == other) Want(*other);
  }
}

const Function* Draft::TakeWanted() {
  if (ready_.empty()) return nullptr;
  const Function* next = ready_.front();
  ready_.pop_front();
  return next;
}

bool Draft::MayMake(const GameClass& maker, const GameClass& made) {
  constexpr std::size_t kMostClassesMade = 64;
  std::vector<const GameClass*> reached = {RootOf(made)};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    if (reached[next] == RootOf(maker) || reached.size() > kMostClassesMade) return false;
    for (const GameClass* further : makes_[reached[next]]) {
      if (std::find(reached.begin(), reached.end(), further) == reached.end()) reached.push_back(further);
    }
  }
  makes_[RootOf(maker)].insert(RootOf(made));
  return true;
}

const Mistake* Draft::MistakeAt(const void* site) const {
  const auto found = sites_.find(site);
  return found != sites_.end() ? found->second : nullptr;
}

const Mistake* Draft::MistakeBehind(const Node& node) const {
  const auto found = routes_.find(&node);
  return found != routes_.end() ? found->second : MistakeAt(&node);
}

void Draft::Assume(std::string sentence) {
  if (noted_.insert(sentence).second) assumed_.push_back(std::move(sentence));
}

void Draft::LeaveOut(std::string sentence) {
  if (noted_.insert(sentence).second) left_out_.push_back(std::move(sentence));
}

void Draft::LeaveOut(std::string_view heading, std::string name) {
  if (!name.empty()) names_left_out_[heading].insert(std::move(name));
}

std::string OriginOf(const SourceFile& file, std::string_view part) {
  return fmt::format("{}:{}", detail::Printable(file.name), file.LineAt(file.OffsetOf(part)));
}

Step UseOfNull(const Mistake& mistake) {
  return {"use", mistake.path == kWorldPath ? "game.instance" : mistake.path,
          fmt::format("{}:{}", detail::Printable(mistake.position.file), mistake.position.line)};
}

std::string QuoteForPrint(std::string_view text) {
  std::string doubled;
  for (const char letter : text) doubled.append(letter == '{' || letter == '}' ? 2 : 1, letter);
  std::string quoted;
  detail::AppendJsonString(quoted, doubled);
  return quoted;
}

std::optional<double> SecondsOf(const Node& node, const Function& function) {
  constexpr double kLongest = 1e6;
  const Field* field = FieldOf(node, function);
  std::string_view text = field != nullptr ? field->first_value.name : node.name;
  if (text.ends_with('f')) text.remove_suffix(1);
  double seconds = 0;
  const bool is_usable = detail::ParseNumber(text, seconds) == std::errc{} && seconds > 0 && seconds < kLongest;
  if (!is_usable) return std::nullopt;
  return seconds;
}

}  // namespace actorlife::unreal_source
