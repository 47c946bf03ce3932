/* The JVM's method descriptors, as a programmer writes them. */
#pragma once

#include "base/text.h"

/* Appends "(int, String[])" for "(I[Ljava/lang/String;)V". False, with `out` as it was, for text
 * that is no descriptor. */
bool jvm_append_parameters(GString *out, Text descriptor);
