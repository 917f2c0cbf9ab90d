// Lets Nuthatch, and any editor that speaks the Debug Adapter Protocol, debug the Quirrel VM of this program.
//
//     #include <nuthatch_agent.h>
//     nuthatch::Agent agent(vm, "My game");  // after the print functions and the error handler are set
//     agent.poll();                          // once a frame, outside the VM
//
// Compile this header's users and nuthatch_agent.cpp with -DNUTHATCH_AGENT. Without it, all of this does nothing.
#ifndef NUTHATCH_AGENT_H
#define NUTHATCH_AGENT_H

struct SQVM;

namespace nuthatch {

// Use an agent only on the thread that runs its VM, and destroy it, outside any script, before the VM is closed.
class Agent {
public:
  using Callback = void (*)(void *context);

  // The name is what the user picks from the list of running games.
  Agent(SQVM *vm, const char *name);
  ~Agent();

  Agent(const Agent &) = delete;
  Agent &operator=(const Agent &) = delete;

  // Lets a debugger attach, and serves it. It never blocks.
  void poll();

  // Has a function called some 60 times a second while a debugger holds the game, so that it can keep its window
  // alive. That function must not use the VM.
  void whilePaused(Callback callback, void *context = nullptr);

#ifdef NUTHATCH_AGENT
  class Debugger;

private:
  Debugger *debugger;
#endif
};

#ifndef NUTHATCH_AGENT
inline Agent::Agent(SQVM * /*vm*/, const char * /*name*/) {}
inline Agent::~Agent() = default;
inline void Agent::poll() {}
inline void Agent::whilePaused(Callback /*callback*/, void * /*context*/) {}
#endif

} // namespace nuthatch

#endif
