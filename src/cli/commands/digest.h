/* Both programs describe `digest` with this. */
#pragma once

#include "cli/command.h"

extern const Command command_digest;
