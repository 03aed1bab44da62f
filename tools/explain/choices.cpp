#include "explain/choices.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/event_traits.hpp>
#include <actorlife/trace/rules.hpp>

#include <algorithm>
#include <functional>

namespace actorlife::explain {
namespace {

/// An operation is a step of its own only if its row says so. Otherwise it has the basis of the hooks inside it.
bool IsStep(const TraceEvent& event) {
  const EventCategory category = detail::CategoryOf(event);
  return category == EventCategory::Lifecycle ||
         (category == EventCategory::Structure && GetInfo(event.event).basis == Basis::Chosen);
}

}  // namespace

void ChoiceList::OnEvent(const TraceEvent& event) {
  if (event.line != 0) return;  // A log shows what Unreal really did.
  if (event.event == Event::Choice) {
    stated_[event.detail].insert(event.message);
  } else if (event.basis == Basis::Chosen && IsStep(event)) {
    steps_[std::string(event.rule.empty() ? GetInfo(event.event).rule : std::string_view(event.rule))].insert(
        event.event);
  }
}

std::vector<Choice> ChoiceList::List() const {
  std::vector<Choice> choices;
  for (const auto& [rule, texts] : stated_) {
    for (const std::string& text : texts) choices.push_back({rule, text});
  }
  for (const auto& [rule, events] : steps_) {
    std::vector<std::string> names;
    for (const Event event : events) names.emplace_back(ToString(event));
    choices.push_back({rule, fmt::format("The place of {} in the order.", detail::Join(names, ", "))});
  }
  std::stable_sort(choices.begin(), choices.end(), [](const Choice& left, const Choice& right) {
    return std::less<>()(detail::FindRule(left.rule), detail::FindRule(right.rule));
  });
  return choices;
}

std::string Describe(const std::vector<Choice>& choices) {
  if (choices.empty()) return "This run shows none of the rules that the model had to choose.";
  std::string text = "This run rests on these choices of the model, where no public evidence shows what Unreal does:";
  for (const Choice& choice : choices) {
    text += fmt::format("\n  {:<4}{}", detail::Printable(choice.rule), detail::Printable(choice.text));
  }
  return text;
}

}  // namespace actorlife::explain
