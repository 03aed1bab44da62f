#include "report/detail/selection.hpp"

#include "report/detail/wording.hpp"

#include <fmt/format.h>
#include <actorlife/base/error.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/event_traits.hpp>

#include <algorithm>

namespace actorlife::report {
namespace {

bool MatchesObjectOrOuter(const ObjectGlob& glob, std::string_view name) {
  while (!name.empty()) {
    if (glob.Matches(name)) return true;
    const std::size_t dot = name.rfind('.');
    name = name.substr(0, dot == std::string_view::npos ? 0 : dot);
  }
  return false;
}

bool IsBrief(const TraceEvent& event) {
  return event.is_scripted || event.event == Event::Print || event.event == Event::Inspect || IsFinding(event.event);
}

std::optional<Pattern> ReadIfPattern(const std::string& text) {
  try {
    return Pattern(text);
  } catch (const Error&) {
    return std::nullopt;  // It is only a glob.
  }
}

}  // namespace

ObjectFilter::ObjectFilter(const std::vector<std::string>& globs) {
  for (const std::string& text : globs) choices_.push_back({ObjectGlob(text), ReadIfPattern(text)});
}

bool ObjectFilter::Matches(const TraceEvent& event) {
  constexpr std::size_t kNamesKeptForAdvice = 1000;
  bool matches = IsEmpty();
  for (Choice& choice : choices_) {
    const bool is_named = !choice.glob.PassesOver(event) && (MatchesObjectOrOuter(choice.glob, event.object) ||
                                                             MatchesObjectOrOuter(choice.glob, event.label));
    if (is_named || (choice.pattern && choice.pattern->Matches(event))) {
      matches = choice.used = true;
    }
  }
  if (!matches && names_passed_over_.size() < kNamesKeptForAdvice) {
    names_passed_over_.insert(event.object);
    names_passed_over_.insert(event.label);
  }
  return matches;
}

std::vector<std::string> ObjectFilter::Warnings() const {
  const std::vector<std::string> names(names_passed_over_.begin(), names_passed_over_.end());
  std::vector<std::string> warnings;
  for (const Choice& choice : choices_) {
    if (choice.used) continue;
    const std::string& text = choice.glob.GetText();
    warnings.push_back(detail::Printable(
        fmt::format("--only '{}' matches nothing in this run.{}", text, detail::DidYouMean(text, names))));
  }
  return warnings;
}

Selection::Selection(TraceSink& sink, const SelectionOptions& options)
    : sink_(&sink),
      filter_(options.only),
      default_objects_(options.default_objects),
      unasked_ticks_(options.unasked_ticks),
      state_(options.state),
      brief_(options.brief),
      keeps_depth_(options.keeps_depth),
      explain_(options.explain) {}

void Selection::OnEvent(const TraceEvent& event) {
  // No event outlasts its frame, which matters in a saved trace that was filtered and so lacks some parents.
  if (event.frame != frame_) open_.clear();
  frame_ = event.frame;
  while (!open_.empty() && open_.back().depth >= event.depth) open_.pop_back();
  settled_ = std::min(settled_, open_.size());

  const bool wanted = IsWanted(event);
  if (wanted) ShowEnclosingOperations();
  OpenEvent open{.depth = event.depth, .shown_depth = open_.empty() ? 0 : open_.back().shown_depth};
  if (explain_) choices_.OnEvent(event);
  if (wanted) {
    Send(event, open);
  } else if (detail::CategoryOf(event) == EventCategory::Structure) {
    open.held_back = event;
  }
  open_.push_back(std::move(open));
}

std::vector<std::string> Selection::Warnings() const {
  std::vector<std::string> warnings = filter_.Warnings();
  if (brief_ && !has_scripted_)
    warnings.emplace_back("no hook or function of your own runs in this trace, and only those are shown.");
  return warnings;
}

bool Selection::IsWanted(const TraceEvent& event) {
  has_scripted_ |= event.is_scripted;
  if (event.event == Event::Choice) return false;  // They are listed together, at the end.
  if (GetInfo(event.event).category == EventCategory::State) {
    // Worlds and levels hold every actor, so a picture of the heap needs them whatever the filter says.
    if (!state_ || event.kind == ObjectKind::Engine) return state_;
  } else if (brief_ && !IsBrief(event)) {
    return false;
  }
  if (event.cause == EventCause::Unasked && !unasked_ticks_) return false;
  if (!filter_.IsEmpty()) return filter_.Matches(event);
  if (default_objects_ || !IsAboutDefaultObject(event) || IsFinding(event.event)) return true;
  if (event.event == Event::Constructor) ++hidden_default_objects_;
  return false;
}

void Selection::ShowEnclosingOperations() {
  for (; settled_ < open_.size(); ++settled_) {
    OpenEvent& open = open_[settled_];
    if (settled_ != 0) open.shown_depth = std::max(open.shown_depth, open_[settled_ - 1].shown_depth);
    if (open.held_back) Send(*open.held_back, open);
    open.held_back.reset();
  }
}

// An event mostly comes by the same path as it last did, and wording its explanation costs more than writing it.
const explain::Explanation& Selection::Explain(const TraceEvent& event) {
  const auto [place, is_new] = last_explained_.try_emplace(event.event);
  auto& [last, explanation] = place->second;
  if (is_new || IsFinding(event.event) || last.rule != event.rule || last.basis != event.basis ||
      last.source != event.source) {
    last = event;
    explanation = explain::Explain(event);
  }
  return explanation;
}

void Selection::Send(const TraceEvent& event, OpenEvent& open) {
  if (explain_) explain_(Explain(event));
  const std::uint32_t depth = open.shown_depth++;
  if (event.depth == depth || keeps_depth_) {
    sink_->OnEvent(event);
    return;
  }
  TraceEvent moved_out = event;
  moved_out.depth = depth;
  sink_->OnEvent(moved_out);
}

}  // namespace actorlife::report
