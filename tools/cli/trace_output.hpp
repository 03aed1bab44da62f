#pragma once

#include "cli/flags.hpp"
#include "cli/output.hpp"
#include "report/writer.hpp"

namespace actorlife::cli {

/// Ends a command whose trace nobody is reading any more, as in `actorlife run ... | head`.
class ReaderLeft : public RunAborted {
 public:
  ReaderLeft() : RunAborted("the pipe was closed") {}
};

/// Writes the events that it is sent in the format, and to the place, that the flags name.
class TraceOutput final : public TraceSink {
 public:
  TraceOutput(const TraceFlags& flags, const Console& console, const std::string& title, const std::string& about = {});

  void OnEvent(const TraceEvent& event) override;
  void SetRemarks(const std::vector<report::Remark>& remarks) { writer_->SetRemarks(remarks); }
  /// Ends the trace. `postscript` follows it only if it is text.
  void Finish(std::string_view postscript = {});

  [[nodiscard]] bool NeedsState() const { return state_ || report::DrawsState(format_); }
  /// Whether it lists the choices that the run rests on. Tracing state gives those too.
  [[nodiscard]] bool NeedsChoices() const { return explain_ && format_ == "text"; }
  /// Says on standard error that --strict fails, if a warning was among the events, and returns whether one was.
  [[nodiscard]] bool FailOnWarnings() const;
  /// Whether anything more on standard output would spoil the trace for the program that reads it.
  [[nodiscard]] bool OwnsStandardOutput() const { return output_.IsStandardOutput() && format_ != "text"; }

 private:
  const Console& console_;
  std::string format_;
  std::string advice_on_format_;
  bool state_;
  bool explain_;
  std::size_t warnings_ = 0;
  Output output_;
  std::unique_ptr<report::Writer> writer_;
};

/// `format` if it is given; or else the one of `names` that is the extension of `output`; or else "text".
[[nodiscard]] std::string ChooseFormat(const std::string& format, std::string_view output,
                                       std::span<const std::string_view> names);

}  // namespace actorlife::cli
