// Lets any thread learn of SIGTERM. Python allows only its main thread to set a signal handler.
#pragma once

namespace yolo_edge {

// From now on, the first SIGTERM writes the byte 1 to `descriptor` instead of ending the process.
// Does nothing if the program handles or ignores the signal itself.
void relay_sigterm(int descriptor);

// Gives SIGTERM its default action back, unless the program has set another since.
void stop_relaying_sigterm();

}  // namespace yolo_edge
