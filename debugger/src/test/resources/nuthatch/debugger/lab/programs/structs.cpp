// Constructors and destructors, and structs as the data of instances.
#include <squirrel.h>
#include <new>
#include <string>

struct Noisy {
  int id = 0;
  Noisy() { printf("+0 "); }
  explicit Noisy(int id) : id(id) { printf("+%d ", id); }
  ~Noisy() { printf("-%d ", id); }
};

struct Pair {
  Noisy left, right;
  std::string name;
  Pair(int n, const char *text);
  ~Pair();
};
Pair::Pair(int n, const char *text) : right{n + 1}, left(n) { name += text; }
Pair::~Pair() { printf("~%s ", name.c_str()); }

struct Vec {
  float x, y;
  Vec() = default;
  Vec(float x, float y) : x(x), y(y) {}
  float dot(const Vec &other) const { return x * other.x + this->y * other.y; }
  float size() const { return dot(*this); }
  Vec scaled(float by) const;
};
Vec Vec::scaled(float by) const { return Vec(x * by, y * by); }

struct Options { int width = 640; int height; std::string title; Vec corner; };

struct StackGuard {
  HSQUIRRELVM v;
  SQInteger top;
  StackGuard(HSQUIRRELVM vm) : v(vm), top(sq_gettop(vm)) {}
  StackGuard(const StackGuard &) = delete;
  StackGuard &operator=(const StackGuard &) = delete;
  ~StackGuard() { sq_settop(v, top); }
};

static Noisy global(90);

static int id_of(const Noisy &noisy) { return noisy.id; }

static int lifetimes() {
  static Noisy once(91);
  Noisy several[3] = {Noisy(1), Noisy(2)};
  for (int n = 3; n < 9; n++) {
    Noisy each(n);
    if (n == 3) continue;
    if (n == 4) break;
    Noisy never(99);
  }
  Pair pair(10, "pair");
  delete[] new Noisy[2];
  return id_of(pair.right);
}

static void values() {
  Vec a(1, 2), zero{};
  auto b = Vec{3, 4};
  Vec copy(b);
  b = b.scaled(2);
  Options plain{}, given = {1, 2, "title"};
  printf("%g %g %g %g\n", a.dot(Vec(1, 1)), copy.size(), b.scaled(0.5f).y, zero.x);
  printf("%d %d %d %d %s %g\n", plain.width, plain.height, (int)plain.title.size(), given.width, given.title.c_str(), given.corner.y);
  int *number = new int(7), *zeros = new int[3]();
  printf("%d %d\n", *number, zeros[2]);
  delete number;
  delete[] zeros;
}

static SQInteger delete_pair(HSQUIRRELVM, SQUserPointer p, SQInteger) {
  delete static_cast<Pair *>(p);
  return 0;
}

static SQInteger destroy_noisy(HSQUIRRELVM, SQUserPointer p, SQInteger) {
  ((Noisy *)p)->~Noisy();
  return 0;
}

static SQInteger construct(HSQUIRRELVM v) {
  sq_setinstanceup(v, 1, new Pair(20, "instance"));
  sq_setreleasehook(v, 1, delete_pair);
  return 0;
}

// The guard pops the 2 before the VM takes the result.
static SQInteger guarded(HSQUIRRELVM v) {
  sq_pushinteger(v, 1);
  StackGuard guard(v);
  sq_pushinteger(v, 2);
  return 1;
}

int main() {
  printf("%d\n", lifetimes());
  values();
  HSQUIRRELVM v = sq_open(1024);
  {
    StackGuard guard(v);
    sq_newclass(v, SQFalse);
    sq_pushstring(v, "constructor", -1);
    sq_newclosure(v, construct, 0);
    sq_newslot(v, -3, SQFalse);
    sq_pushnull(v);
    sq_call(v, 1, SQTrue, SQTrue);
    new (sq_newuserdata(v, sizeof(Noisy))) Noisy(30);
    sq_setreleasehook(v, -1, destroy_noisy);
    sq_newclosure(v, guarded, 0);
    sq_pushnull(v);
    sq_call(v, 1, SQTrue, SQTrue);
  }
  sq_close(v);
}
