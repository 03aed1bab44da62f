#include <actorlife/base/error.hpp>
#include <actorlife/test/for_each_order.hpp>
#include <actorlife/test/world_test.hpp>
#include <actorlife/trace/expectation.hpp>

#include <array>
#include <exception>
#include <memory>
#include <utility>

namespace actorlife::test {

/// One engine, from its first world to the verdict on its diagnostics and warnings.
class WorldTest::Stage {
 public:
  Stage(const GameMaker& game, const EngineOptions& options, CallSite site,
        std::shared_ptr<TraceRecorder> empty_recorder = std::make_shared<TraceRecorder>())
      : recorder(std::move(empty_recorder)), engine(options), site_(site) {
    engine.AddSink(*recorder);
    if (game.make) game_ = game.make(engine);
    for (const auto& make_pool : game.pools) pools.push_back(make_pool(engine));
    engine.OpenWorld("Untitled");
  }

  void Finish(bool fails_on_warnings) {
    if (std::exchange(finished_, true)) return;
    try {
      engine.Quit();
    } catch (const std::exception& error) {
      ADD_FAILURE_AT(site_.file, site_.line) << "The engine threw an exception as it quit: " << error.what();
    }
    if (IsSkipped()) return;
    if (!fails_on_warnings) {
      for (const TraceEvent& event : recorder->GetTrace()) {
        if (event.event == Event::Warning) expected_warnings.codes.push_back(ParseFindingCode(event.detail));
      }
    }
    const std::array<Expectation, 2> expectations{expected, expected_warnings};
    for (const Verdict& verdict : detail::JudgeAll(expectations, recorder->GetTrace())) {
      if (!verdict.Holds()) ADD_FAILURE_AT(site_.file, site_.line) << verdict.message;
    }
  }

  [[nodiscard]] void* GetGame() const { return game_.get(); }

  std::shared_ptr<TraceRecorder> recorder;
  Engine engine;
  std::vector<std::any> pools;
  expect::Diagnostics expected;
  expect::Warnings expected_warnings;

 private:
  std::shared_ptr<void> game_;
  CallSite site_;
  bool finished_ = false;
};

namespace {

CallSite SiteOfCurrentTest() {
  const testing::TestInfo* test = testing::UnitTest::GetInstance()->current_test_info();
  return test == nullptr ? CallSite() : CallSite(test->file(), test->line());
}

}  // namespace

WorldTest::WorldTest(const EngineOptions& options) : WorldTest(GameMaker(nullptr), options) {}

WorldTest::WorldTest(GameMaker game, const EngineOptions& options)
    : game_(std::move(game)),
      options_(options),
      own_stage_(std::make_unique<Stage>(game_, options, SiteOfCurrentTest())),
      stage_(own_stage_.get()) {}

WorldTest::~WorldTest() { own_stage_->Finish(fails_on_warnings_); }

void WorldTest::TearDown() { own_stage_->Finish(fails_on_warnings_); }

Engine& WorldTest::engine() const { return stage_->engine; }

const std::any& WorldTest::FindPool(const std::type_info& type) const {
  for (const std::any& held : stage_->pools) {
    if (held.type() == type) return held;
  }
  throw Error("This test has no pool of that class. Pass WithPool<T>() to the fixture's constructor.");
}

World& WorldTest::world() const {
  const Ref<World> playing = engine().GetWorld();
  if (!playing) throw Error("No world is playing: the engine has quit, or Play in Editor has stopped.");
  return *playing;
}

Network& WorldTest::network() const {
  if (!game_.makes_network) throw Error("This fixture has no network. Give its constructor WithNetwork(...).");
  return *static_cast<Network*>(stage_->GetGame());
}

const Trace& WorldTest::trace() const { return stage_->recorder->GetTrace(); }

void WorldTest::ExpectDiagnostic(FindingCode code) { stage_->expected.codes.push_back(code); }

void WorldTest::ExpectDiagnostic(const Spelling& code) {
  try {
    ExpectDiagnostic(ParseFindingCode(code.text));
  } catch (const Error& error) {
    ADD_FAILURE_AT(code.site.file, code.site.line) << error.what();
  }
}

void WorldTest::ExpectWarning(FindingCode code) { stage_->expected_warnings.codes.push_back(code); }

void WorldTest::ExpectWarning(const Spelling& code) {
  try {
    ExpectWarning(ParseFindingCode(code.text));
  } catch (const Error& error) {
    ADD_FAILURE_AT(code.site.file, code.site.line) << error.what();
  }
}

void WorldTest::ForEachOrder(std::uint64_t seeds, const std::function<void()>& body, CallSite site) {
  // The orders share one, so that each need not get a whole trace's memory from the system again.
  const auto recorder = std::make_shared<TraceRecorder>();
  const auto run = [&](Ordering& ordering) {
    recorder->Clear();
    EngineOptions options = options_;
    options.ordering = &ordering;
    Stage stage(game_, options, site, recorder);
    Stage* const outer = std::exchange(stage_, &stage);
    std::exception_ptr thrown;
    try {
      body();
    } catch (...) {
      thrown = std::current_exception();
    }
    stage.Finish(fails_on_warnings_);
    stage_ = outer;
    if (thrown) std::rethrow_exception(thrown);
  };
  test::ForEachOrder(seeds, run, site);
}

}  // namespace actorlife::test
