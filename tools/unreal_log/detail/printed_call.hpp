#pragma once

#include <actorlife/trace/event.hpp>

#include <string>

#include "unreal_log/detail/log_line.hpp"

namespace actorlife::unreal_log {

/// Which copy of the game printed a line, when the editor plays several at once.
struct NetSide {
  std::string name{};  ///< "Server" or "Client 1". A standalone game has none.
  bool is_client = false;
  std::optional<std::uint64_t> client_number{};
};

/// How firmly a line says which object it is about.
enum class Naming : std::uint8_t {
  Path,      ///< The object's whole path.
  Given,     ///< The user's pattern says so.
  Firm,      ///< A name that the engine gives.
  Likely,    ///< A tag, or a name after the callback. Other lines may show that several objects share it.
  Disputed,  ///< The line holds another name that is as good.
  Bare,      ///< A plain word, which may be fixed text.
  Doubtful,  ///< It may not be a name at all, as in "Session Destroyed". It counts if an earlier line named it.
  Prose,     ///< The callback's name seems to be part of a sentence.
};

/// What one line says about a callback. The views point into the line.
struct PrintedCall {
  Event event{};
  std::string_view object{};  ///< Empty if the line names only a class, or nothing.
  std::string_view class_name{};
  std::string_view detail{};
  std::string_view world{};
  std::optional<std::uint64_t> frame{};
  std::optional<std::uint64_t> source_line{};
  std::optional<NetSide> side{};
  enum class Edge : std::uint8_t { None, Begin, End } edge = Edge::None;
  Naming naming = Naming::Firm;
  std::string_view rival{};        ///< Another of the line's tags, which could be the object's name instead.
  bool ticks_a_component = false;  ///< The function is TickComponent.
};

/// A line prints a callback when it holds a callback's name, and the strongest identity on the line says whose.
[[nodiscard]] std::optional<PrintedCall> ReadPrintedCall(const LogLine& line);

}  // namespace actorlife::unreal_log
