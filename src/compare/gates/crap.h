/* The gate on each function's CRAP score. */
#pragma once

#include "compare/gates/gate.h"

bool crap_limit_parse(const char *text, double *limit);
/* "30" or "12.5". */
Figure crap_limit_figure(double limit);

/* Fills in the gate's failures and message. False when no function has a score. */
bool crap_judge(Gate *gate, const Report *report);
