#include "unreal_source/lint/null_walk.hpp"

#include "unreal_source/model/getters.hpp"

#include <algorithm>
#include <utility>

namespace actorlife::unreal_source {
namespace {

/// After one of these, what the model saw on entry to the hook may no longer hold.
constexpr std::string_view kChangesWhatIsThere =
    "Possess PossessedBy SetPawn SetController SetPlayerState SpawnDefaultController InitPlayerState RestartPlayer "
    "RestartPlayerAtPlayerStart RestartPlayerAtTransform CreatePlayer CreateLocalPlayer ClientSetHUD SpawnDefaultHUD "
    "StartMatch HandleStartingNewPlayer";

/// A pointer that is null counts as false, and one that is valid as true.
struct Known {
  std::optional<bool> truth{};
  EnginePath path{};
  const Node* getter = nullptr;  ///< If this is set and `truth` is false, the engine gave the null behind it.
  const SourceFile* file = nullptr;
  bool is_pointer = false;

  [[nodiscard]] bool IsEnginesNull() const { return truth == false && getter != nullptr; }
  [[nodiscard]] Known AsTest(bool negated = false) const {
    return truth ? Known{*truth != negated, path, getter, file} : Known{};
  }
};

class NullWalker {
 public:
  NullWalker(const Project& project, const Function& hook, const Sighting& sighting)
      : project_(project), hook_(hook), sighting_(sighting), self_{"self", *hook.owner->built_in} {}

  std::optional<NullUse> Run() {
    Enter(hook_, {});
    return std::move(found_);
  }

 private:
  using Kind = Node::Kind;
  using Variables = std::map<std::string_view, Known>;

  struct Frame {
    const Function* function;
    Variables locals{};
    Known result{};
    bool has_returned = false;
  };

  Known Enter(const Function& function, const std::vector<Known>& arguments) {
    constexpr std::size_t kDeepestCall = 8;
    if (!function.is_parsed || route_.size() == kDeepestCall) return Stop();
    Frame frame{&function};
    for (std::size_t index = 0; index < std::min(arguments.size(), function.parameters.size()); ++index) {
      frame.locals[function.parameters[index]] = arguments[index];
    }
    Frame* const caller = std::exchange(frame_, &frame);
    Evaluate(function.body);
    frame_ = caller;
    return frame.result;
  }

  Known Stop() {
    steps_left_ = 0;
    return {};
  }

  Known Evaluate(const Node& node) {
    if (steps_left_ == 0 || frame_->has_returned) return {};
    --steps_left_;
    if (const char* conditional = frame_->function->first_conditional;
        conditional != nullptr && node.source.data() > conditional)
      return Stop();
    switch (node.kind) {
      case Kind::If: return Branch(node);
      case Kind::Maybe: return Pass(node);
      case Kind::Lambda: return {};
      case Kind::Return: return Return(node);
      case Kind::Declare:
      case Kind::Assign: return Assign(node);
      case Kind::Call: return Call(node);
      case Kind::Member:
      case Kind::Name: return Read(node);
      case Kind::Not: return Evaluate(node.parts.front()).AsTest(true);
      case Kind::And:
      case Kind::Or: return Join(node);
      case Kind::Equal:
      case Kind::NotEqual: return Compare(node);
      case Kind::This: return {.truth = true, .path = self_, .is_pointer = true};
      case Kind::Null: return {.truth = false, .is_pointer = true};
      case Kind::Literal: return IsOneOf(node.name, "true false") ? Known{node.name == "true"} : Known{};
      case Kind::AddressOf: Variable(VariableOf(node.parts.front())) = {}; return {};
      default:
        for (const Node& part : node.parts) {
          if (node.Is(Kind::Block) && part.Is(Kind::Name)) Stop();  // A macro.
          Evaluate(part);
        }
        return {};
    }
  }

  Known& Variable(std::string_view name) {
    return (frame_->function->locals.contains(name) ? frame_->locals : fields_)[name];
  }

  void Use(const Known& value, const Node& use) {
    if (!value.IsEnginesNull() || steps_left_ == 0) return;
    found_ = NullUse{frame_->function, &use,  value.file->Quote(value.getter->source), value.path.text,
                     !is_past_super_,  route_};
    Stop();
  }

  /// Passes over code that may or may not run, and forgets whatever it could change.
  Known Pass(const Node& node) {
    ForEachNode(
        node,
        [&](const Node& each) {
          if (steps_left_ > 0) --steps_left_;
          if (each.Is(Kind::Assign)) Variable(VariableOf(each.parts.front())) = {};
          if (each.Is(Kind::Return)) Leave({});
          if (each.Is(Kind::Call) && steps_left_ > 0) PassCall(each);
        },
        Lambdas::Skip);
    return {};
  }

  void PassCall(const Node& call) {
    if (IsSuperCall(call, *frame_->function) || MayLeaveOrChange(call)) Stop();
    for (const Node& argument : call.Arguments()) Variable(VariableOf(argument)).truth.reset();
    if (const Function* called = project_.Resolve(call, *frame_->function, hook_.owner)) {
      constexpr std::size_t kStepsForAReach = 50;
      steps_left_ -= std::min(steps_left_, kStepsForAReach);
      fields_.clear();
      if (Reach(project_, *called, hook_.owner).MayCall(kChangesWhatIsThere)) Stop();
    }
  }

  /// A game's own macro often holds a `return`.
  static bool MayLeaveOrChange(const Node& call) {
    return IsOneOf(call.name, kChangesWhatIsThere) || (LooksLikeMacro(call.name) && !IsLogging(call.name));
  }

  void Leave(const Known& result) {
    frame_->result = result;
    frame_->has_returned = true;
  }

  Known Return(const Node& node) {
    Leave(node.parts.empty() ? Known{} : Evaluate(node.parts.front()));
    return {};
  }

  Known Branch(const Node& node) {
    const Known test = Evaluate(node.parts[0]);
    if (test.truth) return Evaluate(node.parts[*test.truth ? 1 : 2]);
    Pass(node.parts[1]);
    Pass(node.parts[2]);
    // The rest of the function may run too, with all that it changes.
    if (frame_->has_returned && !route_.empty()) Pass(frame_->function->body);
    return {};
  }

  Known Join(const Node& node) {
    const bool decides = node.Is(Kind::Or);
    const Known left = Evaluate(node.parts.front());
    if (!left.truth) return Pass(node.parts.back());
    return (left.truth == decides ? left : Evaluate(node.parts.back())).AsTest();
  }

  Known Compare(const Node& node) {
    const Known left = Evaluate(node.parts.front());
    const Known right = Evaluate(node.parts.back());
    if (!left.truth || !right.truth || (left.is_pointer && *left.truth && *right.truth)) return {};
    Known result = (left.getter != nullptr ? left : right).AsTest();
    result.truth = (left.truth == right.truth) == node.Is(Kind::Equal);
    return result;
  }

  Known Assign(const Node& node) {
    const Known value = Evaluate(node.parts.back());
    const Store store = StoreOf(node);
    if (node.Is(Kind::Declare)) return frame_->locals[node.name] = value;
    const std::string_view name = VariableOf(node.parts.front());
    if (name.empty()) {
      Evaluate(node.parts.front());
      return {};
    }
    if (IsGetter(name) && !frame_->function->locals.contains(name) &&
        FieldOf(node.parts.front(), *frame_->function) == nullptr)
      return Stop();
    return Variable(name) = store.value != nullptr ? value : Known{};
  }

  Known Read(const Node& node) {
    if (node.Is(Kind::Member) && !node.IsOnThis()) {
      const Known object = Evaluate(node.Receiver());
      if (node.arrow) Use(object, node);
      return Get(node, object.path);
    }
    const Function& function = *frame_->function;
    const bool is_own = function.locals.contains(node.name) || FieldOf(node, function) != nullptr;
    // Without the header, a name such as PlayerState may be the game's own.
    if (is_own || !IsGetter(node.name) || hook_.owner->file == nullptr) return Variable(node.name);
    return Get(node, self_);
  }

  Known Get(const Node& node, const EnginePath& object) {
    const std::optional<EnginePath> path = FollowGetter(node, object);
    if (!path) return {};
    Known value{.path = *path, .getter = &node, .file = frame_->function->file, .is_pointer = true};
    const Validity& seen = is_past_super_ ? sighting_.after_super : sighting_.before_super;
    if (const auto valid = seen.find(path->text); valid != seen.end()) value.truth = valid->second;
    if (path->text == kWorldPath && !value.truth) value.truth = true;
    // A getter that casts may give null for an object of another class.
    if (value.truth == true && (!node.type.empty() || node.name.ends_with("Character"))) value.truth.reset();
    return value;
  }

  Known Call(const Node& call) {
    Known object = call.Receiver().Is(Kind::Absent) ? Known{.path = self_} : Evaluate(call.Receiver());
    if (call.name.starts_with("IsValidLowLevel") || (!call.arrow && call.name == "IsValid" && !call.IsOnThis()))
      return object.AsTest();
    if (!call.arrow && call.name == "Get") return object;
    if (call.arrow) Use(object, call);
    if (call.name == "UE_CLOG") return {};
    std::vector<Known> arguments;
    for (const Node& argument : call.Arguments()) {
      arguments.push_back(Evaluate(argument));
      if (IsAssertion(call.name)) break;  // The others are for its message.
    }
    if (MayLeaveOrChange(call)) return Stop();
    const Function* called = project_.Resolve(call, *frame_->function, hook_.owner);
    if (called == nullptr) return CallEngine(call, object, arguments.empty() ? Known{} : arguments.front());
    if (!call.IsOnThis() || (called->owner != nullptr && !hook_.owner->IsChildOf(*called->owner))) {
      PassCall(call);
      return {};
    }
    route_.push_back(&call);
    Known result = Enter(*called, arguments);
    route_.pop_back();
    // It may have filled in a reference.
    for (const Node& argument : call.Arguments()) Variable(VariableOf(argument)).truth.reset();
    return result;
  }

  void ForgetArguments(const Node& call) {
    // A variable may be a reference that it fills in.
    for (const Node& argument : call.Arguments()) {
      if (!IsLogging(call.name) && argument.Is(Kind::Name)) Variable(argument.name).truth.reset();
    }
  }

  Known CallEngine(const Node& call, const Known& object, Known first) {
    if (IsSuperCall(call, *frame_->function) && frame_->function->hook == hook_.hook) {
      is_past_super_ = true;
      fields_.clear();  // A Blueprint's event has run.
      return {};
    }
    if (IsAssertion(call.name) || call.name == "CastChecked") {
      if (call.Arguments().size() == 1 || call.name != "CastChecked") Use(first, call);
      return first;
    }
    if (call.name == "IsValid") return first.truth == false ? first.AsTest() : Known{};
    if (call.name == "Cast") {
      if (first.truth == true) first.truth.reset();
      return first;
    }
    if (object.path.text == "self") {
      if (call.name == "HasAuthority" && !sighting_.is_default_object) return {!sighting_.is_on_client};
      if (call.name == "GetWorldTimerManager" && sighting_.is_default_object) {
        Use({false, {std::string(kWorldPath)}, &call, frame_->function->file}, call);
      }
      // The function may be the game's own, in a file that was not given.
      if (hook_.owner->declarations.contains(call.name)) {
        fields_.clear();
        return {};
      }
    }
    ForgetArguments(call);
    return Get(call, call.scope.empty() ? object.path : EnginePath{});
  }

  const Project& project_;
  const Function& hook_;
  const Sighting& sighting_;
  const EnginePath self_;
  Frame* frame_ = nullptr;
  Variables fields_;
  std::vector<const Node*> route_;
  std::size_t steps_left_ = 5000;
  bool is_past_super_ = false;
  std::optional<NullUse> found_;
};

}  // namespace

std::optional<NullUse> WalkForNull(const Project& project, const Function& hook, const Sighting& sighting) {
  return NullWalker(project, hook, sighting).Run();
}

}  // namespace actorlife::unreal_source
