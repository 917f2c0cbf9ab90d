// The recording's file and its encoding, which Nuthatch's docs/recording.md describes. Knows nothing of Quirrel.
#pragma once

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <io.h>
#include <process.h>
#include <windows.h>
#undef Yield // A macro of Windows, and a method of Quirrel's generators.
#else
#include <unistd.h>
#endif
#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <string>
#include <string_view>

namespace nuthatch::recorder {

constexpr std::string_view FIRST_LINE = "nuthatch recording 1\n";

enum class Record : uint8_t {
  NAME,
  SOURCE,
  SITE,
  THREAD,
  FRAME,
  SLOTS,
  CONTENTS,
  CALL,
  RETURN,
  ENTER,
  LEAVE,
  OUTPUT,
  END
};

enum class Ending : uint8_t { EXIT, FULL, TOO_MANY_CALLBACKS };

class Bytes {
public:
  // Seven bits a byte, the lowest first. The high bit says that more follow.
  template <class Number> Bytes &number(Number number) {
    auto rest = static_cast<uint64_t>(number);
    for (; rest >= 0x80; rest >>= 7) {
      data += static_cast<char>(rest | 0x80);
    }
    data += static_cast<char>(rest);
    return *this;
  }

  // The sign is the lowest bit, so that small negative numbers are short too.
  Bytes &signedNumber(int64_t value) {
    const uint64_t doubled = static_cast<uint64_t>(value) << 1;
    return number(value < 0 ? ~doubled : doubled);
  }

  Bytes &text(std::string_view text) { return number(text.size()).append(text); }

  Bytes &append(std::string_view bytes) {
    data += bytes;
    return *this;
  }

  Bytes &clear() {
    data.clear();
    return *this;
  }

  [[nodiscard]] const std::string &view() const { return data; }

private:
  std::string data;
};

// The checksum of zlib and PNG.
inline uint32_t crc32(std::string_view bytes) {
  static constexpr auto TABLE = [] {
    std::array<uint32_t, 256> table{};
    for (uint32_t byte = 0; byte < table.size(); byte++) {
      table[byte] = byte;
      for (int bit = 0; bit < 8; bit++) {
        table[byte] = (table[byte] >> 1) ^ ((table[byte] & 1) != 0 ? 0xEDB88320 : 0);
      }
    }
    return table;
  }();
  uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc = TABLE[(crc ^ static_cast<uint8_t>(byte)) & 0xFF] ^ (crc >> 8);
  }
  return ~crc;
}

// Gives the host back the error numbers that it had, whatever the recorder has called in between.
class KeptErrorNumbers {
public:
  KeptErrorNumbers() = default;
  KeptErrorNumbers(const KeptErrorNumbers &) = delete;
  KeptErrorNumbers &operator=(const KeptErrorNumbers &) = delete;

  ~KeptErrorNumbers() {
    errno = number;
#ifdef _WIN32
    SetLastError(windowsNumber);
#endif
  }

private:
#ifdef _WIN32
  DWORD windowsNumber = GetLastError();
#endif
  int number = errno;
};

// Records gather in a block, which goes to the system in one write. So a crash loses nothing that has been flushed.
class RecordingFile {
public:
  // A block is flushed at this size, which keeps the largest within the 4 MB that the format allows.
  static constexpr size_t FULL_BLOCK = 1 << 20;

  RecordingFile() = default;
  RecordingFile(const RecordingFile &) = delete;
  RecordingFile &operator=(const RecordingFile &) = delete;
  ~RecordingFile() { close(); }

  // Makes a new file that only the user can read, named after the time and the process. On failure, errno says why.
  bool create(const std::filesystem::path &folder, uint64_t mostBytes) {
    std::error_code shownByOpen;
    std::filesystem::create_directories(folder, shownByOpen);
    const std::string start = std::to_string(std::time(nullptr)) + "-";
#ifdef _WIN32
    const auto path = folder / (start + std::to_string(_getpid()) + ".nutrec");
    descriptor = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
#else
    const auto path = folder / (start + std::to_string(getpid()) + ".nutrec");
    descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
#endif
    room = mostBytes - FIRST_LINE.size() - ROOM_FOR_END;
    write(FIRST_LINE);
    return isOpen();
  }

  [[nodiscard]] bool isOpen() const { return descriptor >= 0; }

  // Begins a record, to which the caller adds the fields before it begins another.
  Bytes &begin(Record record) {
    if (block.view().size() >= FULL_BLOCK) {
      flush();
    }
    return block.number(record);
  }

  // Ends the file instead, if the block would take it beyond its limit.
  void flush() {
    if (seal().size() > room) {
      end(Ending::FULL);
    } else {
      room -= sealed.view().size();
      write(sealed.view());
    }
  }

  // Drops the records that have not been flushed, and writes no more.
  void end(Ending reason) {
    block.clear().number(Record::END).number(reason);
    write(seal());
    close();
  }

private:
  static constexpr size_t ROOM_FOR_END = 7;

  const std::string &seal() {
    const uint32_t crc = crc32(block.view());
    const std::array<char, 4> lowestFirst{static_cast<char>(crc), static_cast<char>(crc >> 8),
                                          static_cast<char>(crc >> 16), static_cast<char>(crc >> 24)};
    sealed.clear().text(block.view()).append({lowestFirst.data(), lowestFirst.size()});
    block.clear();
    return sealed.view();
  }

  // A file that cannot be written, as on a full disk, is given up. It then reads as cut off.
  void write(std::string_view bytes) {
    while (isOpen() && !bytes.empty()) {
      const auto written = ::write(descriptor, bytes.data(), static_cast<unsigned>(bytes.size()));
      if (written > 0) {
        bytes.remove_prefix(static_cast<size_t>(written));
      } else if (written == 0 || errno != EINTR) {
        close();
      }
    }
  }

  void close() {
    if (isOpen()) {
      ::close(descriptor);
      descriptor = -1;
    }
  }

  int descriptor = -1;
  uint64_t room = 0;
  Bytes block;
  Bytes sealed;
};

} // namespace nuthatch::recorder
