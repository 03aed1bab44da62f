// A function's statements as a scenario's actions. Only what surely runs is run, and the rest is shown as "may call".
#include "unreal_source/import/statements.hpp"

#include "unreal_source/import/calls.hpp"
#include "unreal_source/import/replication.hpp"

#include <fmt/format.h>
#include <actorlife/trace/finding.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

namespace actorlife::unreal_source {
namespace {

void Append(Steps& steps, Steps more) { std::move(more.begin(), more.end(), std::back_inserter(steps)); }

class StatementTranslator {
 public:
  StatementTranslator(Draft& draft, const Function& function)
      : draft_(draft),
        function_(function),
        scope_(draft, function),
        calls_(draft, function, scope_, [this](const Node& body) { return TranslateLambda(body); }) {}

  Steps Run() {
    ForEachNode(function_.body, [&](const Node& node) {
      if (MustRunItself(node)) needed_.insert(node.source.data());
    });
    Steps steps;
    Statement(function_.body, steps);
    calls_.Finish(steps);
    return steps;
  }

 private:
  using Kind = Node::Kind;
  /// Whether what follows a statement runs.
  enum class Flow : std::uint8_t { Surely, Perhaps, Never };

  Steps TranslateLambda(const Node& body) {
    // It runs later, when what was established may no longer hold.
    const std::multiset<std::string> established = std::exchange(scope_.established, {});
    const bool was_in_lambda = std::exchange(in_lambda_, true);
    Steps steps;
    Statement(body, steps);
    in_lambda_ = was_in_lambda;
    scope_.established = established;
    return steps;
  }

  [[nodiscard]] bool IsSuper(const Node& node) const { return !in_lambda_ && IsSuperCall(node, function_); }

  [[nodiscard]] bool IsNeededAfter(const Node& node) const {
    return needed_.upper_bound(node.source.data()) != needed_.end();
  }

  /// Whether the run would miss its point without this code: it calls Super, or has a mistake that was asked about.
  [[nodiscard]] bool MustRunItself(const Node& node) const {
    if (IsSuper(node) && function_.hook) return true;
    if (!draft_.subject_was_named || !draft_.subject->IsChildOf(*function_.owner)) return false;
    const Mistake* mistake = draft_.MistakeBehind(node);
    if (mistake == nullptr) return draft_.MistakeAt(FieldOf(node, function_)) != nullptr;
    // In another situation, the branch may be what keeps it from the null.
    return mistake->path.empty() || mistake->situation == draft_.situation;
  }

  [[nodiscard]] bool MustRun(const Node& code) const {
    const auto next = needed_.lower_bound(code.source.data());
    return next != needed_.end() && *next < code.source.data() + code.source.size();
  }

  Flow Statement(const Node& node, Steps& steps) {
    switch (node.kind) {
      case Kind::Block: return Sequence(node, steps);
      case Kind::If: return Branch(node, steps);
      case Kind::Maybe:
        if (!MustRun(node)) return May(node, steps);
        draft_.Assume(
            fmt::format("The loop or switch at {} runs through once.", OriginOf(*function_.file, node.source)));
        return Sequence(node, steps);
      case Kind::Return:
        for (const Node& part : node.parts) Expression(part, {}, steps);
        calls_.Finish(steps);
        steps.push_back(calls_.At(node, "return"));
        return Flow::Never;
      default: Expression(node, {}, steps); return Flow::Surely;
    }
  }

  Flow Sequence(const Node& block, Steps& steps) {
    const auto last_needed =
        std::find_if(block.parts.rbegin(), block.parts.rend(), [&](const Node& part) { return MustRun(part); }).base();
    Flow flow = Flow::Surely;
    for (auto part = block.parts.begin(); part != block.parts.end() && flow != Flow::Never; ++part) {
      if (flow == Flow::Perhaps && part < last_needed) {
        draft_.Assume(fmt::format("{} does not return early.", function_.FullName()));
        flow = Flow::Surely;
      }
      if (flow == Flow::Surely) {
        flow = Statement(*part, steps);
      } else {
        May(*part, steps);
      }
    }
    return flow;
  }

  Flow May(const Node& code, Steps& steps) {
    Flow flow = Flow::Surely;
    const auto see = [&](const Node& node) {
      calls_.callbacks.See(node);
      if (node.Is(Kind::Return)) flow = Flow::Perhaps;
      if (const Store store = StoreOf(node); !store.name.empty()) scope_.Remember(store.name, {});
      const std::string called = node.Is(Kind::Call) ? calls_.Describe(node) : "";
      if (called.empty()) return;
      Step say = calls_.At(node, "print", QuoteForPrint("may call " + called));
      if (steps.empty() || steps.back().argument != say.argument) steps.push_back(std::move(say));
      draft_.Assume(
          "A branch or a loop that hangs on a value which is not known is not run. Its calls are shown as \"may "
          "call\".");
    };
    ForEachNode(code, see, Lambdas::Skip);
    return flow;
  }

  /// Translates one side of a branch, whose assignments say nothing about what follows the branch.
  Flow Side(const Node& side, const std::string& condition, Steps& steps) {
    scope_.established.insert(condition);
    const Flow flow = Statement(side, steps);
    scope_.established.erase(scope_.established.find(condition));
    ForEachNode(side, [&](const Node& node) {
      const Store store = StoreOf(node);
      if (!store.name.empty() && scope_.FindReference(store.name).empty()) scope_.Remember(store.name, {});
    });
    return flow;
  }

  Flow Branch(const Node& node, Steps& steps) {
    Expression(node.parts[0], {}, steps);
    const Decision decision = scope_.Decide(node.parts[0]);
    if (!decision.is_exact && (MustRun(node.parts[1]) || MustRun(node.parts[2]))) {
      const bool holds = MustRun(node.parts[1]);
      draft_.Assume(fmt::format("`{}` is {} at {}.", function_.file->Quote(node.parts[0].source), holds,
                                OriginOf(*function_.file, node.source)));
      return Statement(node.parts[holds ? 1 : 2], steps);
    }
    // The side that can be decided comes first.
    const bool is_turned = decision.holds.empty();
    const std::string& condition = is_turned ? decision.fails : decision.holds;
    const Node& second = node.parts[is_turned ? 1 : 2];
    Step test = calls_.At(node, "if", "test: " + condition);
    const Flow first_flow =
        condition.empty() ? Flow::Surely : Side(node.parts[is_turned ? 2 : 1], condition, test.body);
    // Unlike arguments, the items in braces are evaluated from left to right by every compiler.
    Flow second_flow = decision.is_exact
                           ? Side(second, decision.fails, test.otherwise)
                           : std::max({May(node.parts[1], test.otherwise), May(node.parts[2], test.otherwise)});
    if (condition.empty()) {
      Append(steps, std::move(test.otherwise));
      return second_flow;
    }
    // After `if (!Made) return;` the rest runs wherever the scenario has that object, and is otherwise not known.
    if (second_flow == Flow::Perhaps && !decision.is_exact && first_flow == Flow::Surely && !IsNeededAfter(node)) {
      test.otherwise.push_back(calls_.At(node, "print", "may go on"));
      test.otherwise.push_back(calls_.At(node, "return"));
      draft_.Assume(
          "Where a function \"may go on\", it tests an object that the scenario lacks, and is not followed further.");
      second_flow = Flow::Surely;
    }
    if (test.body.empty()) {
      test.argument = "test: " + (decision.is_exact ? decision.fails : fmt::format("not ({})", condition));
      test.body = std::exchange(test.otherwise, {});
    }
    if (!test.body.empty()) steps.push_back(std::move(test));
    if (first_flow == Flow::Perhaps || second_flow == Flow::Perhaps) return Flow::Perhaps;
    return first_flow == Flow::Never && second_flow == Flow::Never ? Flow::Never : Flow::Surely;
  }

  /// Gives whether the variable `into` now holds what the expression made or found.
  bool Expression(const Node& node, std::string_view into, Steps& steps) {
    if (node.Is(Kind::Lambda)) {
      ShowMistakesInLambda(node, steps);
    } else if (node.Is(Kind::If)) {
      Branch(node, steps);
    } else if (node.Is(Kind::And) || node.Is(Kind::Or)) {
      Expression(node.parts.front(), {}, steps);
      MustRun(node.parts.back()) ? Statement(node.parts.back(), steps) : May(node.parts.back(), steps);
    } else if (const Mistake* mistake = draft_.MistakeBehind(node);
               mistake != nullptr && mistake->code == ToString(FindingCode::DanglingReference)) {
      StoreInBarePointer(node, steps);
    } else if (const Store store = StoreOf(node); store.value != nullptr) {
      Assignment(node, store, steps);
    } else {
      const bool holds = Operation(node, into, steps);
      if (!node.Is(Kind::Assign)) return holds;
    }
    if (node.Is(Kind::Assign)) {
      if (std::optional<Step> change = ReplicateAssigned(draft_, node, function_)) steps.push_back(std::move(*change));
    }
    return false;
  }

  /// The same for a call, or for an operator that runs all its operands.
  bool Operation(const Node& node, std::string_view into, Steps& steps) {
    const bool is_cast = &WithoutCasts(node) != &node;
    bool holds = false;
    for (const Node& part : node.parts) holds = Expression(part, is_cast ? into : "", steps) || holds;
    ShowMistake(node, steps);
    if (!node.Is(Kind::Call) || is_cast) return holds && is_cast;
    calls_.callbacks.See(node);
    if (!IsSuper(node)) return calls_.Translate(node, into, steps);
    CallSuper(node, steps);
    return false;
  }

  void Assignment(const Node& node, const Store& store, Steps& steps) {
    calls_.callbacks.See(node);
    const bool holds = Expression(*store.value, store.name, steps);
    if (store.name.empty()) Expression(node.parts.front(), {}, steps);
    ShowMistake(node, steps);
    if (store.name.empty() || holds) return;
    const Target value = store.value->Is(Kind::Absent) ? Target{} : scope_.Find(*store.value);
    const Field* field = node.Is(Kind::Assign) ? FieldOf(node.parts.front(), function_) : nullptr;
    if (field != nullptr && function_.hook != Event::Constructor) {
      // Other functions read a field, so the scenario keeps it too.
      const bool is_path = value && value.path.text != kWorldPath;
      const std::string reference =
          is_path ? scope_.Hold(store.name, draft_.project.FindClass(field->type)) : scope_.FindReference(store.name);
      Step set = calls_.At(node, "set", fmt::format("{{{}: {}}}", reference, is_path ? value.path.text : "null"));
      const std::string guard = is_path ? scope_.GuardOf(value) : "";
      if (!reference.empty()) steps.push_back(guard.empty() ? set : Step{"if", "test: " + guard, set.origin, {set}});
    }
    scope_.Remember(store.name, value);
  }

  /// Even where the class is not known, the scenario makes an object, for a collection to take from under the pointer.
  void StoreInBarePointer(const Node& store, Steps& steps) {
    const std::string_view field = VariableOf(store.parts.front());
    if (Expression(store.parts.back(), field, steps)) return;
    const Target made = scope_.Find(store.parts.back());
    const std::string reference = scope_.Hold(field, made.type);
    if (reference.empty()) return;
    steps.push_back(made ? calls_.At(store, "set", fmt::format("{{{}: {}}}", reference, made.path.text))
                         : calls_.At(store, "new", fmt::format("{{class: Object, into: {}}}", reference)));
  }

  /// Whatever runs a lambda may not be followed, or may do so only when the situation is over.
  void ShowMistakesInLambda(const Node& lambda, Steps& steps) {
    if (!AnyNode(lambda,
                 [&](const Node& node) { return draft_.MistakeBehind(node) != nullptr && MustRunItself(node); }))
      return;
    draft_.Assume(fmt::format("The lambda at {} runs at once.", OriginOf(*function_.file, lambda.source)));
    Append(steps, TranslateLambda(lambda.parts.front()));
  }

  /// Only what `lint` is sure of may raise anything, so this is the one place that uses a path without a test.
  void ShowMistake(const Node& node, Steps& steps) {
    if (const Mistake* mistake = draft_.MistakeAt(&node)) {
      if (!mistake->path.empty()) steps.push_back(UseOfNull(*mistake));
      if (mistake->code == kSetAfterSpawn)
        steps.push_back(calls_.At(node, "print", QuoteForPrint("only now: " + function_.file->Quote(node.source))));
    }
    const bool goes_through = node.Is(Kind::Call) || node.Is(Kind::Member);
    const Field* field = goes_through ? FieldOf(node.Receiver(), function_) : nullptr;
    if (field == nullptr || draft_.MistakeAt(field) == nullptr) return;
    const std::string reference = scope_.Hold(field->name, nullptr);
    scope_.Remember(field->name, {});
    const Step use = calls_.At(node, "use", reference);
    if (!reference.empty()) steps.push_back({"if", fmt::format("test: {} is not null", reference), use.origin, {use}});
  }

  void CallSuper(const Node& call, Steps& steps) {
    const GameClass* parent = function_.owner->parent;
    const Function* version =
        parent != nullptr ? parent->FindFunction(function_.name, function_.parameters.size()) : nullptr;
    if (!function_.hook && (version == nullptr || version->hook)) return;
    if (!function_.hook) draft_.Want(*version);
    const GameClass* named = draft_.project.FindClass(call.scope);
    // A call of a further ancestor by name passes over the versions in between.
    while (call.scope != "Super" && version != nullptr && (named == nullptr || !named->IsChildOf(*version->owner))) {
      draft_.passed_over[version].push_back(function_.owner);
      parent = version->owner->parent;
      version = parent != nullptr ? parent->FindFunction(function_.name, function_.parameters.size()) : nullptr;
    }
    steps.push_back(calls_.At(call, "super"));
  }

  Draft& draft_;
  const Function& function_;
  Scope scope_;
  CallTranslator calls_;
  std::set<const char*> needed_;  ///< Where the code starts that must run.
  bool in_lambda_ = false;
};

}  // namespace

Steps TranslateBody(Draft& draft, const Function& function) { return StatementTranslator(draft, function).Run(); }

}  // namespace actorlife::unreal_source
