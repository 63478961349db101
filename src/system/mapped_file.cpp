#include "system/mapped_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/error.h"

namespace genelace {

MappedFile::MappedFile(const Path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) throw Error(path, "cannot open: " + last_system_error());
  struct stat status{};
  if (fstat(descriptor, &status) == 0) size_ = status.st_size;
  if (size_ > 0) start_ = mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, descriptor, 0);
  const std::string failure = start_ == MAP_FAILED ? last_system_error() : "";
  close(descriptor);
  if (!failure.empty()) throw Error(path, "cannot read: " + failure);
}

MappedFile::~MappedFile() {
  if (size_ > 0) munmap(start_, size_);
}

}  // namespace genelace
