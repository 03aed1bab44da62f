#pragma once

#include <actorlife/trace/trace.hpp>

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace actorlife::report {

/// Numbers each distinct text, in order of first use. The empty text is 0.
class TextTable {
 public:
  TextTable() { Add(""); }
  TextTable(const TextTable&) = delete;
  TextTable(TextTable&&) = default;  // NOLINT(performance-noexcept-move-constructor): moving a deque may allocate.
  TextTable& operator=(const TextTable&) = delete;
  TextTable& operator=(TextTable&&) = default;
  ~TextTable() = default;

  std::uint32_t Add(std::string_view text);

  /// In the order of their numbers.
  [[nodiscard]] const std::deque<std::string>& Texts() const { return texts_; }

 private:
  std::deque<std::string> texts_;  // A deque never moves what the keys below point into.
  std::unordered_map<std::string_view, std::uint32_t> numbers_;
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
