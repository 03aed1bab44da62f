// A pointer with no UPROPERTY that is the only holder of a new object.
#include "unreal_source/lint/checks.hpp"
#include "unreal_source/model/getters.hpp"

#include <fmt/format.h>
#include <actorlife/base/scan.hpp>

#include <algorithm>
#include <functional>

namespace actorlife::unreal_source {
namespace {

/// Each of these makes the engine keep the object that it is called on.
constexpr std::string_view kKeepers =
    "AddToRoot AddToViewport AddToPlayerScreen TakeWidget SetFlags RegisterComponent RegisterWithGameInstance "
    "ReadyForActivation";
constexpr std::string_view kAppends = "Add AddUnique Emplace Push";

/// A component is left out, because its actor keeps it.
bool MakesAnUnheldObject(const Project& project, const Node& value) {
  const Node& call = WithoutCasts(value);
  if (!call.Is(Node::Kind::Call)) return false;
  if (IsOneOf(call.name, "CreateWidget CreateSaveGameObject LoadGameFromSlot")) return true;
  if (call.name == "Create") return call.scope == "UMaterialInstanceDynamic";
  if (!IsOneOf(call.name, "NewObject DuplicateObject") || detail::scan::Contains(call.source, "RF_")) return false;
  const GameClass* type = project.FindClass(ClassNamedBy(call));
  if (type == nullptr)
    return call.type.starts_with('U') && !detail::scan::Contains(call.type, "Component") &&
           !call.type.ends_with("Movement");
  if (!type->Extends(scenario::kObjectClass)) return false;
  const Function* constructor = type->FindHook(Event::Constructor);
  return constructor == nullptr || !Reach(project, *constructor, type).MayCall(kKeepers);
}

/// Whether the call passes the variable on to something that may keep it.
bool PassesOn(const Node& call, const std::function<bool(const Node&)>& is_it) {
  const bool only_looks = IsOneOf(call.name, "IsValid Cast CastChecked GetNameSafe SaveGameToSlot") ||
                          IsAssertion(call.name) || IsLogging(call.name) ||
                          IsOneOf(call.name, "AddDynamic AddUniqueDynamic AddUObject BindUObject SetTimer");
  return !only_looks && std::any_of(call.Arguments().begin(), call.Arguments().end(), is_it);
}

/// Follows one new object, which `maker` puts in `field`, perhaps by way of the variable `local`.
class Holding {
 public:
  Holding(const Project& project, const Function& maker, const Field& field, std::string_view local)
      : project_(project), maker_(maker), field_(field), local_(local) {}

  [[nodiscard]] bool IsSole() const {
    const auto users = FamilyMentioning(project_, *maker_.owner, field_.name);
    if (!users || users->size() < 2 || users->size() != project_.Mentioning(field_.name).size()) return false;
    constexpr std::size_t kMostBytes = std::size_t{32} << 10U;  // They are read again for each field.
    std::size_t bytes = 0;
    for (const Function* user : *users) bytes += user->body.source.size();
    if (bytes > kMostBytes) return false;
    for (const Function* user : *users) {
      const auto callers = WithCallers(project_, *user);
      if (!callers) return false;
      // A widget that only some later event shows has nothing to keep it until then.
      const bool is_soon =
          user == &maker_ ||
          std::any_of(callers->begin(), callers->end(), [&](const Function* caller) { return RunsWithMaker(*caller); });
      if (AnyNode(user->body, [&](const Node& node) { return Shares(node, *user, is_soon); })) return false;
    }
    return true;
  }

 private:
  [[nodiscard]] bool RunsWithMaker(const Function& function) const {
    if (function.hook || !maker_.hook) return true;
    const Reach reach(project_, function, maker_.owner);
    return !reach.is_whole ||
           std::find(reach.functions.begin(), reach.functions.end(), &maker_) != reach.functions.end();
  }

  [[nodiscard]] bool Shares(const Node& node, const Function& user, bool is_soon) const {
    const std::function<bool(const Node&)> is_it = [&](const Node& each) {
      const Node& bare = each.Is(Node::Kind::AddressOf) ? each.parts.front() : each;
      const std::string_view name = VariableOf(bare);
      return name == field_.name || (&user == &maker_ && !name.empty() && name == local_);
    };
    if (const Store store = StoreOf(node); store.value != nullptr)
      return store.name != field_.name && is_it(*store.value);
    if (node.Is(Node::Kind::Return)) return is_soon && !node.parts.empty() && is_it(node.parts.front());
    if (node.Is(Node::Kind::Maybe)) return !field_.wrapper.empty() && is_soon && is_it(node.parts.front());
    if (!node.Is(Node::Kind::Call)) return false;
    if (IsOneOf(node.name, kAppends) && VariableOf(node.Receiver()) == field_.name) return false;
    if (PassesOn(node, is_it)) return true;
    if (!AnyNode(node.Receiver(), is_it)) return false;
    return node.name == "AddToRoot" || (is_soon && KeepsItself(node, user));
  }

  [[nodiscard]] bool KeepsItself(const Node& call, const Function& user) const {
    if (IsOneOf(call.name, kKeepers)) return true;
    const Function* method = project_.Resolve(call, user, nullptr);
    if (method == nullptr) {
      // Its body may be in a Blueprint, or in a file that was not given.
      const GameClass* type = project_.FindClass(field_.type);
      return type == nullptr ? !call.name.starts_with("Set") && !call.name.starts_with("Get")
                             : type->declarations.contains(call.name);
    }
    const Reach reach(project_, *method, method->owner);
    const auto gives_itself = [](const Node& node) {
      const auto is_this = [](const Node& each) { return each.Is(Node::Kind::This); };
      const Store store = StoreOf(node);
      return node.Is(Node::Kind::Call) ? PassesOn(node, is_this) : store.value != nullptr && is_this(*store.value);
    };
    return reach.MayCall(kKeepers) ||
           std::any_of(reach.functions.begin(), reach.functions.end(),
                       [&](const Function* each) { return AnyNode(each->body, gives_itself); });
  }

  const Project& project_;
  const Function& maker_;
  const Field& field_;
  std::string_view local_;
};

/// The field that the node stores something in, and what it stores.
std::pair<const Field*, const Node*> FieldStoredBy(const Node& node, const Function& function) {
  if (node.Is(Node::Kind::Assign) && node.name == "=")
    return {FieldOf(node.parts.front(), function), &node.parts.back()};
  if (node.Is(Node::Kind::Call) && IsOneOf(node.name, kAppends) && !node.Arguments().empty()) {
    return {FieldOf(node.Receiver(), function), &node.Arguments().back()};
  }
  return {};
}

/// A function of the maker's class that goes through the pointer, or null.
const Function* FindLaterUser(const Project& project, const Function& maker, const Field& field) {
  const auto uses_it = [&](const Node& node) {
    return (node.Is(Node::Kind::Call) || node.Is(Node::Kind::Member)) && VariableOf(node.Receiver()) == field.name;
  };
  for (const Function* user : project.Mentioning(field.name)) {
    if (user != &maker && !user->hook && maker.owner->IsChildOf(*user->owner) && AnyNode(user->body, uses_it))
      return user;
  }
  return nullptr;
}

bool IsUnseenByTheCollector(const Field& field) {
  return !field.has_uproperty && field.is_pointer &&
         (field.wrapper.empty() || IsOneOf(field.wrapper, "TObjectPtr TArray TSet TMap"));
}

}  // namespace

void FindSoleHolders(const Project& project, Mistakes& found) {
  std::set<const Field*> judged;
  for (const Function& function : project.functions) {
    if (!IsCheckable(function) || !function.owner->is_reflected || function.hook == Event::Constructor) continue;
    std::set<std::string_view> fresh;
    ForEachNode(function.body, [&](const Node& node) {
      if (node.Is(Node::Kind::Declare) && MakesAnUnheldObject(project, node.parts.front())) fresh.insert(node.name);
      const auto [field, value] = FieldStoredBy(node, function);
      if (field == nullptr || !IsUnseenByTheCollector(*field)) return;
      const std::string_view local = VariableOf(*value);
      if (!fresh.contains(local) && !MakesAnUnheldObject(project, *value)) return;
      if (!judged.insert(field).second || !function.owner->are_bodies_parsed) return;
      if (!Holding(project, function, *field, local).IsSole()) return;
      found.push_back(
          {.position = field->file->PositionOf(field->name),
           .code = ToString(FindingCode::DanglingReference),
           .message = fmt::format("{} has no UPROPERTY, and is the only holder of the object that {} makes. The "
                                  "next garbage collection frees that object, and leaves the pointer dangling.",
                                  field->name, function.FullName()),
           .remedy = fmt::format("Put UPROPERTY() above {}.", field->name),
           .rule = "G1",
           .situation = SituationOfALife(function),
           .class_name = std::string(function.owner->name),
           .calls = CallsToReach({&function, FindLaterUser(project, function, *field)}),
           .site = field,
           .route = {&node}});
    });
  }
}

}  // namespace actorlife::unreal_source
