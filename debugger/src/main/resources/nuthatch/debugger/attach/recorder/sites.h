// Writes each name, source file and call site once, and gives it the number by which later records refer to it.
#pragma once

#include "backtrace.h"

#include <fstream>
#include <map>
#include <unordered_map>

namespace nuthatch::recorder {

// A site is a place in the host's source together with the site that has called its function. 0 is for none.
using Site = uint32_t;

class Sites {
public:
  explicit Sites(RecordingFile &recording) : file(recording) {}

  uint32_t name(std::string_view text) {
    text = text.substr(0, MOST_NAME_BYTES);
    auto found = names.find(text);
    if (found == names.end()) {
      found = names.emplace(text, static_cast<uint32_t>(names.size() + 1)).first;
      file.begin(Record::NAME).text(text);
    }
    return found->second;
  }

  // The site of the call at which a backtrace begins. Its outermost function was entered during the call at `outer`.
  Site ofCall(Site outer, const Backtrace &backtrace) {
    Site site = outer;
    for (size_t at = backtrace.size(); at-- > 0;) {
      // A return address may belong to the line after the call.
      site = ofAddress(site, backtrace[at] - 1, true);
    }
    return site;
  }

  // Where a function begins.
  Site ofFunction(Site outer, uintptr_t function) { return ofAddress(outer, function, false); }

  // Whether Nuthatch's agent has made a call. It knows its own hooks by their addresses, so it must get no thunks.
  bool isInAgent(const Backtrace &backtrace) { return backtrace.size() > 0 && codeAt(backtrace[0] - 1).isAgent; }

private:
  static constexpr size_t MOST_NAME_BYTES = 2000;
  static constexpr size_t MOST_SOURCE_BYTES = 1 << 20;
  static constexpr Site MOST_SITES = 1'000'000;

  // What is known of an instruction, and its sites by their callers.
  struct Code {
    std::vector<Place> places;
    bool isAgent = false;
    std::unordered_map<Site, Site> sites;
  };

  Code &codeAt(uintptr_t address) {
    Code &code = instructions[address];
    if (code.places.empty()) {
      code.places = debugInfo.placesOf(address);
      const Place &place = code.places.back();
      code.isAgent = place.file.empty() ? place.function.rfind("nuthatch::", 0) == 0
                                        : place.file.find("nuthatch_agent.cpp") != std::string::npos;
    }
    return code;
  }

  Site ofAddress(Site outer, uintptr_t address, bool withInlined) {
    Code &code = codeAt(address);
    const auto [known, isNew] = code.sites.try_emplace(outer, outer);
    for (size_t at = code.places.size(); isNew && at-- > (withInlined ? 0 : code.places.size() - 1);) {
      const Place &place = code.places[at];
      const uint32_t function = name(place.function);
      const uint32_t path = source(place.file);
      if (siteCount == MOST_SITES) {
        file.end(Ending::FULL);
      }
      file.begin(Record::SITE).number(known->second).number(function).number(path).number(place.line);
      known->second = ++siteCount;
    }
    return known->second;
  }

  // The text goes into the recording, so that it can be read anywhere, and after the file has changed.
  uint32_t source(const std::string &path) {
    const auto [known, isNew] = sources.try_emplace(path, static_cast<uint32_t>(sources.size() + 1));
    if (isNew) {
      std::error_code missing;
      const auto size = std::filesystem::file_size(path, missing);
      std::string text(missing || size > MOST_SOURCE_BYTES ? 0 : static_cast<size_t>(size), ' ');
      if (!text.empty() && !std::ifstream(path, std::ios::binary).read(text.data(), static_cast<int>(text.size()))) {
        text.clear();
      }
      file.begin(Record::SOURCE).text(path).text(text);
    }
    return known->second;
  }

  RecordingFile &file;
  DebugInfo debugInfo;
  std::map<std::string, uint32_t, std::less<>> names;
  std::unordered_map<std::string, uint32_t> sources;
  std::unordered_map<uintptr_t, Code> instructions;
  Site siteCount = 0;
};

} // namespace nuthatch::recorder
