#pragma once

#include <actorlife/trace/trace.hpp>

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <utility>

namespace actorlife {

/// The `format` on the first line of a saved trace. A trace that has none is of format 1.
inline constexpr unsigned kSavedTraceFormat = 2;

/// Writes each event as one line of JSON, which `actorlife run FILE.jsonl` renders in any of its formats.
/// Throws Error once the stream has failed. The stream must outlive the sink, and is not flushed.
class JsonLinesSink final : public TraceSink {
 public:
  explicit JsonLinesSink(std::ostream& stream) : stream_(&stream) {}

  void OnEvent(const TraceEvent& event) override;

 private:
  std::ostream* stream_;
  std::optional<std::pair<std::uint64_t, double>> clock_;  // The last frame and time, which most events share.
  std::string clock_text_;
  bool is_first_line_ = true;
};

/// Saves a recorded trace as JsonLinesSink would, and flushes. Throws Error if the stream fails.
void WriteJsonLines(std::ostream& stream, const Trace& trace);

}  // namespace actorlife
