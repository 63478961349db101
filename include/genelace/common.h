// Errors, progress, threads and text, which every caller needs.
#pragma once

#include "core/error.h"
#include "core/parallel.h"
#include "core/progress.h"
#include "core/strings.h"
#include "core/version.h"
