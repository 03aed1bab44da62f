// Setting, adding to and testing the values that paths lead to. paths.cpp follows the paths themselves.

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/heap_core.hpp>

#include <algorithm>
#include <cmath>
#include <compare>
#include <limits>

#include "scenario/run/paths.hpp"

namespace actorlife::scenario {
namespace {

std::optional<double> NumberIn(const Value& value) {
  if (const auto* whole = value.GetIf<std::int64_t>()) return static_cast<double>(*whole);
  const auto* real = value.GetIf<double>();
  return real != nullptr ? std::optional(*real) : std::nullopt;
}

/// Nothing if the result does not fit.
std::optional<Value> SumOf(const Value& left, const Value& right) {
  using Limits = std::numeric_limits<std::int64_t>;
  const auto* a = left.GetIf<std::int64_t>();
  const auto* b = right.GetIf<std::int64_t>();
  if (a != nullptr && b != nullptr) {
    const bool fits = *b >= 0 ? *a <= Limits::max() - *b : *a >= Limits::min() - *b;
    return fits ? std::optional<Value>(*a + *b) : std::nullopt;
  }
  const double sum = NumberIn(left).value_or(0) + NumberIn(right).value_or(0);
  return std::isfinite(sum) ? std::optional<Value>(sum) : std::nullopt;
}

/// Unordered if the two cannot be compared.
std::partial_ordering CompareValues(const Value& left, const Value& right) {
  if (const auto* text = left.GetIf<std::string>()) return text->compare(right.ToString()) <=> 0;
  if (left.GetIf<bool>() != nullptr && right.GetIf<bool>() != nullptr)
    return *left.GetIf<bool>() <=> *right.GetIf<bool>();
  if (left.GetIf<std::int64_t>() != nullptr && right.GetIf<std::int64_t>() != nullptr) {
    return *left.GetIf<std::int64_t>() <=> *right.GetIf<std::int64_t>();
  }
  const std::optional<double> a = NumberIn(left);
  const std::optional<double> b = NumberIn(right);
  return a && b ? *a <=> *b : std::partial_ordering::unordered;
}

bool Satisfies(std::partial_ordering order, PathTest::Kind test) {
  switch (test) {
    case PathTest::Kind::NotEqual: return std::is_neq(order);
    case PathTest::Kind::Less: return std::is_lt(order);
    case PathTest::Kind::LessOrEqual: return std::is_lteq(order);
    case PathTest::Kind::Greater: return std::is_gt(order);
    case PathTest::Kind::GreaterOrEqual: return std::is_gteq(order);
    default: return std::is_eq(order);
  }
}

}  // namespace

std::optional<Value> Paths::Read(const Operand& operand, bool wants_text, bool wants_object) const {
  if (wants_text && !operand.CopiesText()) return operand.text;
  const bool names_property =
      operand.literal.GetIf<std::string>() != nullptr && operand.path && !operand.path->members.empty();
  if (!operand.path || (!wants_object && !names_property)) return operand.literal;
  const std::optional<Target> source = Use(*operand.path);
  if (!source) return std::nullopt;
  if (source->list) return source->ToString();
  return source->value ? *source->value : Value(source->reference);
}

std::optional<Value> Paths::Evaluate(const Operand& operand, const Value& like, const Path& target) const {
  std::optional<Value> given = Read(operand, like.GetIf<std::string>() != nullptr, like.IsNull());
  if (!given || (like.IsNull() && (given->IsNull() || given->GetIf<Raw<Object>>() != nullptr))) return given;
  std::optional<Value> converted = like.IsNull() ? std::nullopt : ConvertLike(like, *given);
  if (!converted) {
    RaiseInvalid(fmt::format("'{}' is {}, but '{}' is not", target.ToString(),
                             like.IsNull() ? "a reference" : DescribeType(like), given->ToString()));
  }
  return converted;
}

std::optional<Target> Paths::Writable(const Path& path, Object* start) const {
  std::optional<Target> target = Follow(path, start);
  if (!target || target->property != nullptr) return target;
  RaiseInvalid(fmt::format("'{}' is not a property or a reference", path.ToString()));
  return std::nullopt;
}

void Paths::Write(const Target& target, const Value& value) const {
  target.holder->SetProperty(target.property->GetName(), value);
  memory_.leftovers.Forget(*target.holder, target.property->GetName());
  memory_.fates.NoteTarget(*target.holder, *target.property);
}

void Paths::Set(const Assignment& assignment, Object* start) const {
  const std::optional<Target> target = Writable(assignment.target, start);
  if (!target) return;
  if (const std::optional<Value> value =
          Evaluate(assignment.value, target->value.value_or(Value()), assignment.target)) {
    Write(*target, *value);
  }
}

Object* Paths::FindHolder(const Path& path) const {
  const std::optional<Target> target = Writable(path, nullptr);
  return target ? target->holder : nullptr;
}

void Paths::Add(const Assignment& assignment) const {
  const std::optional<Target> target = Writable(assignment.target, nullptr);
  if (!target) return;
  if (!target->value || !NumberIn(*target->value))
    return RaiseInvalid(fmt::format("'{}' is not a number", assignment.target.ToString()));
  memory_.leftovers.WarnIfLeft(heap_, *target->holder, *target->property);
  const std::optional<Value> amount = Evaluate(assignment.value, *target->value, assignment.target);
  if (!amount) return;
  if (const std::optional<Value> sum = SumOf(*target->value, *amount)) {
    Write(*target, *sum);
  } else {
    RaiseInvalid(fmt::format("adding {} to '{}' overflows", amount->ToString(), assignment.target.ToString()));
  }
}

void Paths::Fill(const Path& reference, Object* object) const {
  const std::optional<Target> target = Writable(reference, nullptr);
  if (!target) return;
  if (target->value) return RaiseInvalid(fmt::format("'{}' is not a reference", reference.ToString()));
  Write(*target, Raw<Object>(object));
}

bool Paths::TestStatus(const PathTest& test) const {
  const Target target = Peek(test.left);
  if (test.status == ReferenceStatus::Valid && target.status == ReferenceStatus::Dangling &&
      target.strength == Strength::Raw) {
    detail::DispatcherOf(heap_).Raise(
        FindingCode::DanglingTest,
        fmt::format("'{}' tests a raw reference that dangles.{} Here it reads as not valid, but {}. Make the "
                    "reference weak.",
                    test.text, DescribeFate(target),
                    target.reference.WasRecycled() ? "with a hand-written pool the test would see the next life"
                                                   : "in Unreal the test itself would read freed memory"),
        self_);
  }
  return target.status == test.status;
}

std::optional<bool> Paths::Test(const PathTest& test) const {
  if (test.kind == PathTest::Kind::Is) return TestStatus(test);
  if (test.kind == PathTest::Kind::IsA) {
    const Object* object = Peek(test.left).object;
    return object != nullptr && object->GetClass().IsChildOf(*memory_.classes[test.type]);
  }
  const std::optional<Target> left = Use(test.left);
  if (!left) return std::nullopt;
  const bool is_text = left->value && left->value->GetIf<std::string>() != nullptr;
  const std::optional<Value> right = Read(test.right, is_text, !left->value);
  if (!right) return std::nullopt;

  const auto* other = right->GetIf<Raw<Object>>();
  if (!left->value && test.AsksEquality() && (other != nullptr || right->IsNull())) {
    return (left->reference == (other != nullptr ? *other : Raw<Object>())) == (test.kind == PathTest::Kind::Equal);
  }
  const std::partial_ordering order = CompareValues(left->value.value_or(Value()), *right);
  if (order != std::partial_ordering::unordered) return Satisfies(order, test.kind);
  RaiseInvalid(fmt::format("in '{}', {} cannot be compared with {}", test.text, left->ToString(), right->ToString()));
  return std::nullopt;
}

std::optional<bool> Paths::Test(const Condition& condition) const {
  std::optional<bool> holds = condition.test ? Test(*condition.test) : condition.needs_all;
  // It stops as soon as the answer is known, so that a test can guard a path.
  for (auto part = condition.parts.begin(); part != condition.parts.end() && holds == condition.needs_all; ++part) {
    holds = Test(*part);
  }
  return holds ? std::optional(*holds != condition.is_negated) : std::nullopt;
}

std::string Paths::DescribePathsOf(const Condition& condition) const {
  std::vector<const PathTest*> tests;
  condition.ListTests(tests);
  std::vector<std::string> readings;
  for (const PathTest* test : tests) {
    const Target left = Peek(test->left);
    std::string value = test->kind == PathTest::Kind::Is ? std::string(ToString(left.status)) : left.ToString();
    if (test->kind == PathTest::Kind::IsA && left.object != nullptr) {
      value = fmt::format("of class {}", left.object->GetClass().GetName());
    }
    readings.push_back(fmt::format("{} is {}", test->left.ToString(), value));
  }
  readings.erase(std::unique(readings.begin(), readings.end()), readings.end());
  return detail::Join(readings, ", ");
}

}  // namespace actorlife::scenario
