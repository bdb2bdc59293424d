#include "sigterm.hpp"

#include <signal.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>

namespace yolo_edge {
namespace {

using Handler = void (*)(int);

std::atomic<int> relay_descriptor{-1};
std::atomic<pid_t> relay_process{0};

// The default action is already back when this runs, so raising the signal ends the process.
void on_sigterm(int) {
  const int saved_errno = errno;
  const char byte = 1;
  const bool is_forked_child = getpid() != relay_process;
  if (is_forked_child || write(relay_descriptor, &byte, 1) != 1) raise(SIGTERM);
  errno = saved_errno;
}

void replace_handler(Handler expected, Handler handler) {
  struct sigaction action = {};
  sigaction(SIGTERM, nullptr, &action);
  if (action.sa_handler != expected) return;
  action.sa_handler = handler;
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  sigaction(SIGTERM, &action, nullptr);
}

}  // namespace

void relay_sigterm(int descriptor) {
  relay_descriptor = descriptor;
  relay_process = getpid();
  replace_handler(SIG_DFL, on_sigterm);
}

void stop_relaying_sigterm() { replace_handler(on_sigterm, SIG_DFL); }

}  // namespace yolo_edge
