#pragma once

#include <actorlife/base/key_numbers.hpp>
#include <actorlife/trace/trace.hpp>

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace actorlife::report {

/// Numbers each distinct text, in order of first use. The empty text is 0.
class TextTable {
 public:
  TextTable() { numbers_.Add(""); }

  std::uint32_t Add(std::string_view text) { return text.empty() ? 0 : numbers_.Add(text); }
  [[nodiscard]] std::optional<std::uint32_t> Find(std::string_view text) const { return numbers_.Find(text); }

  /// In the order of their numbers. Add may move them.
  [[nodiscard]] const std::vector<std::string>& Texts() const { return numbers_.GetKeys(); }

 private:
  detail::KeyNumbers<std::string, std::string_view> numbers_;
};

/// A whole trace in about a third of the memory of a Trace, since it keeps each name once.
class StoredTrace final : public TraceSink {
 public:
  void OnEvent(const TraceEvent& event) override;

  [[nodiscard]] std::size_t Size() const { return rows_.size(); }
  [[nodiscard]] TraceEvent At(std::size_t index) const;
  /// The index of each object's first callback, in order. Objects of one name count as one.
  [[nodiscard]] std::vector<std::size_t> FindFirstCallbacks() const;

 private:
  struct Row {
    std::uint64_t seq, frame, id, target, line;
    double time;
    std::uint32_t depth, life, world, object, class_name, detail, message, label, side, rule, source, origin;
    Event event;
    ObjectKind kind;
    std::optional<Basis> basis;
    EventCause cause;
    ObjectStage stage;
    EventSubject subject;
    bool is_scripted;
  };

  TextTable texts_;
  std::deque<Row> rows_;
};

}  // namespace actorlife::report
