// Tests the parts of the agent that need no Quirrel. Its argument is an empty folder. Nothing here sleeps: a test that
// waits polls the server until its condition holds, and an alarm ends one that never does.
#define NUTHATCH_AGENT
#define NUTHATCH_AGENT_WITHOUT_VM
#include <nuthatch_agent.cpp>

#include <arpa/inet.h>
#include <sys/stat.h>

#include <fstream>

#define CHECK(condition) check(condition, #condition, __LINE__)

namespace nuthatch {
namespace {

namespace fs = std::filesystem;

fs::path agents;
int checks = 0;

void check(bool holds, const char *condition, int line) {
  checks++;
  if (!holds) {
    std::fprintf(stderr, "agent_test.cpp:%d: %s does not hold\n", line, condition);
    std::exit(1);
  }
}

std::vector<fs::path> filesIn(const fs::path &folder) { return {fs::directory_iterator(folder), {}}; }

std::string contentsOf(const fs::path &file) {
  std::ifstream stream(file);
  return {std::istreambuf_iterator<char>(stream), {}};
}

// A server that has patience enough for any machine, with what it has announced.
struct Game {
  Server server;
  const std::string announcement = contentsOf(filesIn(agents).at(0));
  const int port = std::stoi(after("\"port\":"));
  const std::string token = after("\"token\":\"").substr(0, 32);

  explicit Game(Milliseconds patience = std::chrono::hours(1)) : server("A \"game\"", patience) {}

  [[nodiscard]] std::string after(const std::string &key) const {
    return announcement.substr(announcement.find(key) + key.size());
  }

  template <typename Condition> void pollUntil(Condition holds) {
    for (server.admit(); !holds(); server.admit()) {
      server.await(Milliseconds(1));
    }
  }

  Request nextRequest() {
    std::optional<Request> request;
    pollUntil([&] { return (request = server.receive()).has_value(); });
    return *request;
  }

  void expectDrop() {
    pollUntil([&] {
      CHECK(!server.receive());
      return !server.hasClient();
    });
  }
};

class Client {
public:
  explicit Client(Game &to) : game(to) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(static_cast<uint16_t>(game.port));
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    CHECK(connect(handle, reinterpret_cast<sockaddr *>(&address), sizeof address) == 0);
  }
  ~Client() { close(handle); }
  Client(const Client &) = delete;
  Client &operator=(const Client &) = delete;

  // Sends as much as fits, and gives the rest.
  std::string_view say(std::string_view bytes) const {
    const ssize_t count = send(handle, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    return bytes.substr(static_cast<size_t>(std::max<ssize_t>(count, 0)));
  }

  // The next line, or what has come before the connection's end.
  std::string hear() {
    std::string line;
    game.pollUntil([&] {
      char byte = 0;
      ssize_t count = 0;
      while (byte != '\n' && (count = recv(handle, &byte, 1, MSG_DONTWAIT)) > 0) {
        line += byte;
      }
      return count >= 0 || errno != EAGAIN;
    });
    return line;
  }

  std::string greet(const char *version = "1") {
    say("hello\t" + game.token + "\t" + version + "\n");
    return hear();
  }

  void attach() {
    CHECK(greet() == R"({"event":"welcome","capabilities":["data"]})"
                     "\n");
  }

  // Closing it then resets the connection, as when its process is killed with input unread.
  void resetOnClose() const {
    const linger now{1, 0};
    setsockopt(handle, SOL_SOCKET, SO_LINGER, &now, sizeof now);
  }

private:
  Game &game;
  const int handle = socket(AF_INET, SOCK_STREAM, 0);
};

void messages() {
  Request request("7\ta%09b%25%0a\t2\tx\t\t9999999999999999999999\t%4");
  CHECK(request.number() == 7);
  CHECK(request.word() == "a\tb%\n");
  CHECK(request.list() == std::vector<std::string>({"x", ""}));
  CHECK(request.list() == std::vector<std::string>({"%4"}));
  CHECK(!request.hasMore() && request.word().empty() && request.number() == 0);

  Json json;
  json.text("t", std::string("\"\\\0\xff{", 5))
      .flag("no", false)
      .array("a")
      .number(nullptr, -1)
      .object()
      .flag("yes", true);
  CHECK(json.line() == R"({"t":"\u0022\u005c\u0000\u00ff{","a":[-1,{"yes":true}]})"
                       "\n");
}

void theAnnouncementIsPrivateWholeAndRemoved() {
  std::string firstToken;
  {
    const Game game;
    const std::string pid = std::to_string(getpid());
    const fs::path file = agents / (pid + "-" + std::to_string(game.port) + ".json");
    CHECK(filesIn(agents) == std::vector<fs::path>{file});
    CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    CHECK(game.announcement.rfind(R"({"version":1,"pid":)" + pid + R"(,"name":"A \u0022game\u0022","folder":)", 0) ==
          0);
    CHECK(game.after(game.token) == "\"}\n");
    firstToken = game.token;
  }
  CHECK(filesIn(agents).empty());
  CHECK(Game().token != firstToken);
}

void aFileIsReplacedWholeOrNotAtAll() {
  const fs::path folder = agents.parent_path() / "published";
  CHECK(publishFile(folder, "file", "old"));
  std::ifstream reader(folder / "file");
  CHECK(publishFile(folder, "file", "new"));
  CHECK(reader.get() == 'o' && contentsOf(folder / "file") == "new");

  fs::create_directories(folder / "taken" / "inside");
  CHECK(!publishFile(folder, "taken", "text"));
  CHECK(filesIn(folder).size() == 2);

  setenv("NUTHATCH_AGENTS", (folder / "file").c_str(), 1);
  Server unannounced("game");
  CHECK(!unannounced.isListening() && !unannounced.admit() && !unannounced.receive());
  setenv("NUTHATCH_AGENTS", agents.c_str(), 1);
}

void aDigestIsOfTheTextAlone() {
  CHECK(digestOf("") == "cbf29ce484222325" && digestOf("foobar") == "85944171f73967e8");
  CHECK(digestOf("\xEF\xBB\xBF\rfoo\r\rbar\r") == "85944171f73967e8");
  CHECK(digestOf("foo\xEF\xBB\xBF") != digestOf("foo") && digestOf("foo\n") != digestOf("foo"));
}

void onlyAPlainFileFromBeforeTheLoadIsRead() {
  const fs::path file = agents.parent_path() / "script.nut";
  std::ofstream(file, std::ios::binary) << "a\r\nb";
  const std::time_t later = std::time(nullptr) + 60;
  CHECK(readScript(file.c_str(), later) == "a\r\nb" && !readScript(file.c_str(), later - 120));
  fs::remove(file);
  CHECK(!readScript(file.c_str(), later) && !readScript(file.parent_path().c_str(), later));
  CHECK(mkfifo(file.c_str(), 0600) == 0 && !readScript(file.c_str(), later));
}

void itListensOnLoopbackOnly() {
  const Game game;
  std::vector<uint32_t> addresses;
  for (const fs::path &descriptor : filesIn("/proc/self/fd")) {
    const int handle = std::stoi(descriptor.filename());
    sockaddr_in address{};
    socklen_t size = sizeof address;
    if (getsockname(handle, reinterpret_cast<sockaddr *>(&address), &size) == 0 && address.sin_family == AF_INET &&
        ntohs(address.sin_port) == game.port) {
      addresses.push_back(ntohl(address.sin_addr.s_addr));
      CHECK(fcntl(handle, F_GETFD) == FD_CLOEXEC);
    }
  }
  CHECK(addresses == std::vector<uint32_t>{INADDR_LOOPBACK});
}

void whoeverLacksTheTokenIsToldNothing() {
  Game game;
  for (const std::string &greeting :
       {"hello\t" + std::string(32, '0') + "\t1\n", "hello\t" + game.token.substr(1) + "\t1\n",
        "hello\t" + game.token + "0\t1\n", "hello\t" + game.token.substr(0, 31) + "\t1\n",
        "howdy\t" + game.token + "\t1\n", std::string("hello\t\t1\n"), std::string("\n"),
        std::string("GET / HTTP/1.1\r\n\r\n"), std::string("\0%\xff%%\t\n", 7), std::string(300, 'x')}) {
    Client stranger(game);
    stranger.say(greeting);
    CHECK(stranger.hear().empty());
    CHECK(!game.server.hasClient());
  }
  Client(game).attach();
}

void anotherVersionOrASecondDebuggerIsRefused() {
  Game game;
  CHECK(Client(game).greet("2").find("another version") != std::string::npos);
  Client first(game);
  first.attach();
  Client second(game);
  CHECK(second.greet().find("another debugger") != std::string::npos);
  CHECK(second.hear().empty());
  first.say("5\tping\n");
  CHECK(game.nextRequest().number() == 5);
}

void silentStrangersKeepNobodyOut() {
  Game game;
  std::deque<Client> strangers;
  for (int count = 0; count < 40; count++) {
    strangers.emplace_back(game);
  }
  Client(game).attach();
  CHECK(strangers.front().hear().empty());
}

void whoeverFallsSilentIsDropped() {
  Game game(Milliseconds(0));
  CHECK(Client(game).hear().empty());
  // With no patience, a greeting counts only if it is there at the first look.
  std::optional<Client> client;
  while (!game.server.hasClient()) {
    client.emplace(game).greet();
  }
  client->say("half a line");
  game.expectDrop();
  CHECK(client->hear().empty());
}

void requestsMayComeInAnyPieces() {
  Game game;
  Client client(game);
  client.say("hello\t" + game.token + "\t1\n1\n2\n3");
  CHECK(game.nextRequest().number() == 1);
  CHECK(game.nextRequest().number() == 2);
  CHECK(!game.server.receive() && game.server.hasClient());
  client.say("4\n");
  CHECK(game.nextRequest().number() == 34);
}

void aLineMayHaveAMegabyteAndNoMore() {
  for (const size_t extra : {0, 1}) {
    Game game;
    Client client(game);
    client.attach();
    const std::string line = std::string((size_t{1} << 20) + extra, 'x') + "\n";
    std::string_view rest = line;
    std::optional<Request> request;
    game.pollUntil([&] {
      rest = client.say(rest);
      return (request = game.server.receive()) || !game.server.hasClient();
    });
    CHECK(request.has_value() == (extra == 0));
  }
}

void aClientThatDoesNotReadIsSparedAndThenDropped() {
  Game game;
  Client client(game);
  client.attach();
  Json message = event("output").text("text", std::string(size_t{1} << 20, 'x'));
  while (!game.server.isCongested()) {
    game.server.send(message);
  }
  CHECK(!game.server.receive() && game.server.hasClient());
  for (int megabytes = 0; megabytes < 64; megabytes++) {
    game.server.send(message);
  }
  CHECK(!game.server.receive() && !game.server.hasClient());
}

void aClientThatVanishesMakesRoomForTheNext() {
  Game game;
  for (const bool resets : {false, true, false}) {
    {
      Client client(game);
      client.attach();
      if (resets) {
        client.resetOnClose();
      }
    }
    for (int count = 0; count < 3; count++) {
      game.server.send(event("output").text("text", "to nobody"));
    }
    game.expectDrop();
  }
}

using Step = Stepper::Step;

const CallId CALLER{&agents, 1, 0};
const CallId CALL{&agents, 2, 0};
const CallId TAIL_CALL{&agents, 2, 1};
const CallId CALLEE{&agents, 3, 0};
const CallId GENERATOR{&checks, 0, 0};

Stepper stepping(Step step, const CallId &from) {
  Stepper stepper;
  stepper.begin(step, from);
  return stepper;
}

void aStepStaysWithItsCall() {
  CHECK(!Stepper().endsAtLine(CALL));
  CHECK(stepping(Step::INTO, CALL).endsAtLine(CALLEE) && stepping(Step::PAUSE, {}).endsAtLine(GENERATOR));
  for (const Step step : {Step::OVER, Step::OUT}) {
    Stepper stepper = stepping(step, CALL);
    stepper.leave(CALLEE, false, CALL);
    CHECK(stepper.endsAtLine(CALL) == (step == Step::OVER) && !stepper.endsOnReturnTo(CALL));
    CHECK(!stepper.endsAtLine(CALLEE) && !stepper.endsAtLine(TAIL_CALL) && !stepper.endsAtLine(GENERATOR));
    stepper.leave(TAIL_CALL, false, CALLER);
    CHECK(stepper.endsOnReturnTo(CALLER) && stepper.endsAtLine(CALLER));
    CHECK(!stepper.endsAtLine(CALL)); // As when a native calls it back again.
    stepper.leave(CALLER, false, {});
    CHECK(stepper.endsAtLine(CALLEE));
  }
}

void onlyAStepOutLeavesAGeneratorAtAYield() {
  for (const Step step : {Step::OVER, Step::OUT}) {
    Stepper stepper = stepping(step, GENERATOR);
    stepper.leave(GENERATOR, true, CALL);
    CHECK(stepper.endsAtLine(CALL) == (step == Step::OUT));
    CHECK(stepper.endsAtLine(GENERATOR) == (step == Step::OVER));
  }
}

std::string hitsOf(const HitCount &count) {
  std::string hits;
  for (int hit = 1; hit <= 6; hit++) {
    hits += count.selects(hit) ? std::to_string(hit) : "";
  }
  return hits;
}

void hitCounts() {
  CHECK(hitsOf({"", 0}) == "123456" && hitsOf({"=", 3}) == "3");
  CHECK(hitsOf({"<", 3}) == "12" && hitsOf({"<=", 3}) == "123");
  CHECK(hitsOf({">", 3}) == "456" && hitsOf({">=", 3}) == "3456");
  CHECK(hitsOf({"%", 3}) == "36" && hitsOf({"%", 0}).empty());
}

using Positions = std::vector<int>;

// Those of a run of instructions at which the VM would call its hook with a table, and a line or a round begins.
Positions stopsAlong(const LineTable &lines, const std::vector<LineTable::Entry> &table, const Positions &run) {
  Positions stops;
  int lastLine = -1;
  for (const int position : run) {
    const auto entry =
        std::find_if(table.rbegin(), table.rend(), [&](const auto &each) { return each.position <= position; });
    if (std::exchange(lastLine, entry->line) != entry->line && entry->reported && lines.isStart(position)) {
      stops.push_back(position);
    }
  }
  return stops;
}

void linesOfInstructions() {
  const LineTable lines(
      {{0, 1, true}, {0, 2, true}, {2, 5, true}, {4, 8, true}, {5, 9, true}, {4, 2, true}, {6, 11, true}}, {}, 6);
  CHECK(lines.lineAt(0) == 2 && lines.lineAt(3) == 5 && lines.lineAt(4) == 2 && lines.lineAt(5) == 2);
  CHECK(lines.isStart(0) && lines.isStart(2) && !lines.isStart(1) && !lines.isStart(4));
  CHECK(!lines.isStart(-1) && !lines.isStart(6));
  CHECK(lines.nextLineWithCode(1) == 2 && lines.nextLineWithCode(3) == 5 &&
        lines.nextLineWithCode(6) == LineTable::NOWHERE);
  CHECK(lines.revealing(true, LineTable::NOWHERE, 0).empty());
  CHECK(stopsAlong(lines, lines.revealing(false, 2, 99), {3, 2, 3}) == Positions{2});
}

void eachRoundOfALoopOnOneLineIsReported() {
  for (const int lineAfter : {2, 3, 4}) {
    const std::vector<LineTable::Entry> own{{0, 1, true}, {4, lineAfter, true}};
    const LineTable counted(own, {{3, 0, false}}, 5);
    const Positions run{0, 1, 2, 3, 0, 1, 2, 3, 4};
    CHECK(stopsAlong(counted, own, run) == Positions({0, 4}));
    CHECK(stopsAlong(counted, counted.revealing(true, LineTable::NOWHERE, 0), run) == Positions({0, 0, 4}));
    CHECK(counted.revealing(false, LineTable::NOWHERE, 0).empty());
    const LineTable headed(own, {{3, 2, false}}, 5);
    CHECK(stopsAlong(headed, headed.revealing(true, LineTable::NOWHERE, 0), {0, 1, 2, 3, 2, 3, 4}) ==
          Positions({0, 2, 2, 4}));
    CHECK(headed.isBeforeLoop(0) && !headed.isBeforeLoop(2));
    const LineTable calling(own, {{3, 0, true, false}}, 5);
    CHECK(stopsAlong(calling, calling.revealing(false, LineTable::NOWHERE, 0), run) == Positions({0, 0, 4}));
  }
}

void aLoopThatMayBeEndlessCallsTheHookOnlyAtItsJump() {
  const LineTable lines({{0, 1, true}, {4, 2, true}}, {{3, 0, true, true}}, 5);
  std::map<int, int> reported;
  for (const LineTable::Entry &entry : lines.revealing(false, LineTable::NOWHERE, 0)) {
    reported[entry.position] = entry.reported ? entry.line : 0;
  }
  CHECK(reported == (std::map<int, int>{{0, 1}, {1, 0}, {3, LineTable::JUMP_LINE}, {4, 2}}));
}

} // namespace
} // namespace nuthatch

int main(int /*count*/, char **arguments) {
  using namespace nuthatch;
  alarm(120);
  umask(0);
  agents = fs::path(arguments[1]) / "agents";
  setenv("NUTHATCH_AGENTS", agents.c_str(), 1);
  for (const auto test : {messages,
                          theAnnouncementIsPrivateWholeAndRemoved,
                          aFileIsReplacedWholeOrNotAtAll,
                          aDigestIsOfTheTextAlone,
                          onlyAPlainFileFromBeforeTheLoadIsRead,
                          itListensOnLoopbackOnly,
                          whoeverLacksTheTokenIsToldNothing,
                          anotherVersionOrASecondDebuggerIsRefused,
                          silentStrangersKeepNobodyOut,
                          whoeverFallsSilentIsDropped,
                          requestsMayComeInAnyPieces,
                          aLineMayHaveAMegabyteAndNoMore,
                          aClientThatDoesNotReadIsSparedAndThenDropped,
                          aClientThatVanishesMakesRoomForTheNext,
                          aStepStaysWithItsCall,
                          onlyAStepOutLeavesAGeneratorAtAYield,
                          hitCounts,
                          linesOfInstructions,
                          eachRoundOfALoopOnOneLineIsReported,
                          aLoopThatMayBeEndlessCallsTheHookOnlyAtItsJump}) {
    test();
  }
  std::printf("The agent's tests have passed, with %d checks.\n", checks);
}
