#include <actorlife/gc/host/dispatcher.hpp>

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

namespace actorlife::detail {
namespace {

constexpr std::size_t kKeptPerCode = 1000;

}  // namespace

std::string DescribeCurrentException() {
  try {
    throw;
  } catch (const std::exception& error) {
    return fmt::format("\"{}\"", error.what());
  } catch (...) {
    return "something that is not a std::exception";
  }
}

TraceEvent Dispatcher::AboutSubject(const Object* subject) const {
  const ObjectHeader* header = subject != nullptr ? &HeaderOf(*subject) : GetRunningObject();
  return header != nullptr ? tracer_.About(*header) : Tracer::AboutEngine("Engine");
}

void Dispatcher::Raise(FindingCode code, std::string_view message, const Object* subject,
                       std::vector<std::string> others) {
  Raise(code, message, AboutSubject(subject), GetLocation(), std::move(others));
}

void Dispatcher::Raise(FindingCode code, std::string_view message, TraceEvent subject, const std::string* location,
                       std::vector<std::string> others) {
  const Severity severity = SeverityOf(code);
  const std::string text = location != nullptr ? fmt::format("{}: {}", *location, message) : std::string(message);
  if (raised_by_code_[code]++ < kKeptPerCode) {
    std::erase(others, subject.object);
    others.insert(others.begin(), subject.object);
    findings_.at(static_cast<std::size_t>(severity))
        .push_back({.code = code, .message = text, .objects = std::move(others), .frame = tracer_.GetFrame()});
  }
  if (tracer_.IsOn()) tracer_.Emit(std::move(subject), EventOf(severity), ToString(code), text);
}

const std::string* Dispatcher::GetLocation() const {
  for (const Frame* frame = top_; frame != nullptr; frame = frame->parent_) {
    if (frame->location_ != nullptr) return frame->location_;
  }
  return outermost_location_;
}

std::string Dispatcher::DescribeCaller() const {
  if (top_ == nullptr || top_->subject_ == nullptr) return "top-level code";
  return fmt::format("{}'s {}", tracer_.About(*top_->subject_).object, ToString(top_->event_));
}

void Dispatcher::ReportException() {
  tracer_.ThrowIfFailed();
  if (top_ != nullptr) top_->threw_ = true;
  std::string what;
  try {
    throw;
  } catch (const RunAborted&) {
    tracer_.Fail(std::current_exception());
    throw;
  } catch (const ReportedReferenceError&) {
    return;
  } catch (...) {
    what = DescribeCurrentException();
  }
  const bool in_constructor = top_ != nullptr && top_->event_ == Event::Constructor;
  Raise(FindingCode::HookThrew, fmt::format("{} threw {}. Unreal does not catch exceptions and would crash; here "
                                            "{}. Mend the cause, or catch the exception inside the hook.",
                                            DescribeCaller(), what,
                                            in_constructor ? "the object is freed and its creator gets null"
                                                           : "the rest of the hook is skipped"));
}

void Dispatcher::RaiseMissingSuper(std::string_view cost) {
  if (HasThrown()) return;
  Raise(FindingCode::MissingSuper, fmt::format("{} did not call Super. {} Call Super::{} in {}.", DescribeCaller(),
                                               cost, ToString(top_->event_), top_->subject_->type->GetName()));
}

void Dispatcher::RaiseNestingRunaway() {
  if (runaway_) return;
  RaiseRunaway(fmt::format("Callbacks are nested more than {} deep at {}. A chain with no end would overflow the stack",
                           kMaxNesting, DescribeCaller()));
}

void Dispatcher::RaiseRunaway(std::string_view cause, const Object* subject) {
  if (std::exchange(runaway_, true)) return;
  Raise(FindingCode::Runaway,
        fmt::format("{}; here spawns and requests fail until this step or frame is over. Give the chain a condition "
                    "that ends it, or spread it over frames with a timer.",
                    cause),
        subject);
}

}  // namespace actorlife::detail
