// Records each call that this program makes of Quirrel's C API, for Nuthatch's Stack Lab. There are two ways in:
//
//   By relinking   Compile nuthatch_recorder.cpp with -DNUTHATCH_RECORDER_WRAP, and link with @nuthatch_recorder.rsp.
//   By this header Compile everything with -DNUTHATCH_RECORDER, and have each file but nuthatch_recorder.cpp begin with
//                  this header, by -include or /FI. It gives the API's functions the names of the recorder's.
//
// The program then records if NUTHATCH_RECORDINGS names a folder. Without either definition, all of this is nothing.
#ifndef NUTHATCH_RECORDER_H
#define NUTHATCH_RECORDER_H

namespace nuthatch {

// Adds text to the recording's output, such as a line of the host's log. What the VM prints is there already.
#if defined(NUTHATCH_RECORDER) || defined(NUTHATCH_RECORDER_WRAP)
void recordOutput(const char *text);
#else
inline void recordOutput(const char * /*text*/) {}
#endif

} // namespace nuthatch

#if defined(NUTHATCH_RECORDER) && !defined(NUTHATCH_RECORDER_WRAP) && !defined(NUTHATCH_RECORDER_ITSELF)

#ifdef _SQUIRREL_H_
#error "Include nuthatch_recorder.h before squirrel.h"
#endif

#include "recorder/renames.h"

#include <squirrel.h>

// The header defines these inline, so they can be renamed only after it.
extern "C" {
decltype(sq_addref) nuthatch_sq_addref;
decltype(sq_pushobject) nuthatch_sq_pushobject;
decltype(sq_release) nuthatch_sq_release;
decltype(sq_resetobject) nuthatch_sq_resetobject;
}
#define sq_addref nuthatch_sq_addref
#define sq_pushobject nuthatch_sq_pushobject
#define sq_release nuthatch_sq_release
#define sq_resetobject nuthatch_sq_resetobject

#endif
#endif
