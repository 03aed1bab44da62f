#include <actorlife/base/error.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/lifecycle/log_sink.hpp>

#include <spdlog/logger.h>

#include <cstddef>
#include <string>

namespace actorlife {
namespace {

spdlog::level::level_enum LogLevelOf(const TraceEvent& event) {
  if (event.event == Event::Diagnostic) return spdlog::level::err;
  if (event.event == Event::Warning || event.event == Event::UnknownClasses || event.event == Event::PoolExhausted)
    return spdlog::level::warn;
  const bool noisy = event.event == Event::Tick || GetInfo(event.event).category == EventCategory::State;
  return noisy || IsAboutDefaultObject(event) ? spdlog::level::trace : spdlog::level::info;
}

}  // namespace

LogSink::LogSink(std::shared_ptr<spdlog::logger> logger) : logger_(std::move(logger)) {
  if (logger_ == nullptr) throw Error("a LogSink needs a logger");
}

void LogSink::OnEvent(const TraceEvent& event) {
  const spdlog::level::level_enum level = LogLevelOf(event);
  if (!logger_->should_log(level)) return;
  std::string line = "[";
  line.append(std::to_string(event.frame)).append("] ");
  line.append(2 * std::size_t{event.depth}, ' ').append(detail::SpellEvent(event));
  if (!event.message.empty()) line += ": " + detail::Printable(event.message);
  // As a plain string, so that braces in a user's text are not taken for a format.
  logger_->log(level, spdlog::string_view_t(line));
}

}  // namespace actorlife
