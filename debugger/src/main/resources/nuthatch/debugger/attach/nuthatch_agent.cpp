// Nuthatch's agent for Quirrel 4.38. It needs C++17, and Quirrel's `include`, `internal` and `squirrel` folders on the
// include path with the definitions that Quirrel was built with. On Windows, link with ws2_32.
//
// It is one file so that it is easy to add to a build. Its parts, of which each uses only those before it:
//
//   Messages     requests as they arrive, and JSON
//   Transport    sockets, the token, the file that announces the agent, and the digests of scripts
//   Stepping     where a step ends, and which hits of a breakpoint count
//   Code         a function's lines, and how the VM is made to report them
//   Values       frames and variables, read without running any script
//   Watchpoints  variables whose changes are stopped at
//   Evaluation   expressions in a frame
//   Debugger     the hook, the requests, and snapshots
//
// The first three know nothing of Quirrel; NUTHATCH_AGENT_WITHOUT_VM leaves out the rest, for their tests.
#ifdef NUTHATCH_AGENT

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <winsock2.h>
// It must follow the above.
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <ws2tcpip.h>
#undef Yield // A macro of Windows, and a method of Quirrel's generators.
#undef OUT   // Likewise, and a kind of step.
#else
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace nuthatch {
namespace {

constexpr int PROTOCOL_VERSION = 1;

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;

// ---------------------------------------------------------------------------------------------------------- Messages

// A line of words that are parted by tabs. In a word, %XX stands for a byte.
class Request {
public:
  explicit Request(std::string_view line) : words(1) {
    for (size_t at = 0; at < line.size(); at++) {
      if (line[at] == '\t') {
        words.emplace_back();
      } else if (line[at] == '%' && at + 2 < line.size()) {
        words.back() += static_cast<char>(std::strtol(std::string(line.substr(at + 1, 2)).c_str(), nullptr, 16));
        at += 2;
      } else {
        words.back() += line[at];
      }
    }
  }

  [[nodiscard]] bool hasMore() const { return next < words.size(); }

  // Words that are missing read as empty, so a malformed request merely asks for nonsense.
  std::string word() { return hasMore() ? words[next++] : std::string(); }

  int64_t number() { return std::strtoll(word().c_str(), nullptr, 10); }

  // A count, and then so many words.
  std::vector<std::string> list() {
    std::vector<std::string> items;
    for (int64_t left = number(); left > 0 && hasMore(); left--) {
      items.push_back(word());
    }
    return items;
  }

private:
  std::vector<std::string> words;
  size_t next = 0;
};

// Writes one JSON object. Each character of a string stands for one byte, since Quirrel's strings have no encoding.
class Json {
public:
  Json &text(const char *key, std::string_view bytes) {
    begin(key);
    out += '"';
    for (const char byte : bytes) {
      const auto code = static_cast<unsigned char>(byte);
      if (code < ' ' || code > '~' || byte == '"' || byte == '\\') {
        constexpr std::string_view DIGITS = "0123456789abcdef";
        out.append("\\u00").append(1, DIGITS[code / 16]).append(1, DIGITS[code % 16]);
      } else {
        out += byte;
      }
    }
    out += '"';
    return *this;
  }

  Json &number(const char *key, int64_t value) {
    begin(key);
    out += std::to_string(value);
    return *this;
  }

  // A flag that is false is left out.
  Json &flag(const char *key, bool value) {
    if (value) {
      begin(key);
      out += "true";
    }
    return *this;
  }

  // In an array, the key is null.
  Json &object(const char *key = nullptr) { return open(key, '{', '}'); }
  Json &array(const char *key) { return open(key, '[', ']'); }

  Json &end() {
    out += closers.back();
    closers.pop_back();
    return *this;
  }

  // Closes all that is open.
  std::string line() {
    while (!closers.empty()) {
      end();
    }
    return out + '\n';
  }

private:
  void begin(const char *key) {
    if (out.back() != '{' && out.back() != '[') {
      out += ',';
    }
    if (key != nullptr) {
      out.append("\"").append(key).append("\":");
    }
  }

  Json &open(const char *key, char opener, char closer) {
    begin(key);
    out += opener;
    closers += closer;
    return *this;
  }

  std::string out = "{";
  std::string closers = "}";
};

Json event(const char *name) { return std::move(Json().text("event", name)); }

// --------------------------------------------------------------------------------------------------------- Transport

#ifdef _WIN32
using SocketHandle = SOCKET;
constexpr SocketHandle NO_SOCKET = INVALID_SOCKET;
constexpr int SEND_FLAGS = 0;

void startSockets() {
  WSADATA unused;
  WSAStartup(MAKEWORD(2, 2), &unused);
}
void closeSocket(SocketHandle handle) { closesocket(handle); }
bool wouldBlock() { return WSAGetLastError() == WSAEWOULDBLOCK; }
void awaitSockets(std::vector<pollfd> &sockets, int milliseconds) {
  WSAPoll(sockets.data(), static_cast<ULONG>(sockets.size()), milliseconds);
}
void detachFromProcess(SocketHandle handle) {
  u_long on = 1;
  ioctlsocket(handle, FIONBIO, &on);
  SetHandleInformation(reinterpret_cast<HANDLE>(handle), HANDLE_FLAG_INHERIT, 0);
}
int64_t processId() { return _getpid(); }
std::filesystem::path pathFromEnvironment(const char *name) {
  const wchar_t *value = _wgetenv(std::filesystem::path(name).c_str());
  return value == nullptr ? L"" : value;
}
constexpr const char *HOME = "USERPROFILE";
// It inherits the access rights of the user's profile.
FILE *createPrivateFile(const std::filesystem::path &path) {
  const int file = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
  return file < 0 ? nullptr : _fdopen(file, "wb");
}
#else
using SocketHandle = int;
constexpr SocketHandle NO_SOCKET = -1;
constexpr int SEND_FLAGS = MSG_NOSIGNAL;

void startSockets() {}
void closeSocket(SocketHandle handle) { close(handle); }
bool wouldBlock() { return errno == EAGAIN || errno == EINTR; }
void awaitSockets(std::vector<pollfd> &sockets, int milliseconds) {
  ::poll(sockets.data(), sockets.size(), milliseconds);
}
// The socket never blocks, and programs that the game starts do not inherit it.
void detachFromProcess(SocketHandle handle) {
  fcntl(handle, F_SETFL, O_NONBLOCK);
  fcntl(handle, F_SETFD, FD_CLOEXEC);
}
int64_t processId() { return getpid(); }
std::filesystem::path pathFromEnvironment(const char *name) {
  const char *value = std::getenv(name);
  return value == nullptr ? "" : value;
}
constexpr const char *HOME = "HOME";
FILE *createPrivateFile(const std::filesystem::path &path) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  return file < 0 ? nullptr : fdopen(file, "wb");
}
#endif

std::string utf8Of(const std::filesystem::path &path) {
  const auto utf8 = path.u8string();
  return {utf8.begin(), utf8.end()};
}

std::string workingFolder() {
  std::error_code ignored;
  return utf8Of(std::filesystem::current_path(ignored));
}

// For what no debugger is there to hear. The game runs on.
void warn(const std::string &problem) { std::fprintf(stderr, "nuthatch: %s\n", problem.c_str()); }

// Writes a file that only the user can read. It appears whole or not at all.
bool publishFile(const std::filesystem::path &folder, const std::string &name, const std::string &contents) {
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  const std::filesystem::path draft = folder / ("." + name);
  FILE *file = createPrivateFile(draft);
  if (file == nullptr) {
    return false;
  }
  const bool written = std::fwrite(contents.data(), 1, contents.size(), file) == contents.size();
  if (std::fclose(file) == 0 && written) {
    std::filesystem::rename(draft, folder / name, failure);
  }
  return !std::filesystem::remove(draft, failure);
}

// Empty unless the name is that of a plain file, which has not been written after the given time.
std::optional<std::string> readScript(const char *name, std::time_t loaded) {
  constexpr int64_t LARGEST = int64_t{64} << 20;
  struct stat status {};
  const bool isPlain = stat(name, &status) == 0 && (status.st_mode & S_IFMT) == S_IFREG && status.st_size <= LARGEST;
  FILE *file = isPlain && status.st_mtime <= loaded ? std::fopen(name, "rb") : nullptr;
  if (file == nullptr) {
    return std::nullopt;
  }
  std::string text(static_cast<size_t>(status.st_size), '\0');
  const bool isWhole = std::fread(text.data(), 1, text.size(), file) == text.size();
  std::fclose(file);
  return isWhole ? std::optional(std::move(text)) : std::nullopt;
}

// Stands for a script's text, whatever its line ends: 64-bit FNV-1a of the bytes, without a leading BOM and any CR.
std::string digestOf(std::string_view text) {
  constexpr std::string_view BOM = "\xEF\xBB\xBF";
  uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : text.substr(text.substr(0, BOM.size()) == BOM ? BOM.size() : 0)) {
    hash = byte == '\r' ? hash : (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  std::array<char, 17> digits{};
  std::snprintf(digits.data(), digits.size(), "%016llx", static_cast<unsigned long long>(hash));
  return digits.data();
}

std::string randomHex(int words) {
  std::random_device random;
  std::string digits;
  for (int word = 0; word < words; word++) {
    std::array<char, 9> text{};
    std::snprintf(text.data(), text.size(), "%08x", random());
    digits += text.data();
  }
  return digits;
}

// Takes the same time wherever they differ.
bool isSameSecret(const std::string &given, const std::string &secret) {
  size_t difference = given.size() ^ secret.size();
  for (size_t at = 0; at < std::min(given.size(), secret.size()); at++) {
    difference |= static_cast<unsigned char>(given[at] ^ secret[at]);
  }
  return difference == 0;
}

// A client's socket. Nothing on it ever blocks, and what it buffers is bounded.
class Connection {
public:
  static constexpr size_t MOST_UNSENT = size_t{32} << 20;

  explicit Connection(SocketHandle socket) : handle(socket) {
    detachFromProcess(handle);
    const int enabled = 1;
    setsockopt(handle, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char *>(&enabled), sizeof enabled);
  }
  // Closing a socket that has unread input would discard what is still on its way out.
  ~Connection() {
    flush();
    std::array<char, 4096> unread{};
    recv(handle, unread.data(), unread.size(), 0);
    closeSocket(handle);
  }
  Connection(const Connection &) = delete;
  Connection &operator=(const Connection &) = delete;

  [[nodiscard]] pollfd interest() const {
    return {handle, static_cast<short>(POLLIN | (unsent() > 0 ? POLLOUT : 0)), 0};
  }
  [[nodiscard]] bool isBroken() const { return broken; }
  [[nodiscard]] size_t unsent() const { return output.size() - sent; }
  [[nodiscard]] Clock::duration age() const { return Clock::now() - opened; }
  [[nodiscard]] Clock::duration silence() const { return Clock::now() - lastHeard; }

  // The next whole line, if one has come. One that is longer than the limit breaks the connection.
  std::optional<std::string> readLine(size_t limit) {
    size_t end = input.find('\n');
    while (end == std::string::npos && !broken) {
      std::array<char, 4096> block; // NOLINT(cppcoreguidelines-pro-type-member-init): recv fills it.
      const auto count = recv(handle, block.data(), block.size(), 0);
      if (count < 0 && wouldBlock()) {
        return std::nullopt;
      }
      const size_t searched = input.size();
      input.append(block.data(), count > 0 ? static_cast<size_t>(count) : 0);
      end = input.find('\n', searched);
      broken = count <= 0 || std::min(end, input.size()) > limit;
    }
    if (broken) {
      return std::nullopt;
    }
    std::string line = input.substr(0, end);
    input.erase(0, end + 1);
    lastHeard = Clock::now();
    return line;
  }

  void write(const std::string &line) {
    broken = broken || unsent() > MOST_UNSENT;
    if (!broken) {
      output += line;
      flush();
    }
  }

  void flush() {
    while (unsent() > 0 && !broken) {
      const auto count = send(handle, output.data() + sent, static_cast<int>(unsent()), SEND_FLAGS);
      if (count < 0) {
        broken = !wouldBlock();
        break;
      }
      sent += static_cast<size_t>(count);
    }
    if (sent > output.size() / 2) {
      output.erase(0, std::exchange(sent, 0));
    }
  }

private:
  SocketHandle handle;
  std::string input;
  std::string output;
  size_t sent = 0;
  bool broken = false;
  Clock::time_point opened = Clock::now();
  Clock::time_point lastHeard = opened;
};

// Listens on a free port of the loopback interface, and admits one client at a time that knows the token.
class Server {
public:
  // A debugger that says nothing for so long is dropped. A live one sends `ping` far more often.
  static constexpr Milliseconds PATIENCE{10000};

  explicit Server(const std::string &name, Milliseconds timeout = PATIENCE) : patience(timeout) {
    std::filesystem::path folder = pathFromEnvironment("NUTHATCH_AGENTS");
    if (folder.empty() && !pathFromEnvironment(HOME).empty()) {
      folder = pathFromEnvironment(HOME) / ".nuthatch" / "agents";
    }
    const int port = folder.empty() ? 0 : listenOnLoopback();
    const std::string file = std::to_string(processId()) + "-" + std::to_string(port) + ".json";
    Json json;
    json.number("version", PROTOCOL_VERSION).number("pid", processId()).text("name", name);
    withCapabilities(json.text("folder", workingFolder()).number("port", port)).text("token", token);
    if (folder.empty()) {
      giveUp(name, std::string("neither NUTHATCH_AGENTS nor ") + HOME + " is set");
    } else if (port == 0) {
      giveUp(name, "it cannot listen on 127.0.0.1");
    } else if (!publishFile(folder, file, json.line())) {
      giveUp(name, "it cannot write in " + utf8Of(folder));
    } else {
      announcement = folder / file;
    }
  }

  ~Server() { withdraw(); }
  Server(const Server &) = delete;
  Server &operator=(const Server &) = delete;

  // Leaves the list of running games for good, and tells the user why.
  void giveUp(const std::string &name, const std::string &reason) {
    withdraw();
    warn("no debugger can attach to " + name + ": " + reason);
  }

  [[nodiscard]] bool isListening() const { return listener != NO_SOCKET; }
  [[nodiscard]] bool hasClient() const { return client != nullptr; }

  // Whether the client is so far behind that it is better off without more of what the game prints.
  [[nodiscard]] bool isCongested() const { return client && client->unsent() > Connection::MOST_UNSENT / 8; }

  // Looks at the strangers that have connected, and says whether one has become the client.
  bool admit() {
    for (size_t count = 0; count < MOST_STRANGERS && isListening(); count++) {
      const SocketHandle accepted = accept(listener, nullptr, nullptr);
      if (accepted == NO_SOCKET) {
        break;
      }
      strangers.push_back(std::make_unique<Connection>(accepted));
    }
    const bool hadClient = hasClient();
    for (auto stranger = strangers.begin(); stranger != strangers.end();) {
      const std::optional<std::string> greeting = (*stranger)->readLine(LONGEST_GREETING);
      const bool done = greeting || (*stranger)->isBroken() || (*stranger)->age() > patience;
      if (greeting) {
        answer(Request(*greeting), *stranger);
      }
      stranger = done ? strangers.erase(stranger) : stranger + 1;
    }
    while (strangers.size() > MOST_STRANGERS) {
      strangers.pop_front();
    }
    return hasClient() && !hadClient;
  }

  // The client's next request, if it has sent one. A client that has gone or fallen silent is dropped.
  std::optional<Request> receive() {
    if (!client) {
      return std::nullopt;
    }
    client->flush();
    if (const std::optional<std::string> line = client->readLine(LONGEST_REQUEST)) {
      return Request(*line);
    }
    if (client->isBroken() || client->silence() > patience) {
      client.reset();
    }
    return std::nullopt;
  }

  void send(Json &message) {
    if (client) {
      client->write(message.line());
    }
  }

  // Sleeps until there is something to do, at most for so long.
  void await(Milliseconds longest) {
    std::vector<pollfd> sockets{{listener, POLLIN, 0}};
    for (const auto &stranger : strangers) {
      sockets.push_back(stranger->interest());
    }
    if (client) {
      sockets.push_back(client->interest());
    }
    awaitSockets(sockets, static_cast<int>(longest.count()));
  }

private:
  static constexpr size_t MOST_STRANGERS = 8;
  static constexpr size_t LONGEST_GREETING = 256;
  static constexpr size_t LONGEST_REQUEST = size_t{1} << 20;

  static Json &withCapabilities(Json &json) { return json.array("capabilities").text(nullptr, "data").end(); }

  // Gives the port, or 0.
  int listenOnLoopback() {
    startSockets();
    listener = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto *generic = reinterpret_cast<sockaddr *>(&address);
    if (!isListening() || bind(listener, generic, size) != 0 || listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, generic, &size) != 0) {
      return 0;
    }
    detachFromProcess(listener);
    return ntohs(address.sin_port);
  }

  void withdraw() {
    std::error_code ignored;
    std::filesystem::remove(std::exchange(announcement, {}), ignored);
    if (isListening()) {
      closeSocket(std::exchange(listener, NO_SOCKET));
    }
  }

  // One who lacks the token is told nothing.
  void answer(Request greeting, std::unique_ptr<Connection> &stranger) {
    if (greeting.word() != "hello" || !isSameSecret(greeting.word(), token)) {
      return;
    }
    if (greeting.number() != PROTOCOL_VERSION) {
      stranger->write(event("refused").text("reason", "its agent speaks another version of the protocol").line());
    } else if (client) {
      stranger->write(event("refused").text("reason", "another debugger is attached to it").line());
    } else {
      client = std::move(stranger);
      Json welcome = event("welcome");
      client->write(withCapabilities(welcome).line());
    }
  }

  const Milliseconds patience;
  const std::string token = randomHex(4);
  SocketHandle listener = NO_SOCKET;
  std::filesystem::path announcement;
  std::deque<std::unique_ptr<Connection>> strangers;
  std::unique_ptr<Connection> client;
};

// ---------------------------------------------------------------------------------------------------------- Stepping

// Names a call for as long as it lasts. A generator's call keeps its name wherever it is resumed.
struct CallId {
  const void *owner = nullptr; // Its thread, or its generator.
  int64_t depth = 0;           // In its thread; 0 for a generator.
  int tailCalls = 0;           // How many functions have given way to this one.

  [[nodiscard]] bool sharesFrameWith(const CallId &other) const { return owner == other.owner && depth == other.depth; }
  bool operator==(const CallId &other) const { return sharesFrameWith(other) && tailCalls == other.tailCalls; }
};

// Decides where a step ends. It stays with its call through yields and suspensions, and then goes on in the caller.
class Stepper {
public:
  enum class Step { NONE, OVER, INTO, OUT, PAUSE };

  void begin(Step kind, const CallId &from) {
    step = kind;
    call = from;
    returned = false;
  }

  [[nodiscard]] Step current() const { return step; }

  // Whether to stop at the start of a line of this call.
  [[nodiscard]] bool endsAtLine(const CallId &running) const {
    if (step == Step::INTO || step == Step::PAUSE || endsOnReturnTo(running)) {
      return true;
    }
    return step != Step::NONE && (call.owner == nullptr || (step == Step::OVER && !returned && running == call));
  }

  // Whether to stop as soon as this call goes on, in the middle of its line.
  [[nodiscard]] bool endsOnReturnTo(const CallId &running) const {
    return step != Step::NONE && returned && running.sharesFrameWith(call);
  }

  // A call returns, is unwound, or yields. Its caller is the nearest script below it, or has no owner if there is none.
  void leave(const CallId &leaving, bool yields, const CallId &caller) {
    if (step != Step::NONE && leaving.sharesFrameWith(call) && (!yields || step == Step::OUT)) {
      call = caller;
      returned = true;
    }
  }

private:
  Step step = Step::NONE;
  CallId call;
  bool returned = false;
};

// Which hits of a breakpoint count: those whose number compares so with this one, or with % its multiples.
struct HitCount {
  std::string relation;
  int64_t number = 0;

  [[nodiscard]] bool selects(int64_t hit) const {
    if (relation == "%") {
      return number > 0 && hit % number == 0;
    }
    const char outcome = hit < number ? '<' : hit > number ? '>' : '=';
    return relation.empty() || relation.find(outcome) != std::string::npos;
  }
};

// A function's line table, and what follows from it for a debugger.
//
// The VM tells its hook of a line only when the line's number differs from the last one that ran. To hear of more, the
// agent gives the VM a table in which single instructions have other numbers.
class LineTable {
public:
  struct Entry {
    int position; // Of the first instruction.
    int line;
    bool reported;
  };

  // A jump backwards.
  struct Loop {
    int from = 0;
    int to = 0;
    bool mayBeEndless = false;
    bool canHookJump = false; // Whether the jump may be given JUMP_LINE.
  };

  static constexpr int NOWHERE = -1;

  // The line of a jump that the hook is to make in the VM's place. That saves about as much as the hook's call costs.
  static constexpr int JUMP_LINE = (1 << 30) - 1;

  LineTable(const std::vector<Entry> &original, std::vector<Loop> jumps, int length)
      : loops(std::move(jumps)), starts(static_cast<size_t>(length)) {
    // The compiler leaves entries behind for code that it has dropped or moved.
    for (const Entry &entry : original) {
      while (!entries.empty() && entries.back().position >= entry.position) {
        entries.pop_back();
      }
      if (entry.position < length) {
        entries.push_back(entry);
      }
    }
    std::set<int> seen;
    for (const Entry &entry : entries) {
      starts[static_cast<size_t>(entry.position)] = entry.reported && seen.insert(entry.line).second ? 1 : 0;
    }
    for (const Loop &loop : loops) {
      starts[static_cast<size_t>(loop.to)] = 1;
    }
  }

  [[nodiscard]] const std::vector<Loop> &allLoops() const { return loops; }

  // Whether a line, or a round of a loop, begins here.
  [[nodiscard]] bool isStart(int position) const {
    return static_cast<size_t>(position) < starts.size() && starts[static_cast<size_t>(position)] != 0;
  }

  [[nodiscard]] int lineAt(int position) const {
    const auto after = std::upper_bound(entries.begin(), entries.end(), position,
                                        [](int wanted, const Entry &entry) { return wanted < entry.position; });
    return entries.empty() ? 0 : (after == entries.begin() ? after : after - 1)->line;
  }

  // The first line from this one on that has code, or NOWHERE.
  [[nodiscard]] int nextLineWithCode(int line) const {
    int found = NOWHERE;
    for (const Entry &entry : entries) {
      if (isStart(entry.position) && entry.line >= line && (found == NOWHERE || entry.line < found)) {
        found = entry.line;
      }
    }
    return found;
  }

  // The table with which the VM reports each round of a loop on one line. Only those that may be endless must always
  // be heard of, so that they can be paused. It is empty if the function's own table will do.
  [[nodiscard]] std::vector<Entry> revealing(bool everyLoop, int position, int otherLine) const {
    std::map<int, Entry> changed;
    for (const Loop &loop : loops) {
      const int line = lineAt(loop.to);
      if (everyLoop && (line == lineAt(loop.from) || line == lineAt(loop.to - 1))) {
        renumber(changed, {loop.to, numberOfRound(loop), true});
      } else if (line == lineAt(loop.from) && loop.mayBeEndless) {
        revealOnceARound(changed, loop);
      }
    }
    if (position != NOWHERE) {
      renumber(changed, {position, otherLine, true});
    }
    std::vector<Entry> table;
    if (!changed.empty()) {
      for (const Entry &entry : entries) {
        changed.insert({entry.position, {entry.position, entry.line, true}});
      }
      for (const auto &[first, entry] : changed) {
        table.push_back(entry);
      }
    }
    return table;
  }

  // What the VM is told for a round's first instruction. It differs from the lines that may run just before and after.
  [[nodiscard]] int numberOfRound(const Loop &loop) const {
    int line = lineAt(loop.to) + 1;
    while (line == lineAt(loop.to + 1) || line == lineAt(loop.from) || line == lineAt(loop.from + 1)) {
      line++;
    }
    return line;
  }

  // Whether a line has a loop of one instruction, in which the line's number cannot change.
  [[nodiscard]] bool hasSilentLoop(int line) const {
    return std::any_of(loops.begin(), loops.end(), [&](const Loop &loop) {
      return loop.from == loop.to && !loop.mayBeEndless && lineAt(loop.to) == line;
    });
  }

  // Whether a loop's rounds begin further along this instruction's line.
  [[nodiscard]] bool isBeforeLoop(int position) const {
    return std::any_of(loops.begin(), loops.end(),
                       [&](const Loop &loop) { return loop.to > position && lineAt(loop.to) == lineAt(position); });
  }

private:
  void renumber(std::map<int, Entry> &changed, const Entry &instruction) const {
    const int next = instruction.position + 1;
    changed[instruction.position] = instruction;
    changed.insert({next, {next, lineAt(next), true}});
  }

  // The return to the loop's own line, at its second instruction, is not reported.
  void revealOnceARound(std::map<int, Entry> &changed, const Loop &loop) const {
    const int second = loop.to + 1;
    if (second <= loop.from && lineAt(second) == lineAt(loop.to)) {
      changed.insert({second, {second, lineAt(second), false}});
    }
    const bool hooksJump = loop.canHookJump && loop.from > loop.to;
    renumber(changed, hooksJump ? Entry{loop.from, JUMP_LINE, true} : Entry{loop.to, numberOfRound(loop), true});
  }

  std::vector<Entry> entries;
  std::vector<Loop> loops;
  std::vector<uint8_t> starts;
};

} // namespace
} // namespace nuthatch

#ifndef NUTHATCH_AGENT_WITHOUT_VM

#include "nuthatch_agent.h"

#include <sqpcheader.h>
// These must follow the above, in this order.
#include <sqvm.h>

#include <sqstring.h>
#include <sqtable.h>

#include <sqarray.h>
#include <sqfuncproto.h>

#include <sqclosure.h>

#include <sqasync.h>
#include <sqclass.h>
#include <squserdata.h>

namespace nuthatch {
namespace {

// -------------------------------------------------------------------------------------------------------------- Code

std::string_view textOf(const SQObject &value) {
  return sq_isstring(value) ? std::string_view(_stringval(value), static_cast<size_t>(_string(value)->_len)) : "";
}

int64_t addressOf(const void *object) { return static_cast<int64_t>(reinterpret_cast<uintptr_t>(object)); }

// Keeps an object alive, even through `collectgarbage`, which knows nothing of references that C++ merely counts.
class Reference {
public:
  Reference(SQVM *root, const SQObject &object) : vm(root), held(object) { sq_addref(vm, &held); }
  Reference(const Reference &other) : Reference(other.vm, other.held) {}
  ~Reference() { sq_release(vm, &held); }
  Reference &operator=(const Reference &) = delete;

  [[nodiscard]] const SQObject &get() const { return held; }

private:
  SQVM *vm;
  SQObject held;
};

// Calls an action with every object of a type that the VM has.
template <typename Object, typename Action> void forEachObject(SQVM *vm, SQObjectType type, Action action) {
  for (SQCollectable *object = _ss(vm)->_gc_chain; object != nullptr; object = object->_gc_next) {
    if (object->GetType() == type) {
      action(static_cast<Object *>(object));
    }
  }
}

SQFunctionProto *runningOn(SQVM *thread) { return _closure(thread->ci->_closure)->_function; }

// The VM crashes if its stack overflows while it has a native hook. So the agent must throw that error itself, a
// largest frame earlier.
constexpr SQInteger STACK_MARGIN = MAX_FUNC_STACKSIZE + 3 * MIN_STACK_OVERHEAD;
constexpr SQInteger DEEPEST_STACK = MAX_SQ_STACK_SIZE - 2 * STACK_GROW_THRESHOLD - STACK_MARGIN;

// The stack cannot grow past the VM's limit, or in a metamethod.
bool isAboutToOverflow(const SQVM *thread) {
  const SQInteger room = static_cast<SQInteger>(thread->_stack.size()) - thread->_top;
  return room < STACK_MARGIN || (thread->_top > DEEPEST_STACK && room < STACK_MARGIN + STACK_GROW_THRESHOLD);
}

// So that a metamethod has as much of the stack as without the agent. A stack can be moved only while nothing runs on
// it.
void leaveRoomForMargin(SQVM *thread) {
  const SQInteger size = static_cast<SQInteger>(thread->_stack.size()) + STACK_MARGIN;
  if (thread->_callsstacksize == 0 && size < DEEPEST_STACK) {
    thread->_stack.resize(static_cast<SQUnsignedInteger32>(size));
  }
}

// Whether a call that ends has got to just after a `throw`, as it may also have by a jump. In a metamethod, a null is
// no error: it says that there is no such slot.
[[gnu::always_inline]] inline bool mayHaveThrownNull(const SQVM *thread) {
  return thread->ci->_ip[-1].op == _OP_THROW && sq_isnull(thread->_lasterror) && thread->_nmetamethodscall == 0;
}

// The VM goes on at the jump's target as soon as the hook returns, without a look at its line.
const SQInstruction *takeJump(SQVM *thread) { return thread->ci->_ip += 1 + thread->ci->_ip->_arg1; }

// A line or a call that the hook has heard of.
struct Visit {
  const SQInstruction *instruction;
  SQInteger depth; // Negative for a call.
};

// Deals with nearly every event of the hook in a few instructions, by noting it in the trail.
struct EventFilter {
  // Where the next visit goes. At the limit, every event is left to the session.
  Visit *cursor;
  Visit *limit;

  // By the rest of their numbers, the lines that may have a breakpoint, and that of jumps.
  std::array<bool, 8192> watchedLines;

  // Functions that are known, and have no breakpoint.
  std::array<const SQFunctionProto *, 2048> quietFunctions;

  bool &isWatched(SQInteger line) { return watchedLines[static_cast<size_t>(line) % watchedLines.size()]; }

  const SQFunctionProto *&quietEntry(const SQFunctionProto *proto) {
    return quietFunctions[reinterpret_cast<uintptr_t>(proto) / alignof(std::max_align_t) % quietFunctions.size()];
  }

  // Says whether that is all that the event needs.
  [[gnu::always_inline]] bool absorbs(SQVM *thread, SQInteger kind, SQInteger line) {
    if (cursor >= limit) {
      return false;
    }
    if (isWatched(line)) {
      if (line != LineTable::JUMP_LINE || kind != 'l') {
        return false;
      }
      *cursor++ = {takeJump(thread), thread->_callsstacksize};
      return true;
    }
    if (kind == 'l') {
      *cursor++ = {thread->ci->_ip, thread->_callsstacksize};
      return true;
    }
    if (kind == 'r') {
      return sq_isnull(thread->_pendingValueFaultTrace) &&
             (!mayHaveThrownNull(thread) || cursor[-1].instruction == thread->ci->_ip);
    }
    if (kind == 'c' && quietEntry(runningOn(thread)) == runningOn(thread) && !isAboutToOverflow(thread)) {
      *cursor++ = {thread->ci->_ip, -thread->_callsstacksize};
      return true;
    }
    return false;
  }
};

struct Breakpoint;

// A compiled function, as long as a debugger is attached. It puts the function's own line table back when it goes.
class Function {
public:
  SQFunctionProto *const proto;
  const int source;
  const LineTable lines;

  // By line, and for its start under 0.
  std::multimap<int, Breakpoint *> breakpoints;

  Function(SQVM *root, SQFunctionProto *compiled, int sourceNumber)
      : proto(compiled), source(sourceNumber), lines(ownEntries(), loops(), compiled->_ninstructions),
        reference(root, SQObjectPtr(compiled)), ownTable(compiled->_lineinfos), ownLength(compiled->_nlineinfos) {
    for (int position = 0; position < proto->_ninstructions; position = after(position)) {
      if (proto->_instructions[position].op == _OP_PUSHTRAP) {
        linesWithTry.insert(lines.lineAt(position));
      }
    }
    install();
  }
  ~Function() { useOwnTable(); }
  Function(const Function &) = delete;
  Function &operator=(const Function &) = delete;

  [[nodiscard]] bool isUnused() const { return proto->_uiRef == 1; }
  [[nodiscard]] int firstLine() const { return static_cast<int>(ownTable->_first_line); }
  [[nodiscard]] int positionOf(const SQInstruction *next) const {
    return static_cast<int>(next - proto->_instructions);
  }

  [[nodiscard]] bool hasTryOnLineOf(int position) const {
    return !linesWithTry.empty() && linesWithTry.count(lines.lineAt(position)) > 0;
  }

  // Whether this instruction is a whole loop, such as `for (;;) {}`. The VM calls no hook in that.
  [[nodiscard]] bool spinsAt(int position) const {
    return jumpOf(proto->_instructions[position]) == -1 && proto->_instructions[position].op != _OP_FOREACH;
  }

  // From now on the hook hears of every round of its loops.
  void revealLoops() {
    if (!std::exchange(loopsRevealed, true)) {
      install();
    }
  }

  // Has the hook called before one instruction, or none, by giving it a line that differs from the last that has run.
  void reveal(int position, int otherLine) {
    revealed = position;
    revealedAs = otherLine;
    install();
  }

  [[nodiscard]] bool isRevealed(const SQInstruction *next) const { return positionOf(next) == revealed; }

  // Until the next `install`, the VM gives the true line for every instruction.
  void useOwnTable() const { use(ownTable, ownLength); }

  void install() {
    const std::vector<LineTable::Entry> entries = lines.revealing(loopsRevealed, revealed, revealedAs);
    if (entries.empty()) {
      useOwnTable();
      return;
    }
    // The header takes the end of the first element. The VM reads one element past the last.
    table.assign(entries.size() + 2, SQFullLineInfo{INT32_MAX, 0, 0});
    for (size_t at = 0; at < entries.size(); at++) {
      table[at + 1]._op = static_cast<uint32_t>(entries[at].position);
      table[at + 1]._line_offset = static_cast<uint32_t>(entries[at].line - firstLine());
      table[at + 1]._is_dbg_step_point = entries[at].reported ? 1 : 0;
    }
    SQLineInfosHeader header = *ownTable;
    header._is_compressed = 0;
    use(new (reinterpret_cast<char *>(&table[1]) - sizeof header) SQLineInfosHeader(header),
        static_cast<int>(entries.size()));
  }

private:
  template <typename Info> void readEntries(std::vector<LineTable::Entry> &entries) const {
    const auto *infos = reinterpret_cast<const Info *>(proto->_lineinfos + 1);
    for (const Info *info = infos; info < infos + proto->_nlineinfos; info++) {
      entries.push_back({static_cast<int>(info->_op),
                         static_cast<int>(proto->_lineinfos->_first_line + info->_line_offset),
                         info->_is_dbg_step_point != 0});
    }
  }

  [[nodiscard]] std::vector<LineTable::Entry> ownEntries() const {
    std::vector<LineTable::Entry> entries;
    proto->_lineinfos->_is_compressed ? readEntries<SQCompressedLineInfo>(entries)
                                      : readEntries<SQFullLineInfo>(entries);
    return entries;
  }

  // Some instructions are followed by an inline cache, whose bytes can look like any other instruction.
  [[nodiscard]] int after(int position) const { return position + sq_opcode_length(proto->_instructions[position].op); }

  static int jumpOf(const SQInstruction &instruction) {
    switch (instruction.op) {
    case _OP_JMP:
    case _OP_JZ:
    case _OP_JCMP:
    case _OP_JCMPK:
    case _OP_FOREACH:
      return instruction._arg1;
    case _OP_JCMPI:
    case _OP_JCMPF:
      return instruction._sarg0();
    default:
      return 0;
    }
  }

  template <typename Ops> static bool isAmong(const Ops &ops, const SQInstruction &instruction) {
    return std::find(ops.begin(), ops.end(), instruction.op) != ops.end();
  }

  // Whether a loop is sure to end: each round compares a variable with a bound and moves it that way, and nothing else
  // can change either.
  [[nodiscard]] bool countsToBound(const LineTable::Loop &loop) const {
    constexpr std::array WRITE_ONLY_THEIR_TARGET{
        _OP_LOAD, _OP_LOADINT, _OP_LOADFLOAT, _OP_MOVE, _OP_ADD,  _OP_ADDI, _OP_SUB,         _OP_MUL,
        _OP_DIV,  _OP_MOD,     _OP_BITW,      _OP_GET,  _OP_GETK, _OP_SET,  _OP_GET_LITERAL, _OP_SET_LITERAL};
    const SQInstruction *test = nullptr;
    std::multimap<int, int> writes; // By slot, what is added to it, or 0 if that is not known.
    for (int position = loop.to; position < loop.from; position = after(position)) {
      const SQInstruction &next = proto->_instructions[position];
      if ((next.op == _OP_JCMP || next.op == _OP_JCMPI) && position + jumpOf(next) == loop.from && test == nullptr) {
        test = &next;
      } else if (next.op == _OP_INCL || next.op == _OP_PINCL) {
        writes.emplace(next._arg1, next._sarg3());
        writes.emplace(next.op == _OP_PINCL ? next._arg0 : -1, 0);
      } else if (isAmong(WRITE_ONLY_THEIR_TARGET, next)) {
        writes.emplace(next._arg0, next.op == _OP_ADDI && next._arg2 == next._arg0 ? next._arg1 : 0);
      } else {
        return false;
      }
    }
    if (test == nullptr || writes.count(test->_arg2) != 1 || (test->op == _OP_JCMP && writes.count(test->_arg0) > 0)) {
      return false;
    }
    // Higher bits would say that it leaves the loop if the comparison holds.
    const int step = writes.find(test->_arg2)->second;
    return test->_arg3 == CMP_L || test->_arg3 == CMP_LE ? step > 0
                                                         : (test->_arg3 == CMP_G || test->_arg3 == CMP_GE) && step < 0;
  }

  // Whether a loop that ends in a test is of the usual kind: a `foreach`, or a `for` that changes what it compares.
  [[nodiscard]] bool iterates(const LineTable::Loop &loop) const {
    const SQInstruction &test = proto->_instructions[loop.from];
    for (int position = loop.to; position < loop.from && test.op != _OP_JZ; position = after(position)) {
      const SQInstruction &next = proto->_instructions[position];
      if (jumpOf(next) == 0 && (next.op == _OP_INCL || next.op == _OP_PINCL ? next._arg1 : next._arg0) == test._arg2) {
        return true;
      }
    }
    return test.op == _OP_FOREACH || loop.from == loop.to;
  }

  // A `while` ends in a plain jump, and so does a `for` without a condition.
  [[nodiscard]] std::vector<LineTable::Loop> loops() const {
    // Other code may run while the frame points past one of these, and would see the number of its line.
    constexpr std::array CALLS{_OP_CALL, _OP_NULLCALL, _OP_FASTCALL, _OP_TAILCALL, _OP_RESUME, _OP_YIELD, _OP_FOREACH};
    std::vector<LineTable::Loop> found;
    std::set<int> endlessStarts;
    bool followsCall = false;
    for (int position = 0; position < proto->_ninstructions; position = after(position)) {
      const SQInstruction &instruction = proto->_instructions[position];
      if (jumpOf(instruction) < 0) {
        const bool isPlain = instruction.op == _OP_JMP;
        found.push_back({position, position + 1 + jumpOf(instruction), false, isPlain && !followsCall});
        if (isPlain ? !countsToBound(found.back()) : !iterates(found.back())) {
          endlessStarts.insert(found.back().to);
        }
      }
      followsCall = isAmong(CALLS, instruction);
    }
    // The optimizer lets a test at the end of a loop's body jump straight to the start.
    for (LineTable::Loop &loop : found) {
      loop.mayBeEndless = endlessStarts.count(loop.to) > 0;
    }
    return found;
  }

  void use(SQLineInfosHeader *header, int length) const {
    proto->_lineinfos = header;
    proto->_nlineinfos = length;
  }

  const Reference reference;
  SQLineInfosHeader *const ownTable;
  const int ownLength;
  std::vector<SQFullLineInfo> table;
  std::set<int> linesWithTry;
  bool loopsRevealed = false;
  int revealed = LineTable::NOWHERE;
  int revealedAs = 0;
};

// Code that the user has typed: the body of a function, and the names that it may need from a frame.
struct Expression {
  std::vector<std::string> names;
  std::string body;

  static Expression read(Request &request) {
    Expression expression{request.list(), ""};
    expression.body = request.word();
    return expression;
  }
};

struct Breakpoint {
  int64_t id = 0;
  int line = 0;                   // 0 for one on a function.
  std::vector<std::string> names; // Of that function, or all that its source may be called.
  Expression condition;           // It has no body if there is none.
  HitCount hitCount;
  bool logs = false;
  std::vector<Expression> logged;
  int64_t hits = 0;
  int boundLine = LineTable::NOWHERE;

  // The rest of a request, which says what a hit does.
  void readTrigger(Request &request) {
    condition = Expression::read(request);
    hitCount.relation = request.word();
    hitCount.number = request.number();
    logs = request.number() != 0;
    while (request.hasMore()) {
      logged.push_back(Expression::read(request));
    }
  }
};

// Source names are compared as a game's packed files are: without regard to letter case or the kind of slash.
bool isSameSource(std::string_view one, std::string_view other) {
  const auto folded = [](char byte) {
    return byte == '\\' ? '/' : byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
  };
  return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                    [&](char left, char right) { return folded(left) == folded(right); });
}

// The functions that the VM has, with the breakpoints in them.
class Code {
public:
  Code(SQVM *root, Server &link, EventFilter &events) : vm(root), server(link), filter(events) {
    filter.isWatched(LineTable::JUMP_LINE) = true;
    findAll();
  }

  Function &of(SQFunctionProto *proto) {
    Function *&cached = cache[(reinterpret_cast<uintptr_t>(proto) >> 4) % cache.size()];
    if (cached == nullptr || cached->proto != proto) {
      cached = &find(proto);
    }
    return *cached;
  }

  // Null if it is in none. A function's instructions follow it in memory.
  [[nodiscard]] const Function *containing(const SQInstruction *instruction) const {
    const auto after = functions.upper_bound(instruction);
    const Function *function = after == functions.begin() ? nullptr : std::prev(after)->second.get();
    const bool isWithin = function != nullptr &&
                          std::less<>()(instruction, function->proto->_instructions + function->proto->_ninstructions);
    return isWithin ? function : nullptr;
  }

  [[nodiscard]] const std::string &sourceName(int source) const { return sources[static_cast<size_t>(source)].name; }

  // It replaces one of the same id, and takes over its count of hits.
  void add(Breakpoint added) {
    if (hasLeftSomeOut) {
      findAll();
    }
    const auto known = breakpoints.find(added.id);
    added.hits = known == breakpoints.end() ? 0 : known->second.hits;
    remove(added.id);
    Breakpoint &breakpoint = breakpoints[added.id] = std::move(added);
    for (const Source &source : sources) {
      if (isFor(breakpoint, source)) {
        std::for_each(source.functions.begin(), source.functions.end(), [&](Function *in) { bind(breakpoint, *in); });
      }
    }
  }

  void remove(int64_t id) {
    for (Function *function : places[id]) {
      auto &bound = function->breakpoints;
      for (auto entry = bound.begin(); entry != bound.end();) {
        entry = entry->second->id == id ? bound.erase(entry) : std::next(entry);
      }
    }
    places.erase(id);
    breakpoints.erase(id);
  }

  // Lets go of the functions that the game no longer has, such as those of scripts that it has reloaded.
  void sweep(const std::vector<Visit> &trail) {
    if (std::none_of(functions.begin(), functions.end(), [](const auto &entry) { return entry.second->isUnused(); })) {
      return;
    }
    std::set<const Function *> visited;
    for (const Visit &visit : trail) {
      visited.insert(containing(visit.instruction));
    }
    cache.fill(nullptr);
    filter.quietFunctions.fill(nullptr);
    for (auto entry = functions.begin(); entry != functions.end();) {
      Function *function = entry->second.get();
      if (!function->isUnused() || visited.count(function) > 0) {
        ++entry;
        continue;
      }
      for (const auto &[line, breakpoint] : function->breakpoints) {
        places[breakpoint->id].erase(function);
      }
      sources[static_cast<size_t>(function->source)].functions.erase(function);
      entry = functions.erase(entry);
    }
  }

private:
  struct Source {
    std::string name;
    std::set<Function *> functions;
  };

  void findAll() {
    forEachObject<SQFunctionProto>(vm, OT_FUNCPROTO, [this](SQFunctionProto *proto) { find(proto); });
    hasLeftSomeOut = false;
  }

  // The functions within one are left until they are called, unless a breakpoint may be in them.
  Function &find(SQFunctionProto *proto) {
    const auto known = functions.find(proto);
    if (known != functions.end()) {
      return *known->second;
    }
    const auto [named, isNew] = sourceNumbers.emplace(textOf(proto->_sourcename), static_cast<int>(sources.size()));
    if (isNew) {
      sources.push_back({named->first, {}});
    }
    Function &function = *(functions[proto] = std::make_unique<Function>(vm, proto, named->second));
    for (const LineTable::Loop &loop : function.lines.allLoops()) {
      if (function.spinsAt(loop.from)) {
        filter.isWatched(function.lines.numberOfRound(loop)) = true;
      }
    }
    Source &source = sources[static_cast<size_t>(function.source)];
    if (std::any_of(breakpoints.begin(), breakpoints.end(),
                    [&](const auto &entry) { return isFor(entry.second, source); })) {
      std::for_each(proto->_functions, proto->_functions + proto->_nfunctions,
                    [this](const SQObject &nested) { find(_funcproto(nested)); });
    } else if (proto->_nfunctions > 0) {
      hasLeftSomeOut = true;
    }
    source.functions.insert(&function);
    for (auto &[id, breakpoint] : breakpoints) {
      if (isFor(breakpoint, source)) {
        bind(breakpoint, function);
      }
    }
    return function;
  }

  static bool isFor(const Breakpoint &breakpoint, const Source &source) {
    return breakpoint.line == 0 ||
           std::any_of(breakpoint.names.begin(), breakpoint.names.end(),
                       [&](const std::string &name) { return isSameSource(name, source.name); });
  }

  void bind(Breakpoint &breakpoint, Function &function) {
    const bool isNamed =
        std::count(breakpoint.names.begin(), breakpoint.names.end(), textOf(function.proto->_name)) > 0;
    const int line = breakpoint.line > 0 ? lineFor(breakpoint.line, function) : isNamed ? 0 : LineTable::NOWHERE;
    if (line == LineTable::NOWHERE) {
      return;
    }
    function.breakpoints.emplace(line, &breakpoint);
    function.revealLoops();
    filter.isWatched(line) = true;
    for (const LineTable::Loop &loop : function.lines.allLoops()) {
      filter.isWatched(function.lines.numberOfRound(loop)) |= function.lines.lineAt(loop.to) == line;
    }
    filter.quietEntry(function.proto) = nullptr;
    places[breakpoint.id].insert(&function);
    if (std::exchange(breakpoint.boundLine, line) != line) {
      server.send(event("bound")
                      .number("breakpoint", breakpoint.id)
                      .number("line", line)
                      .flag("once", function.lines.hasSilentLoop(line)));
    }
  }

  // A line without code stands for the next one that has some, in the innermost function around it.
  int lineFor(int wanted, const Function &function) {
    const int line = function.lines.nextLineWithCode(wanted);
    const SQFunctionProto &proto = *function.proto;
    const bool isWithin = wanted >= function.firstLine() || textOf(proto._name) == "__main__";
    const bool moves = line != wanted;
    if (moves &&
        (!isWithin || std::any_of(proto._functions, proto._functions + proto._nfunctions,
                                  [&](const SQObject &nested) { return covers(find(_funcproto(nested)), wanted); }))) {
      return LineTable::NOWHERE;
    }
    return line;
  }

  static bool covers(const Function &function, int line) {
    return line >= function.firstLine() && function.lines.nextLineWithCode(line) != LineTable::NOWHERE;
  }

  SQVM *const vm;
  Server &server;
  EventFilter &filter;
  std::map<const void *, std::unique_ptr<Function>> functions;
  std::array<Function *, 1021> cache{};
  std::deque<Source> sources;
  std::map<std::string, int> sourceNumbers;
  std::map<int64_t, Breakpoint> breakpoints;
  std::map<int64_t, std::set<Function *>> places;
  bool hasLeftSomeOut = false;
};

// ------------------------------------------------------------------------------------------------------------ Values

// A call in progress, on a thread or in a suspended generator.
struct Frame {
  SQObject function{};
  SQVM *thread = nullptr;
  SQGenerator *generator = nullptr; // Only if it is suspended.
  SQInteger level = 0;
  const SQInstruction *next = nullptr;
  SQInteger base = 0;
  SQInteger capacity = 0;
  int position = 0;
  int shownPosition = 0;

  [[nodiscard]] SQObjectPtr owner() const { return thread != nullptr ? SQObjectPtr(thread) : SQObjectPtr(generator); }

  // How many slots it has. Those are gone once an evaluation has made its thread or generator go on.
  [[nodiscard]] SQInteger size() const {
    const bool isUnmoved = thread != nullptr
                               ? level < thread->_callsstacksize && thread->_callsstack[level]._ip == next
                               : generator->_state == SQGenerator::eSuspended && generator->_ci._ip == next;
    return isUnmoved ? capacity : 0;
  }

  [[nodiscard]] SQFunctionProto *proto() const {
    return sq_isclosure(function) ? _closure(function)->_function : nullptr;
  }
  [[nodiscard]] SQObjectPtr &slot(SQInteger index) const {
    return thread != nullptr ? thread->_stack._vals[base + index] : generator->_stack._vals[index];
  }

  // Null unless a closure has captured the slot.
  [[nodiscard]] SQOuter *cellOf(SQInteger index) const {
    SQOuter *cell = thread != nullptr ? thread->_openouters : nullptr;
    while (cell != nullptr && cell->_valptr > &slot(index)) {
      cell = cell->_next;
    }
    return cell != nullptr && cell->_valptr == &slot(index) ? cell : nullptr;
  }

  // Its variables that are in scope, by slot. The compiler's own are left out.
  [[nodiscard]] std::map<SQInteger, std::string_view> locals() const {
    std::map<SQInteger, std::string_view> names;
    const auto here = static_cast<uint32_t>(position);
    for (int index = 0; proto() != nullptr && index < proto()->_nlocalvarinfos; index++) {
      const SQLocalVarInfo &local = proto()->_localvarinfos[index];
      if (local._start_op <= here && here <= local._end_op && local._pos < size() &&
          textOf(local._name).find_first_of("@$") != 0) {
        names[local._pos] = textOf(local._name);
      }
    }
    return names;
  }
};

// Whether the VM has made a call on its own, as of a metamethod, above the slots of the script that it interrupts.
bool isInterruption(const SQVM *thread, SQInteger level) {
  const SQVM::CallInfo &call = thread->_callsstack[level];
  return level > 0 && call._generator == nullptr && sq_isclosure(thread->_callsstack[level - 1]._closure) &&
         call._prevstkbase >= _closure(thread->_callsstack[level - 1]._closure)->_function->_stacksize;
}

// Innermost first. The innermost frame of the thread that is in the hook is at its next instruction; others are past
// theirs.
std::vector<Frame> framesOf(SQVM *thread, bool isInHook, size_t most = SIZE_MAX) {
  std::vector<Frame> frames;
  SQInteger base = thread->_stackbase;
  SQInteger top = thread->_top;
  for (SQInteger level = thread->_callsstacksize - 1; level >= 0 && frames.size() < most; level--) {
    const SQVM::CallInfo &call = thread->_callsstack[level];
    Frame frame{call._closure, thread, nullptr, level, call._ip, base, top - base};
    if (const SQFunctionProto *proto = frame.proto()) {
      // A metamethod is called without the position being saved, so that is still the one of the line's start.
      const bool isExact = frames.empty() ? isInHook : isInterruption(thread, level + 1);
      frame.position = frame.shownPosition =
          std::max(0, static_cast<int>(call._ip - proto->_instructions) - (isExact ? 0 : 1));
      frame.capacity = std::min<SQInteger>(frame.capacity, proto->_stacksize);
    }
    frames.push_back(frame);
    top = base;
    base -= call._prevstkbase;
  }
  return frames;
}

Frame frameOf(SQGenerator *generator) {
  Frame frame{generator->_closure,
              nullptr,
              generator,
              0,
              generator->_ci._ip,
              0,
              static_cast<SQInteger>(generator->_stack.size())};
  frame.position = frame.shownPosition =
      std::max(0, static_cast<int>(generator->_ci._ip - frame.proto()->_instructions) - 1);
  return frame;
}

// Something with children that a client has been told of.
struct Node {
  enum class Kind { OBJECT, LOCALS, FREE_VARIABLES, SLOTS };

  Kind kind;
  Reference object; // For a frame's, its function.
  Reference owner;  // A frame's thread or generator.
  Frame frame;
};

struct Child {
  SQObjectPtr key;
  std::string_view name; // A variable has this, and no key.
  SQObjectPtr value;
  bool isEditable = false;
  SQObjectPtr *variable = nullptr;
  SQOuter *cell = nullptr;
};

// Reads values and writes them as JSON. It reads raw, so no script code runs.
class Inspector {
public:
  static constexpr size_t LONGEST_STRING = 10000;

  // With previews, a container comes with its first few members.
  Inspector(SQVM *root, bool withPreviews) : vm(root), previews(withPreviews) {}

  [[nodiscard]] int64_t nodeCount() const { return static_cast<int64_t>(nodes.size()); }

  // Null unless the handle has been given out.
  [[nodiscard]] const Node *node(int64_t handle) const {
    return handle > 0 && handle <= nodeCount() ? &nodes[static_cast<size_t>(handle - 1)] : nullptr;
  }

  void writeFrame(Json &json, const Frame &frame, int line) {
    const SQFunctionProto *proto = frame.proto();
    json.text("name", nameOf(frame.function));
    if (proto != nullptr) {
      json.text("source", textOf(proto->_sourcename)).number("line", line);
    }
    writeScope(json, "locals", Node::Kind::LOCALS, frame);
    writeScope(json, "freeVariables", Node::Kind::FREE_VARIABLES, frame);
    writeScope(json, "slots", Node::Kind::SLOTS, frame);
    writeValue(json.object("globals"), (frame.thread != nullptr ? frame.thread : vm)->_roottable).end();
  }

  // Gives how many it has written.
  int64_t writeChildren(Json &json, const Node &parent, int64_t start, int64_t count) {
    int64_t written = 0;
    json.array("children");
    forEachChild(parent, start, count, [&](const Child &child) {
      written++;
      writeKey(json.object(), child).flag("editable", child.isEditable);
      if (child.cell != nullptr) {
        writeCell(json.object("cell"), *child.cell).end();
      }
      writeValue(json.object("value"), child.value).end().end();
    });
    json.end();
    return written;
  }

  Json &writeValue(Json &json, const SQObject &value) {
    writeBrief(json, value, LONGEST_STRING);
    if (sizeOf(value) > 0) {
      const auto [known, isNew] = handles.emplace(std::pair(_refcounted(value), isFrozen(value)), nodeCount() + 1);
      if (isNew) {
        nodes.push_back({Node::Kind::OBJECT, Reference(vm, value), Reference(vm, SQObjectPtr()), {}});
      }
      json.number("handle", known->second);
      if (previews) {
        json.array("preview");
        forEachChild(*node(known->second), 0, PREVIEWED, [&](const Child &child) {
          writeBrief(writeKey(json.object(), child).object("value"), child.value, LONGEST_BRIEF_STRING).end().end();
        });
        json.end();
      }
    }
    return json;
  }

  // An expression may move a container's members, so the one to assign to is known by its key.
  [[nodiscard]] Reference keyOf(const Node &parent, int64_t index) const {
    return {vm, editableChild(parent, index).value_or(Child()).key};
  }

  // Empty unless it can be assigned to.
  static std::optional<Child> editableChild(const Node &parent, int64_t index) {
    std::optional<Child> found;
    forEachChild(parent, index, 1,
                 [&](const Child &child) { found = child.isEditable ? std::optional(child) : found; });
    return found;
  }

  // Stores in the member that has a key, or else in the variable at an index. Says whether that could be done.
  static bool assign(const Node &parent, int64_t index, const SQObjectPtr &key, const SQObjectPtr &value) {
    const SQObject &owner = parent.object.get();
    if (!sq_isnull(key)) {
      return sq_istable(owner)   ? _table(owner)->Set(key, value)
             : sq_isarray(owner) ? _array(owner)->Set(_integer(key), value)
                                 : _instance(owner)->Set(key, value) == SLOT_STATUS_OK;
    }
    SQObjectPtr *variable = editableChild(parent, index).value_or(Child()).variable;
    if (variable != nullptr) {
      *variable = value;
    }
    return variable != nullptr;
  }

  // A script has run, which may have ended some threads.
  void forgetThreads() { threads.clear(); }

  static std::string_view nameOf(const SQObject &function) {
    return sq_isclosure(function)         ? textOf(_closure(function)->_function->_name)
           : sq_isnativeclosure(function) ? textOf(_nativeclosure(function)->_name)
                                          : "";
  }

private:
  static constexpr size_t LONGEST_BRIEF_STRING = 64;
  static constexpr int64_t PREVIEWED = 12;

  static bool isFrozen(const SQObject &value) { return (value._flags & SQOBJ_FLAG_IMMUTABLE) != 0; }

  void writeScope(Json &json, const char *name, Node::Kind kind, const Frame &frame) {
    nodes.push_back({kind, Reference(vm, frame.function), Reference(vm, frame.owner()), frame});
    int64_t size = 0;
    forEachChild(nodes.back(), 0, INT32_MAX, [&](const Child &) { size++; });
    json.object(name).text("type", "").number("handle", nodeCount()).number("size", size).end();
  }

  static Json &writeKey(Json &json, const Child &child) {
    return child.variable != nullptr || !child.name.empty()
               ? json.text("name", child.name)
               : writeBrief(json.object("key"), child.key, LONGEST_STRING).end();
  }

  // An open cell says in which thread, frame and slot its variable lives.
  Json &writeCell(Json &json, const SQOuter &cell) {
    json.number("address", addressOf(&cell));
    if (cell._valptr == &cell._value) {
      return json;
    }
    if (threads.empty()) {
      forEachObject<SQVM>(vm, OT_THREAD,
                          [this](SQVM *thread) { threads.emplace_back(thread, framesOf(thread, false)); });
    }
    for (const auto &[thread, frames] : threads) {
      const SQInteger slot = cell._idx;
      if (slot < static_cast<SQInteger>(thread->_stack.size()) && &thread->_stack._vals[slot] == cell._valptr) {
        const auto owner =
            std::partition_point(frames.begin(), frames.end(), [&](const Frame &frame) { return frame.base > slot; });
        if (owner != frames.end()) {
          json.number("thread", addressOf(thread))
              .number("level", owner - frames.begin())
              .number("slot", slot - owner->base);
        }
      }
    }
    return json;
  }

  // A value without its members.
  static Json &writeBrief(Json &json, const SQObject &value, size_t longest) {
    json.text("type", sq_isnativeclosure(value) ? "native function" : GetTypeName(value));
    if (sq_isstring(value)) {
      return json.text("text", textOf(value).substr(0, longest)).number("length", _string(value)->_len);
    }
    json.text("text", describe(value));
    if (ISREFCOUNTED(sq_type(value))) {
      json.number("address", addressOf(_refcounted(value)))
          .number("size", sizeOf(value))
          .flag("frozen", isFrozen(value))
          .flag("delegated", sq_istable(value) && _table(value)->_delegate != nullptr);
    }
    return json;
  }

  static std::string describe(const SQObject &value) {
    switch (sq_type(value)) {
    case OT_INTEGER:
      return std::to_string(_integer(value));
    case OT_BOOL:
      return _integer(value) != 0 ? "true" : "false";
    case OT_FLOAT: {
      // Its bits, since printf would follow the game's locale.
      const auto real = static_cast<float>(_float(value));
      int32_t bits = 0;
      std::memcpy(&bits, &real, sizeof bits);
      return std::to_string(bits);
    }
    case OT_CLOSURE:
      return signatureOf(*_closure(value)->_function);
    case OT_NATIVECLOSURE:
      return std::string(nameOf(value));
    case OT_GENERATOR:
      return std::string(nameOf(_generator(value)->_closure)) +
             (_generator(value)->_state == SQGenerator::eDead      ? " (dead)"
              : _generator(value)->_state == SQGenerator::eRunning ? " (running)"
                                                                   : " (suspended)");
    case OT_THREAD:
      return _thread(value)->_suspended != 0       ? "(suspended)"
             : _thread(value)->_callsstacksize > 0 ? "(running)"
                                                   : "(idle)";
    default:
      return "";
    }
  }

  static std::string signatureOf(const SQFunctionProto &proto) {
    std::string signature = std::string(textOf(proto._name)) + "(";
    for (int index = 1; index < proto._nparameters; index++) {
      const bool isRest = proto._varparams != 0 && index == proto._nparameters - 1;
      signature.append(index > 1 ? ", " : "").append(isRest ? "..." : textOf(proto._parameters[index]));
    }
    return signature + ")";
  }

  static int64_t sizeOf(const SQObject &value) {
    switch (sq_type(value)) {
    case OT_ARRAY:
      return _array(value)->Size();
    case OT_TABLE:
      return _table(value)->CountUsed();
    case OT_CLASS:
      return _class(value)->_members->CountUsed();
    case OT_INSTANCE:
      return static_cast<int64_t>(_instance(value)->_class->_defaultvalues.size()) +
             static_cast<int64_t>(_instance(value)->_class->_nativefields.size());
    case OT_CLOSURE:
      return _closure(value)->_function->_noutervalues;
    case OT_WEAKREF:
      return 1;
    default:
      return 0;
    }
  }

  // Passes on so many children, from the one at an index on.
  template <typename Action> static void forEachChild(const Node &parent, int64_t start, int64_t count, Action action) {
    const SQObject &object = parent.object.get();
    if (sq_isarray(object)) {
      for (int64_t index = std::max<int64_t>(start, 0); index < _array(object)->Size() && count-- > 0; index++) {
        action(
            Child{SQObjectPtr(static_cast<SQInteger>(index)), "", _array(object)->_values[index], !isFrozen(object)});
      }
      return;
    }
    const auto offer = [&](const Child &child) {
      if (start > 0) {
        start--;
      } else if (count > 0) {
        count--;
        action(child);
      }
      return count > 0;
    };
    if (parent.kind == Node::Kind::LOCALS || parent.kind == Node::Kind::SLOTS) {
      offerSlots(parent.frame, parent.kind == Node::Kind::SLOTS, offer);
    } else if (sq_isclosure(object)) {
      for (int index = 0; index < _closure(object)->_function->_noutervalues; index++) {
        SQOuter *cell = _outer(_closure(object)->_outervalues[index]);
        offer(Child{{},
                    textOf(_closure(object)->_function->_outervalues[index]._name),
                    *cell->_valptr,
                    true,
                    cell->_valptr,
                    cell});
      }
    } else if (sq_isweakref(object)) {
      offer(Child{{}, "(target)", SQObjectPtr(_weakref(object)->_obj)});
    } else if (sq_istable(object) || sq_isclass(object) || sq_isinstance(object)) {
      offerMembers(object, offer);
    }
  }

  template <typename Offer> static void offerSlots(const Frame &frame, bool withTemporaries, Offer offer) {
    std::map<SQInteger, std::string_view> names = frame.locals();
    for (SQInteger index = 0; index < frame.size(); index++) {
      SQObjectPtr &slot = frame.slot(index);
      const std::string_view name = index == 0 ? "this" : names[index];
      if (withTemporaries || (!name.empty() && (index > 0 || !sq_isnull(slot)))) {
        // A suspended generator holds its `this` weakly.
        const SQObjectPtr value(index == 0 && frame.generator != nullptr ? _realval(slot) : slot);
        offer(Child{{}, name, value, index > 0 && !name.empty(), &slot, frame.cellOf(index)});
      }
    }
  }

  // An instance has its fields, and a class all its members.
  template <typename Offer> static void offerMembers(const SQObject &object, Offer offer) {
    SQClass *type = sq_isclass(object) ? _class(object) : sq_isinstance(object) ? _instance(object)->_class : nullptr;
    SQTable *slots = type != nullptr ? type->_members : _table(object);
    Child child{{}, "", {}, !isFrozen(object) && !sq_isclass(object)};
    for (SQInteger next = 0; (next = slots->Next(true, SQObjectPtr(next), child.key, child.value)) >= 0;) {
      if (sq_isinstance(object) && !_isfield(child.value) && !_isnativefield(child.value)) {
        continue;
      }
      if (type != nullptr) {
        child.value.Null();
        sq_isclass(object) ? type->Get(child.key, child.value) : _instance(object)->Get(child.key, child.value);
      }
      if (!offer(child)) {
        break;
      }
    }
  }

  SQVM *const vm;
  const bool previews;
  std::deque<Node> nodes;
  std::map<std::pair<const void *, bool>, int64_t> handles;
  std::vector<std::pair<SQVM *, std::vector<Frame>>> threads;
};

// ------------------------------------------------------------------------------------------------------- Watchpoints

// A member of an object, or a variable's cell. The VM tells of no write, so its value is compared at each event.
class Watchable {
public:
  Watchable(SQVM *root, const SQObject &object, const SQObject &member) : owner(root, object), key(root, member) {}

  // A local variable is given a cell as if it were captured. The VM then follows its slot until its call returns.
  Watchable(SQVM *root, const Frame &frame, SQInteger slot) : Watchable(root, cellFor(frame, slot), SQObjectPtr()) {
    const auto here = static_cast<uint32_t>(frame.position);
    for (int index = 0; index < frame.proto()->_nlocalvarinfos; index++) {
      const SQLocalVarInfo &local = frame.proto()->_localvarinfos[index];
      if (local._pos == slot && local._start_op <= here && here <= local._end_op) {
        scope = {frame.thread, frame.level, local._start_op, local._end_op};
      }
    }
  }

  // Whether the value differs from that at the last call.
  bool hasChanged() {
    const SQObject now = read();
    const SQObject before = std::exchange(last, now);
    return !isOutOfScope && (sq_type(before) != sq_type(now) || _rawval(before) != _rawval(now));
  }

  // Past the end of a variable's block, its slot is put to other uses.
  void onLine(SQVM *thread) {
    if (thread == scope.thread && thread->_callsstacksize == scope.level + 1) {
      const SQOuter *cell = _outer(owner.get());
      const auto position = static_cast<uint32_t>(thread->ci->_ip - runningOn(thread)->_instructions);
      isOutOfScope |= cell->_valptr != &cell->_value && (position < scope.start || position > scope.end);
    }
  }

private:
  struct Scope {
    const SQVM *thread;
    SQInteger level;
    uint32_t start;
    uint32_t end;
  };

  static SQObjectPtr cellFor(const Frame &frame, SQInteger slot) {
    SQObjectPtr cell;
    frame.thread->FindOuter(cell, &frame.slot(slot));
    return cell;
  }

  // A member that has been removed reads as null.
  [[nodiscard]] SQObjectPtr read() const {
    const SQObject &object = owner.get();
    SQObjectPtr value;
    if (sq_istable(object)) {
      _table(object)->Get(SQObjectPtr(key.get()), value);
    } else if (sq_isarray(object)) {
      _array(object)->Get(_integer(key.get()), value);
    } else if (sq_isinstance(object)) {
      _instance(object)->Get(SQObjectPtr(key.get()), value);
    } else {
      value = *_outer(object)->_valptr;
    }
    return value;
  }

  const Reference owner;
  const Reference key;
  SQObject last{}; // It is only compared, and may be gone.
  Scope scope{};
  bool isOutOfScope = false;
};

// What a client has asked to watch, and the breakpoints on that.
class Watchpoints {
public:
  explicit Watchpoints(SQVM *root) : vm(root) {}

  [[nodiscard]] bool areSet() const { return !breakpoints.empty(); }

  // Gives its number, or 0 if that child cannot be watched.
  int64_t offer(const Node &parent, int64_t index) {
    const std::optional<Child> child = Inspector::editableChild(parent, index);
    if (child && child->variable == nullptr) {
      offered.emplace_back(vm, parent.object.get(), child->key);
    } else if (child && child->cell != nullptr) {
      offered.emplace_back(vm, SQObjectPtr(child->cell), SQObjectPtr());
    } else if (child && parent.frame.thread != nullptr) {
      offered.emplace_back(vm, parent.frame, child->variable - &parent.frame.slot(0));
    } else {
      return 0;
    }
    return static_cast<int64_t>(offered.size());
  }

  // It replaces one of the same id. Says whether there is such a watchable.
  bool add(int64_t watchable, const Breakpoint &breakpoint) {
    remove(breakpoint.id);
    if (watchable < 1 || watchable > static_cast<int64_t>(offered.size())) {
      return false;
    }
    breakpoints.try_emplace(breakpoint.id, breakpoint, offered[static_cast<size_t>(watchable - 1)])
        .first->second.second.hasChanged();
    return true;
  }

  void remove(int64_t id) { breakpoints.erase(id); }

  // Those whose values have changed since the last call.
  std::vector<Breakpoint *> takeChanged() {
    std::vector<Breakpoint *> changed;
    for (auto &[id, watchpoint] : breakpoints) {
      if (watchpoint.second.hasChanged()) {
        changed.push_back(&watchpoint.first);
      }
    }
    return changed;
  }

  void onLine(SQVM *thread) {
    for (auto &[id, watchpoint] : breakpoints) {
      watchpoint.second.onLine(thread);
    }
  }

private:
  SQVM *const vm;
  std::deque<Watchable> offered;
  std::map<int64_t, std::pair<Breakpoint, Watchable>> breakpoints;
};

// -------------------------------------------------------------------------------------------------------- Evaluation

// Makes a script throw, by replacing its next instruction until the hook's next event.
class ForcedThrow {
public:
  void arm(SQVM *thread, const char *message) {
    const SQInteger spareSlot = runningOn(thread)->_stacksize;
    thread->_stack._vals[thread->_stackbase + spareSlot] = SQString::Create(_ss(thread), message);
    place = thread->ci->_ip;
    original = std::exchange(*place, SQInstruction(_OP_THROW, spareSlot, SQInteger{0}));
  }

  [[nodiscard]] bool isArmed() const { return place != nullptr; }
  [[nodiscard]] bool isAt(const SQInstruction *next) const { return place == next; }

  void disarm() {
    if (isArmed()) {
      *std::exchange(place, nullptr) = original;
    }
  }

private:
  SQInstruction *place = nullptr;
  SQInstruction original{};
};

// Lends a frame's local variables to a closure. One that outlives the loan keeps copies of them.
class LentLocals {
public:
  LentLocals(SQVM *root, const Frame &lender) : vm(root), frame(lender) {}
  ~LentLocals() {
    for (const Loan &loan : loans) {
      SQOuter *cell = _outer(loan.cell.get());
      const SQObject &before = loan.value.get();
      if (frame.thread != nullptr) {
        close(cell);
      } else if (loan.slot < frame.size() &&
                 (sq_type(before) != sq_type(cell->_value) || _rawval(before) != _rawval(cell->_value))) {
        frame.slot(loan.slot) = cell->_value;
      }
    }
  }
  LentLocals(const LentLocals &) = delete;
  LentLocals &operator=(const LentLocals &) = delete;

  // A thread's stack may move, so the cell is one that the thread knows of. A generator's slot is copied, and copied
  // back if it is assigned to.
  SQObjectPtr cellFor(SQInteger slot) {
    SQObjectPtr cell;
    if (frame.thread == nullptr) {
      cell = SQOuter::Create(_ss(vm), nullptr);
      _outer(cell)->_value = frame.slot(slot);
      _outer(cell)->_valptr = &_outer(cell)->_value;
    } else if (SQOuter *captured = frame.cellOf(slot)) {
      return SQObjectPtr(captured);
    } else {
      frame.thread->FindOuter(cell, &frame.slot(slot));
    }
    loans.push_back({slot, Reference(vm, cell), Reference(vm, frame.slot(slot))});
    return cell;
  }

private:
  struct Loan {
    SQInteger slot;
    Reference cell;
    Reference value;
  };

  void close(SQOuter *cell) const {
    for (SQOuter **link = &frame.thread->_openouters; *link != nullptr; link = &(*link)->_next) {
      if (*link == cell) {
        *link = cell->_next;
        cell->_value = *cell->_valptr;
        cell->_valptr = &cell->_value;
        cell->_uiRef--; // The thread's own.
        return;
      }
    }
  }

  SQVM *const vm;
  const Frame &frame;
  std::deque<Loan> loans;
};

// Runs expressions on a thread of its own, so that the paused stack is left alone.
class Evaluator {
public:
  struct Result {
    bool succeeded;
    SQObjectPtr value; // Or what was thrown.
  };

  Evaluator(SQVM *root, SQDEBUGHOOK hook)
      : vm(root), thread(sq_newthread(root, STACK_SLOTS)), reference(root, root->GetUp(-1)) {
    sq_poptop(root);
    sq_setnativedebughook(thread, hook);
    thread->_errorhandler.Null();
    thread->_compile_line_hook = nullptr;
    thread->_watchdog_hook = nullptr;
    // Scripts get the base library with their module, not from the root table.
    sq_newtable(thread);
    sq_registerbaselib(thread);
    library = thread->GetUp(-1);
  }

  ~Evaluator() { sq_setnativedebughook(thread, nullptr); }
  Evaluator(const Evaluator &) = delete;
  Evaluator &operator=(const Evaluator &) = delete;

  [[nodiscard]] bool isRunning() const { return running; }

  // Scripts may run as early as when it is compiled, to give a constant its value.
  Result evaluate(const Expression &expression, const Frame &frame) {
    const bool notified = std::exchange(_ss(vm)->_notifyallexceptions, false);
    const SQVM *home = frame.thread != nullptr ? frame.thread : vm;
    thread->_roottable = home->_roottable;
    thread->_foreignptr = home->_foreignptr; // Where the game's natives may look for the game.
    deadline = Clock::now() + LONGEST;
    overdue = false;
    running = true;
    Result result = compileAndCall(expression, frame);
    running = false;
    sq_reseterror(thread);
    thread->temp_reg.Null();
    _ss(vm)->_notifyallexceptions = notified;
    return overdue ? failure(TOO_LONG) : result;
  }

  // From when this is so, the hook must throw at every line.
  bool mustStop(bool isEndless) {
    overdue = overdue || isEndless || Clock::now() > deadline;
    return overdue;
  }

  static constexpr const char *TOO_LONG = "it has taken too long, and was stopped";

private:
  static constexpr SQInteger STACK_SLOTS = 1024;
  static constexpr size_t MOST_COMPILED = 64;
  static constexpr Milliseconds LONGEST{1500};

  [[nodiscard]] Result failure(const std::string &why) const {
    return {false, SQObjectPtr(SQString::Create(_ss(vm), why.c_str()))};
  }

  Result compileAndCall(const Expression &expression, const Frame &frame) {
    std::map<std::string_view, SQInteger> locals;
    for (const auto &[slot, name] : frame.locals()) {
      locals[name] = slot;
    }
    std::map<std::string_view, SQObjectPtr> cells;
    for (int index = 0; frame.proto() != nullptr && index < frame.proto()->_noutervalues; index++) {
      cells[textOf(frame.proto()->_outervalues[index]._name)] = _closure(frame.function)->_outervalues[index];
    }
    std::string parameters;
    for (const std::string &name : expression.names) {
      if (locals.count(name) + cells.count(name) > 0) {
        parameters.append(parameters.empty() ? "" : ",").append(name);
      }
    }
    // The inner function takes the frame's variables for free ones, and is given cells that lead to them.
    SQFunctionProto *proto = compile("#disable-optimizer\nreturn function(" + parameters + ") { return function() {\n" +
                                     expression.body + "\n} }");
    if (proto == nullptr) {
      return {false, thread->_lasterror};
    }
    const SQObjectPtr closure(SQClosure::Create(_ss(vm), proto));
    LentLocals lent(vm, frame);
    for (int index = 0; index < proto->_noutervalues; index++) {
      const std::string_view name = textOf(proto->_outervalues[index]._name);
      if (locals.count(name) + cells.count(name) == 0) {
        // As is the `vargv` of the script around the two functions.
        return failure("Unknown variable [" + std::string(name) + "]");
      }
      _closure(closure)->_outervalues[index] = locals.count(name) > 0 ? lent.cellFor(locals[name]) : cells[name];
    }
    return call(closure, frame);
  }

  SQFunctionProto *compile(const std::string &text) {
    auto known = compiled.find(text);
    if (known == compiled.end()) {
      // A game's options may have functions moved out of those around them.
      const auto options = std::exchange(_ss(vm)->compilationOptions, 0);
      const SQRESULT outcome =
          sq_compile(thread, text.c_str(), static_cast<SQInteger>(text.size()), "(prompt)", SQFalse, &library);
      _ss(vm)->compilationOptions = options;
      if (SQ_FAILED(outcome)) {
        return nullptr;
      }
      if (compiled.size() == MOST_COMPILED) {
        compiled.clear();
      }
      known = compiled.emplace(text, Reference(vm, thread->GetUp(-1))).first;
      sq_poptop(thread);
    }
    SQFunctionProto *proto = _closure(known->second.get())->_function;
    for (int nesting = 0; nesting < 2; nesting++) {
      proto = _funcproto(proto->_functions[0]);
    }
    return proto;
  }

  Result call(const SQObjectPtr &closure, const Frame &frame) {
    const SQInteger top = sq_gettop(thread);
    sq_pushobject(thread, closure);
    sq_pushobject(thread, frame.size() > 0 ? SQObjectPtr(_realval(frame.slot(0))) : SQObjectPtr());
    const bool succeeded = SQ_SUCCEEDED(sq_call(thread, 1, SQTrue, SQFalse));
    const Result result{succeeded, succeeded ? thread->GetUp(-1) : thread->_lasterror};
    const bool suspended = thread->_suspended != 0;
    // An expression that has called `suspend` is unwound, by a throw at that call.
    while (thread->_suspended != 0) {
      sq_wakeupvm(thread, SQFalse, SQFalse, SQFalse, SQTrue);
    }
    sq_settop(thread, top);
    overdue = overdue && !suspended;
    return suspended ? failure("an expression cannot suspend") : result;
  }

  SQVM *const vm;
  SQVM *const thread;
  const Reference reference;
  SQObject library{}; // It stays on the thread's stack.
  std::map<std::string, Reference> compiled;
  Clock::time_point deadline;
  bool running = false;
  bool overdue = false;
};

// ---------------------------------------------------------------------------------------------------------- Debugger

int64_t millisecondsSinceEpoch() {
  return std::chrono::duration_cast<Milliseconds>(std::chrono::system_clock::now().time_since_epoch()).count();
}

// A thread's frames, or a suspended generator's one.
struct CallStack {
  const void *owner;
  const char *kind;
  std::vector<Frame> frames;
};

// The main thread's first. The stopped thread is given as it is to be shown.
std::vector<CallStack> callStacks(SQVM *root, const std::vector<Frame> &stopped) {
  constexpr size_t MOST = 1000;
  const auto stackOf = [&](SQVM *thread) -> CallStack {
    return {thread, thread == root ? "main" : "thread",
            thread == stopped[0].thread ? stopped : framesOf(thread, false)};
  };
  std::vector<CallStack> stacks{stackOf(root)};
  forEachObject<SQVM>(root, OT_THREAD, [&](SQVM *thread) {
    if (thread != root && thread->_callsstacksize > 0 && (stacks.size() < MOST || thread->_suspended == 0)) {
      stacks.push_back(stackOf(thread));
    }
  });
  forEachObject<SQGenerator>(root, OT_GENERATOR, [&](SQGenerator *generator) {
    if (generator->_state == SQGenerator::eSuspended && stacks.size() < MOST) {
      const Frame frame = frameOf(generator);
      stacks.push_back({generator, frame.proto()->_isAsync ? "async" : "generator", {frame}});
    }
  });
  return stacks;
}

void writeThreads(Json &json, const std::vector<CallStack> &stacks) {
  json.array("threads");
  for (const CallStack &stack : stacks) {
    json.object().number("thread", addressOf(stack.owner)).text("kind", stack.kind);
    if (!stack.frames.empty()) {
      const Frame &outermost = stack.frames.back();
      json.text("name", Inspector::nameOf(outermost.function));
      json.flag("suspended", outermost.thread == nullptr || outermost.thread->_suspended != 0);
    }
    json.end();
  }
  json.end();
}

bool catches(const ExceptionsTraps &traps, const SQObject &thrown) {
  return std::any_of(traps._vals, traps._vals + traps.size(), [&](const SQExceptionTrap &trap) {
    return sq_isnull(trap._exclass) || SQVM::IsInstanceOf(thrown, _class(trap._exclass));
  });
}

bool isCaught(const SQVM *thread) { return catches(thread->_etraps, thread->_lasterror); }

bool isTask(const SQVM::CallInfo &call) {
  return call._generator != nullptr && _closure(call._closure)->_function->_isAsync;
}

// How the data of a `Future` begins. No header declares that, so these are only compared, and never followed.
struct FutureData {
  uint32_t state;
  uint8_t isTask, isAwaited, isReported, isMarkedHandled;
  SQObject value;
  SQObject generator;
};

// Who awaits which async task.
class Tasks {
public:
  explicit Tasks(SQVM *thread) {
    if (SQ_FAILED(sqasync::future_push_class(thread))) {
      return;
    }
    const SQClass *future = _class(thread->GetUp(-1));
    sq_poptop(thread);
    forEachObject<SQInstance>(thread, OT_INSTANCE, [&](SQInstance *instance) {
      if (instance->_class == future && instance->_userpointer != nullptr) {
        futures[_generator(dataOf(instance).generator)] = instance;
      }
    });
    forEachObject<SQGenerator>(thread, OT_GENERATOR, [&](SQGenerator *task) {
      if (task->_state == SQGenerator::eSuspended && task->_yield_arg1 != MAX_FUNC_STACKSIZE &&
          futures.count(task) > 0 && sq_isinstance(task->_stack[task->_yield_arg1])) {
        waiters.emplace(_instance(task->_stack[task->_yield_arg1]), task);
      }
    });
  }

  // Whether the VM will not report this fault. A task that would await it only later cannot be foreseen.
  [[nodiscard]] bool handleFaultOf(const SQGenerator *first, const SQObject &thrown) const {
    std::vector<const SQGenerator *> faulting{first};
    std::set<const SQGenerator *> reached{first};
    while (!faulting.empty()) {
      const auto future = futures.find(faulting.back());
      faulting.pop_back();
      if (future == futures.end() ||
          (waiters.count(future->second) == 0 && dataOf(future->second).isMarkedHandled == 0)) {
        return false;
      }
      for (auto [waiter, end] = waiters.equal_range(future->second); waiter != end; ++waiter) {
        if (!catches(waiter->second->_etraps, thrown) && reached.insert(waiter->second).second) {
          faulting.push_back(waiter->second);
        }
      }
    }
    return true;
  }

private:
  static const FutureData &dataOf(const SQInstance *future) {
    return *static_cast<const FutureData *>(future->_userpointer);
  }

  std::map<const SQGenerator *, const SQInstance *> futures;
  std::multimap<const SQInstance *, const SQGenerator *> waiters;
};

// Whether a throw ends an async task, whose fault will be dealt with.
bool isFaultHandled(SQVM *thread) {
  for (SQInteger level = thread->_callsstacksize - 1; level >= 0; level--) {
    if (isTask(thread->_callsstack[level])) {
      return Tasks(thread).handleFaultOf(thread->_callsstack[level]._generator, thread->_lasterror);
    }
  }
  return false;
}

// The throw that is on its way out. The VM reports it again after each native that it crosses, which may have put
// another value in its place, as `require` does. So does the thread that has started the thrower's.
class PendingThrow {
public:
  // Says whether this is the first report of it. The innermost frame must be at the instruction that has thrown.
  bool report(const SQVM *thread) {
    const bool isNew =
        !exists() || (thread == thrower ? !isBackInCaller(thread) : thrown != _rawval(thread->_lasterror));
    thrown = _rawval(thread->_lasterror);
    thrower = thread;
    returnAddresses.assign(static_cast<size_t>(thread->_callsstacksize), nullptr);
    for (SQInteger level = 0; level + 1 < thread->_callsstacksize; level++) {
      if (!isInterruption(thread, level + 1)) {
        returnAddresses[static_cast<size_t>(level)] = thread->_callsstack[level]._ip;
      }
    }
    return isNew;
  }

  [[nodiscard]] bool exists() const { return !returnAddresses.empty(); }
  [[nodiscard]] bool isInHandler(const SQVM *thread) const {
    return exists() && thread == thrower && static_cast<size_t>(thread->_callsstacksize) > returnAddresses.size();
  }
  void forget() { returnAddresses.clear(); }

private:
  [[nodiscard]] bool isBackInCaller(const SQVM *thread) const {
    const auto depth = static_cast<size_t>(thread->_callsstacksize);
    return depth < returnAddresses.size() &&
           (returnAddresses[depth - 1] == nullptr || returnAddresses[depth - 1] == thread->ci->_ip + 1);
  }

  SQRawObjectVal thrown = 0;
  const SQVM *thrower = nullptr;

  // One for each frame at the last report. The caller of a metamethod has none.
  std::vector<const SQInstruction *> returnAddresses;
};

// When a source was last compiled, and what its file held then.
class Load {
public:
  Load() = default;
  Load(const char *name, int64_t now) : time(now), text(readScript(name, static_cast<std::time_t>(now / 1000))) {}

  // The text is kept until now, since working out its digest would slow the compiling by 2%.
  void write(Json &json, std::string_view name) {
    if (text) {
      digest = digestOf(*std::exchange(text, std::nullopt));
    }
    json.object().text("name", name).number("loaded", time);
    if (!digest.empty()) {
      json.text("digest", digest);
    }
    json.end();
  }

private:
  int64_t time = 0;
  std::optional<std::string> text;
  std::string digest;
};

using Loads = std::map<std::string, Load, std::less<>>;

// Writes the frames at an uncaught throw, and what they lead to, for Nuthatch to open later.
class Snapshots {
public:
  Snapshots(SQVM *root, std::string hostName) : vm(root), host(std::move(hostName)) {}

  [[nodiscard]] bool areWanted() const { return !folder.empty(); }

  // A throw that comes again from the same place, as in every frame, is written once.
  void write(SQVM *thread, Loads &loads) {
    if (places.size() == MOST_PER_RUN) {
      return;
    }
    const std::vector<Frame> frames = framesOf(thread, true);
    if (!places.emplace(frames[0].proto(), frames[0].position).second) {
      return;
    }
    const std::string failure = "cannot write a snapshot to " + utf8Of(folder);
    if (isFolderFull()) {
      warn(failure + ": it holds " + std::to_string(MOST_IN_FOLDER) + " already");
      return;
    }
    const int64_t now = millisecondsSinceEpoch();
    Inspector inspector(vm, false);
    Json header;
    header.number("snapshot", PROTOCOL_VERSION).text("name", host).text("folder", workingFolder()).number("time", now);
    header.number("thread", addressOf(thread));
    inspector.writeValue(header.object("thrown"), thread->_lasterror).end();
    writeThreads(header, {{thread, thread == vm ? "main" : "thread", frames}});
    header.array("sources");
    for (auto &[name, load] : loads) {
      load.write(header, name);
    }
    header.end().number("total", static_cast<int64_t>(frames.size())).array("frames");
    for (size_t level = 0; level < std::min(frames.size(), MOST_FRAMES); level++) {
      SQFunctionProto *proto = frames[level].proto();
      const auto line = proto == nullptr ? 0 : proto->GetLine(proto->_instructions + frames[level].position);
      inspector.writeFrame(header.object(), frames[level], static_cast<int>(line));
      header.end();
    }
    const std::string name =
        std::to_string(now) + "-" + std::to_string(processId()) + "-" + std::to_string(places.size());
    if (!publishFile(folder, name + EXTENSION, header.line() + contents(inspector))) {
      warn(failure);
    }
  }

private:
  static constexpr size_t MOST_PER_RUN = 10;
  static constexpr int MOST_IN_FOLDER = 50;
  static constexpr size_t MOST_BYTES = size_t{32} << 20;
  static constexpr size_t MOST_FRAMES = 200;
  static constexpr int64_t MOST_CHILDREN = 10000;
  static constexpr int64_t PAGE = 250;
  static constexpr const char *EXTENSION = ".nutsnap";

  // Breadth first, so that what is left out lies farthest from the frames.
  static std::string contents(Inspector &inspector) {
    std::string lines;
    for (int64_t handle = 1; handle <= inspector.nodeCount() && lines.size() < MOST_BYTES; handle++) {
      for (int64_t start = 0; start < MOST_CHILDREN && lines.size() < MOST_BYTES; start += PAGE) {
        Json json;
        const int64_t written =
            inspector.writeChildren(json.number("handle", handle), *inspector.node(handle), start, PAGE);
        lines += json.line();
        if (written < PAGE) {
          break;
        }
      }
    }
    return lines + Json().flag("end", true).line();
  }

  [[nodiscard]] bool isFolderFull() const {
    std::error_code failure;
    int count = 0;
    for (std::filesystem::directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
      count += entry->path().extension() == EXTENSION ? 1 : 0;
    }
    return count >= MOST_IN_FOLDER;
  }

  SQVM *const vm;
  const std::string host;
  const std::filesystem::path folder = pathFromEnvironment("NUTHATCH_SNAPSHOTS");
  std::set<std::pair<const void *, int>> places;
};

// The last lines that have run. The filter writes the visits, and what they mean is worked out only on request.
class Trail {
public:
  explicit Trail(EventFilter &events) : filter(events) { filter.cursor = filter.limit = ring.data(); }
  ~Trail() { filter = {}; }
  Trail(const Trail &) = delete;
  Trail &operator=(const Trail &) = delete;

  [[nodiscard]] const std::vector<Visit> &visits() const { return ring; }

  // Says whether a lap of the ring has ended, as one does every few thousand lines.
  bool add(const Visit &visit) {
    const bool isAtEnd = filter.cursor == ring.data() + ring.size();
    filter.cursor = isAtEnd ? ring.data() : filter.cursor;
    *filter.cursor++ = visit;
    return isAtEnd;
  }

  void letFilterAbsorb(bool may) { filter.limit = ring.data() + (may ? ring.size() : 0); }

  // Where the hook has last heard of the innermost call, or null if that is too long ago.
  [[nodiscard]] const SQInstruction *lastVisitOf(const SQVM *thread) const {
    for (size_t steps = 1; steps <= ring.size(); steps++) {
      if (std::abs(back(steps).depth) == thread->_callsstacksize) {
        return back(steps).instruction;
      }
    }
    return nullptr;
  }

  // Newest first. A line that goes on after a call is left out, and so is one for which its call has stood.
  void write(Json &json, const Code &code) const {
    json.array("trail");
    for (size_t steps = 1, written = 0; steps < ring.size() && written < MOST_LINES; steps++) {
      const Visit visit = back(steps);
      const Visit before = back(steps + 1);
      const Function *function = code.containing(visit.instruction);
      const bool isRepeated =
          visit.depth > 0 && before.depth == -visit.depth && before.instruction == visit.instruction;
      if (function != nullptr && function->lines.isStart(function->positionOf(visit.instruction)) && !isRepeated) {
        json.object().text("source", code.sourceName(function->source));
        json.number("line", function->lines.lineAt(function->positionOf(visit.instruction)));
        json.number("depth", std::abs(visit.depth)).end();
        written++;
      }
    }
    json.end();
  }

private:
  static constexpr size_t MOST_LINES = 4096;

  [[nodiscard]] Visit back(size_t steps) const {
    return ring[(static_cast<size_t>(filter.cursor - ring.data()) + 2 * ring.size() - steps) % ring.size()];
  }

  EventFilter &filter;
  std::vector<Visit> ring = std::vector<Visit>(2 * MOST_LINES);
};

// What the host has to do with a session.
struct Host {
  SQVM *vm = nullptr;
  Server &server;
  SQDEBUGHOOK hook = nullptr; // Its own, to which events are passed on.
  Agent::Callback whilePaused = nullptr;
  void *context = nullptr;

  void idle() const {
    if (whilePaused != nullptr) {
      whilePaused(context);
    }
    server.await(Milliseconds(16));
  }
};

// All that lasts for as long as one debugger is attached.
class Session {
public:
  Session(const Host &game, EventFilter &events, SQDEBUGHOOK hook)
      : host(game), vm(game.vm), server(game.server), filter(events), evaluator(vm, hook), code(vm, server, filter),
        trail(filter) {}

  ~Session() { betweenFrames(); }
  Session(const Session &) = delete;
  Session &operator=(const Session &) = delete;

  // Whether the debugger has set its breakpoints.
  [[nodiscard]] bool hasStarted() const { return awaitedStarts == 0; }
  [[nodiscard]] bool isOver() const { return over; }

  // Answers the requests that have come, but not so many that the game would stall.
  void serve() {
    constexpr Milliseconds LONGEST{20};
    lastServed = Clock::now();
    const Clock::time_point end = lastServed + LONGEST;
    const bool wasPaused = pause.has_value();
    while (!over && wasPaused == pause.has_value() && Clock::now() < end) {
      std::optional<Request> request = server.receive();
      if (!request) {
        over = !server.hasClient();
        break;
      }
      Json reply;
      reply.number("reply", request->number());
      if (const char *refusal = answer(*request, reply)) {
        reply.text("error", refusal);
      }
      server.send(reply);
    }
  }

  // Whether the debugger has other lines for its breakpoints once this source is loaded again.
  [[nodiscard]] bool holds(std::string_view source) const {
    return std::any_of(heldSources.begin(), heldSources.end(),
                       [&](const std::string &name) { return isSameSource(name, source); });
  }

  // Tells of a source that is being compiled, and waits for its breakpoints if the debugger has asked for that. One
  // that has yet to answer for an earlier load is not waited for.
  void onLoad(std::string_view source, Load &load, bool isPaused) {
    constexpr Milliseconds LONGEST_WAIT{2000};
    if (!isPaused) {
      serve();
    }
    const bool isHeld = holds(source);
    Json loaded = event("sources");
    load.write(loaded.flag("held", isHeld).array("sources"), source);
    server.send(loaded);
    if (isHeld && awaitedStarts++ == 0 && !isPaused) {
      for (const Clock::time_point end = Clock::now() + LONGEST_WAIT; !hasStarted() && !over && Clock::now() < end;) {
        host.idle();
        serve();
      }
    }
  }

  // Takes back all that was meant for a running script.
  void betweenFrames() {
    constexpr Milliseconds BETWEEN_SWEEPS{2000};
    forcedThrow.disarm();
    conceal();
    endThrow();
    _ss(vm)->_notifyallexceptions = hostHearsOfAllThrows;
    if (Clock::now() - lastSweep > BETWEEN_SWEEPS) {
      lastSweep = Clock::now();
      code.sweep(trail.visits());
    }
    trail.letFilterAbsorb(false);
  }

  // An event that the filter has not absorbed. A nested one comes while another is being dealt with.
  void onEvent(SQVM *thread, SQInteger kind, const char *source, SQInteger line, const char *name, bool isNested) {
    if (kind == 'l' && line == LineTable::JUMP_LINE) {
      takeJump(thread);
    } else if (host.hook != nullptr && !evaluator.isRunning() && (kind != 'e' || wouldHostHear(thread))) {
      host.hook(thread, kind, source, kind == 'l' ? trueLine(thread) : line, name);
    }
    if (kind == 'x' && silenced && silenced->first == thread) {
      restoreHandler();
    }
    if (kind == 'x' || (kind == 'l' && forcedThrow.isAt(thread->ci->_ip))) {
      return;
    }
    const bool wasForced = forcedThrow.isArmed();
    forcedThrow.disarm();
    trail.letFilterAbsorb(false);
    if (kind == 'c' && !isCreatingGenerator(thread) && isAboutToOverflow(thread)) {
      forcedThrow.arm(thread, "stack overflow, cannot resize stack");
    } else if (evaluator.isRunning()) {
      limitEvaluation(thread, kind);
    } else if (isNested) {
      return; // The agent has let go of an object, whose release hook has called a script.
    } else if (kind == 'e') {
      stopIfChanged(thread, kind);
      onError(thread, wasForced);
    } else if (!isCreatingGenerator(thread)) {
      stopIfChanged(thread, kind);
      kind == 'r' ? onReturn(thread) : onLine(thread, kind == 'c');
    }
    trail.letFilterAbsorb(!needsEveryEvent());
  }

private:
  static constexpr int64_t LONGEST_PAGE = 1000;
  static constexpr Milliseconds BETWEEN_REQUESTS{10};

  struct Pause {
    std::vector<Frame> frames;
    std::vector<CallStack> stacks; // Found when they are first asked for.
    Inspector inspector;
  };

  // The breakpoints that stop the script, and what a condition has thrown.
  struct Hits {
    std::vector<int64_t> ids;
    std::optional<Reference> failure;
  };

  static CallId idOf(SQVM *thread, SQInteger level) {
    const SQVM::CallInfo &call = thread->_callsstack[level];
    return call._generator != nullptr ? CallId{call._generator, 0, 0} : CallId{thread, level + 1, call._ncalls};
  }

  static CallId innermost(SQVM *thread) { return idOf(thread, thread->_callsstacksize - 1); }

  // Such a call runs none of its function.
  static bool isCreatingGenerator(SQVM *thread) {
    return runningOn(thread)->_bgenerator && thread->ci->_generator == nullptr;
  }

  int trueLine(SQVM *thread) {
    const Function &function = code.of(runningOn(thread));
    return function.lines.lineAt(function.positionOf(thread->ci->_ip));
  }

  [[nodiscard]] bool needsEveryEvent() const {
    return stepper.current() != Stepper::Step::NONE || stopsAtCaught || host.hook != nullptr || evaluator.isRunning() ||
           forcedThrow.isArmed() || pendingThrow.exists() || revealed != nullptr || handledByCall != nullptr ||
           watchpoints.areSet();
  }

  void limitEvaluation(SQVM *thread, SQInteger kind) {
    if (kind != 'e' && kind != 'r' && !isCreatingGenerator(thread)) {
      Function &function = code.of(runningOn(thread));
      function.revealLoops();
      if (evaluator.mustStop(function.spinsAt(function.positionOf(thread->ci->_ip)))) {
        forcedThrow.arm(thread, Evaluator::TOO_LONG);
      }
    }
  }

  // A function's first line is not reported if it has the number of the caller's, so the call stands for it.
  void onLine(SQVM *thread, bool isCall) {
    const SQInstruction *next = thread->ci->_ip;
    Function &function = code.of(runningOn(thread));
    const int position = function.positionOf(next);
    const bool hasReturned = !isCall && function.isRevealed(next);
    conceal();
    if (!pendingThrow.isInHandler(thread)) {
      endThrow();
    }
    if (function.breakpoints.empty() && !function.proto->_bgenerator) {
      filter.quietEntry(function.proto) = function.proto;
    }
    if (std::exchange(handledByCall, nullptr) != next || isCall) {
      if (hasReturned && stepper.endsOnReturnTo(innermost(thread))) {
        std::vector<Frame> frames = framesOf(thread, true);
        frames[0].shownPosition = position - 1;
        stop(std::move(frames), event("stopped").text("reason", "step"));
      }
      arrive(thread, function, position, isCall);
      handledByCall = isCall ? next : nullptr;
    }
    // The VM would never call the hook again, so the agent runs the rounds of an empty endless loop in its place.
    while (!over && next->op == _OP_JMP && function.spinsAt(position)) {
      server.await(BETWEEN_REQUESTS);
      serve();
      arrive(thread, function, position, false);
    }
    // While this is on, the VM also reports throws that the host has asked it not to, so it is on only in a `try`.
    const bool awaitsThrow = stopsAtCaught && !over && (!thread->_etraps.empty() || function.hasTryOnLineOf(position));
    _ss(vm)->_notifyallexceptions = hostHearsOfAllThrows || awaitsThrow;
    if (awaitsThrow && function.hasTryOnLineOf(position)) {
      function.revealLoops(); // Or the start of a `catch` in one would not be reported.
    }
  }

  // The VM reports no throw of null, and no fault of an async task. But it does tell of each call that those unwind,
  // and of the first while the stack is still whole.
  bool isUnwinding(SQVM *thread) {
    const SQObject &trace = thread->_pendingValueFaultTrace;
    if (sq_isnull(trace)) {
      // A `throw` saves its frame's position, and a `return` leaves that at the last line.
      const SQInstruction *visited = mayHaveThrownNull(thread) ? trail.lastVisitOf(thread) : nullptr;
      return visited != nullptr && visited != thread->ci->_ip && !isCallbackOf(thread, "map");
    }
    // The trace of a fault that a native has swallowed stays for the rest of the task's step.
    const bool isNew = !lastFault || _rawval(lastFault->get()) != _rawval(trace);
    lastFault.emplace(vm, trace);
    return isNew || (thread->ci->_generator != nullptr && thread->ci->_generator->_state == SQGenerator::eRunning);
  }

  void onReturn(SQVM *thread) {
    handledByCall = nullptr;
    restoreHandler();
    if (isUnwinding(thread) && !pendingThrow.exists()) {
      // Back to the instruction that has thrown, as the VM goes for its handler.
      thread->ci->_ip--;
      onThrow(thread);
      thread->ci->_ip++;
    }
    const SQVM::CallInfo &call = *thread->ci;
    SQInteger level = thread->_callsstacksize - 2;
    while (level >= 0 && !sq_isclosure(thread->_callsstack[level]._closure)) {
      level--;
    }
    const bool yields = call._generator != nullptr && call._generator->_state == SQGenerator::eSuspended;
    stepper.leave(innermost(thread), yields, level < 0 ? CallId() : idOf(thread, level));
    if (level >= 0 && !isInterruption(thread, thread->_callsstacksize - 1)) {
      revealReturn(thread, level);
    }
  }

  // The caller's next line is not reported if it has the number of the callee's last. So until the next event, it gets
  // a number that no line has, and that the callee's last cannot have been given either.
  void revealReturn(SQVM *thread, SQInteger level) {
    constexpr int PAST_ALL_LINES = 1 << 30;
    const SQVM::CallInfo &caller = thread->_callsstack[level];
    Function &function = code.of(_closure(caller._closure)->_function);
    const int position = function.positionOf(caller._ip);
    const CallId id = idOf(thread, level);
    const bool mayStop = stepper.endsAtLine(id) || function.breakpoints.count(function.lines.lineAt(position)) > 0;
    // After a call from C++, the VM still knows the caller's own last line.
    if (stepper.endsOnReturnTo(id) || (mayStop && function.lines.isStart(position) && thread->ci->_root == 0)) {
      conceal();
      revealed = &function;
      function.reveal(position, PAST_ALL_LINES + static_cast<uint16_t>(reveals++));
    }
  }

  void conceal() {
    if (revealed != nullptr) {
      std::exchange(revealed, nullptr)->reveal(LineTable::NOWHERE, 0);
    }
  }

  // The level at which the VM was last entered from C++. That caller has said whether errors go to the handler.
  static SQInteger entryLevel(const SQVM *thread) {
    SQInteger level = thread->_callsstacksize - 1;
    while (level > 0 && thread->_callsstack[level]._root == 0) {
      level--;
    }
    return level;
  }

  static bool isCallbackOf(const SQVM *thread, std::string_view native) {
    const SQInteger level = entryLevel(thread);
    return level > 0 && sq_isnativeclosure(thread->_callsstack[level - 1]._closure) &&
           Inspector::nameOf(thread->_callsstack[level - 1]._closure) == native;
  }

  // Whether the VM would report this throw if the agent had not asked for all.
  [[nodiscard]] bool wouldHostHear(SQVM *thread) const {
    const SQInteger level = entryLevel(thread);
    return hostHearsOfAllThrows || !_ss(vm)->_notifyallexceptions ||
           !(isCaught(thread) || isCallbackOf(thread, "pcall") || isInterruption(thread, level) ||
             isTask(thread->_callsstack[level]));
  }

  void onThrow(SQVM *thread) {
    if (pendingThrow.report(thread) && !over && (stopsAtCaught || stopsAtUncaught)) {
      const bool caught = isCaught(thread) || isCallbackOf(thread, "pcall") || isFaultHandled(thread);
      if (caught ? stopsAtCaught : stopsAtUncaught) {
        stop(framesOf(thread, true), event("stopped").text("reason", caught ? "caught" : "uncaught"), true);
      }
    }
  }

  // The VM is about to call its error handler. Where a stack overflows, it would have had no room to.
  void onError(SQVM *thread, bool overflows) {
    restoreHandler();
    const bool isHandled = wouldHostHear(thread) && !overflows;
    onThrow(thread);
    if (isHandled) {
      showTrueLines(thread);
    } else {
      silenced.emplace(thread, Reference(vm, thread->_errorhandler));
      thread->_errorhandler.Null();
    }
    _ss(vm)->_notifyallexceptions = hostHearsOfAllThrows;
  }

  // For the handler's dump of the stack.
  void showTrueLines(const SQVM *thread) {
    for (SQInteger level = 0; level < thread->_callsstacksize; level++) {
      if (const SQObject &function = thread->_callsstack[level]._closure; sq_isclosure(function)) {
        (*withTrueLines.insert(&code.of(_closure(function)->_function)).first)->useOwnTable();
      }
    }
  }

  void endThrow() {
    pendingThrow.forget();
    restoreHandler();
    for (Function *function : withTrueLines) {
      function->install();
    }
    withTrueLines.clear();
  }

  void arrive(SQVM *thread, Function &function, int position, bool isCall) {
    bool mayBeDue = trail.add({thread->ci->_ip, isCall ? -thread->_callsstacksize : thread->_callsstacksize});
    if (!over && function.lines.isStart(position) &&
        (!function.breakpoints.empty() || stepper.current() != Stepper::Step::NONE)) {
      considerStopping(thread, function, position, isCall && position == 0);
    }
    mayBeDue = std::exchange(hasEvaluated, false) || mayBeDue;
    if (mayBeDue && Clock::now() - lastServed > BETWEEN_REQUESTS) {
      serve();
    }
  }

  // A native may call back into the thread that is in the hook, and must be watched there too.
  Evaluator::Result evaluate(const Expression &expression, const Frame &frame, SQVM *hooked) {
    hooked->_debughook = hooked->_debughook || hooked->_debughook_native != nullptr;
    hasEvaluated = true;
    Evaluator::Result result = evaluator.evaluate(expression, frame);
    forcedThrow.disarm();
    return result;
  }

  void considerStopping(SQVM *thread, Function &function, int position, bool isEntry) {
    Hits hits;
    const char *reason = stepper.current() == Stepper::Step::PAUSE ? "pause" : "step";
    for (const int line : {isEntry ? 0 : LineTable::NOWHERE, function.lines.lineAt(position)}) {
      for (auto [entry, end] = function.breakpoints.equal_range(line); entry != end && !over; ++entry) {
        const Frame frame = framesOf(thread, true, 1)[0];
        // A condition about a loop's variable waits for that.
        const bool waits = line > 0 && function.lines.isBeforeLoop(position) && isTooEarly(*entry->second, frame);
        if (!waits && stopsAt(*entry->second, frame, hits.failure)) {
          hits.ids.push_back(entry->second->id);
          reason = line == 0 ? "function" : "breakpoint";
        }
      }
    }
    if (!hits.ids.empty() || stepper.endsAtLine(innermost(thread))) {
      stopFor(hits, reason, framesOf(thread, true));
    }
  }

  void stopIfChanged(SQVM *thread, SQInteger kind) {
    if (over || !watchpoints.areSet()) {
      return;
    }
    const std::vector<Breakpoint *> changed = watchpoints.takeChanged();
    if (kind == 'l' || kind == 'c') {
      watchpoints.onLine(thread);
      code.of(runningOn(thread)).revealLoops();
    }
    if (changed.empty()) {
      return;
    }
    std::vector<Frame> frames = framesOfWrite(thread, kind);
    Hits hits;
    for (Breakpoint *breakpoint : changed) {
      if (stopsAt(*breakpoint, *nearestScript(frames), hits.failure)) {
        hits.ids.push_back(breakpoint->id);
      }
    }
    if (!hits.ids.empty()) {
      stopFor(hits, "data", std::move(frames));
    }
  }

  // A change is seen only at the next event. The line before that has made it, or else the caller.
  std::vector<Frame> framesOfWrite(SQVM *thread, SQInteger kind) {
    std::vector<Frame> frames = framesOf(thread, true);
    if (kind == 'c' && frames.size() > 1) {
      frames.erase(frames.begin());
    } else if (kind == 'l') {
      const Function &function = code.of(runningOn(thread));
      const SQInstruction *visited = trail.lastVisitOf(thread);
      frames[0].shownPosition =
          code.containing(visited) == &function ? function.positionOf(visited) : frames[0].position;
    }
    return frames;
  }

  // The first of them if they are all natives.
  static std::vector<Frame>::const_iterator nearestScript(const std::vector<Frame> &frames) {
    const auto found =
        std::find_if(frames.begin(), frames.end(), [](const Frame &each) { return each.proto() != nullptr; });
    return found == frames.end() ? frames.begin() : found;
  }

  void stopFor(const Hits &hits, const char *reason, std::vector<Frame> frames) {
    Json stopped = event("stopped");
    stopped.text("reason", reason).array("breakpoints");
    std::for_each(hits.ids.begin(), hits.ids.end(), [&](int64_t id) { stopped.number(nullptr, id); });
    stopped.end();
    if (hits.failure) {
      Inspector(vm, true).writeValue(stopped.object("failure"), hits.failure->get()).end();
    }
    stop(std::move(frames), stopped);
  }

  // Whether it mentions a variable of the function that is not in scope yet.
  static bool isTooEarly(const Breakpoint &breakpoint, const Frame &frame) {
    std::set<std::string_view> awaited;
    for (int index = 0; index < frame.proto()->_nlocalvarinfos; index++) {
      awaited.insert(textOf(frame.proto()->_localvarinfos[index]._name));
    }
    for (const auto &[slot, name] : frame.locals()) {
      awaited.erase(name);
    }
    const auto mentionsOne = [&](const Expression &expression) {
      return std::any_of(expression.names.begin(), expression.names.end(),
                         [&](const std::string &name) { return awaited.count(name) > 0; });
    };
    return mentionsOne(breakpoint.condition) ||
           std::any_of(breakpoint.logged.begin(), breakpoint.logged.end(), mentionsOne);
  }

  // A condition that fails stops the script, so that the user hears of it.
  bool stopsAt(Breakpoint &breakpoint, const Frame &frame, std::optional<Reference> &failure) {
    if (!breakpoint.condition.body.empty()) {
      const Evaluator::Result result = evaluate(breakpoint.condition, frame, frame.thread);
      if (!result.succeeded) {
        failure.emplace(vm, result.value);
        return true;
      }
      if (SQVM::IsFalse(result.value)) {
        return false;
      }
    }
    if (!breakpoint.hitCount.selects(++breakpoint.hits)) {
      return false;
    }
    if (breakpoint.logs && !server.isCongested()) {
      Inspector inspector(vm, true);
      Json logged = event("logged");
      logged.number("breakpoint", breakpoint.id).array("results");
      for (const Expression &expression : breakpoint.logged) {
        writeResult(logged.object(), inspector, evaluate(expression, frame, frame.thread)).end();
        inspector.forgetThreads();
      }
      server.send(logged);
    }
    return !breakpoint.logs;
  }

  static Json &writeResult(Json &json, Inspector &inspector, const Evaluator::Result &result) {
    return inspector.writeValue(json.object(result.succeeded ? "value" : "thrown"), result.value).end();
  }

  // Holds the game until the debugger lets it go on, or has gone.
  void stop(std::vector<Frame> frames, Json &stopped, bool isThrow = false) {
    SQVM *thread = frames[0].thread;
    stepper.begin(Stepper::Step::NONE, {});
    pause.emplace(Pause{std::move(frames), {}, Inspector(vm, true)});
    stopped.number("thread", addressOf(thread)).flag("main", thread == vm);
    if (isThrow) {
      pause->inspector.writeValue(stopped.object("thrown"), thread->_lasterror).end();
    }
    writeFrame(stopped.object("frame"), *nearestScript(pause->frames));
    server.send(stopped);
    while (pause && !over) {
      host.idle();
      server.admit();
      serve();
    }
    pause.reset();
    watchpoints.takeChanged(); // By the user.
    sq_kick_watchdog(thread);  // The time of the pause is not the script's.
  }

  void writeFrame(Json &json, const Frame &frame) {
    pause->inspector.writeFrame(
        json, frame, frame.proto() == nullptr ? 0 : code.of(frame.proto()).lines.lineAt(frame.shownPosition));
    json.end();
  }

  void restoreHandler() {
    if (silenced) {
      silenced->first->_errorhandler = silenced->second.get();
      silenced.reset();
    }
  }

  // Carries out a request, and gives null, or why it cannot.
  const char *answer(Request &request, Json &reply) {
    const std::string command = request.word();
    if (command == "break") {
      addBreakpoint(request);
    } else if (command == "data") {
      addWatchpoint(request);
    } else if (command == "clear") {
      const int64_t id = request.number();
      code.remove(id);
      watchpoints.remove(id);
    } else if (command == "catch") {
      stopsAtUncaught = request.number() != 0;
      stopsAtCaught = request.number() != 0;
    } else if (command == "start") {
      awaitedStarts = std::max(0, awaitedStarts - 1);
    } else if (command == "hold") {
      heldSources = request.list();
    } else if (command == "pause") {
      stepper.begin(pause ? Stepper::Step::NONE : Stepper::Step::PAUSE, {});
    } else if (command != "ping") {
      return pause ? answerInPause(command, request, reply) : "the script is not paused";
    }
    return nullptr;
  }

  void addBreakpoint(Request &request) {
    Breakpoint breakpoint;
    breakpoint.id = request.number();
    breakpoint.line = static_cast<int>(std::clamp<int64_t>(request.number(), 0, INT32_MAX));
    breakpoint.names = request.list();
    breakpoint.readTrigger(request);
    code.add(std::move(breakpoint));
  }

  void addWatchpoint(Request &request) {
    Breakpoint breakpoint;
    breakpoint.id = request.number();
    const int64_t watchable = request.number();
    breakpoint.readTrigger(request);
    Json outcome = watchpoints.add(watchable, breakpoint) ? event("bound").number("line", 0)
                                                          : event("unbound").text("reason", "Its variable is gone.");
    server.send(outcome.number("breakpoint", breakpoint.id));
  }

  const char *answerInPause(const std::string &command, Request &request, Json &reply) {
    if (command == "continue") {
      pause.reset();
    } else if (command == "step" || command == "frames") {
      const std::vector<Frame> *frames = framesOfThread(request.number());
      if (frames == nullptr) {
        return "there is no such thread";
      }
      return command == "step" ? step(*frames, request.word()) : listFrames(*frames, request, reply);
    } else if (command == "threads") {
      writeThreads(reply, stacks());
    } else if (command == "trail") {
      trail.write(reply, code);
    } else if (command == "children" || command == "watch" || command == "evaluate" || command == "assign") {
      return answerAboutNode(command, request, reply);
    } else {
      return "there is no such request";
    }
    return nullptr;
  }

  const std::vector<CallStack> &stacks() {
    if (pause->stacks.empty()) {
      pause->stacks = callStacks(vm, pause->frames);
    }
    return pause->stacks;
  }

  const std::vector<Frame> *framesOfThread(int64_t address) {
    if (address == addressOf(pause->frames[0].thread)) {
      return &pause->frames;
    }
    const auto found = std::find_if(stacks().begin(), stacks().end(),
                                    [&](const CallStack &stack) { return addressOf(stack.owner) == address; });
    return found == stacks().end() ? nullptr : &found->frames;
  }

  const char *listFrames(const std::vector<Frame> &frames, Request &request, Json &reply) {
    const auto total = static_cast<int64_t>(frames.size());
    const int64_t start = std::clamp<int64_t>(request.number(), 0, total);
    const int64_t end = std::min(total, start + std::clamp<int64_t>(request.number(), 0, LONGEST_PAGE));
    reply.number("total", total).array("frames");
    for (int64_t level = start; level < end; level++) {
      writeFrame(reply.object(), frames[static_cast<size_t>(level)]);
    }
    return nullptr;
  }

  const char *step(const std::vector<Frame> &frames, const std::string &kind) {
    const auto frame =
        std::find_if(frames.begin(), frames.end(), [](const Frame &each) { return each.proto() != nullptr; });
    if (frame == frames.end()) {
      return "that thread runs no script";
    }
    for (const Frame &each : frames) {
      if (each.proto() != nullptr) {
        code.of(each.proto()).revealLoops();
      }
    }
    const CallId call =
        frame->thread == nullptr ? CallId{frame->generator, 0, 0} : idOf(frame->thread, frames.end() - frame - 1);
    stepper.begin(kind == "into"  ? Stepper::Step::INTO
                  : kind == "out" ? Stepper::Step::OUT
                                  : Stepper::Step::OVER,
                  call);
    pause.reset();
    return nullptr;
  }

  // A frame is known by the handle of any of its scopes.
  const char *answerAboutNode(const std::string &command, Request &request, Json &reply) {
    Inspector &inspector = pause->inspector;
    const Node *node = inspector.node(request.number());
    if (node == nullptr) {
      return "there is no such handle";
    }
    if (command == "children") {
      const int64_t start = request.number();
      inspector.writeChildren(reply, *node, start, std::clamp<int64_t>(request.number(), 0, LONGEST_PAGE));
      return nullptr;
    }
    if (command == "watch") {
      const int64_t watchable = watchpoints.offer(*node, request.number());
      reply.number("watchable", watchable);
      return watchable == 0 ? "it cannot be watched" : nullptr;
    }
    if (node->kind == Node::Kind::OBJECT) {
      return "there is no such frame";
    }
    const Expression expression = Expression::read(request);
    const Node *parent = inspector.node(request.number());
    const int64_t index = request.number();
    const Reference key = parent == nullptr ? Reference(vm, SQObjectPtr()) : inspector.keyOf(*parent, index);
    const Evaluator::Result result = evaluate(expression, node->frame, pause->frames[0].thread);
    pause->stacks.clear();
    inspector.forgetThreads();
    if (command == "assign" && result.succeeded &&
        (parent == nullptr || !Inspector::assign(*parent, index, SQObjectPtr(key.get()), result.value))) {
      return "it cannot be given that value";
    }
    writeResult(reply, inspector, result);
    return nullptr;
  }

  const Host &host;
  SQVM *const vm;
  Server &server;
  EventFilter &filter;
  const bool hostHearsOfAllThrows = _ss(vm)->_notifyallexceptions;
  Evaluator evaluator;
  Code code;
  Watchpoints watchpoints{vm};
  Stepper stepper;
  Trail trail;
  std::optional<Pause> pause;
  ForcedThrow forcedThrow;
  PendingThrow pendingThrow;
  std::set<Function *> withTrueLines;
  std::optional<Reference> lastFault; // Its trace.
  std::vector<std::string> heldSources;

  // A thread, and the error handler that has been taken from it for the moment.
  std::optional<std::pair<SQVM *, Reference>> silenced;

  const SQInstruction *handledByCall = nullptr;
  Clock::time_point lastSweep = Clock::now();
  Clock::time_point lastServed = lastSweep;
  Function *revealed = nullptr;
  unsigned reveals = 0;
  int awaitedStarts = 1;
  bool hasEvaluated = false;
  bool stopsAtUncaught = true;
  bool stopsAtCaught = false;
  bool over = false;
};

} // namespace

// Joins a VM's hooks, the server and the session. The debug hook is set only for a session; snapshots are written from
// an error handler that stands in front of the host's.
class Agent::Debugger {
public:
  Debugger(SQVM *vm, const char *name)
      : server(name), host{_thread(_ss(vm)->_root_vm), server}, snapshots(host.vm, name),
        hostLineHook(host.vm->_compile_line_hook) {
    const auto hooks = hooksFor(std::make_index_sequence<MOST_AGENTS>());
    for (size_t index = 0; index < MOST_AGENTS && of(vm) == nullptr; index++) {
      const SQSharedState *free = nullptr;
      if (registry[index].state.compare_exchange_strong(free, _ss(vm))) {
        registration = &registry[index];
        registration->debugger = this;
        hook = hooks[index];
      }
    }
    if (registration == nullptr) {
      server.giveUp(name, of(vm) != nullptr ? "its VM has an agent already"
                                            : "the process has " + std::to_string(MOST_AGENTS) + " agents already");
      return;
    }
    replaceLineHooks(hostLineHook, onCompiledLine);
    for (SQVM *thread : allThreads()) {
      wrapHandler(thread);
    }
    if (server.isListening() && pathFromEnvironment("NUTHATCH_WAIT") == "1") {
      for (poll(); !session || !session->hasStarted(); poll()) {
        host.idle();
      }
    }
  }

  ~Debugger() {
    if (registration != nullptr) {
      endSession();
      replaceLineHooks(onCompiledLine, hostLineHook);
      for (SQVM *thread : allThreads()) {
        if (isWrapper(thread->_errorhandler)) {
          thread->_errorhandler = SQObjectPtr(_nativeclosure(thread->_errorhandler)->_outervalues[0]);
        }
      }
      registration->state = nullptr;
    }
  }
  Debugger(const Debugger &) = delete;
  Debugger &operator=(const Debugger &) = delete;

  void poll() {
    if (registration == nullptr || eventDepth > 0) {
      return;
    }
    unseenThrow.forget();
    lastCompiledLine = INT32_MAX;
    if (session) {
      session->serve();
      session->betweenFrames();
      if (session->holds(compiling)) {
        lastCompiled = 0; // However soon it is loaded again, that must be noticed.
      }
      if (session->isOver()) {
        endSession();
      }
    }
    wrapHandler(host.vm);
    server.admit();
    if (!session && server.hasClient()) {
      beginSession();
    }
    if (session && host.vm->_debughook_native != hook) {
      takeHook();
    }
  }

  void setCallback(Callback callback, void *context) {
    host.whilePaused = callback;
    host.context = context;
  }

private:
  static constexpr size_t MOST_AGENTS = 32;

  // The VM gives its hooks nothing by which to find their agent but the VM.
  struct Registration {
    EventFilter filter;
    std::atomic<const SQSharedState *> state;
    Debugger *debugger;
  };
  static inline std::array<Registration, MOST_AGENTS> registry{};

  // Null if the VM has none.
  static Debugger *of(SQVM *thread) {
    for (const Registration &slot : registry) {
      if (slot.state == _ss(thread)) {
        return slot.debugger;
      }
    }
    return nullptr;
  }

  // Each agent has a debug hook of its own, which spares that one the search.
  template <size_t index>
  static void onEvent(SQVM *thread, SQInteger kind, const char *source, SQInteger line, const char *name) {
    if (!registry[index].filter.absorbs(thread, kind, line)) {
      tellSession(thread, kind, source, line, name, *registry[index].debugger);
    }
  }

  template <size_t... index>
  static std::array<SQDEBUGHOOK, MOST_AGENTS> hooksFor(std::index_sequence<index...> /*all*/) {
    return {onEvent<index>...};
  }

  // Kept apart, so that the hook itself needs no stack frame.
  [[gnu::noinline]] static void tellSession(SQVM *thread, SQInteger kind, const char *source, SQInteger line,
                                            const char *name, Debugger &self) {
    if (self.session) {
      const bool isNested = self.eventDepth++ > 0;
      self.session->onEvent(thread, kind, source, line, name, isNested);
      self.eventDepth--;
    }
  }

  [[nodiscard]] std::vector<SQVM *> allThreads() const {
    std::vector<SQVM *> threads;
    forEachObject<SQVM>(host.vm, OT_THREAD, [&](SQVM *thread) { threads.push_back(thread); });
    return threads;
  }

  void replaceLineHooks(SQCOMPILELINEHOOK old, SQCOMPILELINEHOOK replacement) const {
    for (SQVM *thread : allThreads()) {
      thread->_compile_line_hook = thread->_compile_line_hook == old ? replacement : thread->_compile_line_hook;
    }
  }

  void replaceHooks(SQDEBUGHOOK old, SQDEBUGHOOK replacement) const {
    for (SQVM *thread : allThreads()) {
      if (thread->_debughook_native == old && sq_isnull(thread->_debughook_closure)) {
        sq_setnativedebughook(thread, replacement);
      }
    }
  }

  // Goes in front of the host's hook, if it has one. A script's own is left alone for as long as it is set.
  void takeHook() {
    const bool isScripted = !sq_isnull(host.vm->_debughook_closure);
    if (!isScripted) {
      host.hook = host.vm->_debughook_native;
      replaceHooks(host.hook, hook);
    } else if (!wasHookScripted) {
      const char *warning = "A script has set a debug hook of its own. The game cannot stop until it clears that.\n";
      server.send(event("output").text("text", warning).flag("error", true));
    }
    wasHookScripted = isScripted;
  }

  void beginSession() {
    Json sources = event("sources");
    sources.array("sources");
    std::set<std::string_view> names;
    forEachObject<SQFunctionProto>(host.vm, OT_FUNCPROTO,
                                   [&](SQFunctionProto *proto) { names.insert(textOf(proto->_sourcename)); });
    for (const std::string_view name : names) {
      const auto known = loads.find(name);
      known == loads.end() ? Load().write(sources, name) : known->second.write(sources, name);
    }
    server.send(sources);
    leaveRoomForMargin(host.vm);
    session = std::make_unique<Session>(host, registration->filter, hook);
    wasHookScripted = false;
    // A host that swaps its print functions for a while may have put the agent's back.
    SQSharedState &state = *_ss(host.vm);
    hostPrint = state._printfunc == onPrint<false> ? hostPrint : std::exchange(state._printfunc, onPrint<false>);
    hostPrintError =
        state._errorfunc == onPrint<true> ? hostPrintError : std::exchange(state._errorfunc, onPrint<true>);
    session->serve();
  }

  void endSession() {
    if (session) {
      replaceHooks(hook, std::exchange(host.hook, nullptr));
      session.reset();
      SQSharedState &state = *_ss(host.vm);
      state._printfunc = state._printfunc == onPrint<false> ? hostPrint : state._printfunc;
      state._errorfunc = state._errorfunc == onPrint<true> ? hostPrintError : state._errorfunc;
    }
  }

  static bool isWrapper(const SQObject &handler) {
    return sq_isnativeclosure(handler) && _nativeclosure(handler)->_function == onError;
  }

  // The wrapper holds the host's handler, and asks for an async fault's trace only if that one does.
  void wrapHandler(SQVM *thread) const {
    const SQObject &handler = thread->_errorhandler;
    if (!snapshots.areWanted() || isWrapper(handler)) {
      return;
    }
    const SQFunctionProto *script = sq_isclosure(handler) ? _closure(handler)->_function : nullptr;
    SQNativeClosure *wrapper = SQNativeClosure::Create(_ss(thread), onError, 1);
    wrapper->_outervalues[0] = handler;
    wrapper->_nparamscheck = sq_isnativeclosure(handler) ? _nativeclosure(handler)->_nparamscheck
                             : script != nullptr && (script->_varparams != 0 || script->_nparameters > 2) ? 3
                                                                                                          : 0;
    thread->_errorhandler = wrapper;
  }

  // It takes its own call off the stack, so that the snapshot and the host's handler see that as the throw has left it.
  static SQInteger onError(SQVM *thread) {
    const SQVM::CallInfo own = *thread->ci;
    const SQInteger base = thread->_stackbase;
    const SQInteger top = thread->_top;
    const SQObjectPtr handler = thread->GetUp(-1);
    const SQInteger level = --thread->_callsstacksize;
    thread->ci->_closure.Null();
    thread->ci = level > 0 ? &thread->_callsstack[level - 1] : nullptr;
    thread->_stackbase -= own._prevstkbase;

    Debugger *self = of(thread);
    const bool isUnseen = self != nullptr && (!self->session || self->session->isOver());
    const bool isThrown = level > 0 && _rawval(thread->GetAt(base + 1)) == _rawval(thread->_lasterror);
    if (isUnseen && isThrown && self->unseenThrow.report(thread) && !isCaught(thread)) {
      self->snapshots.write(thread, self->loads);
    }
    if (!sq_isnull(handler)) {
      SQObjectPtr ignored;
      thread->Call(handler, top - base - 1, base, ignored, SQFalse);
    }

    thread->_callsstacksize = level + 1;
    thread->ci = &thread->_callsstack[level];
    *thread->ci = own;
    thread->_stackbase = base;
    thread->_top = top;
    return 0;
  }

  // The VM tells of no compilation but by its lines. A host that has saved this hook may put it back after the agent's
  // end.
  static void onCompiledLine(SQVM *thread, const char *source, SQInteger line) {
    constexpr int64_t MOST_MILLISECONDS_APART = 100;
    Debugger *self = of(thread);
    if (self == nullptr) {
      return;
    }
    if (self->hostLineHook != nullptr) {
      self->hostLineHook(thread, source, line);
    }
    source = source == nullptr ? "" : source;
    const bool isSameName = std::strcmp(self->compiling.c_str(), source) == 0;
    if (std::exchange(self->lastCompiledLine, line) <= line && isSameName) {
      return;
    }
    const int64_t now = millisecondsSinceEpoch();
    if (now - std::exchange(self->lastCompiled, now) > MOST_MILLISECONDS_APART || !isSameName) {
      self->onLoad(source, now);
      self->compiling = source;
      self->lastCompiled = millisecondsSinceEpoch();
    }
  }

  // Notes what is compiled, so that the debugger can tell whether its file has changed since.
  void onLoad(const char *source, int64_t now) {
    constexpr size_t MOST_SOURCES = 100000;
    if (loads.size() == MOST_SOURCES && loads.count(source) == 0) {
      return;
    }
    Load &load = loads[source] = Load(source, now);
    if (session) {
      const bool isPaused = eventDepth++ > 0;
      session->onLoad(source, load, isPaused);
      eventDepth--;
    }
  }

  template <bool isError> static void onPrint(SQVM *thread, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    std::string text(static_cast<size_t>(std::max(0, std::vsnprintf(nullptr, 0, format, arguments))), '\0');
    va_end(arguments);
    va_start(arguments, format);
    std::vsnprintf(text.data(), text.size() + 1, format, arguments);
    va_end(arguments);
    if (of(thread) == nullptr) {
      return;
    }
    Debugger &self = *of(thread);
    if (const SQPRINTFUNCTION print = isError ? self.hostPrintError : self.hostPrint) {
      print(thread, "%s", text.c_str());
    }
    if (self.server.isCongested()) {
      self.droppedBytes += static_cast<int64_t>(text.size());
    } else {
      self.server.send(event("output")
                           .text("text", text)
                           .flag("error", isError)
                           .number("dropped", std::exchange(self.droppedBytes, 0)));
    }
  }

  Server server;
  Host host;
  Snapshots snapshots;
  Registration *registration = nullptr;
  SQDEBUGHOOK hook = nullptr;
  std::unique_ptr<Session> session;

  // What the host had set.
  SQCOMPILELINEHOOK hostLineHook;
  SQPRINTFUNCTION hostPrint = nullptr;
  SQPRINTFUNCTION hostPrintError = nullptr;

  PendingThrow unseenThrow;
  Loads loads;
  std::string compiling;
  int64_t lastCompiled = 0;
  SQInteger lastCompiledLine = 0;
  int64_t droppedBytes = 0;
  int eventDepth = 0;
  bool wasHookScripted = false;
};

Agent::Agent(SQVM *vm, const char *name) : debugger(new Debugger(vm, name)) {}

Agent::~Agent() { delete debugger; }

void Agent::poll() { debugger->poll(); }

void Agent::whilePaused(Callback callback, void *context) { debugger->setCallback(callback, context); }

} // namespace nuthatch

#endif // NUTHATCH_AGENT_WITHOUT_VM
#endif // NUTHATCH_AGENT
