#include "report/detail/renderer.hpp"
#include "report/detail/tick_folder.hpp"
#include "report/detail/wording.hpp"

#include <fmt/format.h>
#include <actorlife/base/output.hpp>
#include <actorlife/base/scan.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <map>

namespace actorlife::report {
namespace {

// Mermaid's default `maxTextSize`, which sites that embed it keep.
constexpr std::size_t kLongestDiagram = 50'000;
constexpr std::string_view kEngineAlias = "E";

/// Mermaid reads `;`, `#`, `%%`, `$$`, `wrap:` and HTML in any text, so whatever is not known to be safe becomes an
/// entity.
std::string EscapeForMermaid(std::string_view text) {
  constexpr std::string_view kSafeSigns = " _.,()-/'=?!";
  std::string escaped;
  for (const char byte : detail::Printable(text)) {
    if (detail::scan::IsWordCharacter(byte) || kSafeSigns.find(byte) != std::string_view::npos) {
      escaped += byte;
    } else {
      escaped += fmt::format("#{};", int{byte});
    }
  }
  return escaped;
}

/// `Hinge.EndPlay(Quit)` on the lifeline of the actor `Door`.
std::string DescribeMessage(const TraceEvent& event) {
  const std::string_view part = std::string_view(event.object).substr(OwnerOf(event.object, event.kind).size());
  std::string text = part.empty() ? SpellEvent(event) : fmt::format("{}.{}", part.substr(1), SpellEvent(event));
  if (HasFreeText(event.event)) text += fmt::format("({})", event.detail);
  return EscapeForMermaid(text);
}

/// A sequence diagram with a lifeline for the engine and one for each actor, shared with its components.
class MermaidRenderer final : public Renderer, private TickFolder::Receiver {
 public:
  MermaidRenderer(std::ostream& stream, const WriterOptions& options) : stream_(&stream) {
    text_ = "sequenceDiagram\n";
    if (options.title.find_first_not_of(' ') != std::string::npos) AddLine("title {}", EscapeForMermaid(options.title));
    AddLine("participant {} as Engine", kEngineAlias);
  }

  void OnEvent(const TraceEvent& event) override {
    folder_.Add(event);
    WriteText();
  }

  void Finish(Ending& ending) override {
    folder_.Finish();
    ReturnTo(0);
    WriteText();
    if (written_ > kLongestDiagram) {
      ending.warnings.push_back(
          fmt::format("the diagram has {} characters, and Mermaid draws at most {} unless its maxTextSize is raised; "
                      "choose actors with --only",
                      written_, kLongestDiagram));
    }
  }

 private:
  struct Call {
    std::string alias;
    bool active = false;
  };

  void Show(const TraceEvent& event) override {
    std::string caller = Enter(event);
    if (event.event == Event::NetMessage) caller = AliasOfEngine(event.detail);
    if (event.frame != frame_) {
      AddLine("Note over {}: frame {}, {} s", kEngineAlias, event.frame, FormatSeconds(event.time));
    }
    frame_ = event.frame;
    const std::string alias = AliasOf(event);
    if (GetInfo(event.event).category == EventCategory::Note) {
      AddLine("Note over {}: {}", alias, DescribeMessage(event));
    } else {
      AddLine("{}->>{}: {}", caller, alias, DescribeMessage(event));
    }
    calls_.push_back({alias});
  }

  void Show(const TickRun& run) override {
    const std::string caller = Enter(run.First());
    for (const TickRun::Ticker& ticker : run.tickers) {
      AliasOfEngine(ticker.first);
      AliasOf(ticker.first);
    }
    const std::string first = std::to_string(run.First().frame);
    const bool one_frame = run.last_frame == run.First().frame;
    AddLine("loop {}", one_frame ? "frame " + first : fmt::format("frames {} to {}", first, run.last_frame));
    for (const TickRun::Ticker& ticker : run.tickers) {
      const std::string from = calls_.empty() ? AliasOfEngine(ticker.first) : caller;
      AddLine("  {}->>{}: {} x{}", from, AliasOf(ticker.first), DescribeMessage(ticker.first), ticker.ticks);
    }
    AddLine("end");
    frame_ = run.last_frame;
  }

  /// Returns the caller's alias. Only a call that turns out to enclose others gets an activation bar.
  std::string Enter(const TraceEvent& event) {
    ReturnTo(event.depth);
    if (calls_.empty()) return AliasOfEngine(event);
    Call& caller = calls_.back();
    if (!caller.active) AddLine("activate {}", caller.alias);
    caller.active = true;
    return caller.alias;
  }

  void ReturnTo(std::size_t depth) {
    for (; calls_.size() > depth; calls_.pop_back()) {
      if (calls_.back().active) AddLine("deactivate {}", calls_.back().alias);
    }
  }

  /// Each client's engine has a lifeline of its own. A log's engine is one process, whatever it plays.
  std::string AliasOfEngine(const TraceEvent& event) { return AliasOfEngine(event.line == 0 ? event.side : ""); }
  std::string AliasOfEngine(const std::string& machine) {
    if (machine.empty() || machine == detail::kServerName) return std::string(kEngineAlias);
    const auto [known, is_new] = engines_.try_emplace(machine, "E" + std::to_string(engines_.size() + 1));
    if (is_new) AddLine("participant {} as Engine ({})", known->second, EscapeForMermaid(machine));
    return known->second;
  }

  /// Declares the lifeline on first use. Aliases are needed because Mermaid reserves names such as `Actor` and `end`.
  std::string AliasOf(const TraceEvent& event) {
    if (event.kind == ObjectKind::Engine) return AliasOfEngine(event);
    const std::string side = event.side.empty() ? "" : " (" + event.side + ")";
    const std::string owner = std::string(OwnerOf(event.object, event.kind)) + side;
    // An idle actor is in no world, and is still the one that last had its name.
    std::string& last_alias = last_aliases_[owner];
    if (event.world.empty() && !last_alias.empty()) return last_alias;

    const auto [known, is_new] = aliases_.try_emplace({event.world, owner}, "P" + std::to_string(aliases_.size() + 1));
    if (is_new) {
      std::string name = std::string(OwnerOf(ShownName(event), event.kind)) + side;
      if (!last_alias.empty()) name += fmt::format(" ({})", event.world);
      if (name.find_first_not_of(' ') == std::string::npos) name = "(unnamed)";
      AddLine("participant {} as {}", known->second, EscapeForMermaid(name));
    }
    return last_alias = known->second;
  }

  template <class... Arguments>
  void AddLine(fmt::format_string<Arguments...> line, Arguments&&... arguments) {
    text_.append("  ").append(fmt::format(line, std::forward<Arguments>(arguments)...)) += '\n';
  }

  void WriteText() {
    detail::WriteOrThrow(*stream_, text_);
    written_ += text_.size();
    text_.clear();
  }

  std::ostream* stream_;
  std::string text_;
  std::size_t written_ = 0;
  TickFolder folder_{*this};
  std::vector<Call> calls_;
  std::uint64_t frame_ = 0;
  std::map<std::pair<std::string, std::string>, std::string> aliases_;
  std::map<std::string, std::string> last_aliases_;
  std::map<std::string, std::string> engines_;
};

}  // namespace

std::unique_ptr<Renderer> MakeMermaidRenderer(std::ostream& stream, const WriterOptions& options) {
  return std::make_unique<MermaidRenderer>(stream, options);
}

}  // namespace actorlife::report
