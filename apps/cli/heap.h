// How the program uses memory in its large jobs. The library leaves that to its host.
#pragma once

namespace genelace {

/// A build frees and takes gigabytes many times over, and the kernel would clear each page anew. After this
/// call, freed memory stays with the program, in huge pages where the system has them.
void keep_freed_memory();

}  // namespace genelace
