/* Finds what differs between the directory and the wanted files, and what is in the way. */
#pragma once

#include "output/state.h"

bool survey_manifest(Output *output, GError **error);
/* Compares one file with the disk. Safe on any thread. */
void survey_file(Output *output, OutputFile *file);
/* After those: lists the changes, or refuses. */
bool survey_changes(Output *output, GError **error);
