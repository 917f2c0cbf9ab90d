// Macros, conditions and enums.
#include <squirrel.h>
#include <stdio.h>

#define LIMIT 3
#define TWICE(x) ((x) * 2)
#define QUOTE(x) #x
#define QUOTE_VALUE(x) QUOTE(x)
#define JOIN(a, b) a##b
#define SAY(format, ...) printf(format "\n", ##__VA_ARGS__)
#define NOTHING()
#define SET(name) \
  do { \
    sq_pushstring(v, #name, -1); /* the key, \
    and then the value */ \
    sq_pushinteger(v, name); \
    sq_newslot(v, -3, SQFalse); \
  } while (0)

#if defined(LIMIT) && LIMIT > 2 && !defined MISSING && MISSING == 0 && (1 << 40)
#  ifdef MISSING
#    error it's never reached
#  elif SQUIRREL_VERSION_NUMBER_MAJOR >= 4
#    define BRANCH "second"
#  else
#    define BRANCH "third"
#  endif
#elif 1 / 0
#else
class Skipped : template <what> {
#endif
#include <string.h>

enum Color { RED, GREEN = LIMIT + 2, BLUE, COLOR_COUNT = BLUE - GREEN + 2, };
enum class Mode : unsigned char { Off, On = 200, Next = On + 1 };
typedef enum { LOW = 1 << 0, HIGH = 1u << 31, BOTH = LOW | HIGH } Flags;
enum { UNNAMED = -TWICE(TWICE(1)) };

static const char *name_of(enum Color color) {
  switch (color) {
    case RED: return "red";
    case Color::GREEN: return "green";
    default: return "other";
  }
}

int main() {
  int self = 1;
#define self (self + 1)
  int JOIN(value, 2) = self;
#undef self
  NOTHING()
  SAY("%d %d %s %d", value2, self, BRANCH, __LINE__);
  SAY("%s, %s, %s", QUOTE(LIMIT), QUOTE_VALUE(LIMIT), QUOTE( a  +"b\n" ));
  SAY("plain " SQUIRREL_VERSION);
  SAY(_PRINT_INT_FMT " %d", (SQInteger)1 << 40, JOIN(, 7) + JOIN(1, 1));

  Mode mode = Mode::Next;
  Color color = static_cast<Color>(5);
  SAY("%s %s %d %d", name_of(color), name_of(BLUE), (int)mode, mode > Mode::On);
  SAY("%u %d %d %d %d", BOTH, BOTH > 0, UNNAMED, (int)sizeof(Mode), (int)sizeof(Flags));
  for (int RED = 8; RED < 9; RED++) SAY("%d", RED);
  SAY("%d", RED);

  HSQUIRRELVM v = sq_open(1024);
  sq_newtable(v);
  SET(GREEN);
  SET(COLOR_COUNT);
  sq_pop(v, 1);
  sq_close(v);
}
