// The C++ of the subset, with no VM at all.
#include <squirrel.h>

typedef struct {
  bool on;
  SQInteger wide;
  char letter;
} Padded;

struct Node {
  Node *next;
  float weight, spare;
  Padded inner;
};

static const int LIMIT = 2 * 2 - 1;
static Node head;
static int odd(int n);

static int even(int n) { return n == 0 ? 1 : odd(n - 1); }

static int odd(int n) {
  if (!n)
    return 0;
  return even(n - 1);
}

static Node doubled(Node node) {
  node.weight *= 2;
  return node;
}

static const char *classify(int n) {
  switch (n) {
    default:
      return "other";
    case -1:
    case 'a':
      n = LIMIT;
    case LIMIT: {
      int twice = n * 2;
      if (twice == 6)
        break;
    }
  }
  return "three";
}

static void bump(int *counter) { ++*counter; }

int main(void) {
  printf("%d %d %d %d\n", (int)sizeof(Padded), (int)sizeof(Node), (int)sizeof "abc", (int)sizeof(HSQOBJECT));
  printf("%d %d %d %d %d\n", -7 / 2, -7 % 2, 1 << 4 | 3 & ~1 ^ 8, -16 >> 2, even(10));
  SQUnsignedInteger big = 0;
  big--;
  printf("%llu %d %d %g %u\n", (unsigned long long)big, big > 1, -1 < 1u, (float)big, 0xFFFFFFFF + 2);
  printf("%ld %d %d %d\n", 3000000000 * 2, (int)(char)200, (int)-2.9f, (bool)0.1 + true);
  float third = 1.0f / 3;
  printf("%g %.9g %.12f %10.3e|%-8.2f|%+08.1f %g %g\n", third, third, 1.0 / 3, 12345.678, 0.1, -2.25, 1e-5, 123456789.0);
  printf("%5d|%-5d|%05d|%x|%c|%5s|%.2s|%%|%*d\n", 42, 42, 42, 255, 'a' + 1, "ab", "abc", 4, 7);
  printf("%s %d\n", "a\x41\101\t" R"x(")\n)x", (int)strlen("\u00e9") + (strcmp("a", "b") < 0));

  Node tail = {nullptr, 1.5f, 2, {true, 5}};
  head.next = &tail;
  Node copy = doubled(*head.next);
  printf("%g %g %d %d\n", copy.weight, tail.weight, (int)head.next->inner.wide, copy.inner.letter);
  for (Node *node = &head; node != NULL; node = node->next)
    printf("%d", node == &tail);

  int total = 0;
  for (int i = 0, j = 9; i < j; i++, j--) {
    if (i % 2)
      continue;
    total += i * 1.5;
  }
  do
    bump(&total);
  while (total < 3);
  while (true)
    if (total-- < 5 || (total -= 2) == 100)
      break;
  const char *text = "nuthatch";
  printf(" %d %c %s %d\n", total, text[2], text + 3, int(text + 3 - text));
  printf("%s %s %s %g\n", classify(-1), classify(LIMIT), classify(8), total ? 1 : 2.5);
  puts(total && !head.weight ? "yes" : "no");
  fprintf(stderr, "%d\n", OT_INTEGER == (SQObjectType)0x04000002);
  SQUserPointer nothing = 0;
  HSQUIRRELVM v = sq_open(8);
  sq_close(v);
  return nothing != nullptr;
}
