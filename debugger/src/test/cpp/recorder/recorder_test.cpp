// Tests the parts of the recorder that know nothing of Quirrel. Its argument is a folder that it may write in.
#include "recorder/sites.h"

#include <cstdio>
#include <sstream>

using namespace nuthatch::recorder;
using namespace std::string_literals;

namespace {

int failures = 0;

#define CHECK(condition)                                                                                               \
  (failures += (condition) ? 0 : (std::fprintf(stderr, "line %d: %s\n", __LINE__, #condition), 1))

std::filesystem::path onlyFileIn(const std::filesystem::path &folder) {
  return std::filesystem::directory_iterator(folder)->path();
}

std::string bytesIn(const std::filesystem::path &folder) {
  std::ostringstream bytes;
  bytes << std::ifstream(onlyFileIn(folder), std::ios::binary).rdbuf();
  return bytes.str();
}

size_t countOf(const std::string &part, const std::string &whole) {
  size_t count = 0;
  for (size_t at = whole.find(part); at != std::string::npos; at = whole.find(part, at + 1)) {
    count++;
  }
  return count;
}

void numbersAndTextsAreEncoded() {
  CHECK(Bytes().number(0).number(127).number(300).view() == "\0\x7F\xAC\x02"s);
  CHECK(Bytes().signedNumber(1).signedNumber(-1).signedNumber(-64).view() == "\x02\x01\x7F");
  CHECK(Bytes().signedNumber(INT64_MIN).view() == std::string(9, '\xFF') + "\x01");
  CHECK(Bytes().text("a\0"s).view() == "\x02\x61\0"s);
  CHECK(crc32("123456789") == 0xCBF43926);
}

void aBlockIsInThePrivateFileOnceItIsFlushed(const std::filesystem::path &folder) {
  RecordingFile file;
  CHECK(file.create(folder, 1000));
  file.begin(Record::END).number(Ending::EXIT);
  CHECK(bytesIn(folder) == FIRST_LINE);
  file.flush();
  CHECK(bytesIn(folder) == std::string(FIRST_LINE) + "\x02\x0C\0\xF3\x5D\x6C\xED"s);
  using std::filesystem::perms;
  CHECK(status(onlyFileIn(folder)).permissions() == (perms::owner_read | perms::owner_write));
}

void theFileEndsWithinItsLimit(const std::filesystem::path &folder) {
  constexpr size_t LIMIT = 1000;
  RecordingFile file;
  file.create(folder, LIMIT);
  for (size_t count = 0; count < LIMIT; count++) {
    file.begin(Record::NAME).text("");
    file.flush();
  }
  const std::string bytes = bytesIn(folder);
  CHECK(!file.isOpen());
  CHECK(bytes.size() <= LIMIT && bytes.size() > LIMIT - 7);
  CHECK(bytes.substr(bytes.size() - 7, 3) == "\x02\x0C\x01");
  CHECK(!RecordingFile().create(onlyFileIn(folder), LIMIT));
}

void theHostKeepsItsErrno() {
  errno = EDOM;
  {
    const KeptErrorNumbers kept;
    errno = ENOENT;
  }
  CHECK(errno == EDOM);
}

// These stand for a wrapper, a host's native with a function inlined in it, and the VM's way into that.
NUTHATCH_NOINLINE void wrapper(Backtrace &backtrace, uintptr_t boundary) {
  backtrace.capture(NUTHATCH_RETURN_ADDRESS, boundary);
}

constexpr int INLINED_LINE = __LINE__ + 2;
__attribute__((always_inline)) inline void inlined(Backtrace &backtrace, uintptr_t boundary) {
  wrapper(backtrace, boundary);
}

constexpr int NATIVE_LINE = __LINE__ + 1;
NUTHATCH_NOINLINE void native(Backtrace &backtrace, uintptr_t boundary) { inlined(backtrace, boundary); }

NUTHATCH_NOINLINE void enter(Backtrace &backtrace) { native(backtrace, NUTHATCH_RETURN_ADDRESS); }

void aBacktraceHasTheHostsFramesAlone() {
  Backtrace inNative;
  enter(inNative);
  CHECK(inNative.size() == 1);
  static DebugInfo debugInfo;
  const std::vector<Place> places = debugInfo.placesOf(inNative[0] - 1);
  CHECK(places.size() == 2 && places.front().line == INLINED_LINE && places.back().line == NATIVE_LINE);
  CHECK(places.back().function.find("native") != std::string::npos);
  CHECK(debugInfo.placesOf(1).size() == 1);

  Backtrace whole;
  native(whole, 0);
  CHECK(whole.size() >= 3);
}

void aSiteAndItsSourceAreWrittenOnce(const std::filesystem::path &folder) {
  static RecordingFile file;
  static Sites sites(file);
  file.create(folder, 1 << 20);
  Backtrace backtrace;
  enter(backtrace);
  const Site site = sites.ofCall(0, backtrace);
  CHECK(site == 2 && sites.ofCall(0, backtrace) == site && sites.ofCall(site, backtrace) == 4);
  CHECK(!sites.isInAgent(backtrace));
  file.flush();
  CHECK(countOf("This sentence is in the source once.", bytesIn(folder)) == 1);
}

} // namespace

int main(int, char **arguments) {
  const std::filesystem::path folder = arguments[1];
  numbersAndTextsAreEncoded();
  aBlockIsInThePrivateFileOnceItIsFlushed(folder / "flushed");
  theFileEndsWithinItsLimit(folder / "full");
  theHostKeepsItsErrno();
  aBacktraceHasTheHostsFramesAlone();
  aSiteAndItsSourceAreWrittenOnce(folder / "sites");
  return failures == 0 ? 0 : 1;
}
