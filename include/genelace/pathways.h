// Signed physical paths from deletion experiments, and the choice of the next.
#pragma once

#include "pathways/coherence.h"
#include "project/stages/pathway_pipeline.h"
#include "store/pathways/pathway_answers.h"
#include "store/pathways/pathway_folder.h"
#include "store/pathways/pathway_report.h"
#include "store/pathways/pathway_tables.h"
