// The library: build a network from a study, save it or load it, and ask it questions.
#pragma once

#include "core/error.h"
#include "core/parallel.h"
#include "network/build/built_result.h"
#include "network/query/annotate.h"
#include "network/query/rank.h"
#include "network/query/why.h"
#include "store/network/load_result.h"
#include "store/network/write_result.h"
