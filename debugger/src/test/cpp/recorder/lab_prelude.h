// Gives a program of the Stack Lab what the Lab assumes, and sends what it prints to the recording.
#include <nuthatch_recorder.h>

#include <cstdarg>
#include <cstdio>
#include <squirrel.h>

static int vrecord(const char *format, va_list arguments) {
  char text[4096];
  const int length = vsnprintf(text, sizeof text, format, arguments);
  nuthatch::recordOutput(text);
  return length;
}

static int record(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int length = vrecord(format, arguments);
  va_end(arguments);
  return length;
}

// The recorder has the text already if the VM calls this, but not if the program does.
static void recordPrint(HSQUIRRELVM, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vrecord(format, arguments);
  va_end(arguments);
}

// The test leaves out the call at this line.
static HSQUIRRELVM withPrintFunctions(HSQUIRRELVM v) {
#line 99999
  sq_setprintfunc(v, recordPrint, recordPrint);
  return v;
}

#ifdef NUTHATCH_RECORDER
#undef sq_open
#define sq_open(size) withPrintFunctions(nuthatch_sq_open(size))
#else
#define sq_open(size) withPrintFunctions(sq_open(size))
#endif

#define SQ_DOC(text) text
#define printf(...) record(__VA_ARGS__)
#define fprintf(stream, ...) record(__VA_ARGS__)
#define vprintf(format, arguments) vrecord(format, arguments)
#define vfprintf(stream, format, arguments) vrecord(format, arguments)
#define puts(text) record("%s\n", text)
