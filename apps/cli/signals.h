// What the program does when it is interrupted.
#pragma once

namespace genelace {

/// On SIGINT, SIGTERM or SIGHUP, deletes the temporary files and then ends by that signal.
void clean_up_on_signals();

}  // namespace genelace
