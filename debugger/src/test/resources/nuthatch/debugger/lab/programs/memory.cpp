// Arrays, and C's functions for memory, strings and maths.
#include <squirrel.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>

const int ROWS = 2;
static int grid[ROWS][ROWS + 1] = {{1, 2, 3}, {4}};
static char large[1 << 20];
struct Item { char name[8]; short stats[2]; double weight; HSQOBJECT handle; const char *note; };

static int sum(const int values[], size_t count) {
  int total = 0;
  for (const int *at = values; at != &values[count]; at++) total += *at;
  return total;
}
static int first(int n) { return n + 1; }
static int second(int n) { return n * 2; }
static void log(const char *format, ...) {
  char line[16];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  fputs(line, stdout);
  putchar('\n');
}

static void arrays() {
  int primes[] = {2, 3, 5, 7};
  int copy[sizeof(primes) / sizeof(primes[0])] = {0};
  int (*steps[])(int) = {first, second};
  const char *words[3] = {"a", "b"};
  memcpy(copy + 1, primes, 2 * sizeof(int));
  printf("%d %d %d %d\n", sum(primes, 4), sum(copy, 4), sum(grid[0], 3), grid[1][0] + grid[1][2]);
  printf("%d %d %s %d\n", steps[1](steps[0](1)), (int)sizeof grid, words[1], words[2] == NULL);
  printf("%d %d %d\n", large[99999], (int)(&primes[4] - primes), (int)sizeof(Item));
}

static void strings() {
  char text[12] = "ab";
  char exact[] = "xyz";
  char cut[4];
  int needed = snprintf(cut, sizeof(cut), "%s-%d", "long", 42);
  printf("%s %d %d %d\n", cut, needed, snprintf(nullptr, 0, "%5d", 1), (int)sizeof exact);
  strcat(strcpy(text + 1, "cd"), exact);
  strncpy(cut, "12345", sizeof cut);
  printf("%s %.4s %d %d\n", text, cut, strncmp(cut, "1234x", 4), text[11]);
  sprintf(text, "%03d", 7);
  char *own = strdup(text);
  own[0] = 'A';
  log("%s %s and too much", own, text);
  free(own);
  free(NULL);
}

static void blocks() {
  Item item;
  memset(&item, 0, sizeof item);
  item.stats[1] = -2;
  strcpy(item.name, "rope");
  Item other = item;
  item.name[0] = 'h';
  printf("%s %s %d %d %g %d %d\n", item.name, other.name, other.stats[0], other.stats[1], other.weight,
         sq_isnull(other.handle), other.note == nullptr);
  int *numbers = (int *)malloc(3 * sizeof(int));
  memset(numbers, 0xFF, 3 * sizeof(int));
  numbers[1] = 0x01020304;
  ((unsigned char *)numbers)[4] = 9;
  float one = 1;
  unsigned bits;
  memcpy(&bits, &one, sizeof bits);
  printf("%d %x %d %x\n", numbers[0], numbers[1], numbers[2], bits);
  free(numbers);
  Item *items = static_cast<Item *>(calloc(2, sizeof(Item)));
  item.note = "kept";
  memcpy(&items[1], &item, sizeof(Item));
  printf("%g %s %s\n", items[0].weight, items[1].name, items[1].note);
  free(items);
}

static void maths() {
  printf("%.9g %.9g %.9g %g %g\n", sqrt(2), sqrtf(2), sqrt(2.0f), pow(2, 10), hypotf(3, 4));
  printf("%g %g %g %g %g %g\n", floor(-1.5), ceil(-1.5), trunc(-1.5), round(-2.5), round(0.49999999999999994), fmod(-7, 3));
  printf("%g %g %g %g %g %g %g\n", sin(1), cos(M_PI), tan(1), asin(1), acos(0.5), atan(1), atan2(1, -1));
  printf("%g %g %g %g %g %g\n", exp(1), logf(10), log10(1000), fmin(1, 2), fmax(1, 2), fabs(-0.5));
  printf("%d %ld %g\n", abs(-3), abs(-(1L << 40)), std::abs(-2.5));
}

int main() {
  arrays();
  strings();
  blocks();
  maths();
  fflush(stdout);
  return EXIT_SUCCESS;
}
