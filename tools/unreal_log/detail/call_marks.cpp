#include "unreal_log/detail/call_marks.hpp"

#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>

#include "unreal_log/detail/names.hpp"

namespace actorlife::unreal_log {

std::optional<NetSide> ToNetSide(std::string_view text) {
  scan::TakePrefix(text, "NM_");
  const std::size_t end = text.find_last_not_of("0123456789 _-") + 1;
  const Word word{text.substr(0, end)};
  const auto number = scan::ToUnsigned(scan::AfterLast(text.substr(end), " _"));
  const bool is_copy = number && Is(word, {"PIE", "UEDPIE"});
  if (Is(word, {"Client"}) || (is_copy && number != 0U)) {
    return NetSide{number ? "Client " + std::to_string(*number) : "Client", true, number};
  }
  const bool serves = Is(word, {"Server", "Listen", "Dedicated", "ListenServer", "Listen Server", "Listen_Server",
                                "DedicatedServer", "Dedicated Server", "Dedicated_Server"});
  if (serves || is_copy || Is(word, {"Standalone"})) return NetSide{serves || is_copy ? "Server" : ""};
  return std::nullopt;
}

void ReadSideAndFrame(std::span<Word> words, std::size_t callback, PrintedCall& call) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    Word& word = words[at];
    const std::size_t last =
        at + 1 < words.size() && words[at + 1].RunsOn() && scan::ToUnsigned(words[at + 1].text) && !word.is_bracketed
            ? at + 1
            : at;
    const bool may_be_side =
        word.is_bracketed || (Is(word, {"Server", "Client"}) && (at < callback || last + 1 == words.size()));
    if (const auto side = may_be_side ? ToNetSide(TextOf(word, words[last])) : std::nullopt) {
      if (!call.side) call.side = side;
      word.kind = Word::Kind::Marker;
    } else if (std::string_view tag = word.text; word.is_bracketed && Is({scan::TakeWord(tag)}, {"Frame"})) {
      call.frame = scan::ToUnsigned(scan::AfterLast(tag, "=: "));
      if (call.frame) word.kind = Word::Kind::Marker;
    }
  }
}

void ReadMarksAfter(std::span<Word> tail, PrintedCall& call) {
  if (!tail.empty() && (tail[0].gap == "(" || tail[0].gap == ":") && tail[0].gap.data() + 1 == tail[0].text.data()) {
    call.source_line = scan::ToUnsigned(tail[0].text);
  }
  bool is_first = true;
  for (const Word& word : tail) {
    if (is_first && Is(word, {"Begin"})) call.edge = PrintedCall::Edge::Begin;
    if (Is(word, {"Exiting", "Leaving"}) ||
        (is_first && Is(word, {"End", "Exit", "Done", "Finished", "Complete", "Completed"}))) {
      call.edge = PrintedCall::Edge::End;
    }
    const auto& reasons = detail::kEndPlayReasonNames;
    const std::string_view value = scan::AfterLast(word.text, "=:");
    const bool is_reason = call.event == Event::EndPlay && std::count(reasons.begin(), reasons.end(), value) != 0;
    const bool is_answer = call.event == Event::IsReadyForFinishDestroy && (value == "true" || value == "false");
    if (call.detail.empty() && (is_reason || is_answer)) call.detail = value;
    is_first = is_first && (scan::ToUnsigned(word.text) || word.text == "void" || word.text == ToString(call.event));
  }
}

void CompleteCall(std::string_view message, std::string_view tail, PrintedCall& call) {
  std::vector<Word> words = SplitWords(message);
  PrintedCall marked;
  ReadSideAndFrame(words, words.size(), marked);
  call.side = marked.side;
  words = SplitWords(tail);
  ReadMarksAfter(words, call);
}

}  // namespace actorlife::unreal_log
