// What only the real program shows: pipes, devices, terminals and the exit status that a shell sees.
#include "cli/command_fixture.hpp"

#ifdef __linux__

namespace actorlife::cli {
namespace {

class Program : public CommandTest {
 protected:
  /// Gives what the script writes to both streams.
  static std::string Shell(const std::string& script) {
    WriteFile("script", "PATH=\"$(dirname '" ACTORLIFE_PROGRAM "'):$PATH\"\n" + script);
    // NOLINTNEXTLINE(cert-env33-c,concurrency-mt-unsafe,bugprone-command-processor): the shell is what is tested.
    EXPECT_EQ(std::system("sh script </dev/null >transcript 2>&1"), 0) << script;
    return ReadFile("transcript");
  }
};

TEST_F(Program, ExitsWithTheCommandsStatus) {
  EXPECT_EQ(Shell("for a in 'run tour' 'diff pooling --no-pools' 'run nothing'; do\n"
                  "  actorlife $a >/dev/null 2>&1; echo $?\n"
                  "done"),
            "0\n1\n2\n");
}

TEST_F(Program, ReadsAndWritesPipes) {
  EXPECT_EQ(Shell("actorlife new - --from tour | actorlife run - -f jsonl | actorlife run /dev/stdin -f jsonl"),
            Call("run tour -f jsonl").out);
}

TEST_F(Program, StopsQuietlyWhenThePipeCloses) {
  // If it ran on, it would reach the limit on events and say so.
  WriteFile("long.yaml", "classes: {A: {tick: true}}\nsteps: [spawn: A, tick: 900000]");
  EXPECT_EQ(Shell("(actorlife run long.yaml -f jsonl --max-events 500000; echo $? >&2) | head -c 1 >/dev/null"), "0\n");
}

TEST_F(Program, AFailedWriteIsAnError) {
  for (const std::string call : {"run tour >/dev/full", "run tour -o /dev/full", "list >/dev/full"}) {
    EXPECT_TRUE(Shell("actorlife " + call + "; echo $?").ends_with("No space left on device.\n2\n")) << call;
  }
  WriteFile("page.html", "good");
  EXPECT_EQ(Shell("ulimit -f 8; actorlife run tour -o page.html; echo $?"),
            "actorlife: cannot write page.html: File too large.\n2\n");
  EXPECT_EQ(ReadFile("page.html"), "good");
  EXPECT_EQ(CountFiles(), 3);
}

TEST_F(Program, WritesToDevicesAndThroughLinks) {
  const std::string trace = Call("run tour").out;
  EXPECT_EQ(Shell("actorlife run tour -o /dev/null"), "");
  EXPECT_EQ(Shell("echo first; actorlife run tour -o /dev/stdout"), "first\n" + trace);
  EXPECT_EQ(Shell("mkfifo pipe; cat pipe & actorlife run tour -o pipe; wait"), trace);
  EXPECT_EQ(Shell("mkdir d; ln -s real d/link; actorlife run spawn -o d/link; chmod 640 d/real\n"
                  "actorlife run tour -o d/link; test -L d/link && stat -c %a d/real"),
            "640\n");
  EXPECT_EQ(ReadFile("d/real"), trace);
}

TEST_F(Program, KeepsWorkThatALinkOrARedirectionLeadsTo) {
  WriteFile("a.yaml", "steps: [tick: 1]");
  WriteFile("own.txt", "Door did BeginPlay\n");
  EXPECT_EQ(Shell("ln -s a.yaml soft.txt; ln a.yaml hard.txt\n"
                  "for o in a.yaml soft.txt hard.txt /dev/stdin; do actorlife run - -o $o <a.yaml 2>&-; echo $?; done\n"
                  "actorlife run spawn -o soft.txt 2>&-; echo $?\n"
                  "actorlife log - --pattern '(?P<object>.+) did (?P<event>.+)' -o own.txt <own.txt"
                  " 2>&1 | grep -c 'it is the input'"),
            "2\n2\n2\n2\n2\n1\n");
  EXPECT_EQ(ReadFile("a.yaml"), "steps: [tick: 1]");
  EXPECT_EQ(ReadFile("own.txt"), "Door did BeginPlay\n");
}

TEST_F(Program, RemovesItsDraftWhenItIsInterrupted) {
  WriteFile("long.yaml", "classes: {A: {tick: true}}\nsteps: [spawn: A, tick: 9000000]");
  WriteFile("out/t.jsonl", "old");
  for (const auto& [name, status] : {std::pair{"INT", "130"}, std::pair{"TERM", "143"}, std::pair{"HUP", "129"}}) {
    // A shell has its background jobs ignore Ctrl+C, which env undoes.
    EXPECT_EQ(Shell(std::string("env --default-signal actorlife run long.yaml -o out/t.jsonl &\n"
                                "while kill -0 $! && ! ls out/.actorlife-draft-* >/dev/null 2>&1; do sleep 0.01; done\n"
                                "kill -") +
                    name + " $!; wait $! 2>/dev/null; echo $?; ls -A out"),
              std::string(status) + "\nt.jsonl\n");
  }
  EXPECT_EQ(ReadFile("out/t.jsonl"), "old");
}

TEST_F(Program, LeavesNoDraftOfAResultWhenItIsInterrupted) {
  WriteFile("long.yaml", "classes: {A: {tick: true}}\nsteps: [spawn: A, tick: 9000000]");
  EXPECT_EQ(Shell("mkdir out result; actorlife run long.yaml -o out/t.jsonl --result result/r.json &\n"
                  "while kill -0 $! && ! ls out/.actorlife-draft-* >/dev/null 2>&1; do sleep 0.01; done\n"
                  "kill -TERM $!; wait $! 2>/dev/null; echo $?; ls -A out; ls -A result"),
            "143\n");
}

TEST_F(Program, ColoursOnlyATerminalThatWantsIt) {
  if (Shell("command -v script; true").empty()) GTEST_SKIP() << "`script` is needed to make a terminal";
  const std::string on_terminal = " script -qec 'actorlife run tour' /dev/null";
  EXPECT_TRUE(Has(Shell("TERM=xterm NO_COLOR=" + on_terminal), "\x1b["));
  EXPECT_FALSE(Has(Shell("TERM=xterm NO_COLOR=1" + on_terminal), "\x1b["));
  EXPECT_FALSE(Has(Shell("TERM=xterm NO_COLOR= actorlife run tour"), "\x1b["));
}

}  // namespace
}  // namespace actorlife::cli

#endif
