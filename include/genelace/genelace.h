// The library: build a network from a study, save it or load it, and ask it questions.
#pragma once

#include "genelace/build.h"
#include "genelace/common.h"
#include "genelace/pathways.h"
#include "genelace/project.h"
#include "genelace/questions.h"
#include "genelace/tools.h"
